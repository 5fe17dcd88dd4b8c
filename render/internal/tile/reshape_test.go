package tile

import (
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
)

func TestSweptHoldsAllGroundGainedWhereverTheRingStarts(t *testing.T) {
	const corners = 24
	rapid.Check(t, func(t *rapid.T) {
		old := make(orb.Ring, corners)
		for i := range old {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
			old[i] = orb.Point{10 * cos, 10 * sin}
		}
		now, gained := slices.Clone(old), []orb.Point{}
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, corners-1), 1, 3).Draw(t, "pulled out") {
			now[i] = geo.Between(orb.Point{}, old[i], 1.2)
			gained = append(gained, old[(i+corners-1)%corners], now[i], old[(i+1)%corners])
		}
		start := rapid.IntRange(0, corners-1).Draw(t, "start")
		places := changedGround(geo.NewArea(orb.Polygon{old}), geo.NewArea(orb.Polygon{slices.Concat(now[start:], now[:start])}))
		damaged := func(p orb.Point) bool {
			return slices.ContainsFunc(places, func(b orb.Bound) bool { return b.Contains(p) })
		}
		for _, p := range gained {
			if !damaged(p) {
				t.Fatalf("%v is outside %v", p, places)
			}
		}
		if damaged(orb.Point{}) {
			t.Fatalf("the middle is inside %v", places)
		}
	})
}
