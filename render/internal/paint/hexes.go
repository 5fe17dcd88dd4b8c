package paint

import (
	"math"
	"strconv"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
)

const (
	// leastRuledHex is the size under which the grid would be a grey smear.
	leastRuledHex = 6
	// digitWidth is in ems.
	digitWidth = 0.52
)

// numberSize is the size of a hex's number in pixels, or zero if it does not fit.
func (p *Painter) numberSize() float64 {
	s := p.stage
	digits := len(s.Sheet.Numbering().Name(s.Sheet.Grid.At(s.Sheet.Frame.Center())))
	size := min(7+s.Hex/45, 12)
	if size*digitWidth*float64(digits) > 0.56*s.Hex {
		return 0
	}
	return size * s.Zoom.Ink
}

// prepareDigits draws the ten digits once, since a view holds thousands.
func (p *Painter) prepareDigits() {
	size := p.numberSize()
	if size == 0 || !p.stage.Hexes && !p.stage.GridOnly {
		return
	}
	for i := range p.digits {
		digit := letter.Setting{Text: p.kit.shaper.Shape(strconv.Itoa(i), letter.Roman), Size: size}
		p.digits[i] = digit.At(plane.Point{}).Sprite(letter.Pen{Colour: p.stage.Palette.Ink, Opacity: 1})
	}
}

func (c *canvas) hexes() {
	if c.Hex < leastRuledHex && (!c.GridOnly || c.Hex < 3) {
		return
	}
	lines, numbers := 0.1+0.17*plane.Ramp(c.Hex, leastRuledHex, 36), 0.42+0.2*plane.Ramp(c.Hex, 40, 100)
	if c.GridOnly {
		lines, numbers = 0.9, 1
	}
	grid, numbering, size := c.Sheet.Grid, c.Sheet.Numbering(), c.painter.numberSize()
	advance := math.Round(size * digitWidth)
	for cell := range grid.Cells(c.Zoom.FromBox(c.box.Pad(2 * c.Zoom.Ink))) {
		centre, corners := c.Zoom.ToPixel(grid.Centre(cell)), grid.Corners(cell)
		// Each hex rules three sides, and its neighbours the rest.
		for i := range 3 {
			c.mask.Stroke(c.Zoom.ToPixel(corners[i]), c.Zoom.ToPixel(corners[i+1]), 0.8*c.Zoom.Ink, 1)
		}
		at := centre.Sub(plane.XY(0, 0.5*c.Hex*c.Zoom.Ink-0.85*size))
		if size == 0 || !c.Frame.Holds(at) {
			continue
		}
		name := numbering.Name(cell)
		for i, digit := range []byte(name) {
			if digit -= '0'; digit <= 9 {
				x := advance * (float64(i) - float64(len(name)-1)/2)
				ink.Stamp(c.image, c.painter.digits[digit], at.Add(plane.XY(x+0.5, 0)).Pixel(), numbers)
			}
		}
	}
	c.mask.Paint(c.image, c.Palette.Ink, lines)
}
