package field

import (
	"iter"
	"math"

	"pathcrawl/render/internal/plane"
)

// A Seed is a place that is fixed to the map, with its own random numbers. Once the view is close enough to show it, it
// shows in every closer view.
type Seed struct {
	At plane.Point
	plane.Random
	// Age is 1 at about the zoom at which it first shows, and doubles as the zoom does.
	Age float64
}

// Seeds yields the seeds in a box, the oldest first. At any zoom they lie about some pixels apart.
func (a Anchor) Seeds(salt int, box plane.Box, apart float64) iter.Seq[Seed] {
	// Each level is a lattice with one seed in a cell, and cells twice as wide as the level below.
	const levels = 10
	finest := int(math.Ceil(math.Log2(apart / 2 / a.pixels())))
	bound := a.Zoom.FromBox(box)
	return func(yield func(Seed) bool) {
		for level := finest + levels; level >= finest; level-- {
			cell, random := math.Ldexp(a.Hex, level), a.Random.With(salt).With(level)
			first, last := plane.XY(bound.Min[0]/cell, bound.Min[1]/cell).Pixel(), plane.XY(bound.Max[0]/cell, bound.Max[1]/cell).Pixel()
			for row := first.Y; row <= last.Y; row++ {
				for col := first.X; col <= last.X; col++ {
					seed := Seed{Random: random.With(row).With(col)}
					// A level's seeds come in one by one, so that there are always as many.
					seed.Age = cell * a.Zoom.Scale / apart / math.Sqrt(seed.Between(0.25, 1))
					if seed.Age < 1 {
						continue
					}
					seed.At = a.Zoom.ToPixel([2]float64{(float64(col) + seed.Between(0.1, 0.9)) * cell, (float64(row) + seed.Between(0.1, 0.9)) * cell})
					if box.Contains(seed.At) && !yield(seed) {
						return
					}
				}
			}
		}
	}
}
