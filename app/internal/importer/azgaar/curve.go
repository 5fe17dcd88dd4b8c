package azgaar

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/simplify"

	"pathcrawl/geo"
	"pathcrawl/geo/contour"
)

func simplified(points []orb.Point, tolerance float64) orb.LineString {
	return simplify.DouglasPeucker(tolerance).LineString(slices.Clone(points))
}

// arc is the part of a smooth curve through some points that leads from point i to the next.
func (w *world) arc(points []orb.Point, i int) []orb.Point {
	const steps = 8
	a, b := points[i], points[i+1]
	// A control point lies along the bisector of the turn. Its distance scales with the arc's length, so a short arc never loops.
	handle := func(behind, at, ahead orb.Point) orb.Point {
		in, out := heading(behind, at), heading(at, ahead)
		if behind == at {
			in = out
		}
		reach := geo.Distance(at, ahead) / 6
		return orb.Point{at[0] + (in[0]+out[0])*reach, at[1] + (in[1]+out[1])*reach}
	}
	first, second := handle(points[max(i-1, 0)], a, b), handle(points[min(i+2, len(points)-1)], b, a)
	return simplified(contour.Bezier(a, first, second, b, steps), w.span/150)
}

func heading(from, to orb.Point) orb.Point {
	d := max(geo.Distance(from, to), geo.Epsilon)
	return orb.Point{(to[0] - from[0]) / d, (to[1] - from[1]) / d}
}

// curveThrough is a smooth curve that keeps every one of the points.
func (w *world) curveThrough(points []orb.Point) *geo.Line {
	curve := []orb.Point{points[0]}
	for i := range len(points) - 1 {
		curve = append(curve, w.arc(points, i)[1:]...)
	}
	return geo.NewLine(curve...)
}

// keepingTo adds points where the curve through some would stray from the land, or from the water.
func (w *world) keepingTo(dry bool, points []orb.Point) []orb.Point {
	const rounds = 6
	for range rounds {
		mended := []orb.Point{points[0]}
		for i := range len(points) - 1 {
			if detour, ok := w.detour(dry, geo.NewLine(w.arc(points, i)...)); ok {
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

// detour finds the point that takes an arc round the worst bay, or headland, that it cuts across.
func (w *world) detour(dry bool, curve *geo.Line) (detour orb.Point, ok bool) {
	start, end, crossings := curve.Start(), curve.End(), w.shores.crossings(curve)
	// A river that runs to the sea is meant to leave the land.
	if len(crossings) < 2 || dry && (!w.shores.dry(start) || !w.shores.dry(end)) {
		return detour, false
	}
	worst := 0.0
	for i, to := range crossings[1:] {
		shifted := curve.Slice(crossings[i], to)
		shore := w.shores.between(shifted.Start(), shifted.End())
		if shore == nil || shore.Length() > 2*w.span || w.shores.dry(shifted.At(shifted.Length()/2)) == dry {
			continue
		}
		for _, p := range shore.Points() {
			along, depth := shifted.Nearest(p)
			// Near the end of an arc there is room for only a small swerve.
			margin := min(w.span/14, geo.Distance(p, start)/3, geo.Distance(p, end)/3)
			if depth <= max(worst, geo.Epsilon) || margin < w.span/200 {
				continue
			}
			if beyond := geo.Between(shifted.At(along), p, 1+margin/depth); w.shores.dry(beyond) == dry {
				detour, worst = beyond, depth
			}
		}
	}
	return detour, worst > 0
}

// swayed adds a point a little to one side between each two, for no road runs straight for a day.
func (w *world) swayed(points []orb.Point) []orb.Point {
	const sway = 0.085
	all := []orb.Point{points[0]}
	for i, to := range points[1:] {
		middle, reach := geo.Between(points[i], to, 0.5), sway*min(geo.Distance(points[i], to), w.span)
		here := orb.Point{2 * middle[0] / w.span, 2 * middle[1] / w.span}
		if p := (orb.Point{middle[0] + reach*ripple(here, 7), middle[1] + reach*ripple(here, 11)}); w.shores.dry(p) {
			all = append(all, p)
		}
		all = append(all, to)
	}
	return all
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
