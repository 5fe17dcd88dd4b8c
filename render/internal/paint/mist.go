package paint

import (
	"image"
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/label"
	"pathcrawl/render/internal/plane"
)

// gatherMist marks the soft bands under the names, in which the map fades so that they can be read.
func (c *canvas) gatherMist(names []*label.Name) {
	if len(names) == 0 {
		return
	}
	bands := image.NewAlpha(c.image.Rect)
	for _, name := range names {
		for _, line := range name.Lines {
			line.DrawMist(bands, name.Pen)
		}
	}
	c.mist = bands.Pix
	for i, v := range c.mist {
		c.mist[i] = uint8(min(int(v)*3/2, 255))
	}
}

// clearness is 1 at a pixel outside the mist, and 0 where the mist is thickest.
func (c *canvas) clearness(x, y int) float64 {
	if c.mist == nil {
		return 1
	}
	return 1 - float64(c.mist[c.image.PixOffset(x, y)/4])/255
}

// drawHazed calls draw, and then fades what it drew a little if the view is wide, where ways and names lie thick on
// the symbols. It takes no heed of the mist: a name clears only its own halo, so that what it lies on stays whole.
func (c *canvas) drawHazed(draw func()) {
	_, haze := c.Style.Tint(c.Style.Halo, 0.16*plane.Ramp(c.Hex, 26, 9))
	level, pallor := ink.Level(haze), ink.Level(0.27)
	if level == 0 {
		draw()
		return
	}
	under := slices.Clone(c.image.Pix)
	draw()
	for i := 0; i < len(under); i += 4 {
		c.Style.Halo.Over(under[i:], pallor)
		ink.ColourOf(under[i:]).Over(c.image.Pix[i:], level)
	}
}

// haze is how far the symbols fade everywhere: a little in a wide view, where
// ways and names lie thick on them.
func (c *canvas) haze() float64 {
	_, haze := c.Style.Tint(c.Style.Halo, 0.16*plane.Ramp(c.Hex, 26, 9))
	return haze
}

// drawFaded calls draw, and then fades what it drew back toward what lay under it: wholly in the mist, and elsewhere by
// the share haze. What lay under is first lightened by the share paler.
func (c *canvas) drawFaded(draw func(), haze, paler float64) {
	least, pallor := ink.Level(haze), ink.Level(paler)
	if c.mist == nil && least == 0 {
		draw()
		return
	}
	under := slices.Clone(c.image.Pix)
	draw()
	for i := 0; i < len(under); i += 4 {
		level := least
		if c.mist != nil {
			level = max(level, uint32(c.mist[i/4]))
		}
		if level > 0 {
			c.Style.Halo.Over(under[i:], pallor)
			ink.ColourOf(under[i:]).Over(c.image.Pix[i:], level)
		}
	}
}

// drawOutsideMist calls draw, and then fades what it drew back toward what lay under it, as far as the mist covers it.
func (c *canvas) drawOutsideMist(draw func()) { c.drawFaded(draw, 0, 0) }

// paintOutsideMist paints the mask, except where the mist covers it.
func (c *canvas) paintOutsideMist(colour ink.Colour, opacity float64) {
	if c.mist != nil {
		c.mask.Scale(func(x, y int, shares []float32) {
			for i, level := range c.mist[c.image.PixOffset(x, y)/4:][:len(shares)] {
				shares[i] = float32(255-level) / 255
			}
		})
	}
	c.mask.Paint(c.image, colour, opacity)
}
