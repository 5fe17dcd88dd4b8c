package paint

import (
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

func (c *canvas) bridges() {
	const leastHex = 16
	if c.Hex < leastHex {
		return
	}
	near := c.box.Pad(48 * c.Unit)
	bound := c.Zoom.FromBox(near)
	for _, road := range c.paths {
		for _, river := range c.rivers {
			if road.Tier != atlas.Major || road.Ferry || !road.Bound().Intersects(bound) || !river.Bound().Intersects(bound) {
				continue
			}
			for _, crossing := range road.Line.Crossings(river.Line) {
				along := crossing.Along * c.Zoom.Scale
				if at := c.Zoom.Along(road.Line, along); near.Contains(at) && c.landscape.inland(at) > 0 && !c.crossings.has(at, c.Unit) {
					m, onRiver := c.MeetingAt(road.Line, river.Line, crossing, c.RiverWobble()), crossing.AlongOther*c.Zoom.Scale
					c.bridge(m.At, m.Heading, m.Slant()*(c.RiverWidth(river, onRiver)+opening(c.mouthsOf(river), onRiver)))
				}
			}
		}
	}
	c.paintBridges(c.Style.Ink)
}

// paintBridges paints the bridges that have been marked.
func (c *canvas) paintBridges(outline ink.Colour) {
	c.scratch.Paint(c.image, c.Style.Ground.Road.Mix(c.Style.Buildings.Wall, 0.45), 1)
	c.mask.Paint(c.image, outline, 1)
}

// bridge is a pale deck between two parapets with flared ends.
func (c *canvas) bridge(at, heading plane.Point, span float64) {
	u := c.Unit
	half, wide := heading.Mul(span/2+2.6*u), c.RoadWidth()/2+1.5*u
	for _, side := range []float64{-1, 1} {
		out := heading.Perpendicular().Mul(side)
		edge := at.Add(out.Mul(wide))
		c.scratch.Stroke(at.Lerp(edge, 0.5).Sub(half), at.Lerp(edge, 0.5).Add(half), wide+u, 1)
		c.mask.Stroke(edge.Sub(half), edge.Add(half), 1.15*u, 1)
		for _, end := range []float64{-1, 1} {
			corner := edge.Add(half.Mul(end))
			c.mask.Stroke(corner, corner.Add(out.Mul(1.5*u)).Add(heading.Mul(1.3*end*u)), u, 1)
		}
	}
}
