package route

import (
	"testing"

	"pathcrawl/geo/atlas"
)

func TestARefusalSuggestsOnlyWhatWouldHelp(t *testing.T) {
	t.Parallel()
	ring := mapOf(lineFeature(atlas.GreatWall, atlas.NoTier, []float64{50, 50, 70, 50, 70, 70, 50, 70, 50, 50}), town("Keep", 60, 60))
	takeTrips(t, laden(), []trip{
		{"the branch toward the bearing", mapOf(trail(0, 60, 120, 60)), at(60, 60), "follow road east", `!try "follow trail east"`},
		{"into a ring", ring, at(40, 60), "straight to Keep", "!no way leads round to Keep"},
		{"out of a ring", ring, at(60, 60), "east 20 miles", `!reveal one, or stop at it with "east until great wall"`},
		{"past a ring", ring, at(40, 60), "straight to @80,60", `!go round with "across to @80,60"`},
	})
}

func TestUntilBarrierStopsAtTheFirstOfAnyKind(t *testing.T) {
	t.Parallel()
	across := func(kind atlas.Kind, x float64) atlas.Feature {
		return lineFeature(kind, atlas.NoTier, []float64{x, 0, x, 120})
	}
	a := mapOf(across(atlas.Cliff, 20), across(atlas.Canyon, 50), across(atlas.GreatWall, 90))
	takeTrips(t, laden(), []trip{
		{"a cliff", a, at(10, 60), "east until barrier", "off-trail 10"},
		{"a canyon", a, at(30, 60), "east until a barrier", "off-trail 20"},
		{"a great wall", a, at(60, 60), "east until the Barrier", "off-trail 30"},
		{"none", a, at(100, 60), "east until barrier", "!meets no barrier"},
	})
}
