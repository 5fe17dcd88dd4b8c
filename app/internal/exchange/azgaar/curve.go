package azgaar

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/simplify"

	"pathcrawl/geo"
)

// rounded is one round of Chaikin's corner cutting on a ring. The result is not closed.
func rounded(ring orb.Ring) orb.Ring {
	cut := make(orb.Ring, 0, 2*len(ring))
	for i, p := range ring {
		if next := ring[(i+1)%len(ring)]; next != p {
			cut = append(cut, geo.Between(p, next, 0.25), geo.Between(p, next, 0.75))
		}
	}
	return cut
}

func thinned(points []orb.Point, tolerance float64) orb.LineString {
	return simplify.DouglasPeucker(tolerance).LineString(slices.Clone(points))
}

// arc is the part of a fair curve through some points that leads from point i to the next.
func arc(points []orb.Point, i int) []orb.Point {
	const steps = 8
	a, b := points[i], points[i+1]
	// A handle lies along the bisected turn. Its length is the arc's own, so a short arc never loops.
	handle := func(behind, at, ahead orb.Point) orb.Point {
		in, out := heading(behind, at), heading(at, ahead)
		if behind == at {
			in = out
		}
		reach := geo.Distance(at, ahead) / 6
		return orb.Point{at[0] + (in[0]+out[0])*reach, at[1] + (in[1]+out[1])*reach}
	}
	first, second := handle(points[max(i-1, 0)], a, b), handle(points[min(i+2, len(points)-1)], b, a)
	curve := []orb.Point{a}
	for step := 1.0; step < steps; step++ {
		t := step / steps
		middle := geo.Between(first, second, t)
		curve = append(curve, geo.Between(geo.Between(geo.Between(a, first, t), middle, t), geo.Between(middle, geo.Between(second, b, t), t), t))
	}
	return append(curve, b)
}

func heading(from, to orb.Point) orb.Point {
	d := max(geo.Distance(from, to), geo.Epsilon)
	return orb.Point{(to[0] - from[0]) / d, (to[1] - from[1]) / d}
}

// curveThrough is a fair curve that keeps every one of the points.
func (w *world) curveThrough(points []orb.Point) *geo.Line {
	curve := []orb.Point{points[0]}
	for i := range len(points) - 1 {
		curve = append(curve, thinned(arc(points, i), w.span/150)[1:]...)
	}
	return geo.NewLine(curve...)
}

// keptTo adds points where the curve through some would stray from the land, or
// from the water. An arc with both ends on the wrong side is meant to be there.
func (w *world) keptTo(dry bool, points []orb.Point) []orb.Point {
	const rounds = 4
	margin := w.span / 14
	for range rounds {
		mended := []orb.Point{points[0]}
		for i := range len(points) - 1 {
			if detour, ok := w.detour(dry, arc(points, i), margin); ok {
				mended = append(mended, detour)
			}
			mended = append(mended, points[i+1])
		}
		if len(mended) == len(points) {
			break
		}
		points = mended
	}
	return points
}

// detour finds the point that brings the worst of an arc back to its side of the shore.
func (w *world) detour(dry bool, curve []orb.Point, margin float64) (detour orb.Point, ok bool) {
	start, end := curve[0], curve[len(curve)-1]
	fromWrong, toWrong := w.shores.dry(start) != dry, w.shores.dry(end) != dry
	// Between two ports a boat has both ends ashore, and still keeps to the water.
	if dry && (fromWrong || toWrong) {
		return detour, false
	}
	worst := 0.0
	for _, p := range curve[1 : len(curve)-1] {
		if w.shores.dry(p) == dry {
			continue
		}
		back, depth := w.shores.across(p, margin)
		room := min(geo.Distance(back, start), geo.Distance(back, end))
		if depth > worst && depth < w.span/2 && room > 1.5*margin && w.shores.dry(back) == dry {
			detour, worst = back, depth
		}
	}
	return detour, worst > 0
}

// onSide moves a point that is on the wrong side of a shore, or too near it, just clear of it.
func (w *world) onSide(dry bool, p orb.Point) orb.Point {
	margin := w.span / 10
	moved, d := w.shores.across(p, margin)
	if w.shores.dry(p) == dry {
		if d >= margin || d == 0 {
			return p
		}
		moved = geo.Between(p, moved, (d-margin)/(d+margin))
	}
	if d < w.span && w.shores.dry(moved) == dry {
		return moved
	}
	return p
}

// ripple is a smooth field from -1 to 1, with about one hill to a unit: a few
// waves whose lengths and bearings never come into step.
func ripple(p orb.Point, phase float64) float64 {
	x, y := p[0], p[1]
	return (math.Sin(2.9*x+1.1*y+phase+1.3*math.Sin(1.7*y-0.6*x+2*phase)) +
		math.Sin(3.1*y-1.3*x+3*phase+1.3*math.Sin(1.9*x+0.8*y-phase))) / 2
}
