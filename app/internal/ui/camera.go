package ui

import (
	"image"
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// A camera says which pixels of the renderer's plane the window shows. It zooms
// in steps of √2 from the scale that fits the frame, and pans by whole pixels, so
// that tiles are shown just as they were drawn.
type camera struct {
	origin orb.Point
	fitted float64
	level  int
	ink    float64
	turn   int
	view   image.Rectangle
}

func (c camera) zoom() render.Zoom {
	return render.Zoom{Origin: c.origin, Scale: c.fitted * math.Pow(2, float64(c.level)/2), Ink: c.ink, Turn: c.turn}
}

// pointAt is the point of the map under a pixel of the view.
func (c camera) pointAt(x, y float64) orb.Point {
	return c.zoom().FromPixel(float64(c.view.Min.X)+x, float64(c.view.Min.Y)+y)
}

// pixelOf is where a point of the map is in the view.
func (c camera) pixelOf(p orb.Point) (x, y float64) {
	x, y = c.zoom().ToPixel(p)
	return x - float64(c.view.Min.X), y - float64(c.view.Min.Y)
}

// pixel is the size of one of the screen's ordinary pixels, in map units.
func (c camera) pixel() float64 { return c.ink / c.zoom().Scale }

// bound is the part of the map in view.
func (c camera) bound() orb.Bound {
	return c.pointAt(0, 0).Bound().Extend(c.pointAt(float64(c.view.Dx()), float64(c.view.Dy())))
}

func (c camera) middle() (x, y float64) { return float64(c.view.Dx()) / 2, float64(c.view.Dy()) / 2 }

// pin moves the view so that a point of the map is under one of its pixels.
func (c *camera) pin(p orb.Point, x, y float64) {
	atX, atY := c.pixelOf(p)
	c.view = c.view.Add(image.Pt(int(math.Round(atX-x)), int(math.Round(atY-y))))
}

func (c *camera) centre(p orb.Point) {
	x, y := c.middle()
	c.pin(p, x, y)
}

// fit shows the whole frame.
func (c *camera) fit(frame orb.Bound) {
	const margin = 0.985
	width, height := frame.Max[0]-frame.Min[0], frame.Max[1]-frame.Min[1]
	if c.turn%2 == 1 {
		width, height = height, width
	}
	c.origin, c.level = frame.LeftTop(), 0
	c.fitted = margin * min(float64(c.view.Dx())/width, float64(c.view.Dy())/height)
	c.centre(frame.Center())
}

// step zooms in or out by some levels, about a pixel of the view. It stops when
// the sheet is small in the window, or when one hex fills it.
func (c *camera) step(levels int, x, y float64, sheet atlas.Sheet) {
	const leastSheet, largestHex = 200, 1200 // in pixels
	next := *c
	next.level += levels
	scale := next.zoom().Scale / c.ink
	across := max(sheet.Frame.Max[0]-sheet.Frame.Min[0], sheet.Frame.Max[1]-sheet.Frame.Min[1])
	if levels < 0 && across*scale < leastSheet || levels > 0 && next.level > 0 && sheet.Grid.Size*scale > largestHex {
		return
	}
	next.pin(c.pointAt(x, y), x, y)
	*c = next
}

// resize keeps the middle of the view, and its apparent scale on a screen of another density.
func (c *camera) resize(size image.Point, ink float64) {
	middle := c.pointAt(c.middle())
	c.fitted *= ink / c.ink
	c.ink, c.view.Max = ink, c.view.Min.Add(size)
	c.centre(middle)
}
