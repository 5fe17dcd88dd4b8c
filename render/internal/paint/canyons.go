package paint

import (
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

// canyons draws each as two cliffs that face each other over a dark floor. Where two join, their floors run together.
func (b barriers) canyons() {
	b.each(atlas.Canyon, func(lines []atlas.Feature, outline ink.Colour) {
		var faces []scarp
		for _, f := range lines {
			for from, to := range b.stretches(f, 2.3) {
				for i, side := range []float64{-1, 1} {
					brink := func(s station) float64 {
						return b.u * s.growth * (1.4*b.ragged(s, 66) + side*(8+2.7*b.ragged(s, 60+i)))
					}
					if b.inCanyon(from.aside(brink(from)).Sub(from.wobble), lines, f.ID, from.growth) {
						continue
					}
					foot := func(s station) float64 {
						return b.u * s.growth * (1.4*b.ragged(s, 66) + side*(2.2+1.5*b.ragged(s, 62+i)))
					}
					faces = append(faces, scarpOf(from, to, brink, foot))
				}
				b.scratch.Stroke(from.at, to.at, 9*b.u*from.growth, from.presence)
			}
		}
		for _, face := range faces {
			face.fill(b.mask, -1.1, 1, 0)
		}
		b.paintRock(b.Style.Barriers.Face, 0.48)
		b.scratch.Paint(b.image, b.Style.Barriers.Floor, 1)
		b.rockFaces(faces, outline, 1)
	})
}

// inCanyon reports whether a place on the brink of one of some canyons lies inside another, or inside its own at a sharp bend.
func (b barriers) inCanyon(p plane.Point, canyons []atlas.Feature, own atlas.ID, growth float64) bool {
	return slices.ContainsFunc(canyons, func(f atlas.Feature) bool {
		if f.ID == own {
			return passesNear(b.Zoom, f.Line, p, 2.5*b.u*growth)
		}
		return passesNear(b.Zoom, f.Line, p, 5*b.u)
	})
}
