package symbol

import (
	"image"
	"slices"

	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// PennantRoom is the box, in units, that a party's pennant takes above its foot.
func PennantRoom() plane.Box { return plane.Box{Min: plane.XY(-3, -25), Max: plane.XY(17, 3)} }

// Pennant draws a party's flag.
func Pennant(style *theme.Style, unit float64) *image.RGBA {
	p := newPen(style, unit, PennantRoom().Pad(2))
	upper := polyline(0, -22, 5, -24, 10, -20, 16, -21.5).smooth()
	lower := polyline(15.5, -14, 10, -12.5, 5, -15.5, 0, -13.5).smooth()
	flag := slices.Concat(upper, polyline(11.5, -17.2), lower)
	p.line(slices.Concat(flag, polyline(0, -23, 0, 0)), p.Paper, 3.4, 0.9)
	p.solid(flag, p.Marks.Pennant)
	p.line(polyline(0, 0, 0, -23), p.Ink, 1.3, 1)
	p.solid(arc(0, -23.6, 1.4, 1.4, 0, 1), p.Buildings.Gold)
	p.solid(arc(0, 0, 2.3, 2.3, 0, 1), p.Marks.Pennant)
	return p.sprite()
}
