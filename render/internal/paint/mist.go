package paint

import (
	"image"
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/label"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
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

// drawHazed calls draw, and then fades what it drew: wholly just round each letter of a name, and a little everywhere if
// the view is wide, where ways and names lie thick on the symbols. It takes no heed of the mist, whose broad bands
// would gut what a name lies on.
func (c *canvas) drawHazed(draw func()) {
	_, haze := c.Style.Tint(c.Style.Halo, 0.16*plane.Ramp(c.Hex, 26, 9))
	least, pallor := ink.Level(haze), ink.Level(0.27)
	if c.mist == nil && least == 0 {
		draw()
		return
	}
	under := slices.Clone(c.image.Pix)
	draw()
	for i, cleared := range c.letterClearings().Alpha().Pix {
		if level := max(least, uint32(cleared)); level > 0 {
			c.Style.Halo.Over(under[4*i:], pallor)
			ink.ColourOf(under[4*i:]).Over(c.image.Pix[4*i:], level)
		}
	}
}

// letterClearings marks a snug patch under each letter. Those of close-set letters run together.
func (c *canvas) letterClearings() *ink.Mask {
	mask := ink.NewMask(c.image.Rect)
	names, _ := c.painter.layout.Within(c.box)
	snug := 0.62 // ems
	if hand := c.Style.Relief.Hand; hand == theme.Engraved || hand == theme.Cut {
		// Such strokes are as dark as the letters, and would be read as parts of them.
		snug = 1.05
	}
	for _, name := range names {
		if name.Pen.Mist == 0 {
			continue
		}
		for _, line := range name.Lines {
			for i, l := range line {
				from, to, em := l.Centre, line[min(i+1, len(line)-1)].Centre, l.Size()
				if to.Sub(from).Len() > 1.1*em {
					to = from
				}
				if name.Pen.Solid {
					mask.Stroke(from, to, 1.1*em, 1)
					continue
				}
				mask.Stroke(from, to, snug*em+3*c.TypeUnit, 1)
				mask.Stroke(from, to, snug*em+5*c.TypeUnit, 0.7)
				mask.Stroke(from, to, snug*em+7*c.TypeUnit, 0.3)
			}
		}
	}
	return mask
}

// drawOutsideMist calls draw, and then fades what it drew back toward what lay under it, as far as the mist covers it.
func (c *canvas) drawOutsideMist(draw func()) {
	if c.mist == nil {
		draw()
		return
	}
	under := slices.Clone(c.image.Pix)
	draw()
	for i, level := range c.mist {
		if level > 0 {
			ink.ColourOf(under[4*i:]).Over(c.image.Pix[4*i:], uint32(level))
		}
	}
}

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
