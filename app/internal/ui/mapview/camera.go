package mapview

import (
	"image"
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// A Camera says which pixels of the zoomed map are in view. It zooms in steps of √2 from the
// scale that fits the frame, and pans by whole pixels, so that tiles are shown just as they were drawn.
type Camera struct {
	origin orb.Point
	// FitScale is the scale at which the frame fits, and Level counts the zoom steps from there.
	FitScale float64
	Level    int
	// Density multiplies the size of lines and letters. It is the screen's pixels to one of Fyne's units, or more on a TV.
	Density float64
	// Turn counts quarter turns clockwise.
	Turn int
	// Rect is the pixels in view.
	Rect image.Rectangle
}

// Zoom is the scale and the turn at which tiles are drawn.
func (c Camera) Zoom() render.Zoom {
	return render.Zoom{Origin: c.origin, Scale: c.FitScale * math.Pow(2, float64(c.Level)/2), Ink: c.Density, Turn: c.Turn}
}

// PointAt is the point of the map under a pixel of the view.
func (c Camera) PointAt(x, y float64) orb.Point {
	return c.Zoom().FromPixel(float64(c.Rect.Min.X)+x, float64(c.Rect.Min.Y)+y)
}

// PixelOf is where a point of the map is in the view.
func (c Camera) PixelOf(p orb.Point) (x, y float64) {
	x, y = c.Zoom().ToPixel(p)
	return x - float64(c.Rect.Min.X), y - float64(c.Rect.Min.Y)
}

// Pixel is the size of one of the screen's ordinary pixels, in map units.
func (c Camera) Pixel() float64 { return c.Density / c.Zoom().Scale }

// Bound is the part of the map in view.
func (c Camera) Bound() orb.Bound {
	return c.PointAt(0, 0).Bound().Extend(c.PointAt(float64(c.Rect.Dx()), float64(c.Rect.Dy())))
}

// Middle is the pixel at the middle of the view.
func (c Camera) Middle() (x, y float64) { return float64(c.Rect.Dx()) / 2, float64(c.Rect.Dy()) / 2 }

// pin moves the view so that a point of the map is under one of its pixels.
func (c *Camera) pin(p orb.Point, x, y float64) {
	atX, atY := c.PixelOf(p)
	c.Rect = c.Rect.Add(image.Pt(int(math.Round(atX-x)), int(math.Round(atY-y))))
}

// Centre moves the view so that a point of the map is at its middle.
func (c *Camera) Centre(p orb.Point) {
	x, y := c.Middle()
	c.pin(p, x, y)
}

// Fit shows the whole frame.
func (c *Camera) Fit(frame orb.Bound) {
	const margin = 0.985
	width, height := frame.Max[0]-frame.Min[0], frame.Max[1]-frame.Min[1]
	if c.Turn%2 == 1 {
		width, height = height, width
	}
	c.origin, c.Level = frame.LeftTop(), 0
	c.FitScale = margin * min(float64(c.Rect.Dx())/width, float64(c.Rect.Dy())/height)
	c.Centre(frame.Center())
}

// step zooms in or out by some levels, about a pixel of the view. It stops when
// the sheet is small in the window, or when one hex fills it.
func (c *Camera) step(levels int, x, y float64, sheet atlas.Sheet) {
	const leastSheet, largestHex = 200, 1200 // in pixels
	next := *c
	next.Level += levels
	scale := next.Zoom().Scale / c.Density
	across := max(sheet.Frame.Max[0]-sheet.Frame.Min[0], sheet.Frame.Max[1]-sheet.Frame.Min[1])
	if levels < 0 && across*scale < leastSheet || levels > 0 && next.Level > 0 && sheet.Grid.Size*scale > largestHex {
		return
	}
	next.pin(c.PointAt(x, y), x, y)
	*c = next
}

// resize keeps the middle of the view, and its apparent scale on a screen of another density.
func (c *Camera) resize(size image.Point, ink float64) {
	middle := c.PointAt(c.Middle())
	c.FitScale *= ink / c.Density
	c.Density, c.Rect.Max = ink, c.Rect.Min.Add(size)
	c.Centre(middle)
}

// KeepWithin slides the view into the frame, or centres the frame where that is the smaller.
func (c *Camera) KeepWithin(frame orb.Bound) {
	x0, y0 := c.PixelOf(frame.Min)
	x1, y1 := c.PixelOf(frame.Max)
	slide := func(a, b float64, room int) int {
		low, high := min(a, b), max(a, b)-float64(room)
		if high < low {
			return int(math.Round((low + high) / 2))
		}
		return int(math.Round(min(max(0, low), high)))
	}
	c.Rect = c.Rect.Add(image.Pt(slide(x0, x1, c.Rect.Dx()), slide(y0, y1, c.Rect.Dy())))
}
