package tool

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// A stroke is the points of a drag.
type stroke struct {
	points []orb.Point
	// dragged is set once the pointer has gone too far for a click.
	dragged bool
	// lag, in pixels, steadies the hand: the stroke follows the pointer as if towed on a string this long.
	lag float64
}

// In pixels: how far a click may slip, the least step of a stroke, and the jitter that is smoothed away.
const (
	clickSlip = 5
	leastStep = 2
	jitter    = 1.1
)

func (s *stroke) add(p Pointer) {
	if len(s.points) == 0 {
		s.points = []orb.Point{p.At}
	}
	last := s.points[len(s.points)-1]
	if away := geo.Distance(last, p.At); away >= (leastStep+s.lag)*p.Pixel {
		s.points = append(s.points, geo.Between(last, p.At, 1-s.lag*p.Pixel/away))
	}
	s.dragged = s.dragged || geo.Distance(s.points[0], p.At) > clickSlip*p.Pixel
}

// upTo is the stroke, carried on to where the pointer is.
func (s *stroke) upTo(p orb.Point) []orb.Point { return append(slices.Clip(s.points), p) }

// smoothed takes the jitter out of hand-drawn points, and rounds them. The ends stay exactly where they are.
func smoothed(points []orb.Point, pixel float64) orb.LineString {
	line := geo.Smooth(points, jitter*pixel)
	for i := 1; i < len(line)-1; i++ {
		line[i] = geo.Round(line[i])
	}
	return line
}

// withEnds gives a stroke new ends. It drops the points close to them, which would make a hook.
func withEnds(start orb.Point, points []orb.Point, end orb.Point, pixel float64) []orb.Point {
	clearOf := func(mark, own orb.Point) float64 { return min(siteMargin*pixel, 1.5*geo.Distance(mark, own)) + pixel }
	head, tail := clearOf(start, points[0]), clearOf(end, points[len(points)-1])
	for len(points) > 0 && geo.Distance(points[0], start) <= head {
		points = points[1:]
	}
	for len(points) > 0 && geo.Distance(points[len(points)-1], end) <= tail {
		points = points[:len(points)-1]
	}
	return slices.Concat([]orb.Point{start}, points, []orb.Point{end})
}
