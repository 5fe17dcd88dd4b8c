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

// A floorBuilder turns the points of a drag into a floor or stairs.
type floorBuilder struct {
	shape RoomShape
	grid  hex.Grid
	town  bool
	// free ignores the grid, and winding makes a corridor a rough tunnel.
	free, winding bool
}

func (b floorBuilder) kind() atlas.Kind {
	switch {
	case b.town:
		return atlas.Building
	case b.shape == Corridor:
		return atlas.Corridor
	case b.shape == Stairs:
		return atlas.Stairs
	default:
		return atlas.Room
	}
}

func (b floorBuilder) corner(p orb.Point) orb.Point {
	if b.free {
		return geo.Round(p)
	}
	half := b.grid.Size / 2
	middle := b.grid.Centre(b.grid.At(orb.Point{p[0] + half, p[1] + half}))
	return geo.Round(orb.Point{middle[0] - half, middle[1] - half})
}

func (b floorBuilder) middle(p orb.Point) orb.Point {
	if b.free {
		return geo.Round(p)
	}
	return geo.Round(b.grid.Centre(b.grid.At(p)))
}

// box is what a drag spans. On the grid that is at least one square each way.
func (b floorBuilder) box(points []orb.Point) orb.Bound {
	from, to := points[0], points[len(points)-1]
	box := b.corner(from).Bound().Extend(b.corner(to))
	for axis := range 2 {
		if box.Min[axis] == box.Max[axis] && !b.free {
			middle := b.middle(geo.Between(from, to, 0.5))[axis]
			box.Min[axis], box.Max[axis] = middle-b.grid.Size/2, middle+b.grid.Size/2
		}
	}
	return box
}

// outline is the edge of a room or a building. The Corridor shape is here a building at a slant.
func (b floorBuilder) outline(points []orb.Point) orb.Ring {
	const sides = 48
	switch box := b.box(points); b.shape {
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
		share := min(0.3*length, 0.35*b.grid.Size) / length
		side := func(p orb.Point, sign float64) orb.Point {
			return geo.Round(orb.Point{p[0] + sign*share*(from[1]-to[1]), p[1] + sign*share*(to[0]-from[0])})
		}
		return orb.Ring{side(from, 1), side(to, 1), side(to, -1), side(from, -1), side(from, 1)}
	default:
		return box.ToRing()
	}
}

// centreLine is the line along a corridor. On the grid it has only square corners, where the drag clearly turned.
func (b floorBuilder) centreLine(points []orb.Point) []orb.Point {
	if b.winding {
		return points
	}
	bends := simplify.DouglasPeucker(0.7 * b.grid.Size).LineString(slices.Clone(points))
	centreLine := []orb.Point{b.middle(bends[0])}
	for i, bend := range bends[1:] {
		from, to := centreLine[len(centreLine)-1], b.middle(bend)
		long := 0
		if math.Abs(to[1]-from[1]) > math.Abs(to[0]-from[0]) {
			long = 1
		}
		elbow := from
		elbow[long] = to[long]
		switch drifted := math.Abs(bend[1-long]-bends[i][1-long]) < 0.7*b.grid.Size; {
		case b.free:
			centreLine = append(centreLine, to)
		case drifted:
			centreLine = append(centreLine, elbow)
		default:
			centreLine = append(centreLine, elbow, to)
		}
	}
	return slices.Compact(centreLine)
}

// stairs run straight, and on the grid they fill whole squares.
func (b floorBuilder) stairs(points []orb.Point) []orb.Point {
	top, foot := points[0], points[len(points)-1]
	if b.free {
		return []orb.Point{geo.Round(top), geo.Round(foot)}
	}
	long, box := 0, b.box(points)
	if math.Abs(foot[1]-top[1]) > math.Abs(foot[0]-top[0]) {
		long = 1
	}
	ends := []orb.Point{b.middle(top), b.middle(top)}
	ends[0][long], ends[1][long] = box.Min[long], box.Max[long]
	if top[long] > foot[long] {
		slices.Reverse(ends)
	}
	return ends
}

// floor is the area of a drag, and for a corridor, its middle line.
func (b floorBuilder) floor(points []orb.Point, pixel float64, seed uint32) (area *geo.Area, middle *geo.Line, err error) {
	if b.winding || b.shape == Cave {
		points = smoothed(points, pixel)
	}
	half := b.grid.Size / 2
	if b.kind() == atlas.Corridor {
		middle = geo.NewLine(b.centreLine(points)...)
	}
	switch {
	case middle == nil:
		area, err = geo.Repair(orb.Polygon{b.outline(points)})
	case b.free || b.winding:
		area, err = middle.Widen(half)
	default:
		area = geo.NewArea(middle.Start().Bound().Pad(half).ToPolygon())
		for s := range middle.Segments(middle.Bound()) {
			if area, err = area.Union(geo.NewArea(s.A.Bound().Extend(s.B).Pad(half).ToPolygon())); err != nil {
				return nil, nil, err
			}
		}
	}
	if area != nil && !b.town && (b.winding || b.shape == Cave) {
		area, err = area.Roughen(1.5*b.grid.Size, 0.3, uint64(seed))
	}
	if area == nil && err == nil {
		err = errors.New("that encloses nothing: hold the button down, and drag from corner to corner or round a cave")
	}
	return area, middle, err
}

func (b floorBuilder) preview(points []orb.Point) Preview {
	switch b.kind() {
	case atlas.Corridor:
		return Preview{Stroke: b.centreLine(points), Width: b.grid.Size}
	case atlas.Stairs:
		return Preview{Stroke: b.stairs(points)}
	default:
		return Preview{Stroke: b.outline(points)}
	}
}
