package contour

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// CutCorners is one round of Chaikin's smoothing on a ring. The result is not closed.
func CutCorners(ring orb.Ring) orb.Ring {
	cut := make(orb.Ring, 0, 2*len(ring))
	for i, p := range ring {
		if next := ring[(i+1)%len(ring)]; next != p {
			cut = append(cut, geo.Between(p, next, 0.25), geo.Between(p, next, 0.75))
		}
	}
	return cut
}

// Bezier draws a cubic curve as a number of straight steps. First and second are its control points.
func Bezier(start, first, second, end orb.Point, steps int) orb.LineString {
	curve := append(make(orb.LineString, 0, steps+1), start)
	for step := 1; step < steps; step++ {
		t := float64(step) / float64(steps)
		middle := geo.Between(first, second, t)
		curve = append(curve, geo.Between(geo.Between(geo.Between(start, first, t), middle, t), geo.Between(middle, geo.Between(second, end, t), t), t))
	}
	return append(curve, end)
}
