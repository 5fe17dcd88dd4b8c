package plane

import "github.com/paulmach/orb"

// A Zoom ties the plane to map units. Ink is positive, and Turn is from 0 to 3.
type Zoom struct {
	Origin orb.Point
	Scale  float64
	Ink    float64
	Turn   int
}

// ToPixel is where a point of the map lies on the plane.
func (z Zoom) ToPixel(p orb.Point) Point {
	at := Point{(p[0] - z.Origin[0]) * z.Scale, (z.Origin[1] - p[1]) * z.Scale}
	for range z.Turn {
		at = at.Perpendicular()
	}
	return at
}

// FromPixel is the point of the map at a place on the plane.
func (z Zoom) FromPixel(at Point) orb.Point {
	for range -z.Turn & 3 {
		at = at.Perpendicular()
	}
	return orb.Point{z.Origin[0] + at.X/z.Scale, z.Origin[1] - at.Y/z.Scale}
}

// ToBox is where a part of the map lies on the plane.
func (z Zoom) ToBox(b orb.Bound) Box { return Around(z.ToPixel(b.Min), z.ToPixel(b.Max)) }

// FromBox is the part of the map under a box.
func (z Zoom) FromBox(b Box) orb.Bound { return z.FromPixel(b.Min).Bound().Extend(z.FromPixel(b.Max)) }

// ToPixels lays a chain of points on the plane.
func (z Zoom) ToPixels(points []orb.Point) []Point {
	laid := make([]Point, len(points))
	for i, p := range points {
		laid[i] = z.ToPixel(p)
	}
	return laid
}
