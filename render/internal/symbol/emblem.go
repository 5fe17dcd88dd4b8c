package symbol

import (
	"image"
	"math"
	"slices"

	"pathcrawl/render/internal/ink"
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

// CompassRadius is the units from the rose's centre to its longest point.
const CompassRadius = 38

// Compass draws a rose whose north is some quarter turns clockwise from the top.
func Compass(style *theme.Style, unit float64, turn int) *image.RGBA {
	p := newPen(style, unit, plane.Around(plane.Point{}).Pad(CompassRadius+2))
	p.fill(arc(0, 0, 27, 27, 0, 1), p.Paper, 0.8)
	for i := range 32 {
		from, to := float64(i)/32, float64(i+1)/32
		if i%2 == 0 {
			p.fill(slices.Concat(arc(0, 0, 24.6, 24.6, from, to), arc(0, 0, 22.4, 22.4, to, from)), p.Ink, 0.85)
		}
	}
	for _, radius := range []float64{27, 24.6, 22.4, 13} {
		p.line(arc(0, 0, radius, radius, 0, 1), p.Ink, 0.55, 1)
	}
	point := func(eighths, length, waist float64, dark, light ink.Colour) {
		angle := (eighths + 2*float64(turn) - 2) * math.Pi / 4
		tip := plane.Polar(length, angle)
		p.solid(path{{}, plane.Polar(waist, angle-math.Pi/4), tip}, light)
		p.solid(path{{}, plane.Polar(waist, angle+math.Pi/4), tip}, dark)
	}
	for i := range 4 {
		point(float64(2*i+1), 22, 6, p.Buildings.Gold, p.Buildings.Wall)
	}
	for i := 1; i < 4; i++ {
		point(float64(2*i), 33, 7, p.Ink, p.Buildings.Wall)
	}
	point(0, CompassRadius, 7, p.Buildings.Roof, p.Buildings.Wall)
	p.solid(arc(0, 0, 2, 2, 0, 1), p.Buildings.Gold)
	return p.sprite()
}

// Plaque draws a panel with notched corners, centred on (0,0). Its size is in units.
func Plaque(style *theme.Style, unit float64, size plane.Point) *image.RGBA {
	half := size.Mul(0.5)
	p := newPen(style, unit, plane.Box{Min: half.Mul(-1), Max: half}.Pad(4))
	panel := func(inset float64) path {
		notch := 6 + inset
		edge := math.Asin(inset/notch) / (2 * math.Pi)
		var shape path
		for i, corner := range polyline(-half.X, -half.Y, half.X, -half.Y, half.X, half.Y, -half.X, half.Y) {
			shape = append(shape, arc(corner.X, corner.Y, notch, notch, float64(i+1)/4-edge, float64(i)/4+edge)...)
		}
		return shape
	}
	p.fill(panel(0).moved(1.6, 2), p.Ink, 0.2)
	p.fill(panel(0), p.Paper, 1)
	p.line(append(panel(0), panel(0)[0]), p.Ink, 1.3, 1)
	p.line(append(panel(3), panel(3)[0]), p.Buildings.Roof, 0.6, 1)
	return p.sprite()
}
