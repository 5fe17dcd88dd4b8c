package paint

import (
	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// hardestFeather is the Feather at or below which a terrain has a real edge, as ice and lava do, and does not bleed.
const hardestFeather = 8

// A bleedingWash is a terrain's colour, which breaks up into the country round it in level streaks.
type bleedingWash struct {
	*canvas
	region *field.Region
	look   *theme.Terrain
}

func (w bleedingWash) paint() {
	u, look, fade := w.Unit, w.look, w.fadeWidth()
	cloud := w.Random.With(int(look.Paint.Colour))
	// It bleeds by no more than a part of a hex, so that it is still clear where the terrain lies.
	bleed := min(0.8*look.Feather*u, 14*u, 0.3*w.Hex*w.Zoom.Ink)
	edge := w.washes.Sample(func(p plane.Point) float64 {
		depth := w.region.SignedEdge(p)
		if depth < -1.5*bleed || depth > 2*bleed {
			return depth
		}
		return depth + 0.9*bleed*cloud.Cloud(plane.XY(0.5*p.X, p.Y), 11*u)*plane.Ramp(depth, 2*bleed, bleed)*plane.Ramp(depth, -1.5*bleed, -bleed)
	})
	// The wash is lifted along ways and round sites, so that they stand out.
	laid := edge.Map(func(p plane.Point, depth float64) float64 {
		if depth < -bleed {
			return 0
		}
		seen := w.region.Visibility(p, fade)
		if w.region.Depth(p) < 0 && w.region.Limit(p) < w.region.Edge(p)+fade {
			seen *= plane.Ramp(w.region.Limit(p)-w.region.Edge(p), 0, fade)
		}
		return seen * (0.5 + 0.5*plane.Ramp(w.landscape.open.At(p), -4*u, 7*u))
	})
	body := w.sampleCoarsely(func(p plane.Point) float64 { return look.Opacity * (1 + 0.38*cloud.Cloud(p, 60*u)) })
	w.wash(look.Paint.Colour, nil, laid.Map(func(p plane.Point, laid float64) float64 {
		if laid == 0 {
			return 0
		}
		depth := edge.At(p)
		return laid * body.At(p) * (0.75*plane.Ramp(depth, -bleed, 1.2*bleed) + 0.25*plane.Ramp(depth, -1.5*u, 1.5*u))
	}))
	w.washPatches(look, edge, laid)
}
