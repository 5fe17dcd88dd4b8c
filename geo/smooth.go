package geo

import (
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/simplify"
)

// Smooth turns the points of a hand's stroke into a smooth curve with the same
// ends. Tremor smaller than tolerance is removed, and corners are rounded over a
// few times that distance.
func Smooth(stroke []orb.Point, tolerance float64) orb.LineString {
	points := thin(stroke, tolerance)
	for _, most := range []float64{8 * tolerance, 3 * tolerance} {
		points = cutCorners(points, most)
	}
	return thin(points, tolerance/8)
}

func thin(points []orb.Point, tolerance float64) orb.LineString {
	return simplify.DouglasPeucker(tolerance).LineString(slices.Clone(points))
}

// cutCorners is one round of Chaikin's method, cutting no deeper than most.
func cutCorners(points orb.LineString, most float64) orb.LineString {
	if len(points) < 3 {
		return points
	}
	cut := orb.LineString{points[0]}
	for i := 1; i < len(points)-1; i++ {
		for _, toward := range [2]orb.Point{points[i-1], points[i+1]} {
			cut = append(cut, Between(points[i], toward, min(0.25, most/Distance(points[i], toward))))
		}
	}
	return append(cut, points[len(points)-1])
}

// Plain is the same shape without the points that lie on a straight stretch.
func (l *Line) Plain() *Line {
	points := []orb.Point{l.Start()}
	for i := 1; i < len(l.points)-1; i++ {
		if _, off := (Segment{A: points[len(points)-1], B: l.points[i+1]}).nearest(l.points[i]); off > 10*Epsilon {
			points = append(points, l.points[i])
		}
	}
	return NewLine(append(points, l.End())...)
}
