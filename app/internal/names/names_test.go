package names

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func namer(people People, seed uint64) *Namer {
	return NewNamer(people, rand.New(rand.NewPCG(seed, 0)))
}

// everyKind lists all that can have a name.
func everyKind() []atlas.Kind {
	kinds := slices.DeleteFunc(slices.Clone(atlas.BuiltInKinds().All()), func(k atlas.Kind) bool { return k == atlas.Pen || k == atlas.Ornament })
	return append(kinds, atlas.Sea, Bay, Sound)
}

func TestEveryListThatAFormCallsForIsThere(t *testing.T) {
	calls := regexp.MustCompile(`\{(.*?)\}`)
	for people, g := range grammars() {
		for name, entries := range g.lists {
			for _, call := range calls.FindAllStringSubmatch(strings.Join(entries, " "), -1) {
				if call[1] != "near" && len(g.lists[call[1]]) == 0 {
					t.Errorf("%s: %s calls for %s, which is not there", people, name, call[1])
				}
			}
		}
		for _, kind := range everyKind() {
			if kind != atlas.Path && g.lists[listName(kind)] == nil {
				t.Errorf("%s has no names for a %s", people, kind)
			}
		}
	}
}

func TestEveryClimateHasAPeople(t *testing.T) {
	for _, climate := range atlas.Climates() {
		if len(Suiting(climate)) == 0 {
			t.Errorf("no people suits %s", climate.Word())
		}
	}
}

func TestAContinentOfNamesHasNoneTwiceAndNoNumbers(t *testing.T) {
	wellFormed := regexp.MustCompile(`^[A-Z][a-z]*('s?)?([ -][A-Za-z][a-z]*('s?)?)*$`)
	for _, people := range Peoples() {
		n, seen, kinds := namer(people, 1), map[string]bool{}, everyKind()
		for i := range 6000 {
			var name string
			switch i % 4 {
			case 0:
				name = n.Place(Subject{Kind: atlas.Village})
			case 1:
				name = n.Person()
			default:
				name = n.Place(Subject{Kind: kinds[i/4%len(kinds)]})
			}
			if seen[atlas.Fold(name)] || !wellFormed.MatchString(name) || len(name) > 30 {
				t.Fatalf("%s: name %d, %q, is a repeat or is ill formed", people, i, name)
			}
			seen[atlas.Fold(name)] = true
		}
	}
}

func TestANamerNeverRunsDryOfAKindWithFewNames(t *testing.T) {
	n, seen := namer("shire", 1), map[string]bool{}
	for range 500 {
		seen[n.Place(Subject{Kind: atlas.Stairs})] = true
	}
	if len(seen) != 500 {
		t.Errorf("got %d different names", len(seen))
	}
}

func TestAReservedNameIsNotRolledHoweverItIsSpelt(t *testing.T) {
	first := namer("shire", 3).Place(Subject{Kind: atlas.Town})
	n := namer("shire", 3)
	n.Reserve("the " + strings.ToUpper(first))
	if got := n.As("shire").Place(Subject{Kind: atlas.Town}); got == first {
		t.Errorf("rolled %q again", got)
	}
}

func TestNoTwoVillagesOfARegionBeginAlike(t *testing.T) {
	n, seen := namer("fjord", 2), map[string]string{}
	for range 40 {
		name := n.Place(Subject{Kind: atlas.Village})
		if other, ok := seen[name[:4]]; ok {
			t.Errorf("%s is like %s", name, other)
		}
		seen[name[:4]] = name
	}
}

func TestOnlyATownAtAMouthOrACrossingIsNamedForOne(t *testing.T) {
	n, mouths := namer("shire", 1), 0
	for seed := range uint64(200) {
		if name := n.Place(Subject{Kind: atlas.Town}); regexp.MustCompile(`(?i)(mouth|ford|bridge|haven|quay)$`).MatchString(name) {
			t.Errorf("%s stands on dry land", name)
		}
		if namer("shire", seed).Place(Subject{Kind: atlas.Town, Mouth: true, River: "Otter Beck"}) == "Ottermouth" {
			mouths++
		}
	}
	if mouths < 100 {
		t.Errorf("only %d of 200 towns at the mouth of Otter Beck are Ottermouth", mouths)
	}
}

func TestRudeWellKnownAndPlainNamesAreUnfit(t *testing.T) {
	for name, want := range map[string]bool{"Wankton": false, "Old Verona": false, "Kara Kum": false, "The Tower": false, "Hart Hart": false, "Otter Pass": true} {
		if got := isFit(entryOf(name)); got != want {
			t.Errorf("%s: fit is %v", name, got)
		}
	}
}

func TestARouteReadsEveryName(t *testing.T) {
	blank := atlas.New(atlas.NewSheet("Test", atlas.Miles, orb.Bound{Max: orb.Point{100, 100}}, 6))
	for _, people := range Peoples() {
		n, kinds := namer(people, 5), everyKind()
		for i := range 10 * len(kinds) {
			name := n.Place(Subject{Kind: kinds[i%len(kinds)], Coastal: i%3 == 0, Crossing: i%5 == 0, River: "Wenna", Near: "Oakby"})
			a := blank.Put(atlas.Feature{ID: 1, Kind: atlas.Town, Tier: atlas.Major, Name: name, Point: orb.Point{5, 5}})
			place, err := route.Locate(a, name)
			if goals := route.Destinations(a, "to "+name+" then north 2 hexes"); err != nil || place.Site != 1 || !slices.Equal(goals, []string{name}) {
				t.Errorf("%q is read as %q: %v", name, goals, err)
			}
		}
	}
}

func TestLikestKnowsNamesThatItNeverMade(t *testing.T) {
	for want, list := range map[People]string{
		"shire":    "Oxford Banbury Chipping Swindon Henley Woodstock",
		"fjord":    "Trondheim Narvik Stavanger Grimstad Lillehammer Reykjavik",
		"glen":     "Kilmarnock Penrhyn Aberdovey Tregaron Balloch Drumnadrochit",
		"vineyard": "Verona Sorrento Granada Portofino Salerno Marbella",
		"dune":     "Shiraz Marrakesh Khartoum Zahedan Qatif Jalalabad",
		"steppe":   "Tashkent Karaganda Aktobe Ulaanbaatar Kokshetau Bayanaul",
		"atoll":    "Honolulu Rangiroa Wailuku Nukualofa Papeete Kailua",
	} {
		if got, ok := Likest(strings.Fields(list)); !ok || got != want {
			t.Errorf("%s sound like %s", list, got)
		}
	}
	if got, ok := Likest([]string{"Oxford", "", "", "12", "東京"}); ok {
		t.Errorf("one name is enough to tell %s", got)
	}
}

func BenchmarkAContinentOfNames(b *testing.B) {
	kinds := everyKind()
	for b.Loop() {
		n := namer("shire", 1)
		for i := range 1500 {
			n.Place(Subject{Kind: atlas.Village})
			n.Place(Subject{Kind: kinds[i%len(kinds)]})
		}
	}
}
