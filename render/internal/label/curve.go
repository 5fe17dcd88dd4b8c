package label

import (
	"math"

	"pathcrawl/render/internal/plane"
)

// An arc is a part of a circle, with a heading at its centre. A positive bend, in
// radians to the pixel, droops at the ends.
type arc struct {
	centre, heading plane.Point
	bend            float64
}

func levelAt(centre plane.Point) arc { return arc{centre: centre, heading: plane.XY(1, 0)} }

// at is the point so far along the arc from its centre.
func (a arc) at(x float64) plane.Point {
	// These few terms of the sine and cosine are true to well under a pixel for any bend that a name can bear.
	turn := a.bend * x
	along, down := x*(1-turn*turn/6), x*turn/2*(1-turn*turn/12)
	return a.centre.Add(a.heading.Mul(along)).Add(a.heading.Perpendicular().Mul(down))
}

func (a arc) lowered(by float64) arc {
	a.centre = a.centre.Add(a.heading.Perpendicular().Mul(by))
	return a
}

// A smoothCurve is a cubic fitted to a piece of a line, over its chord. It follows one bend or two, and has none of the
// line's kinks.
type smoothCurve struct {
	centre, heading plane.Point
	bow, twist      float64
	// above and below are the farthest that the line strays to each side.
	above, below float64
}

// curveFor smooths enough of a line to carry a name. At gives the line's point at each distance from the name's middle.
// It is not ok where the line doubles back.
func curveFor(form paragraph, at func(along float64) plane.Point) (s smoothCurve, ok bool) {
	const samples, tightest = 17, 5.5 // ems of radius
	width := form.size().X
	chord := func(length float64) float64 { return at(length / 2).Sub(at(-length / 2)).Len() }
	// A meandering river takes longer to cover the same ground.
	length := 1.08 * width * min(max(1, width/max(chord(width), 1)), 1.8)
	var points [samples]plane.Point
	for i := range points {
		points[i] = at(length * (float64(i)/(samples-1) - 0.5))
	}
	return fitCurve(points[:], tightest*form[0].Size), chord(length) > 0.8*width
}

// fitCurve smooths some points until no bend is tighter than a radius. It reads from left to right.
func fitCurve(points []plane.Point, radius float64) smoothCurve {
	first, last := points[0], points[len(points)-1]
	s := smoothCurve{centre: first.Lerp(last, 0.5), heading: last.Sub(first).Unit(), above: math.Inf(1), below: math.Inf(-1)}
	if s.heading.X < 0 {
		s.heading = s.heading.Mul(-1)
	}
	half := max(last.Sub(first).Len()/2, 1)
	// The two shapes are zero at both ends, and one is even and one odd, so each is fitted alone.
	var bow, bowScale, twist, twistScale float64
	for _, p := range points {
		x, y := s.local(p)
		x = min(max(x, -half), half)
		even, odd := x*x-half*half, x*(x*x-half*half)
		bow, bowScale, twist, twistScale = bow+y*even, bowScale+even*even, twist+y*odd, twistScale+odd*odd
	}
	most := min(1/radius, 0.65/half)
	s.bow = min(max(bow/(bowScale+1), -most/2), most/2)
	spare := (min(1/radius, 1.3/half) - 2*math.Abs(s.bow)) / (6 * half)
	s.twist = min(max(twist/(twistScale+1), -spare), spare)
	// The twist's lean at the centre becomes a turn of the heading.
	s.heading = s.heading.Add(s.heading.Perpendicular().Mul(-s.twist * half * half)).Unit()
	for _, p := range points {
		x, y := s.local(p)
		s.above, s.below = min(s.above, y-s.height(x)), max(s.below, y-s.height(x))
	}
	return s
}

func (s smoothCurve) local(p plane.Point) (x, y float64) {
	return p.Sub(s.centre).Dot(s.heading), p.Sub(s.centre).Dot(s.heading.Perpendicular())
}

func (s smoothCurve) height(x float64) float64 { return x * x * (s.bow + s.twist*x) }

// beside is the curve that runs so far below the curve, by distance along itself from its centre.
func (s smoothCurve) beside(off float64) func(float64) plane.Point {
	return func(along float64) plane.Point {
		// The length of y = bx² + tx³, to the first order, is turned round to give x.
		b, t, x := s.bow, s.twist, along
		x -= x * x * x * (2*b*b/3 + 1.5*b*t*x + 0.9*t*t*x*x)
		return s.centre.Add(s.heading.Mul(x)).Add(s.heading.Perpendicular().Mul(off + s.height(x)))
	}
}
