package route

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func valley() *atlas.Atlas {
	return mapOf(
		with(stream(10, 40, 110, 40), atlas.Feature{Name: "Wend"}), stream(30, 80, 30, 40),
		trail(50, 70, 90, 70), road(50, 60, 90, 60),
		town("Wend", 70, 50), town("Sälen", 100, 36), town("Now Then Inn", 70, 100), town("Twin", 5, 5), town("Twin", 9, 5),
	)
}

func TestEachStepGoesWhereItSays(t *testing.T) {
	t.Parallel()
	a := valley()
	takeTrips(t, laden(), []trip{
		{"hexes", a, at(70, 90), "south 3 hexes", "off-trail 18"},
		{"another unit", a, at(70, 90), "N 16.09344 km", "off-trail 10"},
		{"then", a, at(70, 90), "south until path then to @90,70", "off-trail 20, trail 20"},
		{"then in a name", a, at(70, 90), "straight to now then inn then east 1 hex", "off-trail 16"},
		{"a hex", a, at(0, 100), "straight to hex 0102", "off-trail 14"},
		{"until road", a, at(70, 90), "south until road", "off-trail 30"},
		{"until river", a, at(70, 90), "south until the river", "off-trail 50"},
		{"not the path it is on", a, at(70, 70.1), "south until path", "off-trail 10.1"},
		{"not the forest it is in", mapOf(box(atlas.Forest, 0, 80, 99, 99), box(atlas.Forest, 0, 0, 99, 50)), at(70, 90), "south until forest", "off-trail forest 10, off-trail 30"},
		{"until means the river", a, at(70, 90), "south until WEND", "off-trail 50"},
		{"to means the town", a, at(70, 90), "straight to wend", "off-trail 40"},
		{"down into the next river", a, at(30, 70), "downstream to salen", "river 30, river 70, off-trail 4"},
		{"up a tributary", a, at(50, 40), "upstream to @28,70", "river 20, river 30, off-trail 2"},
		{"already there", a, at(70, 50), "to Wend", ""},
	})
	if got := mustMeasure(t, a, at(70, 90), "straight to Wend; straight to @1,1; straight to Sälen").Goals; !slices.Equal(got, []atlas.ID{5, 6}) {
		t.Errorf("the goals are %v, want the two named sites", got)
	}
}

func TestASeaRouteIsNoPathToAWalker(t *testing.T) {
	t.Parallel()
	a := mapOf(with(road(50, 70, 90, 70), atlas.Feature{Boat: true}), trail(50, 60, 90, 60), road(50, 50, 90, 50))
	takeTrips(t, laden(), []trip{
		{"until path", a, at(70, 90), "south until path", "off-trail 30"},
		{"until road", a, at(70, 90), "south until road", "off-trail 40"},
		{"until sea route", a, at(70, 90), "south until sea route", "off-trail 20"},
		{"along it", a, at(50, 70), "to @90,70", "off-trail 10, trail 40, off-trail 10"},
	})
}

func TestTheCoastIsWhereTheLandMeetsTheSea(t *testing.T) {
	t.Parallel()
	west := box(atlas.Land, 0, 0, 50, 120)
	takeTrips(t, laden(), []trip{
		{"one land", mapOf(west), at(10, 60), "east until coast", "off-trail 40"},
		{"overlapping lands", mapOf(west, box(atlas.Land, 40, 0, 80, 120)), at(10, 60), "east until coast", "off-trail 70"},
		{"lands that share a border", mapOf(west, box(atlas.Land, 50, 0, 80, 120)), at(10, 60), "east until coast", "off-trail 70"},
		{"from one coast to the other", mapOf(box(atlas.Land, 10, 0, 80, 120)), at(10, 60), "east until coast", "off-trail 70"},
	})
}

func TestAStepThatCannotBeTakenSaysWhy(t *testing.T) {
	t.Parallel()
	a := valley()
	var trips []trip
	for route, want := range map[string]string{
		" ; ": "empty", "fly home": "not a step", "up 3 hexes": "compass point", "south 3": "needs its unit",
		"south 0 miles": "above zero", "south -2 miles": "above zero", "to Salem": `"Sälen"`, "to Twin": "@5,5 or the town at @9,5",
		"to @1": "not a point", "to @nan,1": "not a point", "to hex 9999": "off the map", "north until river": "meets no river",
		"downstream to Sälen": "no river within a hex", "sketch 1": "no sketch 1",
		"south until river; upstream to Sälen":    `try "downstream to Sälen"`,
		"south until river; downstream to @90,47": "step 2",
	} {
		trips = append(trips, trip{route, a, at(70, 90), route, "!" + want})
	}
	takeTrips(t, laden(), trips)
}

func TestThereAreSixteenBearingsAsWordsOrLetters(t *testing.T) {
	t.Parallel()
	words := strings.NewReplacer("n", "North-", "e", "east-", "s", "south-", "w", "west-")
	for i, letters := range strings.Fields("e ene ne nne n nnw nw wnw w wsw sw ssw s sse se ese") {
		sin, cos := math.Sincos(float64(i) * 22.5 * math.Pi / 180)
		for _, bearing := range []string{letters, strings.TrimSuffix(words.Replace(letters), "-")} {
			if end := mustMeasure(t, mapOf(), at(60, 60), bearing+" 10 miles").Line.End(); geo.Distance(end, at(60+10*cos, 60+10*sin)) > 1e-9 {
				t.Errorf("%s ends at %v", bearing, end)
			}
		}
	}
}

func TestARouteThatLeavesTheFrameSaysWhatFrameWouldHoldIt(t *testing.T) {
	t.Parallel()
	for _, route := range []string{"east 20 miles; west 20 miles", "straight to @130,60", "to @110,70"} {
		_, err := new(Network).Measure(mapOf(road(110, 60, 130, 60, 110, 70)), at(110, 60), route, laden())
		if out, ok := errors.AsType[*FrameError](err); !ok || geo.Distance(out.exit, at(120, 60)) > 1e-3 || geo.Distance(out.Need.Max, at(130, 120)) > 1e-3 {
			t.Errorf("%s: got %#v", route, err)
		}
	}
}
