package route

import (
	"math"
	"testing"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestAPathCarriesWalkersOnlyOverWaterThatABridgeSpans(t *testing.T) {
	t.Parallel()
	main, isle := box(atlas.Land, 0, 0, 40, 120), box(atlas.Land, 68, 0, 120, 120)
	var pieces []atlas.Feature
	for x := 38.0; x < 70; x += 2 {
		pieces = append(pieces, trail(x, 50, x+2, 50))
	}
	takeTrips(t, laden(), []trip{
		{"to an island", mapOf(main, isle, trail(30, 50, 80, 50)), at(30, 50), "to @80,50", "trail 10, boat sea 28, trail 12"},
		{"a mile out along it", mapOf(main, isle, trail(30, 50, 80, 50)), at(30, 50), "to @41,50", "trail 10, boat sea 1"},
		{"in short pieces", mapOf(append(pieces, main, isle)...), at(38, 50), "to @70,50", "trail 2, boat sea 28, trail 2"},
		{"a causeway", mapOf(box(atlas.Lake, 40, 0, 43, 120), road(30, 50, 80, 50)), at(30, 50), "to @80,50", "road 50"},
		{"a little too long", mapOf(box(atlas.Lake, 40, 0, 44, 120), road(30, 50, 80, 50)), at(30, 50), "to @80,50", "road 10, boat lake 4, road 36"},
		{"just off a coast", mapOf(main, road(40.4, 10, 40.4, 60)), at(40.4, 10), "to @40.4,60", "road 50"},
		{"to a town in a lake", mapOf(box(atlas.Lake, 40, 0, 80, 120), town("Stilts", 44, 50), road(30, 50, 44, 50)), at(30, 50), "to Stilts", "road 14"},
		{
			"round by a dry road", mapOf(box(atlas.Lake, 40, 45, 50, 55), road(30, 50, 60, 50), road(30, 50, 30, 60, 60, 60, 60, 50)),
			at(30, 50), "to @60,50", "road 50",
		},
		{"across finds no bridge", mapOf(main, isle, trail(30, 50, 80, 50)), at(30, 50), "across to @80,50", "!no dry way"},
	})
	ferry := mapOf(main, isle, with(trail(30, 50, 80, 50), atlas.Feature{Speed: 3}))
	if waters := mustMeasure(t, ferry, at(30, 50), "to @80,50").Waters(); len(waters) != 1 {
		t.Errorf("a walker lacks a boat for %v", waters)
	}
	r, err := new(Network).Measure(ferry, at(30, 50), "to @80,50", sailing())
	if want := 22.0/72 + 28.0/24; err != nil || len(r.Waters()) > 0 || math.Abs(daysByBoat(r)-want) > 1e-9 {
		t.Errorf("with a boat it takes %v days, not %v: %v", daysByBoat(r), want, err)
	}
	if !new(Network).Afloat(ferry, at(54, 50)) {
		t.Error("a party half way over has no boat")
	}
}

func daysByBoat(r Route) (days float64) {
	for _, leg := range r.Legs {
		days += leg.Charged / sailing().Speed(leg.Going(), leg.Terrain) / leg.Factor
	}
	return days
}

func TestAcrossTakesABoatOverLakesAndAlongRivers(t *testing.T) {
	t.Parallel()
	swamp := box(atlas.Swamp, 0, 0, 120, 120)
	// Going to water that is r times as quick costs, by Snell's law, √(1 − 1/r²) of the walk straight to it.
	aside := func(miles, ratio float64) float64 { return miles / 6 * math.Sqrt(1-1/(ratio*ratio)) }
	for name, c := range map[string]struct {
		on   *atlas.Atlas
		days float64
	}{
		"a lake":     {mapOf(swamp, box(atlas.Lake, 5, 52, 115, 70)), 100.0/24 + aside(4, 4)},
		"the sea":    {mapOf(swamp, box(atlas.Land, 0, 0, 120, 52)), 100.0/24 + aside(4, 4)},
		"downstream": {mapOf(swamp, river(0, 60, 120, 60)), 100.0/36 + aside(20, 6)},
		"upstream":   {mapOf(swamp, river(120, 60, 0, 60)), 100.0/18 + aside(20, 3)},
	} {
		r, err := new(Network).Measure(c.on, at(10, 50), "across to @110,50", sailing())
		if err != nil || math.Abs(daysByBoat(r)-c.days) > 0.005*c.days {
			t.Errorf("by %s it takes %v days, not %v: %s, %v", name, daysByBoat(r), c.days, tell(r), err)
		}
	}
}

// reachToward is how far from a point a day's reach is crossed on the way to another.
func reachToward(t *testing.T, a *atlas.Atlas, o Options, ray *geo.Line) float64 {
	t.Helper()
	for _, line := range new(Network).Reach(a, ray.Start(), []float64{1}, o)[0] {
		if crossings := ray.Crossings(line); len(crossings) > 0 {
			return crossings[0].Along
		}
	}
	t.Fatal("no line is crossed")
	return 0
}

func TestReachGoesByBoatAndByTheCountInUse(t *testing.T) {
	t.Parallel()
	swamp, crossed := box(atlas.Swamp, 0, 0, 120, 120), laden()
	crossed.Count = Crossed
	for name, c := range map[string]struct{ got, want float64 }{
		"half a day of swamp, then a lake": {reachToward(t, mapOf(swamp, box(atlas.Lake, 63, 0, 120, 120)), sailing(), lineOf(60, 60, 120, 60)), 15},
		"downstream":                       {reachToward(t, mapOf(river(0, 60, 120, 60)), sailing(), lineOf(60, 60, 120, 60)), 36},
		"four hexes up a column":           {reachToward(t, mapOf(), crossed, lineOf(60, 60, 60, 120)), 24},
		"four columns east":                {reachToward(t, mapOf(), crossed, lineOf(60, 60, 120, 60)), 12 * math.Sqrt(3)},
	} {
		if math.Abs(c.got-c.want) > 0.03*c.want {
			t.Errorf("%s: a day reaches %v miles, not %v", name, c.got, c.want)
		}
	}
}
