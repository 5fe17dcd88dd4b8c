package route

import (
	"math"
	"testing"

	"pathcrawl/geo/atlas"
)

func TestAReefHalvesABoatsSpeedAndCarriesNoWalker(t *testing.T) {
	t.Parallel()
	// The reef runs ten miles up onto the land.
	coast, reef := box(atlas.Land, 0, 0, 40, 120), box(atlas.Reef, 30, 0, 52, 120)
	lane := with(trail(40, 50, 64, 50), atlas.Feature{Speed: 2})
	lane.Boat = true
	takeTrips(t, laden(), []trip{
		{"on foot", mapOf(coast, reef), at(20, 50), "across to @50,50", "!"},
		{"its dry part", mapOf(coast, reef), at(20, 50), "straight to @38,50", "off-trail 18"},
	})
	for text, c := range map[string]struct {
		on   *atlas.Atlas
		days float64
	}{
		"straight to @64,50": {mapOf(coast, reef), 12.0/12 + 12.0/24},
		"to @64,50":          {mapOf(coast, reef, lane), 12.0/24 + 12.0/48},
	} {
		r, err := new(Network).Measure(c.on, at(40, 50), text, sailing())
		if err != nil || tell(r) != "boat reef 12, boat sea 12" || math.Abs(daysByBoat(r)-c.days) > 1e-9 {
			t.Errorf("%s is %q in %v days, want %v: %v", text, tell(r), daysByBoat(r), c.days, err)
		}
		if again := daysByBoat(Route{Legs: new(Network).MeasureAgain(c.on, r.Legs, sailing())}); math.Abs(again-c.days) > 1e-9 {
			t.Errorf("%s takes %v days when measured again, want %v", text, again, c.days)
		}
	}
}

func TestAcrossSailsRoundAReef(t *testing.T) {
	t.Parallel()
	a := mapOf(box(atlas.Lake, -1, -1, 121, 121), box(atlas.Reef, 40, 45, 80, 55))
	r, err := new(Network).Measure(a, at(28, 50), "across to @92,50", sailing())
	// Thirteen miles to a corner, forty along the side, and thirteen more.
	if want := 66.0 / 24; err != nil || math.Abs(daysByBoat(r)-want) > 0.02*want {
		t.Errorf("%q takes %v days, want %v: %v", tell(r), daysByBoat(r), want, err)
	}
}

func TestUntilTakesATerrainOfTwoWords(t *testing.T) {
	t.Parallel()
	a := mapOf(box(atlas.Forest, 20, 0, 30, 120), box(atlas.DeadForest, 40, 0, 50, 120), box(atlas.SaltFlat, 60, 0, 70, 120))
	hills := box(atlas.Hills, 80, 0, 90, 120)
	hills.ID, hills.Name = 9, "Badlands"
	a = a.Put(hills)
	for text, want := range map[string]float64{"east until Badlands": 80, "east until dead forest": 40, "east until the Salt Flat": 60, "east until forest": 20} {
		if end := mustMeasure(t, a, at(10, 50), text).Line.End(); math.Abs(end[0]-want) > 1e-6 {
			t.Errorf("%q ends at %v, want %v", text, end, want)
		}
	}
}
