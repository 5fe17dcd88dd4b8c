package paint

import (
	"math"
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// roughPlaces returns the rumours that are large enough to draw, and reach the canvas. The players' atlas has
// each on its site, and the GM's map among its marks.
func (c *canvas) roughPlaces() []atlas.Feature {
	// leastRadius, in units, is that under which the disc would be hidden by the site's drawing.
	const leastRadius = 11
	near := c.box.Pad(overhang * c.Unit)
	return slices.DeleteFunc(slices.Concat(c.Within(near, c.SiteKinds()...), c.MarksWithin(near)), func(f atlas.Feature) bool {
		return f.Roughly*c.Zoom.Scale < leastRadius*c.Unit
	})
}

// rumourDiscs shades the disc in which each rumoured site is said to lie.
func (c *canvas) rumourDiscs(places []atlas.Feature) {
	for _, f := range places {
		c.shadeRim(c.Zoom.ToPixel(f.Point), f.Roughly*c.Zoom.Scale, stage.Tiebreak(f.Point))
	}
}

// rumourTokens marks the middle of each disc on the GM's map, where the players have the site's drawing.
func (c *canvas) rumourTokens(places []atlas.Feature) {
	for _, f := range places {
		if f.Kind == atlas.RoughPlace {
			c.token("?", c.Zoom.ToPixel(f.Point))
		}
	}
}

// shadeRim stipples the inside of a circle, thickly at the rim and thinning to nothing toward the middle, over a veil
// that lets the dots show on a forest. It has no outline, which could be taken for a trail.
func (c *canvas) shadeRim(middle plane.Point, radius float64, random plane.Random) {
	u := c.Unit
	depth, near := min(0.4*radius, 40*u), c.box.Pad(2*u)
	veil, opacity := c.Style.Tint(c.Style.Paper.Mix(c.Style.Track, 0.09), 0.4)
	c.mask.Dot(middle, 2*radius+2*u, 1)
	c.mask.Paint(c.image, veil, opacity)
	for row, inset := 0, 0.0; inset < depth; row, inset = row+1, inset+2.5*u {
		// fade runs from 0 at the rim to 1 where the dots end.
		fade, ring := inset/depth, radius-inset
		count := int(2 * math.Pi * ring / (u * (3.3 + 15*fade)))
		for i := range count {
			dot := random.With(row).With(i)
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + dot.Between(-0.3, 0.3) + 0.37*float64(row)) / float64(count))
			at := middle.Add(plane.XY(cos, sin).Mul(ring + u*dot.Between(-0.6, 0.6)))
			if near.Contains(at) {
				c.scratch.Dot(at, 3.6*u, 1-fade)
				c.mask.Dot(at, u*(1.55-0.55*fade)*dot.Between(0.8, 1.15), 1-0.45*fade)
			}
		}
	}
	casing, opacity := c.Style.Tint(c.Style.Paper, 0.5)
	c.scratch.Paint(c.image, casing, opacity)
	c.mask.Paint(c.image, c.Style.Track.Mix(c.Style.Ink, 0.3), 0.85)
}
