package paint

import (
	"math"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
)

// water paints the sea, the lakes and the rivers as one body, with one outline.
func (c *canvas) water() {
	pixels := field.Over(c.box.Pad(6*c.Unit), 1)
	cover := func(kind atlas.Kind) *field.Cover {
		return pixels.Cover(c.areas[kind], c.Zoom, c.Wobble, 2*c.Unit)
	}
	land, lakes := cover(atlas.Land), cover(atlas.Lake)
	open := ink.NewMask(c.image.Rect)
	if c.lie.land != nil || !c.lie.lakes.Empty() {
		c.stillWater(land, lakes, open)
	}

	stream := ink.NewMask(c.image.Rect)
	for _, secret := range []bool{false, true} {
		for _, f := range c.rivers {
			if f.Secret == secret {
				c.river(f, c.mask, stream)
			}
		}
		c.mask.Erase(open)
		c.mask.Paint(c.image, c.Palette.InkFor(secret, c.Palette.WaterInk), 0.95)
	}

	shoreline := func(p plane.Piece, weight float64) {
		// A nib swells and thins as it goes, and bears down where the shore faces away from the sun.
		sunward := plane.XY(-2, -2.5).Mul(c.Unit)
		shade := (c.lie.dry(p.A.Add(sunward)) - c.lie.dry(p.A.Sub(sunward))) / (6.4 * c.Unit)
		weight *= 1 + 0.22*c.Chance.Noise(p.A, 17*c.Unit) + 0.3*min(max(shade, -1), 1)
		c.mask.Stroke(p.A, p.B, weight*c.Type*(0.8+0.2*plane.Ramp(c.Hex, 2, 20)), 1)
	}
	for p := range land.Edge() {
		if !lakes.Buries(p.Middle()) {
			shoreline(p, 1.3)
		}
	}
	for p := range lakes.Edge() {
		if c.lie.land == nil || c.Palette.Pencil || c.lie.land.Depth(p.Middle()) > -2*c.Unit {
			shoreline(p, 1.05)
		}
	}
	if !c.Palette.Stark {
		c.mask.Erase(stream)
	}
	stream.Erase(open)
	if !c.Palette.Stark {
		stream.Paint(c.image, c.Palette.Shallows, 1)
	}
	c.mask.Paint(c.image, c.Palette.Ink.Mix(c.Palette.WaterInk, 0.25), 1)
}

// river marks a river's whole breadth, and the stream between its banks.
func (c *canvas) river(f atlas.Feature, breadth, stream *ink.Mask) {
	banks := 1.5 * c.Type
	for p := range c.Cutter(c.box, c.Wobble).Line(f.Line) {
		presence := c.presence(f, p.From)
		width := c.RiverWidth(f, p.From) * (0.35 + 0.65*presence) * (1 + 0.1*c.Chance.Noise(p.A, 14*c.Unit))
		if c.Palette.Stark {
			// A river is solid, or its two banks would be taken for a road.
			width = 0.4*c.Unit + 0.5*width
		}
		// It opens out where it meets still water, whichever way it flows.
		mouth := plane.Ramp(c.lie.dry(p.A), 16*c.Unit, -8*c.Unit)
		width += presence * mouth * mouth * (1.6*c.Unit + 0.7*width)
		breadth.Stroke(p.A, p.B, width, 0.15+0.85*presence)
		stream.Stroke(p.A, p.B, width-banks, 1)
	}
}

// flow puts arrowheads on the rivers.
func (c *canvas) flow() {
	u := c.Type
	for _, secret := range []bool{false, true} {
		for _, f := range c.rivers {
			if f.Secret != secret {
				continue
			}
			for arrow := range c.Zoom.Arrows(f.Line, c.box.Pad(16*c.Unit)) {
				// Under still water there is no river to see.
				if arrow.First || c.lie.dry(arrow.At) > 0 {
					at, size := c.Wobble.Shift(arrow.At), 2.7*u+0.3*c.RiverWidth(f, arrow.Along)
					c.spare.Chevron(at, arrow.Heading, size, 3.6*u)
					c.mask.Chevron(at, arrow.Heading, size, 1.5*u)
				}
			}
		}
		c.spare.Paint(c.image, c.Palette.Paper, 0.8)
		c.mask.Paint(c.image, c.Palette.InkFor(secret, c.Palette.WaterInk), 1)
	}
}

// presence falls from 1 to 0 toward the end of a line beyond which the players have not seen.
func (c *canvas) presence(f atlas.Feature, along float64) float64 {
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

// stillWater paints the sea and the lakes, and marks them in a mask.
func (c *canvas) stillWater(land, lakes *field.Cover, open *ink.Mask) {
	r, u, palette := c.image.Rect, c.Unit, c.Palette
	offshore := c.washes.Sample(func(p plane.Point) float64 { return -c.lie.dry(p) })
	tone := c.washes.Sample(func(p plane.Point) float64 { return c.waterTone(p, offshore.At(p)) })
	breaks := c.Chance.With(3)
	unbroken := c.washes.Sample(func(p plane.Point) float64 {
		if math.Abs(offshore.At(p)) > 30*u {
			return 0
		}
		return plane.Ramp(breaks.Noise(p, 13*u), -0.15-(18-offshore.At(p)/u)/12, 0.5)
	})
	seen := c.washes.Sample(c.waterSeen)
	base := palette.Deeps
	if palette.Pencil {
		base = palette.Paper
	}
	ripples := c.ripples()
	rows := [4][]float32{}
	for i := range rows {
		rows[i] = make([]float32, r.Dx())
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for i, f := range []*field.Field{offshore, tone, unbroken, seen} {
			f.Row(r.Min.X, y, rows[i])
		}
		for i := range r.Dx() {
			x := r.Min.X + i
			if !lakes.Has(x, y) && (c.lie.land == nil || land.Has(x, y)) {
				continue
			}
			pixel, blue, known := c.image.Pix[c.image.PixOffset(x, y):], rows[1][i], float64(rows[3][i])
			blue *= 0.35 + 0.65*c.painter.paper.take(x, y)
			open.Set(x, y, ink.Level(known))
			base.Over(pixel, ink.Level(known))
			palette.Shallows.Over(pixel, ink.Level(float64(blue)*known))
			if at := int(rows[0][i] * rippleSteps); at >= 0 && at < len(ripples) && ripples[at] > 0 {
				ripple := float64(rows[2][i]) * known
				if palette.Stark {
					ripple = plane.Ramp(ripple, 0.35, 0.5)
				}
				palette.WaterInk.Over(pixel, ink.Level(ripples[at]*ripple))
			}
		}
	}
}

// waterTone is how much of the shallows' blue lies on the water.
func (c *canvas) waterTone(p plane.Point, offshore float64) float64 {
	u := c.Unit
	if offshore < -8*u {
		return 1
	}
	near := plane.Ramp(offshore, (waterReach-2)*u, -14*u)
	cloud := c.Chance.With(2).Cloud(p, 110*u)
	if !c.Palette.Pencil {
		pool := c.pool(p, c.Chance.With(11), 130, 0.08) / u
		glaze := plane.Ramp(pool, -1, 1) * (0.05 + 0.07*plane.Ramp(pool, 14, 0))
		return near + (1-near)*(0.14+0.2*cloud+glaze)
	}
	lake := 0.4 * plane.Ramp(c.lie.lakes.Depth(p), -6*u, 0)
	return (lake + (1-lake)*near) * (0.95 + 0.15*cloud)
}

// waterSeen falls to zero at the limit of sight, so that no shore is implied there.
func (c *canvas) waterSeen(p plane.Point) float64 {
	if c.lie.lakes.Depth(p) > -c.washes.Step*1.5 {
		return c.lie.lakes.Seen(p, c.fade())
	}
	if land := c.lie.land; land != nil {
		// Water is known only where the true coast is nearer than the limit.
		return max(plane.Ramp(land.Limit(p)-land.Edge(p), 0, 14*c.Unit), plane.Ramp(land.Limit(p), 30*c.Unit, 38*c.Unit))
	}
	return 1
}

// rippleSteps is the entries to a pixel in the table of ripples.
const rippleSteps = 8

// ripples is a table of the ink at each distance from the shore.
func (c *canvas) ripples() []float64 {
	table := make([]float64, int(24*c.Unit*rippleSteps))
	for i := range table {
		for _, ripple := range [...]struct{ at, weight float64 }{{3.4, 0.7}, {7.4, 0.55}, {12.6, 0.44}, {19.5, 0.34}} {
			off := math.Abs(float64(i)/rippleSteps - ripple.at*c.Unit)
			weight, half := ripple.weight, 0.34*c.Type
			if c.Palette.Stark {
				weight, half = 1, half*ripple.weight*1.3
			}
			table[i] += weight * min(max(0.5+half-off, 0), 1, 2*half)
		}
	}
	return table
}

// waves dot open water, on the GM's map alone.
func (c *canvas) waves() {
	if c.Palette.Pencil {
		return
	}
	s := &scatter{canvas: c}
	for p := range s.spots(70, 38, 12) {
		if s.lie.dry(p.at) < -32*s.Unit && s.lie.open.At(p.at) > 12*s.Unit && p.odds(0.4) {
			s.add(stamp{Mark: symbol.Mark{Shape: uint8(p.Pick(symbol.Shapes))}, at: p.at, opacity: p.Between(0.3, 0.55)}, symbol.Wave, flat)
		}
	}
	s.draw()
}
