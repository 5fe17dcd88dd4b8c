package atlas

import (
	"strings"
	"testing"
)

func TestAUnitIsNamedInFullOrInShortAndInEitherSpelling(t *testing.T) {
	for want, words := range map[Unit]string{
		Miles: "mi mile miles", Kilometres: "km kilometre kilometres kilometer kilometers",
		Feet: "ft foot feet", Metres: "m metre metres meter meters", "": "hexes leagues min",
	} {
		for word := range strings.FieldsSeq(words) {
			if got := UnitNamed(word); got != want {
				t.Errorf("%q names %q, want %q", word, got, want)
			}
		}
	}
}
