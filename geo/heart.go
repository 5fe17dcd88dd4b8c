package geo

import (
	"slices"

	"github.com/paulmach/orb"
)

// Heart is a point well inside the area: the middle of its bounds if that is nearly
// as far from the outline as any, and otherwise the farthest that a few cuts find.
func (a *Area) Heart() orb.Point {
	const cuts, nearly = 9, 0.8
	b := a.Bound()
	depth := func(p orb.Point) float64 {
		if !a.Contains(p) {
			return 0
		}
		return Distance(p, a.NearestEdge(p))
	}
	best := b.Center()
	deepest := depth(best) / nearly
	for i := range 2 * cuts {
		// The cuts go out from the middle, so that of equal points the most central is kept.
		steps := (i/2 + 1) / 2
		if i/2%2 == 1 {
			steps = -steps
		}
		share := 0.5 + float64(steps)/(cuts+0.1)
		at := Between(b.Min, b.Max, share)
		cut := NewLine(orb.Point{b.Min[0], at[1]}, orb.Point{b.Max[0], at[1]})
		if i%2 == 1 {
			cut = NewLine(orb.Point{at[0], b.Min[1]}, orb.Point{at[0], b.Max[1]})
		}
		var alongs []float64
		for _, ring := range a.Rings() {
			for _, c := range cut.Crossings(ring) {
				alongs = append(alongs, c.Along)
			}
		}
		slices.Sort(alongs)
		for j := 1; j < len(alongs); j++ {
			if p := cut.At((alongs[j-1] + alongs[j]) / 2); depth(p) > deepest+Epsilon {
				best, deepest = p, depth(p)
			}
		}
	}
	return Round(best)
}
