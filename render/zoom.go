package render

import (
	"github.com/paulmach/orb"

	"pathcrawl/render/internal/plane"
)

// A Zoom lays the map on an endless plane of pixels, y down, with Origin at pixel (0,0).
type Zoom struct {
	Origin orb.Point
	// Scale is pixels to a map unit: any positive value.
	Scale float64
	// Ink multiplies the size of symbols, strokes and lettering: 1 on an ordinary
	// screen, 2 on a dense one. Zero means 1.
	Ink float64
	// Turn is quarter turns clockwise, 0 to 3. Symbols and names stay upright.
	Turn int
}

// ToPixel is where a point of the map lies on the plane.
func (z Zoom) ToPixel(p orb.Point) (x, y float64) {
	at := z.plane().ToPixel(p)
	return at.X, at.Y
}

// FromPixel is the point of the map at a place on the plane.
func (z Zoom) FromPixel(x, y float64) orb.Point {
	return z.plane().FromPixel(plane.XY(x, y))
}

func (z Zoom) plane() plane.Zoom {
	if !(z.Ink > 0) {
		z.Ink = 1
	}
	z.Turn &= 3
	return plane.Zoom(z)
}
