package tool

import (
	"errors"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/simplify"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// A draughting turns the points of a drag into a floor or stairs.
type draughting struct {
	build Build
	grid  hex.Grid
	town  bool
	// free leaves the grid, and winding makes a corridor a rough tunnel.
	free, winding bool
}

func (t draughting) kind() atlas.Kind {
	switch {
	case t.town:
		return atlas.Building
	case t.build == Corridor:
		return atlas.Corridor
	case t.build == Stairs:
		return atlas.Stairs
	default:
		return atlas.Room
	}
}

func (t draughting) corner(p orb.Point) orb.Point {
	if t.free {
		return geo.Round(p)
	}
	half := t.grid.Size / 2
	middle := t.grid.Centre(t.grid.At(orb.Point{p[0] + half, p[1] + half}))
	return geo.Round(orb.Point{middle[0] - half, middle[1] - half})
}

func (t draughting) middle(p orb.Point) orb.Point {
	if t.free {
		return geo.Round(p)
	}
	return geo.Round(t.grid.Centre(t.grid.At(p)))
}

// box is what a drag spans. On the grid that is at least one square each way.
func (t draughting) box(points []orb.Point) orb.Bound {
	from, to := points[0], points[len(points)-1]
	box := t.corner(from).Bound().Extend(t.corner(to))
	for axis := range 2 {
		if box.Min[axis] == box.Max[axis] && !t.free {
			middle := t.middle(geo.Between(from, to, 0.5))[axis]
			box.Min[axis], box.Max[axis] = middle-t.grid.Size/2, middle+t.grid.Size/2
		}
	}
	return box
}

// outline is that of any floor but a corridor.
func (t draughting) outline(points []orb.Point) orb.Ring {
	const sides = 48
	switch box := t.box(points); t.build {
	case Round:
		ring := make(orb.Ring, sides+1)
		for i := range ring {
			sin, cos := math.Sincos(2 * math.Pi * float64(i%sides) / sides)
			ring[i] = geo.Round(orb.Point{box.Center()[0] + cos*(box.Max[0]-box.Min[0])/2, box.Center()[1] + sin*(box.Max[1]-box.Min[1])/2})
		}
		return ring
	case Cave:
		return append(slices.Clip(points), points[0])
	case Corridor:
		from, to := points[0], points[len(points)-1]
		length := max(geo.Distance(from, to), geo.Epsilon)
		share := min(0.3*length, 0.35*t.grid.Size) / length
		side := func(p orb.Point, hand float64) orb.Point {
			return geo.Round(orb.Point{p[0] + hand*share*(from[1]-to[1]), p[1] + hand*share*(to[0]-from[0])})
		}
		return orb.Ring{side(from, 1), side(to, 1), side(to, -1), side(from, -1), side(from, 1)}
	default:
		return box.ToRing()
	}
}

// course is a corridor's middle line. On the grid it turns only square corners, where the hand clearly did.
func (t draughting) course(points []orb.Point) []orb.Point {
	if t.winding {
		return points
	}
	bends := simplify.DouglasPeucker(0.7 * t.grid.Size).LineString(slices.Clone(points))
	course := []orb.Point{t.middle(bends[0])}
	for i, bend := range bends[1:] {
		from, to := course[len(course)-1], t.middle(bend)
		long := 0
		if math.Abs(to[1]-from[1]) > math.Abs(to[0]-from[0]) {
			long = 1
		}
		elbow := from
		elbow[long] = to[long]
		switch drifted := math.Abs(bend[1-long]-bends[i][1-long]) < 0.7*t.grid.Size; {
		case t.free:
			course = append(course, to)
		case drifted:
			course = append(course, elbow)
		default:
			course = append(course, elbow, to)
		}
	}
	return slices.Compact(course)
}

// stairs run straight, and on the grid they fill whole squares.
func (t draughting) stairs(points []orb.Point) []orb.Point {
	top, foot := points[0], points[len(points)-1]
	if t.free {
		return []orb.Point{geo.Round(top), geo.Round(foot)}
	}
	long, box := 0, t.box(points)
	if math.Abs(foot[1]-top[1]) > math.Abs(foot[0]-top[0]) {
		long = 1
	}
	ends := []orb.Point{t.middle(top), t.middle(top)}
	if ends[0][long], ends[1][long] = box.Min[long], box.Max[long]; top[long] > foot[long] {
		slices.Reverse(ends)
	}
	return ends
}

// floor is the area of a drag, and for a corridor, its middle line.
func (t draughting) floor(points []orb.Point, pixel float64, seed uint32) (area *geo.Area, middle *geo.Line, err error) {
	if t.winding || t.build == Cave {
		points = fair(points, pixel)
	}
	half := t.grid.Size / 2
	if t.kind() != atlas.Corridor {
		area, err = geo.Repair(orb.Polygon{t.outline(points)})
	} else if middle = geo.NewLine(t.course(points)...); t.free || t.winding {
		area, err = middle.Widen(half)
	} else {
		area = geo.NewArea(middle.Start().Bound().Pad(half).ToPolygon())
		for s := range middle.Segments(middle.Bound()) {
			if area, err = area.Union(geo.NewArea(s.A.Bound().Extend(s.B).Pad(half).ToPolygon())); err != nil {
				return nil, nil, err
			}
		}
	}
	if area != nil && !t.town && (t.winding || t.build == Cave) {
		area, err = area.Roughen(1.5*t.grid.Size, 0.3, uint64(seed))
	}
	if area == nil && err == nil {
		err = errors.New("that encloses nothing: hold the button down, and drag from corner to corner or round a cave")
	}
	return area, middle, err
}

func (t draughting) preview(points []orb.Point) Preview {
	switch t.kind() {
	case atlas.Corridor:
		return Preview{Stroke: t.course(points), Width: t.grid.Size}
	case atlas.Stairs:
		return Preview{Stroke: t.stairs(points)}
	default:
		return Preview{Stroke: t.outline(points)}
	}
}
