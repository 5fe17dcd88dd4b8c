package label

import (
	"math"

	"pathcrawl/render/internal/plane"
)

// beside lists places that touch the outline of an area too small or too narrow to hold its name.
func (r *region) beside() (choices []choice) {
	const ways = 16
	const cost, gap = 11.5, 3
	unit := r.stage.TypeUnit
	outline := r.outline(r.heart)
	for _, form := range r.small() {
		bulk := r.lengthCost(form)
		form = form.narrowed((widest - 10) * unit)
		for k := range ways {
			way := plane.Polar(1, float64(k)*2*math.Pi/ways)
			// What matters is how far the nearest letter lies from the heart of the area.
			centre := r.heart.Add(way.Mul(clearOf(outline, levelAt(r.heart), way, form.size(), gap*unit+r.rise(way))))
			off, half := centre.Sub(r.heart), form.size().Mul(0.5)
			far := plane.XY(max(0, math.Abs(off.X)-half.X), max(0, math.Abs(off.Y)-half.Y)).Len()
			side := 0.2 * (1 - way.X)
			if !r.feature.Kind.HasShore() {
				// A drawing's name goes under it, as a caption does.
				side = 1.5 * (1 - way.Y)
			}
			choices = append(choices, form.on(levelAt(centre), cost+bulk+far/unit/4+side+0.6*math.Abs(way.X*way.Y)))
		}
		if len(form) == 1 && r.slender > 0.7 && r.span > 1.1*form.size().X {
			// A long lake's name runs with it, like a river's.
			along := arc{centre: r.heart, heading: r.axis}
			for _, side := range []float64{-1, 1} {
				far := clearOf(outline, along, r.axis.Perpendicular().Mul(side), form.size(), 2.5*unit)
				choices = append(choices, form.on(along.lowered(side*far), cost+far/unit/4-3+math.Abs(r.axis.Y)))
			}
		}
	}
	return choices
}

// offshore sets the name outside the area, by the piece of its outline that is nearest to a point.
func (r *region) offshore(wanted plane.Point) (choices []choice) {
	unit, zoom := r.stage.TypeUnit, r.stage.Zoom
	shore := zoom.ToPixel(r.feature.Area.NearestEdge(zoom.FromPixel(wanted)))
	outline, step := r.outline(shore), wanted.Sub(shore)
	for _, form := range r.small() {
		cost := r.lengthCost(form)
		form = form.narrowed((widest - 10) * unit)
		standOff := func(gap float64) float64 { return clearOf(outline, levelAt(shore), step.Unit(), form.size(), gap*unit) }
		centre := shore.Add(step.Unit().Mul(min(max(step.Len(), standOff(2)), standOff(maxOffset))))
		choices = append(choices, form.on(levelAt(centre), cost+distanceCost(centre, wanted, unit)))
	}
	return choices
}

// outline samples the area's edge within a name's reach of a point.
func (r *region) outline(near plane.Point) (points []plane.Point) {
	zoom, unit := r.stage.Zoom, r.stage.TypeUnit
	for _, ring := range r.feature.Area.Rings() {
		for along := range zoom.Intervals(ring, plane.Around(near).Pad(reach*unit), 3*unit) {
			points = append(points, zoom.Along(ring, along))
		}
	}
	return points
}

// clearOf is how far words of some size must slide one way to be a gap beyond all of some points.
func clearOf(points []plane.Point, words arc, way, size plane.Point, gap float64) (far float64) {
	local := func(p plane.Point) plane.Point {
		return plane.XY(p.Dot(words.heading), p.Dot(words.heading.Perpendicular()))
	}
	half := size.Mul(0.5).Add(plane.XY(gap, gap))
	for _, p := range points {
		at := local(p.Sub(words.centre))
		far = max(far, exit(plane.Box{Min: at.Sub(half), Max: at.Add(half)}, plane.Point{}, local(way)))
	}
	return far
}
