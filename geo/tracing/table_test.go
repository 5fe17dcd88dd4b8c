package tracing

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// The test maps have six-mile hexes: ways join within 0.3, a stub is 1.5, sight is 3, and peaks show from 18.
func mapOf(features ...atlas.Feature) *atlas.Atlas {
	a := atlas.New(atlas.NewSheet("Test", atlas.Miles, orb.Bound{Max: orb.Point{120, 120}}, 6))
	for i, f := range features {
		f.ID = atlas.ID(i + 1)
		a = a.Put(f)
	}
	return a
}

func lineOf(xy ...float64) *geo.Line {
	var points []orb.Point
	for pair := range slices.Chunk(xy, 2) {
		points = append(points, orb.Point(pair))
	}
	return geo.NewLine(points...)
}

func path(tier atlas.Tier, xy ...float64) atlas.Feature {
	return atlas.Feature{Kind: atlas.Path, Tier: tier, Name: "Way", Line: lineOf(xy...)}
}

func site(kind atlas.Kind, tier atlas.Tier, x, y float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Tier: tier, Name: "Doom", Point: orb.Point{x, y}}
}

func box(kind atlas.Kind, west, south, east, north float64) atlas.Feature {
	ring := orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}.ToRing()
	return atlas.Feature{Kind: kind, Area: geo.NewArea(orb.Polygon{ring})}
}

func secret(f atlas.Feature) atlas.Feature {
	f.Secret = true
	return f
}

func must(t *Tracing, err error) *Tracing {
	if err != nil {
		panic(err)
	}
	return t
}

func walked(t *Tracing, line *geo.Line, goals ...atlas.ID) *Tracing {
	next, _, err := t.Walk(line, 1, goals)
	return must(next, err)
}

// sheet tells the players' atlas: each feature's word, name and standing, and the box round a line or area.
func sheet(t *Tracing) string {
	var told []string
	for f := range t.Players().All() {
		words := fmt.Sprint(f.Word(), " ", f.Name, " ", f.Standing, " ", f.Notes, " ", f.GMNotes)
		if f.HasKey {
			words += " keyed"
		}
		if b := f.Bound(); !f.IsSite() {
			words += fmt.Sprintf(" %.3g,%.3g-%.3g,%.3g", b.Min[0], b.Min[1], b.Max[0], b.Max[1])
		}
		told = append(told, strings.Join(strings.Fields(words), " "))
	}
	slices.Sort(told)
	return strings.Join(told, "; ")
}

func TestAWalkTracesEachRowOfTheTable(t *testing.T) {
	type features = []atlas.Feature
	farTower, alias, unknownTown := site(atlas.Tower, 3, 30, 59), site(atlas.Tower, 3, 30, 52), site(atlas.Town, 1, 30, 52)
	farTower.Sight, unknownTown.Known = 9, atlas.KnownNo
	alias.PlayerName, alias.Notes, alias.GMNotes = "Spire", "tall", "trapped"
	visited := alias
	visited.Point[1] = 50
	for name, c := range map[string]struct {
		on   features
		want string
	}{
		"known from the start":       {features{box(atlas.Land, 0, 0, 99, 99), path(1, 0, 0, 9, 9), site(atlas.City, 1, 5, 5)}, "city Doom; land 0,0-99,99; road Way 0,0-9,9"},
		"terrain within half a hex":  {features{box(atlas.Forest, 20, 52, 30, 90), box(atlas.Lake, 20, 0, 30, 46.9)}, "forest 20,52-30,53"},
		"mountains within three":     {features{box(atlas.Mountains, 20, 60, 30, 90)}, "mountains 20,60-30,68"},
		"a river in sight":           {features{{Kind: atlas.River, Line: lineOf(30, 0, 30, 99)}}, "river 30,47-30,53"},
		"a trail as far as walked":   {features{path(2, 0, 50, 99, 50)}, "trail Way 10,50-50,50"},
		"a trail merely near":        {features{path(2, 0, 50.4, 99, 50.4)}, ""},
		"a nameless stub at a fork":  {features{path(2, 30, 50, 30, 99)}, "trail 30,50-30,51.5"},
		"a stub each way":            {features{path(2, 30, 0, 30, 99)}, "trail 30,48.5-30,51.5"},
		"a stub where a trail turns": {features{path(2, 10, 50, 30, 50, 30, 99)}, "trail Way 10,50-30,51.5"},
		"a tier 2 site on the way":   {features{site(atlas.Inn, 2, 30, 50.3)}, "inn Doom visited"},
		"a tier 2 site merely near":  {features{site(atlas.Inn, 2, 30, 50.4)}, ""},
		"a tier 3 site in sight":     {features{site(atlas.Tower, 3, 30, 53), site(atlas.Ruin, 3, 40, 53.1)}, "tower tower seen"},
		"a range of its own":         {features{farTower}, "tower tower seen"},
		"the foot of a sight line":   {features{path(3, 30, 50, 30, 70), site(atlas.Ruin, 3, 30, 70)}, "ruin ruin seen; sight line 30,50-30,51.5"},
		"an unknown tier 1 site":     {features{unknownTown}, "town town seen"},
		"a players' name, seen":      {features{alias}, "tower Spire seen"},
		"a players' name, visited":   {features{visited}, "tower Spire visited keyed"},
		"a lair, seen":               {features{site(atlas.Lair, 3, 30, 52)}, "cave cave seen"},
		"a lair, visited":            {features{site(atlas.Lair, 3, 30, 50)}, "lair Doom visited"},
		"secrets underfoot":          {features{secret(path(1, 0, 50, 99, 50)), secret(site(atlas.City, 1, 30, 50)), secret(box(atlas.Land, 0, 0, 99, 99))}, ""},
		"a secret sight line":        {features{secret(path(3, 30, 50, 30, 70)), site(atlas.Ruin, 3, 30, 70)}, ""},
		"a sight line to a secret":   {features{path(3, 30, 50, 30, 70), secret(site(atlas.Ruin, 3, 30, 70))}, "sight line 30,50-30,51.5"},
	} {
		if got := sheet(walked(must(New(mapOf(c.on...))), lineOf(10, 50, 50, 50))); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func wantSheet(t *testing.T, when string, tr *Tracing, want string) {
	t.Helper()
	if got := sheet(tr); got != want {
		t.Errorf("%s: got %q, want %q", when, got, want)
	}
}

func TestASecretSiteIsFoundOnlyByRevealingItOrArrivingByName(t *testing.T) {
	start := must(New(mapOf(secret(site(atlas.Lair, 3, 50, 50)), secret(path(2, 0, 0, 9, 0)))))
	wantSheet(t, "nearly there", walked(start, lineOf(10, 50, 49, 50), 1), "")
	wantSheet(t, "arrived", walked(start, lineOf(10, 50, 50, 50), 1), "lair Doom visited")
	wantSheet(t, "revealed", must(start.Reveal(1, 1)), "cave Doom")
	if _, err := start.Direct(1, 1); err == nil {
		t.Error("directions were given to a secret site")
	}
	if _, err := start.Describe(2, lineOf(0, 0, 5, 0), 1); err == nil {
		t.Error("directions were given along a secret trail")
	}
}

func TestASiteGoesFromRumouredToSeenToVisitedAndCanBeConcealed(t *testing.T) {
	tr := must(must(New(mapOf(site(atlas.Tower, 3, 50, 50)))).Direct(1, 1))
	wantSheet(t, "rumoured", tr, "tower Doom rumoured")
	tr = walked(tr, lineOf(48, 50))
	wantSheet(t, "seen", tr, "tower Doom seen")
	tr = walked(tr, lineOf(48, 50, 50, 50))
	wantSheet(t, "visited", tr, "tower Doom visited")
	tr = must(tr.Conceal(1, 2))
	wantSheet(t, "concealed", tr, "")
	wantSheet(t, "seen again", walked(tr, lineOf(48, 50)), "tower tower seen")
}

func TestDirectionsTraceJustThePartDescribed(t *testing.T) {
	tr := must(must(New(mapOf(path(2, 0, 50, 99, 50)))).Describe(1, lineOf(20, 50, 40, 50), 1))
	wantSheet(t, "described", tr, "trail Way 20,50-40,50")
}

func TestThePlayersSeeAnEditOnlyWhereTheyKnowTheFeature(t *testing.T) {
	inn, forest := site(atlas.Inn, 2, 30, 50), box(atlas.Forest, 20, 52, 30, 90)
	tr := walked(must(New(mapOf(inn, forest))), lineOf(10, 50, 50, 50))
	after := func(features ...atlas.Feature) *Tracing { return must(tr.Follow(mapOf(features...), 2)) }
	wantSheet(t, "moved", after(inn.Moved(40, 40), forest.Moved(5, -1)), "forest 25,51-35,53; inn Doom visited")
	wantSheet(t, "drawn later", after(inn, forest, site(atlas.Tower, 3, 40, 50), box(atlas.Swamp, 0, 0, 99, 99)), "forest 20,52-30,53; inn Doom visited")
	wantSheet(t, "made secret, or deleted", after(secret(inn)), "")
}

func TestAWalkTellsItsFindsInOrderAndOnlyOnce(t *testing.T) {
	line := lineOf(10, 50, 50, 50)
	tr, finds, err := must(New(mapOf(site(atlas.Inn, 2, 40, 50), site(atlas.Tower, 3, 20, 52)))).Walk(line, 1, nil)
	if want := []Find{{2, Seen, true, 10}, {1, Visited, true, 30}}; err != nil || !slices.Equal(finds, want) {
		t.Errorf("got %v, %v; want %v", finds, err, want)
	}
	if _, again, err := tr.Walk(line, 2, nil); err != nil || len(again) > 0 {
		t.Errorf("a second walk found %v, %v", again, err)
	}
}

func TestAWalkerTracesNothingOfASeaRoute(t *testing.T) {
	across, beside := path(atlas.Local, 20, 10, 20, 50), path(atlas.Local, 0, 10, 40, 10)
	across.Boat, beside.Boat = true, true
	if got := sheet(walked(must(New(mapOf(across, beside))), lineOf(10, 10, 30, 10))); strings.Contains(got, "sea route") {
		t.Errorf("the players have %s", got)
	}
}
