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

// ofTerrain lists the places for a terrain's name. It lies on the terrain, and goes beside it only if there is no room there.
func (r *region) ofTerrain(s *stage.Query) []choice {
	const lastResort = 20
	unit, choices := r.stage.TypeUnit, r.across()
	if len(choices) == 0 && (r.stage.Hex < 20 || r.breadth < 17*unit) {
		// In a wide view, what could not hold its name goes without.
		return nil
	}
	if r.isRange() {
		for _, f := range r.forms() {
			if len(f.form) == 1 && f.form.size().X < 0.9*r.span && r.deepest > 3*f.form[0].Size {
				choices = append(choices, r.skirting(s, f)...)
			}
		}
	}
	if r.box.Size().Len() > 190*unit {
		return choices
	}
	besideCost := float64(lastResort)
	if r.isTooSmall() {
		besideCost = -lastResort
	}
	if s.TerrainLook(r.feature.Kind).Symbol >= theme.Hills {
		// Low, scattered symbols lose little under a name, however few they are.
		spots := append(r.likely(24, func(plane.Point) bool { return true }), r.heart)
		for _, form := range r.small() {
			choices = append(choices, r.fit(form, spots, r.preferences(), 4+r.lengthCost(form))...)
		}
	}
	for _, choice := range r.beside() {
		if r.isNearest(s, choice.at) {
			choice.cost += besideCost
			if wet(s, kindsAt(s, choice.at)) != s.Atlas.Kinds().InWater(r.feature.Kind) {
				choice.cost += 2 * lastResort
			}
			choices = append(choices, choice)
		}
	}
	return choices
}

// isTooSmall reports whether a name would leave little to be seen of a lone mountain or a clump of trees.
func (r *region) isTooSmall() bool {
	const least = 68 // units of type
	return r.stage.TerrainLook(r.feature.Kind).Symbol < theme.Hills && r.breadth < least*r.stage.TypeUnit
}

func (r *region) isRange() bool { return r.stage.TerrainLook(r.feature.Kind).Symbol == theme.Peaks }

// rise is the pixels by which a terrain's symbols stand out beyond its edge in some direction. They are drawn from the
// side, so they rise above it.
func (r *region) rise(way plane.Point) float64 {
	switch {
	case !r.feature.IsTerrain():
		return 0
	case r.isRange():
		return 9 * max(-way.Y, 0) * r.stage.Unit
	default:
		return 4 * max(-way.Y, 0) * r.stage.Unit
	}
}

// isNearest reports whether a point is nearer to this terrain than to any other, which a name there would seem to name.
// One that lies round this terrain does not count.
func (r *region) isNearest(s *stage.Query, p plane.Point) bool {
	at, heart := s.Zoom.FromPixel(p), s.Zoom.FromPixel(r.heart)
	own := geo.Distance(at, r.feature.Area.NearestEdge(at))
	return !slices.ContainsFunc(s.Within(plane.Around(p).Pad(own*s.Zoom.Scale)), func(other atlas.Feature) bool {
		return other.IsTerrain() && other.Kind != atlas.Plains && other.ID != r.feature.ID && !other.Area.Covers(heart) &&
			(other.Area.Covers(at) || geo.Distance(at, other.Area.NearestEdge(at)) < own)
	})
}

// skirting lists ways to curve one line of words along the foot of a broad range, just inside it.
func (r *region) skirting(s *stage.Query, f scoredForm) (choices []choice) {
	const places = 40
	size := r.box.Size()
	period := max(2*(size.X+size.Y)/places, 9*s.TypeUnit)
	for _, ring := range s.Outline(r.feature.Area).Rings() {
		if ring.Length()*s.Zoom.Scale < 2.4*f.form.size().X {
			continue
		}
		for middle := range s.Zoom.Intervals(ring, r.box.Pad(1), period) {
			if choice, ok := r.skirtingAt(s, f, ring, middle); ok {
				choices = append(choices, choice)
			}
		}
	}
	return choices
}

// skirtingAt offers the place just above a stretch of a ring, if that is on the range. Peaks are drawn from the side, so
// their summits hide the far flank.
func (r *region) skirtingAt(s *stage.Query, f scoredForm, ring *geo.Line, middle float64) (choice, bool) {
	const mostStray = 2 // ems from one side of a ragged edge to the other
	em, width, round := f.form[0].Size, f.form.size().X, ring.Length()*s.Zoom.Scale
	edge, ok := curveFor(f.form, func(along float64) plane.Point { return s.Zoom.Along(ring, math.Mod(middle+along+round, round)) })
	stray := (edge.below - edge.above) / em
	if !ok || stray > mostStray {
		return choice{}, false
	}
	curve := edge.beside((edge.above+edge.below)/2 - 1.1*em)
	for _, share := range [...]float64{-0.48, -0.29, -0.1, 0.1, 0.29, 0.48} {
		if r.depth.At(curve(share*width)) <= 0 {
			return choice{}, false
		}
	}
	// It likes to be level, and to be near the middle of its subject.
	cost := f.cost + 2.2*stray + 4*math.Abs(edge.heading.Y) + 5*edge.heading.Y*edge.heading.Y + 5*math.Abs(edge.centre.Sub(r.centre).Dot(r.axis))/r.span
	return choice{cost, curve(0), func() []letter.Lettering { return []letter.Lettering{f.form[0].Along(curve)} }}, true
}
