package paint

import (
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

// water paints the sea, the lakes and the rivers as one body, with one outline.
func (c *canvas) water() {
	pixels := field.Over(c.box.Pad(6*c.Unit), 1)
	cover := func(kind atlas.Kind) *field.Cover {
		return pixels.Cover(c.areas[kind], c.Zoom, c.Wobble, 2*c.Unit)
	}
	land, lakes := cover(atlas.Land), cover(atlas.Lake)
	open := ink.NewMask(c.image.Rect)
	c.wet = open
	if c.nearWater() {
		c.stillWater(land, lakes, open)
		c.reefs()
		c.rhumbs(open)
	}

	stream := ink.NewMask(c.image.Rect)
	for _, secret := range []bool{false, true} {
		for _, f := range c.rivers {
			if f.Secret == secret {
				c.river(f, c.mask, stream)
			}
		}
		c.mask.Erase(open)
		c.mask.Paint(c.image, c.Style.InkFor(secret, c.Style.Water.Ink), 0.95)
	}

	shoreline := func(p plane.Piece, weight float64) {
		// A nib swells and thins as it goes, and bears down where the shore faces away from the sun.
		sunward := plane.XY(-2, -2.5).Mul(c.Unit)
		shade := (c.landscape.inland(p.A.Add(sunward)) - c.landscape.inland(p.A.Sub(sunward))) / (6.4 * c.Unit)
		weight *= 1 + 0.22*c.Random.Noise(p.A, 17*c.Unit) + 0.3*min(max(shade, -1), 1)
		c.mask.Stroke(p.A, p.B, weight*c.TypeUnit*(0.8+0.2*plane.Ramp(c.Hex, 2, 20)), 1)
	}
	for p := range land.Edge() {
		if !lakes.Encloses(p.Middle()) {
			shoreline(p, 1.3)
		}
	}
	for p := range lakes.Edge() {
		// The players may know a lake and not the land round it. In a town they know the land, and a river's mouth lies off it.
		if c.landscape.land == nil || c.Style.Ground.BareUnknown && !c.InTown() || c.landscape.land.Depth(p.Middle()) > -2*c.Unit {
			shoreline(p, 1.05)
		}
	}
	c.mask.Erase(stream)
	stream.Erase(open)
	stream.Paint(c.image, c.Style.Water.Shallows, 1)
	c.mask.Paint(c.image, c.Style.Ink.Mix(c.Style.Water.Ink, 0.25), 1)
}

// nearWater reports whether the sea or a lake lies on the canvas, or close by.
func (c *canvas) nearWater() bool {
	return c.landscape.lakes.IsNear(c.box, 12*c.Unit) || c.landscape.land != nil && !c.landscape.land.Encloses(c.box, 12*c.Unit)
}

// river marks a river's whole breadth, and the stream between its banks.
func (c *canvas) river(f atlas.Feature, breadth, stream *ink.Mask) {
	banks := 1.5 * c.TypeUnit
	for p := range c.Cutter(c.box, c.Wobble).Line(f.Line) {
		presence := c.opacityAlong(f, p.From)
		width := c.RiverWidth(f, p.From) * (0.35 + 0.65*presence) * (1 + 0.1*c.Random.Noise(p.A, 14*c.Unit))
		if c.Style.Water.SolidRivers {
			// A river is solid, or its two banks would be taken for a road.
			width = 0.4*c.Unit + 0.5*width
		}
		// It opens out where it meets still water, whichever way it flows.
		mouth := plane.Ramp(c.landscape.inland(p.A), 16*c.Unit, -8*c.Unit)
		width += presence * mouth * mouth * (1.6*c.Unit + 0.7*width)
		broad := c.crossings.broaden(p.A, width)
		between := broad - banks
		if c.Style.Water.SolidRivers {
			// Its banks part only round a ford or a ferry, whose mark would be lost on black.
			between = min(between, 2*(broad-width)-banks)
		}
		breadth.Stroke(p.A, p.B, broad, 0.15+0.85*presence)
		stream.Stroke(p.A, p.B, between, 1)
	}
}

// flow puts arrowheads on the rivers.
func (c *canvas) flow() {
	u := c.TypeUnit
	for _, secret := range []bool{false, true} {
		for _, f := range c.rivers {
			if f.Secret != secret {
				continue
			}
			for arrow := range c.Zoom.Arrows(f.Line, c.box.Pad(16*c.Unit)) {
				// Under still water there is no river to see.
				if arrow.First || c.landscape.inland(arrow.At) > 0 {
					at, size := c.Wobble.Shift(arrow.At), 2.7*u+0.3*c.RiverWidth(f, arrow.Along)
					c.scratch.Chevron(at, arrow.Heading, size, 3.6*u)
					c.mask.Chevron(at, arrow.Heading, size, 1.5*u)
				}
			}
		}
		c.scratch.Paint(c.image, c.Style.Paper, 0.8)
		c.mask.Paint(c.image, c.Style.InkFor(secret, c.Style.Water.Ink), 1)
	}
}

// opacityAlong is the opacity of a line at a distance along it. It falls from 1 to 0 toward an end beyond which the
// players have not seen.
func (c *canvas) opacityAlong(f atlas.Feature, along float64) float64 {
	length := f.Line.Length() * c.Zoom.Scale
	presence, fade := 1.0, min(22*c.Unit, 0.4*length)
	if f.CutStart {
		presence = plane.Ramp(along, -0.25*fade, fade)
	}
	if f.CutEnd {
		presence *= plane.Ramp(length-along, -0.25*fade, fade)
	}
	return presence
}
