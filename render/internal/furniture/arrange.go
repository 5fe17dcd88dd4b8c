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

// cornerWidth and cornerHeight are the most room, in units, that the title, the scale bar or the compass takes.
const cornerWidth, cornerHeight = 300, 110

// Fit is the box of some size at a place in a room. For the place, see atlas.Placing.
func Fit(room plane.Box, size plane.Point, place orb.Point) plane.Box {
	last := room.Max.Sub(size)
	at := plane.XY(room.Min.X*(1-place[0])+last.X*place[0], room.Min.Y*place[1]+last.Y*(1-place[1]))
	return plane.Box{Min: at, Max: at.Add(size)}
}

// An Arrangement is the part of the furniture that depends on a map's features: its places, and the legend's entries.
type Arrangement struct {
	// Furniture is the sheet's, with a place Kept for each piece that shows and had none.
	Furniture atlas.Furniture
	key       legendKey
}

// Arrange finds places for the pieces that have none. It gives the legend, the title, the scale bar and the compass,
// in that order, the free corners where they hide the fewest sites, paths, shores, floors and marks of play.
func Arrange(s *stage.Stage) Arrangement {
	if !s.Furniture {
		return Arrangement{Furniture: s.Sheet.Furniture}
	}
	legend := tableOf(s)
	return Arrangement{arrange(s, legend), keyOf(s, legend.entries)}
}

func arrange(s *stage.Stage, legend table) atlas.Furniture {
	topLeft, topRight, bottomLeft, bottomRight := orb.Point{0, 1}, orb.Point{1, 1}, orb.Point{0, 0}, orb.Point{1, 0}
	unit, placings := unitOf(s), s.Sheet.Furniture
	type claim struct {
		piece atlas.Furnishing
		size  plane.Point
		liked []orb.Point
	}
	claims := slices.DeleteFunc([]claim{
		{atlas.Legend, legend.size.Mul(legend.unit), []orb.Point{bottomLeft, bottomRight, topRight, topLeft}},
		{atlas.Title, plane.XY(300, 70).Mul(unit), []orb.Point{topLeft, topRight, bottomLeft, bottomRight}},
		{atlas.ScaleBar, plane.XY(240, 70).Mul(unit), []orb.Point{bottomLeft, bottomRight, topRight, topLeft}},
		{atlas.Compass, plane.XY(110, 110).Mul(unit), []orb.Point{bottomRight, topRight, bottomLeft, topLeft}},
	}, func(c claim) bool { return !shows(s, c.piece, legend) })

	room := s.Frame.Pad(-inset(s) * unit)
	var taken []plane.Box
	for _, c := range claims {
		if placing := placings[c.piece]; placing.By != atlas.Nobody {
			taken = append(taken, Fit(room, c.size, placing.At))
		}
	}
	for _, c := range claims {
		placing := &placings[c.piece]
		if placing.By != atlas.Nobody {
			continue
		}
		least := math.Inf(1)
		for _, corner := range c.liked {
			if cost := cornerCost(s, Fit(room, c.size, corner), taken); cost < least {
				placing.By, placing.At, least = atlas.Kept, corner, cost
			}
		}
		taken = append(taken, Fit(room, c.size, placing.At))
	}
	return placings
}

// shows reports whether a stage that has furniture has one piece of it.
func shows(s *stage.Stage, piece atlas.Furnishing, legend table) bool {
	if piece == atlas.Legend {
		return len(legend.entries) > 0
	}
	return !s.Sheet.Furniture[piece].Off
}

// cornerCost makes any overlap with other furniture worse than all that a corner could hide of the map.
func cornerCost(s *stage.Stage, box plane.Box, taken []plane.Box) (cost float64) {
	const overlapping = 1e9
	for _, other := range taken {
		if box.Overlaps(other) {
			both := box.Intersect(other).Size()
			cost += overlapping + both.X*both.Y
		}
	}
	if cost > 0 {
		return cost
	}
	return float64(coverCost(s, box))
}

func coverCost(s *stage.Stage, box plane.Box) (cost int) {
	bound := s.Zoom.FromBox(box)
	for _, f := range slices.Concat(s.Features(bound), s.Query(box).MarksWithin(box)) {
		switch {
		case f.Kind == atlas.Path || f.Kind == atlas.Track:
			cost += 2 * crossing(bound, f.Line)
		case f.IsTerrain() && bound.Contains(f.Middle()):
			// A patch that is this small may be hidden altogether.
			cost += 3
		case f.Kind.IsBarrier():
			cost += crossing(bound, f.Line)
		case f.Kind.HasShore():
			cost += 2 * crossing(bound, f.Area.Edge()...)
		case f.Kind == atlas.Room || f.Kind == atlas.Corridor || f.Number > 0:
			cost += 8
		case f.Kind == atlas.Building:
			cost += 2
		case f.Kind == atlas.Pen || f.Kind == atlas.Wall || f.Kind == atlas.Stairs:
			cost += crossing(bound, f.Line)
		case f.Kind == atlas.Label && !f.IsStyledLabel():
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
