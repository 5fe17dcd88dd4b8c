package paint

import (
	"math"

	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// stillWater paints the sea and the lakes, and marks them in a mask.
func (c *canvas) stillWater(land, lakes *field.Cover, open *ink.Mask) {
	r, u, style := c.image.Rect, c.Unit, c.Style
	offshore := c.washes.Sample(func(p plane.Point) float64 { return -c.landscape.inland(p) })
	coarse, swell, pooling := field.Over(c.washes.Box(), 4*c.washes.Step), c.Random.With(2), c.Random.With(11)
	clouds, pools := coarse.Sample(func(p plane.Point) float64 { return swell.Cloud(p, 110*u) }), coarse.Constant(0)
	if style.Water.Fill == theme.GlazedWater {
		pools = coarse.Sample(func(p plane.Point) float64 { return 91 * (pooling.Cloud(plane.XY(0.5*p.X, p.Y), 130*u) - 0.08) })
	}
	tone := offshore.Map(func(p plane.Point, offshore float64) float64 { return c.waterTone(p, offshore, clouds, pools) })
	breaks := c.Random.With(3)
	unbroken := offshore.Map(func(p plane.Point, offshore float64) float64 {
		if offshore > 30*u || offshore < -8*u {
			return 0
		}
		if style.Hand == theme.Engraved || style.Hand == theme.Surveyed || style.Hand == theme.Cut && offshore < 4*u {
			return 1
		}
		return plane.Ramp(breaks.Noise(p, 13*u), -0.15-(18-offshore/u)/12, 0.5)
	})
	seen := c.washes.Constant(1)
	if c.landscape.lakes.Partial() || c.landscape.land != nil && c.landscape.land.Partial() {
		seen = c.washes.Sample(c.waterSeen)
	}
	base := style.Water.Deeps
	if style.Water.Fill == theme.ShadedWater {
		base = style.Paper
	}
	ripples := c.ripples()
	rows := [4][]float32{}
	for i := range rows {
		rows[i] = make([]float32, r.Dx())
	}
	var blues [256]ink.Colour
	for level := range blues {
		blues[level] = base.Mix(style.Water.Shallows, float64(level)/255)
	}
	dry := func(x, y int) bool { return !lakes.Has(x, y) && (c.landscape.land == nil || land.Has(x, y)) }
	for y := r.Min.Y; y < r.Max.Y; y++ {
		left, right := r.Min.X, r.Max.X
		for left < right && dry(left, y) {
			left++
		}
		if left == right {
			continue
		}
		for dry(right-1, y) {
			right--
		}
		for i, f := range []*field.Field{offshore, tone, unbroken, seen} {
			f.Row(left, y, rows[i][:right-left])
		}
		takes := c.painter.paper.absorbencyRow(y)
		for i := range right - left {
			x := left + i
			if dry(x, y) {
				continue
			}
			pixel, blue, known := c.image.Pix[c.image.PixOffset(x, y):], rows[1][i], float64(rows[3][i])
			blue *= 0.35 + 0.65*takes[x&(len(takes)-1)]
			level := ink.Level(known)
			open.Set(x, y, level)
			switch {
			case style.Water.Fill == theme.RuledWater:
				base.Over(pixel, level)
				style.Ink.Over(pixel, ink.Level(c.waterline(x, y, float64(rows[1][i])*known*c.clearness(x, y))))
			case level == 255:
				blues[ink.Level(float64(blue))].Set(pixel)
			default:
				base.Over(pixel, level)
				style.Water.Shallows.Over(pixel, ink.Level(float64(blue)*known))
			}
			if at := int(rows[0][i] * rippleSteps); at >= 0 && at < len(ripples) && ripples[at] > 0 {
				ripple := float64(rows[2][i]) * known * c.clearness(x, y)
				if style.Water.Fill == theme.RuledWater {
					ripple = plane.Ramp(ripple, 0.35, 0.5)
				}
				style.Water.Ink.Over(pixel, ink.Level(ripples[at]*ripple))
			}
		}
	}
	openSea{c, lakes}.draw(offshore, clouds, open)
}

// waterline is the ink at a pixel of the level strokes that stand for blue in an
// engraving. The more tone there is, the less they are broken.
func (c *canvas) waterline(x, y int, tone float64) float64 {
	gap := math.Round(4 * c.Unit)
	row := math.Floor(float64(y) / gap)
	weight := min(0.5*c.TypeUnit-(float64(y)-row*gap), 1)
	if weight <= 0 || tone <= 0 {
		return 0
	}
	breaks := c.Random.With(int(row)).Noise(plane.XY(float64(x), 0), 9*c.Unit)
	return weight * plane.Ramp(2*tone-1-breaks, -0.1, 0.1)
}

// waterTone is how much of the shallows' blue lies on the water. Pools is the units into a patch of glaze.
func (c *canvas) waterTone(p plane.Point, offshore float64, clouds, pools *field.Field) float64 {
	u := c.Unit
	switch fill := c.Style.Water.Fill; {
	case fill == theme.RuledWater && !c.hasLevelStrokes():
		return 0
	case fill == theme.GlazedWater && c.Style.Hand == theme.Surveyed:
		// The deeps are laid over it afterwards, in steps.
		return 1
	}
	if offshore < -8*u && c.Style.Water.Fill != theme.RuledWater {
		return 1
	}
	near := plane.Ramp(offshore, (waterReach-2)*u, -14*u)
	cloud := clouds.At(p)
	shelf := c.shelf(p, cloud)
	if c.Style.Water.Fill == theme.RuledWater {
		lake := plane.Ramp(c.landscape.lakes.Depth(p), -6*u, 0)
		return 0.62 * max(shelf, lake) * plane.Ramp(offshore, 8*u, 13*u) * plane.Ramp(c.landscape.open.At(p), 2*u, 9*u)
	}
	if c.Style.Water.Fill == theme.GlazedWater {
		pool := pools.At(p)
		if ragged := plane.Ramp(math.Abs(pool), 9, 4); ragged > 0 {
			pool += 3.2 * ragged * c.Random.With(11).Noise(p, 6*u)
		}
		glaze := plane.Ramp(pool, -1, 1) * (0.05 + 0.07*plane.Ramp(pool, 14, 0))
		return near + (1-near)*(0.12+0.17*cloud+glaze+0.4*shelf)
	}
	lake := 0.4 * plane.Ramp(c.landscape.lakes.Depth(p), -6*u, 0)
	if c.InTown() && c.landscape.land != nil {
		// A river loses itself in the sea.
		lake *= plane.Ramp(c.landscape.land.Depth(p), -(waterReach-4)*u, 0)
	}
	near = max(lake+(1-lake)*near*0.85, near*0.5+0.36*shelf)
	return near * (0.95 + 0.15*cloud)
}

// shelf falls from 1 at the coast to 0 far out: in two washes that have dried
// with an edge, or evenly in pencil or ink. It keeps to the side of the coast that is known to be sea.
func (c *canvas) shelf(p plane.Point, cloud float64) float64 {
	region := c.landscape.shelf
	if region == nil || region.Empty() {
		return 0
	}
	out, limit := region.Edge(p)/c.Unit, region.Limit(p)/c.Unit
	if out >= shelfReach-1 {
		return 0
	}
	known := max(plane.Ramp(limit-out, 0, 30), plane.Ramp(limit, shelfReach-20, shelfReach-1))
	if c.Style.Water.Fill != theme.GlazedWater {
		return known * plane.Ramp(out, shelfReach-2, 10)
	}
	wash := func(edge float64) float64 {
		return plane.Ramp(edge-out, -1.2, 1.2) * (0.38 + 0.12*plane.Ramp(edge-out, 12, 0))
	}
	ragged := 3 * c.Random.With(20).Noise(p, 13*c.Unit)
	return known * (wash(44+16*cloud+ragged) + wash(74-15*cloud+ragged)*0.8)
}

// waterSeen falls to zero at the limit of sight, so that no shore is implied there.
func (c *canvas) waterSeen(p plane.Point) float64 {
	if c.landscape.lakes.Depth(p) > -c.washes.Step*1.5 {
		return c.landscape.lakes.Visibility(p, c.fadeWidth())
	}
	if land := c.landscape.land; land != nil {
		// Water is known only where the true coast is nearer than the limit.
		return max(plane.Ramp(land.Limit(p)-land.Edge(p), 0, 14*c.Unit), plane.Ramp(land.Limit(p), 30*c.Unit, 38*c.Unit))
	}
	return 1
}

// rippleSteps is the entries to a pixel in the table of ripples.
const rippleSteps = 8

// ripples is a table of the ink at each distance from the shore.
func (c *canvas) ripples() []float64 {
	hand, ruled := c.Style.Hand, c.Style.Water.Fill == theme.RuledWater
	reach := 30.0
	if c.hasLevelStrokes() {
		// Farther out, those take their place.
		reach = 10
	}
	table := make([]float64, int(reach*c.Unit*rippleSteps))
	for _, ripple := range ripplesOf(hand) {
		opacity, width := ripple.opacity, ripple.width*c.TypeUnit
		if ruled {
			opacity, width = 1, width*min(ripple.opacity*1.3, 1)
		}
		for i := range table {
			table[i] += opacity * min(max(lineCover(float64(i)/rippleSteps-ripple.at*c.Unit, width), 0), 1)
		}
	}
	return table
}

// hasLevelStrokes reports whether water is filled with broken level lines. Two hands have lines of their own for it.
func (c *canvas) hasLevelStrokes() bool {
	return c.Style.Water.Fill == theme.RuledWater && c.Style.Hand != theme.Engraved && c.Style.Hand != theme.Cut
}

// waves dot open water.
func (c *canvas) waves() {
	if !c.HasOrnaments() || c.Style.Hand != theme.Painted {
		return
	}
	s := &scatter{canvas: c}
	for p := range s.spots(84, 46, 12) {
		if s.landscape.inland(p.at) < -32*s.Unit && s.landscape.open.At(p.at) > 12*s.Unit && !s.onReef(p.at) && p.chance(0.4) {
			s.add(stamp{Mark: symbol.Mark{Shape: uint8(p.Pick(symbol.Shapes))}, at: p.at, opacity: p.Between(0.3, 0.55)}, symbol.Wave, flat)
		}
	}
	s.draw()
}

// rhumbs rules faint bearings from the compass across the sea, as on a pilot's
// chart. They give way to the hexes.
func (c *canvas) rhumbs(water *ink.Mask) {
	const points, reach, step = 32, 900, 12
	rose, ok := c.painter.furniture.Rose()
	if !ok || c.Hexes || c.InTown() || !c.Style.Water.Rhumbs || c.landscape.land == nil {
		return
	}
	u := c.Zoom.Ink
	near := c.box.Pad((step + 2) * u)
	for point := range points {
		heading, weight := plane.Polar(u, 2*math.Pi*float64(point)/points), 0.5
		if point%4 == 0 {
			weight = 1
		}
		for along := 0.0; along < reach; along += step {
			from, to := rose.Add(heading.Mul(along)), rose.Add(heading.Mul(along+step))
			if near.Contains(from) && c.landscape.lakes.Depth(from) < -step*u {
				c.mask.Stroke(from, to, 0.7*u, weight*plane.Ramp(along, reach, 0))
			}
		}
	}
	c.mask.Keep(water)
	c.mask.Paint(c.image, c.Style.Water.Ink, 0.3)
}
