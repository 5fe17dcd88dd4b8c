package paint

import (
	"encoding/binary"
	"image"
	"iter"
	"sync"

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
	for i, v := range marked(c.mist) {
		c.mist[i] = uint8(min(v*3/2, 255))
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
	if c.mist == nil && haze == 0 {
		draw()
		return
	}
	under := copyOf(c.image.Pix)
	defer copies.Put(under)
	draw()
	if haze > 0 {
		fadeBack(c.image.Pix, *under, c.Style.Halo, haze)
	}
	if c.mist == nil {
		return
	}
	cleared, glades := c.letterClearings()
	pallor := ink.Level(hazePallor)
	for i, level := range marked(cleared.Alpha().Pix) {
		pixel := (*under)[4*i:]
		c.Style.Halo.Over(pixel, pallor)
		ink.ColourOf(pixel).Over(c.image.Pix[4*i:], level)
	}
	glades.Paint(c.image, c.Style.Halo, 0.38)
}

// hazePallor is the share of the halo's colour in the ground that shows where terrain is faded.
const hazePallor = 0.27

// fadeBack moves some pixels a share of the way back to what lay under them, paled with a colour.
func fadeBack(pixels, under []uint8, pale ink.Colour, share float64) {
	// Two pixels are blended at once, as two words of four channels that lie sixteen bits apart.
	const lanes, halves = 0x00ff00ff00ff00ff, 0x0080008000800080
	var both [8]uint8
	pale.Set(both[:])
	pale.Set(both[4:])
	tint, back, paled := binary.LittleEndian.Uint64(both[:]), uint64(256*share*(1-hazePallor)), uint64(256*share*hazePallor)
	kept, even, odd := 256-back-paled, tint&lanes*paled+halves, tint>>8&lanes*paled+halves
	blend := func(over, under uint64) uint64 {
		return (over&lanes*kept+under&lanes*back+even)>>8&lanes | (over>>8&lanes*kept+under>>8&lanes*back+odd)&^lanes
	}
	for ; len(pixels) >= 8 && len(under) >= 8; pixels, under = pixels[8:], under[8:] {
		binary.LittleEndian.PutUint64(pixels, blend(binary.LittleEndian.Uint64(pixels), binary.LittleEndian.Uint64(under)))
	}
	if len(pixels) > 0 {
		binary.LittleEndian.PutUint32(pixels, uint32(blend(uint64(binary.LittleEndian.Uint32(pixels)), uint64(binary.LittleEndian.Uint32(under)))))
	}
}

// copies holds spare buffers for copyOf.
var copies = sync.Pool{New: func() any { return new([]uint8) }}

// copyOf copies some pixels to a buffer, which should be put back in copies.
func copyOf(pixels []uint8) *[]uint8 {
	buffer, _ := copies.Get().(*[]uint8)
	*buffer = append((*buffer)[:0], pixels...)
	return buffer
}

// marked yields the index and the level of each pixel of a mask that is not blank.
func marked(levels []uint8) iter.Seq2[int, uint32] {
	return func(yield func(int, uint32) bool) {
		for i := 0; i < len(levels); i++ {
			for i+8 < len(levels) && binary.LittleEndian.Uint64(levels[i:]) == 0 {
				i += 8
			}
			if levels[i] > 0 && !yield(i, uint32(levels[i])) {
				return
			}
		}
	}
}

// letterClearings marks a snug patch under each letter, and apart from that, those patches that are to be paler. Those of
// close-set letters run together.
func (c *canvas) letterClearings() (cleared, glades *ink.Mask) {
	cleared, glades = ink.NewMask(c.image.Rect), ink.NewMask(c.image.Rect)
	names, _ := c.painter.layout.Within(c.box)
	snug, roomy := 0.62, 1.05 // ems
	if hand := c.Style.Relief.Hand; hand == theme.Engraved || hand == theme.Cut {
		// Such strokes are as dark as the letters, and would be read as parts of them.
		snug = roomy
	}
	feathered := func(mask *ink.Mask, from, to plane.Point, width float64) {
		mask.Stroke(from, to, width+3*c.TypeUnit, 1)
		mask.Stroke(from, to, width+5*c.TypeUnit, 0.7)
		mask.Stroke(from, to, width+7*c.TypeUnit, 0.3)
	}
	for _, name := range names {
		if name.Pen.Mist == 0 {
			continue
		}
		for _, line := range name.Lines {
			for i, l := range line {
				next := line[min(i+1, len(line)-1)]
				from, to, em := l.Centre, next.Centre, l.Size()
				if to.Sub(from).Len() > 1.3*em || next.Blank() {
					to = from
				}
				switch {
				case l.Blank():
				case name.Pen.Solid:
					cleared.Stroke(from, to, 1.1*em+2*c.TypeUnit, 1)
				case name.Pen.Glade:
					feathered(cleared, from, to, max(snug, 0.74)*em)
					feathered(glades, from, to, 0.62*em)
				default:
					feathered(cleared, from, to, snug*em)
				}
			}
		}
	}
	return cleared, glades
}

// drawOutsideMist calls draw, and then fades what it drew back toward what lay under it, as far as the mist covers it.
func (c *canvas) drawOutsideMist(draw func()) {
	if c.mist == nil {
		draw()
		return
	}
	under := copyOf(c.image.Pix)
	defer copies.Put(under)
	draw()
	for i, level := range marked(c.mist) {
		ink.ColourOf((*under)[4*i:]).Over(c.image.Pix[4*i:], level)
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
