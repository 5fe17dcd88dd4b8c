package paint

import (
	"math"
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// roughPlaces shades the disc in which each rumoured site is said to lie. The players' atlas has it on the site, and the GM's
// map among its marks.
func (c *canvas) roughPlaces() {
	// leastRadius, in units, is that under which the disc would be hidden by the site's drawing.
	const leastRadius = 11
	near := c.box.Pad(overhang * c.Unit)
	for _, f := range slices.Concat(c.Within(near, atlas.Sites()...), c.MarksWithin(near)) {
		middle, radius := c.Zoom.ToPixel(f.Point), f.Roughly*c.Zoom.Scale
		if radius < leastRadius*c.Unit {
			continue
		}
		c.shadeRim(middle, radius, stage.Tiebreak(f.Point))
		if f.Kind == atlas.RoughPlace {
			query := letter.Setting{Text: c.painter.cache.shaper.Shape("?", letter.Bold), Size: 14 * c.TypeUnit}.Figures(middle)
			query.Draw(c.image, letter.Pen{Colour: c.Style.Track, Opacity: 1})
		}
	}
}

// shadeRim stipples the inside of a circle, thickly at the rim and thinning to nothing toward the middle, over a faint wash.
// It has no outline, which could be taken for a trail.
func (c *canvas) shadeRim(middle plane.Point, radius float64, random plane.Random) {
	u := c.Unit
	depth, near := min(0.4*radius, 40*u), c.box.Pad(2*u)
	if !c.Style.Marks.DashedTrack {
		c.mask.Dot(middle, 2*radius, 1)
		c.mask.Paint(c.image, c.Style.Track, 0.045)
	}
	for row, inset := 0, 0.0; inset < depth; row, inset = row+1, inset+2.5*u {
		// fade runs from 0 at the rim to 1 where the dots end.
		fade, ring := inset/depth, radius-inset
		count := int(2 * math.Pi * ring / (u * (3.3 + 15*fade)))
		for i := range count {
			dot := random.With(row).With(i)
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + dot.Between(-0.3, 0.3) + 0.37*float64(row)) / float64(count))
			at := middle.Add(plane.XY(cos, sin).Mul(ring + u*dot.Between(-0.6, 0.6)))
			if near.Contains(at) {
				c.mask.Dot(at, u*(1.55-0.55*fade)*dot.Between(0.8, 1.15), 1-0.45*fade)
			}
		}
	}
	c.mask.Paint(c.image, c.Style.Track.Mix(c.Style.Ink, 0.3), 0.85)
}
