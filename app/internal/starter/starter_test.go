package starter

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pathcrawl/app/internal/dice"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

func TestEveryStarterEntryComesUpWithItsDiceRolled(t *testing.T) {
	unrolled, named := regexp.MustCompile(`\dd\d|^1 `), regexp.MustCompile(`^[^:]{3,20}: .+`)
	number, everywhere := regexp.MustCompile(`\d+`), map[string]bool{}
	long := []rules.Terrain{"plains", "forest", "jungle", "hills", "mountains", "swamp", "desert", "tundra", "water", "dungeon"}
	short := []rules.Terrain{"farmland", "steppe", "moor", "conifers", "dead forest", "fungal forest", "badlands", "glacier", "lava", "salt flat"}
	for _, ground := range slices.Concat(long, short) {
		encounters, peculiarities := Tables(atlas.BuiltInKinds(), ground)
		lengths := map[string]int{encounters: 12, peculiarities: 8}
		if slices.Contains(short, ground) {
			lengths = map[string]int{encounters: 6, peculiarities: 4}
		}
		for text, want := range lengths {
			table, err := dice.ParseTable(text)
			if err != nil {
				t.Fatalf("%s: %v", ground, err)
			}
			seen, s := map[string]bool{}, dice.Resume(1, 0)
			for range 500 {
				var got string
				got, s = table.Roll(s)
				if unrolled.MatchString(got) || text == peculiarities && !named.MatchString(got) {
					t.Fatalf("%s gave %q", ground, got)
				}
				if !seenWell(got) {
					t.Fatalf("%s gave %q, which does not say what is seen, or gives it another number", ground, got)
				}
				got = number.ReplaceAllString(got, "N")
				seen[got], everywhere[got] = true, true
			}
			if len(seen) != want || strings.Count(text, "\n") != want {
				t.Errorf("%s: %d entries came up, want %d", ground, len(seen), want)
			}
		}
	}
	if len(everywhere) != 300 {
		t.Errorf("there are %d different entries, want 300", len(everywhere))
	}
}

func TestUnknownGroundHasTheTablesOfThePlains(t *testing.T) {
	if got, _ := Tables(atlas.BuiltInKinds(), "moon"); !strings.Contains(got, "long grass") {
		t.Errorf("got %q", got)
	}
}

// seenWell reports whether a rolled entry ends with words for the players, and any number in them is the entry's own.
func seenWell(entry string) bool {
	gm, seen, marked := strings.Cut(entry, " (seen: ")
	number := regexp.MustCompile(`\d+`)
	return marked && strings.HasSuffix(seen, ")") && (!number.MatchString(seen) || number.FindString(seen) == number.FindString(gm))
}
