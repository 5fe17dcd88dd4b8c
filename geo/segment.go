package geo

import (
	"math"

	"github.com/paulmach/orb"
)

// Distance is the straight distance between two points.
func Distance(a, b orb.Point) float64 {
	d := minus(a, b)
	return math.Sqrt(dot(d, d))
}

// Between is the point a share t of the way from a to b.
func Between(a, b orb.Point, t float64) orb.Point {
	return orb.Point{a[0] + (b[0]-a[0])*t, a[1] + (b[1]-a[1])*t}
}

// Round rounds a point to four decimals: about six inches on a map in miles.
func Round(p orb.Point) orb.Point {
	// Adding zero turns -0 into 0, which prints differently.
	return orb.Point{math.Round(p[0]*1e4)/1e4 + 0, math.Round(p[1]*1e4)/1e4 + 0}
}

func minus(a, b orb.Point) orb.Point { return orb.Point{a[0] - b[0], a[1] - b[1]} }
func dot(a, b orb.Point) float64     { return a[0]*b[0] + a[1]*b[1] }
func cross(a, b orb.Point) float64   { return a[0]*b[1] - a[1]*b[0] }

func boxDistance(b orb.Bound, p orb.Point) float64 {
	d := orb.Point{max(b.Min[0]-p[0], 0, p[0]-b.Max[0]), max(b.Min[1]-p[1], 0, p[1]-b.Max[1])}
	return math.Sqrt(dot(d, d))
}

func (s Segment) bound() orb.Bound {
	return orb.Bound{
		Min: orb.Point{min(s.A[0], s.B[0]), min(s.A[1], s.B[1])},
		Max: orb.Point{max(s.A[0], s.B[0]), max(s.A[1], s.B[1])},
	}
}

func (s Segment) position(t float64) float64 { return s.From + (s.To-s.From)*t }

// nearest returns the share of the segment nearest to p, and the distance.
func (s Segment) nearest(p orb.Point) (t, distance float64) {
	d := minus(s.B, s.A)
	if size := dot(d, d); size > 0 {
		t = min(1, max(0, dot(minus(p, s.A), d)/size))
	}
	return t, Distance(p, Between(s.A, s.B, t))
}

// crossing returns the shares of both segments at which they cross or touch.
// Parallel segments do not cross.
func (s Segment) crossing(o Segment) (t, u float64, ok bool) {
	const slack = 1e-9
	d, e, f := minus(s.B, s.A), minus(o.B, o.A), minus(o.A, s.A)
	area := cross(d, e)
	if area*area <= 1e-20*dot(d, d)*dot(e, e) {
		return 0, 0, false
	}
	t, u = cross(f, e)/area, cross(f, d)/area
	ok = t >= -slack && t <= 1+slack && u >= -slack && u <= 1+slack
	return min(1, max(0, t)), min(1, max(0, u)), ok
}

// gap is the least distance between two segments.
func (s Segment) gap(o Segment) float64 {
	if _, _, ok := s.crossing(o); ok {
		return 0
	}
	_, a := s.nearest(o.A)
	_, b := s.nearest(o.B)
	_, c := o.nearest(s.A)
	_, d := o.nearest(s.B)
	return min(a, b, c, d)
}

// near returns the shares of s that lie within reach of o. That region is two
// discs and the box between them, and it is convex, so there is one stretch.
func (s Segment) near(o Segment, reach float64) (lo, hi float64, ok bool) {
	d := minus(s.B, s.A)
	size := dot(d, d)
	if size == 0 {
		_, distance := o.nearest(s.A)
		return 0, 1, distance <= reach
	}
	lo, hi = math.Inf(1), math.Inf(-1)
	for _, centre := range [2]orb.Point{o.A, o.B} {
		f := minus(centre, s.A)
		if off := cross(d, f); off*off <= reach*reach*size {
			mid, half := dot(f, d)/size, math.Sqrt(reach*reach*size-off*off)/size
			lo, hi = min(lo, mid-half), max(hi, mid+half)
		}
	}
	if length := Distance(o.A, o.B); length > 0 {
		e, f := minus(o.B, o.A), minus(s.A, o.A)
		a, b := slab(dot(f, e)/length, dot(d, e)/length, 0, length)
		c, g := slab(cross(e, f)/length, cross(e, d)/length, -reach, reach)
		if from, to := max(a, c), min(b, g); from <= to {
			lo, hi = min(lo, from), max(hi, to)
		}
	}
	lo, hi = max(lo, 0), min(hi, 1)
	return lo, hi, lo <= hi
}

// slab solves least <= start + rate*t <= most for t.
func slab(start, rate, least, most float64) (lo, hi float64) {
	if rate != 0 {
		a, b := (least-start)/rate, (most-start)/rate
		return min(a, b), max(a, b)
	}
	if start < least || start > most {
		return math.Inf(1), math.Inf(-1)
	}
	return math.Inf(-1), math.Inf(1)
}
