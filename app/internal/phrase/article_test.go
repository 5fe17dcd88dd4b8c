package phrase

import "testing"

func TestANounThatOnlyLooksPluralTakesAnArticle(t *testing.T) {
	for noun, want := range map[string]string{"oasis": "an oasis", "pass": "a pass", "hills": "some hills", "inn": "an inn"} {
		if got := Indefinite(noun); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
