package furniture

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// A corner is one of the frame's.
type corner struct{ right, bottom bool }

func (c corner) fit(in plane.Box, size plane.Point) plane.Box {
	at := in.Min
	if c.right {
		at.X = in.Max.X - size.X
	}
	if c.bottom {
		at.Y = in.Max.Y - size.Y
	}
	return plane.Box{Min: at, Max: at.Add(size)}
}

// An Arrangement is the part of the furniture that depends on a map's features: its corners, and the legend's entries.
type Arrangement struct {
	legend, title, scale, compass corner
	key                           legendKey
}

// Arrange gives the legend, the title, the scale bar and the compass, in that
// order, the corners where they hide the fewest sites, paths, shores, floors and marks of play.
func Arrange(s *stage.Stage) (a Arrangement) {
	if !s.Furniture {
		return a
	}
	topLeft, topRight, bottomLeft, bottomRight := corner{}, corner{true, false}, corner{false, true}, corner{true, true}
	unit := unitOf(s)
	var taken []corner
	take := func(size plane.Point, liked ...corner) (best corner) {
		least := math.MaxInt
		for _, c := range liked {
			if slices.Contains(taken, c) {
				continue
			}
			if n := coverCost(s, c.fit(s.Frame.Pad(-inset*unit), size.Mul(unit))); n < least {
				best, least = c, n
			}
		}
		taken = append(taken, best)
		return best
	}
	a.key = keyOf(s)
	if a.key != "" {
		_, size := a.key.table()
		a.legend = take(size, bottomLeft, bottomRight, topRight, topLeft)
	}
	a.title = take(plane.XY(300, 70), topLeft, topRight, bottomLeft, bottomRight)
	a.scale = take(plane.XY(240, 70), bottomLeft, bottomRight, topRight, topLeft)
	a.compass = take(plane.XY(110, 110), bottomRight, topRight, bottomLeft, topLeft)
	return a
}

func coverCost(s *stage.Stage, box plane.Box) (cost int) {
	bound := s.Zoom.FromBox(box)
	for _, f := range slices.Concat(s.Features(bound), s.Query(box).MarksWithin(box)) {
		switch {
		case f.Kind == atlas.Path || f.Kind == atlas.Track:
			cost += 2 * crossing(bound, f.Line)
		case f.Kind.HasShore():
			cost += 2 * crossing(bound, f.Area.Edge()...)
		case f.Kind == atlas.Room || f.Kind == atlas.Corridor || f.Number > 0:
			cost += 8
		case f.Kind == atlas.Building:
			cost += 2
		case f.Kind == atlas.Pen || f.Kind == atlas.Wall || f.Kind == atlas.Stairs:
			cost += crossing(bound, f.Line)
		case f.Kind == atlas.Label:
			// It will be lettered somewhere near.
			cost++
		case f.Line == nil && f.Area == nil:
			cost += 8
		}
	}
	for _, m := range s.Markers {
		if bound.Contains(m.At) {
			cost += 8
		}
	}
	return cost
}

// crossing is 1 if any of some lines enters a box, and otherwise 0.
func crossing(b orb.Bound, lines ...*geo.Line) int {
	for _, line := range lines {
		for range line.Segments(b) {
			return 1
		}
	}
	return 0
}
