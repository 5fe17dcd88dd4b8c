package label

import (
	"math"
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/theme"
)

// ofTerrain lists the places for a terrain's name: on it if it is large, and otherwise along its edge or beside it, so
// that it stays whole. A range's name keeps to its foot or its flank.
func (r *region) ofTerrain(s *stage.Query) []choice {
	unit, choices := r.stage.TypeUnit, r.across()
	if len(choices) == 0 && (r.stage.Hex < 20 || r.breadth < 17*unit) {
		// In a wide view, what could not hold its name goes without.
		return nil
	}
	if r.box.Size().Len() <= 190*unit {
		for _, choice := range r.beside() {
			choice.cost += r.strayCost(s, choice.at)
			choices = append(choices, choice)
		}
	}
	for _, f := range r.forms() {
		// A name much longer than its terrain is broad would curl round it, and does better as a caption.
		if len(f.form) == 1 && f.form.size().X < 0.9*r.span && (r.isRange() || r.hidingCost(f.form) > 0) {
			choices = append(choices, r.skirting(s, f)...)
		}
	}
	return choices
}

func (r *region) isRange() bool { return r.stage.TerrainLook(r.feature.Kind).Symbol == theme.Peaks }

// hidingCost is the cost of writing a name on its own terrain, by how much of the drawing it would hide.
func (r *region) hidingCost(form paragraph) float64 {
	if !r.feature.IsTerrain() || r.stage.TerrainLook(r.feature.Kind).Symbol == theme.NoSymbols {
		return 0
	}
	// The letters alone count, and not the gaps between them.
	inked := 0.0
	for _, line := range form {
		line.Spacing = 0
		inked += line.Width() * line.Size
	}
	ofArea, ofWidth := inked/max(r.breadth*r.breadth, 1), form.size().Y/max(2*r.deepest, 1)
	// The smaller the terrain, the less of it can be spared.
	ofArea *= 1 + 0.7*plane.Ramp(r.breadth/r.stage.TypeUnit, 180, 110)
	cost := 26 * max(plane.Ramp(ofArea, 0.05, 0.11), 0.6*plane.Ramp(ofWidth, 0.25, 0.55))
	if busy := r.stage.TerrainLook(r.feature.Kind).Busy; busy < 0.6 {
		// Low, scattered symbols lose little under a name, unless there are few of them.
		cost *= max(0.3*busy, plane.Ramp(r.breadth/r.stage.TypeUnit, 100, 55))
	}
	if r.isRange() {
		cost += 8
	}
	return cost
}

// rise is the pixels by which a terrain's symbols stand out beyond its edge in some direction. They are drawn from the
// side, so they rise above it.
func (r *region) rise(way plane.Point) float64 {
	switch {
	case !r.feature.IsTerrain():
		return 0
	case r.isRange():
		return (2 + 9*max(-way.Y, 0)) * r.stage.Unit
	default:
		return (5 + 3*max(-way.Y, 0)) * r.stage.Unit
	}
}

// strayCost is the cost of a letter that lies on water or on another terrain, which it might seem to name.
func (r *region) strayCost(s *stage.Query, p plane.Point) float64 {
	kinds := kindsAt(s, p)
	switch {
	case wet(s, kinds) != s.Atlas.Kinds().InWater(r.feature.Kind):
		return 26
	case slices.ContainsFunc(kinds, func(k atlas.Kind) bool { return k != r.feature.Kind && k != atlas.Plains && s.Atlas.Kinds().IsTerrain(k) }):
		look, _ := tallest(s.Stage, kinds)
		return 9 + 10*look.Busy
	default:
		return 0
	}
}

// skirting lists ways to curve one line of words along the area's outline.
func (r *region) skirting(s *stage.Query, f scoredForm) (choices []choice) {
	const places = 40
	size := r.box.Size()
	period := max(2*(size.X+size.Y)/places, 9*s.TypeUnit)
	for _, ring := range s.Outline(r.feature.Area).Rings() {
		if ring.Length()*s.Zoom.Scale < 2.4*f.form.size().X {
			continue
		}
		for middle := range s.Zoom.Intervals(ring, r.box.Pad(1), period) {
			choices = append(choices, r.skirtingAt(s, f, ring, middle)...)
		}
	}
	return choices
}

// skirtingAt offers the place just outside a stretch of a ring and, for a broad range, the place just inside it.
func (r *region) skirtingAt(s *stage.Query, f scoredForm, ring *geo.Line, middle float64) (choices []choice) {
	const mostStray = 2 // ems from one side of a ragged edge to the other
	em, width, round := f.form[0].Size, f.form.size().X, ring.Length()*s.Zoom.Scale
	edge, ok := curveFor(f.form, func(along float64) plane.Point { return s.Zoom.Along(ring, math.Mod(middle+along+round, round)) })
	stray := (edge.below - edge.above) / em
	if !ok || stray > mostStray {
		return nil
	}
	inside := func(p plane.Point) bool { return r.feature.Area.Covers(s.Zoom.FromPixel(p)) }
	down := edge.heading.Perpendicular()
	gap := 0.3*em + 4.5*s.TypeUnit
	off, side := edge.below+gap+r.rise(down), 1.0
	if inside(edge.beside(off)(0)) {
		off, side = edge.above-gap-r.rise(down.Mul(-1)), -1
	}
	// It likes to be level, to be under its subject, and to be near the middle of it.
	cost := f.cost + 1 + 2.2*stray + 4*math.Abs(edge.heading.Y) + 5*edge.heading.Y*edge.heading.Y + 1.2*(1-side) + 5*math.Abs(edge.centre.Sub(r.centre).Dot(r.axis))/r.span
	if !r.isRange() {
		// Large letters out in the open would seem to name the open.
		cost += 0.4 * max(em/s.TypeUnit-13, 0)
	}
	offer := func(off, cost float64, onIt bool) {
		curve := edge.beside(off)
		for _, share := range [...]float64{-0.48, -0.29, -0.1, 0.1, 0.29, 0.48} {
			p := curve(share * width)
			if inside(p) != onIt {
				return
			}
			cost += r.strayCost(s, p) / 5
		}
		choices = append(choices, choice{cost, curve(0), func() []letter.Lettering { return []letter.Lettering{f.form[0].Along(curve)} }})
	}
	offer(off, cost, false)
	// Peaks are drawn from the side, so their summits hide the far flank.
	if r.isRange() && r.deepest > 3*em && side > 0 {
		offer((edge.above+edge.below)/2-1.1*em, cost+4, true)
	}
	return choices
}
