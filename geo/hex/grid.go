// Package hex is the grid that is laid over a map as a ruler: where its hexes
// lie, how they are numbered, and which of them a line crosses. Nothing is
// stored by hex, and the package knows nothing of what is on the map.
package hex

import (
	"iter"
	"math"

	"github.com/paulmach/orb"
)

// A Grid is an endless field of hexes, or of squares.
type Grid struct {
	Shape Shape
	// Size is the distance from flat to flat.
	Size float64
	// Origin is the centre of the cell {0, 0}.
	Origin orb.Point
	// Pointy turns the hexes from flat tops to pointy tops.
	Pointy  bool
	Numbers Numbers
}

// A Shape is that of a grid's cells.
type Shape string

// None is never drawn or counted. Its Size still says how large things are on the
// map, and its cells are squares.
const (
	Hexes   Shape = ""
	Squares Shape = "square"
	None    Shape = "none"
)

// Words are the names of one cell and of several.
func (s Shape) Words() (one, many string) {
	if s == Hexes {
		return "hex", "hexes"
	}
	return "square", "squares"
}

// A Cell is one hex, counted east and south from the grid's origin. With flat
// tops, odd columns sit half a hex lower; with pointy tops, odd rows sit half a
// hex to the right.
type Cell struct{ Col, Row int }

// A lane is a straight run of hexes: a column of flat tops, or a row of pointy
// tops. Lane space measures across the lanes and then along them, in hex sizes,
// so one piece of arithmetic serves both kinds of grid.
func (g Grid) toLanes(p orb.Point) (across, along float64) {
	east, south := (p[0]-g.Origin[0])/g.Size, (g.Origin[1]-p[1])/g.Size
	if g.Pointy {
		return south, east
	}
	return east, south
}

func (g Grid) fromLanes(across, along float64) orb.Point {
	if g.Pointy {
		across, along = along, across
	}
	return orb.Point{g.Origin[0] + across*g.Size, g.Origin[1] - along*g.Size}
}

func (g Grid) cell(lane, place int) Cell {
	if g.Pointy {
		return Cell{Col: place, Row: lane}
	}
	return Cell{Col: lane, Row: place}
}

func (g Grid) laneCentre(c Cell) (across, along float64) {
	lane, place := c.Col, c.Row
	if g.Pointy {
		lane, place = place, lane
	}
	return float64(lane) * g.pitch(), float64(place) + g.stagger(lane)
}

// pitch is the distance between neighbouring lanes, in sizes of a cell.
func (g Grid) pitch() float64 {
	if g.Shape != Hexes {
		return 1
	}
	return math.Sqrt(3) / 2
}

func (g Grid) stagger(lane int) float64 {
	if g.Shape != Hexes {
		return 0
	}
	return float64(lane&1) / 2
}

// neighbours are the steps in lane space from a cell to those beside it.
func (g Grid) neighbours() []orb.Point {
	if pitch := g.pitch(); g.Shape == Hexes {
		return []orb.Point{{0, 1}, {0, -1}, {pitch, 0.5}, {pitch, -0.5}, {-pitch, 0.5}, {-pitch, -0.5}}
	}
	return []orb.Point{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}
}

// Centre is the middle of a cell.
func (g Grid) Centre(c Cell) orb.Point { return g.fromLanes(g.laneCentre(c)) }

// At is the cell that holds p.
func (g Grid) At(p orb.Point) Cell {
	across, along := g.toLanes(p)
	var best Cell
	least, pitch := math.Inf(1), g.pitch()
	first := int(math.Floor(across / pitch))
	for lane := first; lane <= first+1; lane++ {
		place := math.Round(along - g.stagger(lane))
		dx, dy := across-float64(lane)*pitch, along-place-g.stagger(lane)
		if d := dx*dx + dy*dy; d < least {
			best, least = g.cell(lane, int(place)), d
		}
	}
	return best
}

// Corners returns a cell's corners, in order round it.
func (g Grid) Corners(c Cell) []orb.Point {
	across, along := g.laneCentre(c)
	if g.Shape != Hexes {
		return []orb.Point{
			g.fromLanes(across+0.5, along+0.5), g.fromLanes(across-0.5, along+0.5),
			g.fromLanes(across-0.5, along-0.5), g.fromLanes(across+0.5, along-0.5),
		}
	}
	corners := make([]orb.Point, 6)
	for i := range corners {
		sin, cos := math.Sincos(float64(i) * math.Pi / 3)
		corners[i] = g.fromLanes(across+cos/math.Sqrt(3), along+sin/math.Sqrt(3))
	}
	return corners
}

// span returns the first and last column and row of the cells that reach into b.
func (g Grid) span(b orb.Bound) (first, last Cell) {
	const slack = 1e-9
	pitch, corner := g.pitch(), 2.0/3 // from a centre to a corner, in lanes
	if g.Shape != Hexes {
		corner = 0.5
	}
	acrossLo, alongLo := g.toLanes(orb.Point{b.Min[0], b.Max[1]})
	acrossHi, alongHi := g.toLanes(orb.Point{b.Max[0], b.Min[1]})
	first = g.cell(int(math.Floor(acrossLo/pitch-corner+slack))+1, int(math.Floor(alongLo+0.5-g.stagger(1)+slack)))
	last = g.cell(int(math.Ceil(acrossHi/pitch+corner-slack))-1, int(math.Ceil(alongHi+0.5-slack))-1)
	return first, last
}

// Cells yields every cell that reaches into b, and a few beside it.
func (g Grid) Cells(b orb.Bound) iter.Seq[Cell] {
	first, last := g.span(b)
	return func(yield func(Cell) bool) {
		for col := first.Col; col <= last.Col; col++ {
			for row := first.Row; row <= last.Row; row++ {
				if !yield(Cell{col, row}) {
					return
				}
			}
		}
	}
}

// Steps is how many cells one would step through from the middle of one cell to the middle of
// another, if those were at two points. It is a whole number only if the grid's size is right.
func (g Grid) Steps(from, to orb.Point) float64 {
	fromAcross, fromAlong := g.toLanes(from)
	toAcross, toAlong := g.toLanes(to)
	lanes, along := math.Abs(toAcross-fromAcross)/g.pitch(), math.Abs(toAlong-fromAlong)
	return max(lanes, along+lanes*g.stagger(1))
}
