package paint

import (
	"math"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/plane"
)

// ways draws the paths, the least first, and then their bridges.
func (c *canvas) ways() {
	c.invitations()
	for _, tier := range []atlas.Tier{atlas.Spotted, atlas.Local, atlas.Major} {
		for _, secret := range []bool{false, true} {
			for _, f := range c.paths {
				if f.Tier == tier && f.Secret == secret {
					c.path(f)
				}
			}
			if tier == atlas.Major {
				c.mask.Paint(c.image, c.Palette.InkFor(secret, c.Palette.RoadInk), 1)
				continue
			}
			c.spare.Paint(c.image, c.Palette.Paper, 0.55)
			c.mask.Paint(c.image, c.Palette.InkFor(secret, c.Palette.RoadInk), 1)
		}
	}
	c.spare.Paint(c.image, c.Palette.Road, 1)
	c.bridges()
}

// path marks a path's ink in the mask, and its pale bed or a road's metal in the spare.
func (c *canvas) path(f atlas.Feature) {
	u := max(c.Type, c.Unit)
	switch f.Tier {
	case atlas.Major:
		for p := range c.Cutter(c.box, plane.Wobble{}).Line(f.Line) {
			presence := c.presence(f, p.From)
			c.mask.Stroke(p.A, p.B, c.RoadWidth(), presence)
			c.spare.Stroke(p.A, p.B, c.RoadWidth()-1.8*u, presence)
		}
	case atlas.Local:
		for along := range c.Zoom.Beats(f.Line, c.box.Pad(4*u), 4.4*u) {
			at, presence := c.Zoom.Along(f.Line, along), c.presence(f, along)
			c.mask.Dot(at, u*(1.2+1.15*presence)*(0.7+0.3*plane.Ramp(c.Hex, 7, 24)), 0.2+0.8*presence)
			c.spare.Dot(at, 5*u, presence)
		}
	default:
		width := u
		if f.Secret {
			// A hairline is too fine to show its colour.
			width *= 1.5
		}
		for along := range c.Zoom.Beats(f.Line, c.box.Pad(8*u), 8.5*u) {
			from, to := c.Zoom.Along(f.Line, along), c.Zoom.Along(f.Line, along+4.2*u)
			c.mask.Stroke(from, to, width, 0.2+0.8*c.presence(f, along))
			c.spare.Stroke(from, to, 3.4*u, c.presence(f, along))
		}
	}
}

// invitations draws the stubs firmly, each with an arrowhead at its cut end. They
// are on the players' map alone, so none is secret.
func (c *canvas) invitations() {
	u := max(c.Type, c.Unit)
	for _, f := range c.stubs {
		period, dash, width := 4.2*u, 0.0, 2.7*u
		if f.Tier == atlas.Spotted {
			period, dash, width = 6*u, 3*u, 1.7*u
		}
		// Counting from the tip keeps the last mark clear of the arrowhead.
		back := f.Line.Reverse()
		for along := range c.Zoom.Beats(back, c.box.Pad(10*u), period) {
			if along > 0 {
				from, to := c.Zoom.Along(back, along), c.Zoom.Along(back, along+dash)
				c.spare.Stroke(from, to, width+2*u, 1)
				c.mask.Stroke(from, to, width, 1)
			}
		}
		tip, heading := c.Zoom.ToPixel(back.Start()), c.Zoom.Heading(back, 0, 4*u).Mul(-1)
		c.spare.Chevron(tip, heading, 3*u, 4*u)
		c.mask.Chevron(tip, heading, 3*u, 1.6*u)
	}
	c.spare.Paint(c.image, c.Palette.Paper, 0.7)
	c.mask.Paint(c.image, c.Palette.RoadInk, 1)
}

func (c *canvas) bridges() {
	const leastHex = 16
	if c.Hex < leastHex {
		return
	}
	near := c.box.Pad(24 * c.Unit)
	bound := c.Zoom.FromBox(near)
	for _, road := range c.paths {
		for _, river := range c.rivers {
			if road.Tier != atlas.Major || !road.Bound().Intersects(bound) || !river.Bound().Intersects(bound) {
				continue
			}
			for _, crossing := range road.Line.Crossings(river.Line) {
				along := crossing.Along * c.Zoom.Scale
				if at := c.Zoom.Along(road.Line, along); near.Holds(at) && c.lie.dry(at) > 0 {
					c.bridge(at, c.Zoom.Heading(road.Line, along, 4*c.Unit), c.RiverWidth(river, crossing.AlongOther*c.Zoom.Scale))
				}
			}
		}
	}
	c.spare.Paint(c.image, c.Palette.Road.Mix(c.Palette.Wall, 0.45), 1)
	c.mask.Paint(c.image, c.Palette.Ink, 1)
}

// bridge is a pale deck between two parapets with flared ends.
func (c *canvas) bridge(at, heading plane.Point, span float64) {
	u := c.Unit
	half, wide := heading.Mul(span/2+2.6*u), c.RoadWidth()/2+1.5*u
	for _, side := range []float64{-1, 1} {
		out := heading.Across().Mul(side)
		edge := at.Add(out.Mul(wide))
		c.spare.Stroke(at.Toward(edge, 0.5).Sub(half), at.Toward(edge, 0.5).Add(half), wide+u, 1)
		c.mask.Stroke(edge.Sub(half), edge.Add(half), 1.15*u, 1)
		for _, end := range []float64{-1, 1} {
			corner := edge.Add(half.Mul(end))
			c.mask.Stroke(corner, corner.Add(out.Mul(1.5*u)).Add(heading.Mul(1.3*end*u)), u, 1)
		}
	}
}

// track draws where the party has walked.
func (c *canvas) track() {
	u := c.Type
	near := c.box.Pad(14 * u)
	for _, f := range c.MarksWithin(near) {
		if f.Kind != atlas.Track {
			continue
		}
		step := 2.5 * u
		for along := range c.Zoom.Beats(f.Line, near, step) {
			from, to := c.Track(f.Line, along), c.Track(f.Line, along+step)
			c.spare.Stroke(from, to, 3.8*u, 1)
			c.mask.Stroke(from, to, 1.6*u, 1)
		}
	}
	c.spare.Paint(c.image, c.Palette.Paper, 0.7)
	c.mask.Paint(c.image, c.Palette.Track, 0.95)
}

// secretOutlines rings each secret area in violet dashes.
func (c *canvas) secretOutlines() {
	if len(c.secrets) == 0 {
		return
	}
	u := c.Type
	cover := field.Over(c.box.Pad(12*u), 2).Cover(c.secrets, c.Zoom, plane.Wobble{}, 2.5*u)
	for p := range cover.Edge() {
		c.spare.Stroke(p.A, p.B, 6*u, 1)
		if math.Mod(p.From, 10*u) < 5*u {
			c.mask.Stroke(p.A, p.B, 1.3*u, 1)
		}
	}
	c.spare.Paint(c.image, c.Palette.Secret, 0.2)
	c.mask.Paint(c.image, c.Palette.Secret, 1)
}
