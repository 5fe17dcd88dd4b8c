package hex

import (
	"fmt"

	"github.com/paulmach/orb"
)

// Numbers say how a grid's cells are numbered. They are tied to its origin and to no
// frame, so a cell keeps its number when the frame grows or the grid is dragged.
type Numbers struct {
	// Col and Row are the number of the cell at the grid's origin.
	Col, Row int
	// Digits is the least that a column or a row is written with.
	Digits int
	// OddShifted is set if the columns with odd numbers sit half a hex lower, or with
	// pointy tops, the odd rows half a hex to the right. Usually the even ones do.
	OddShifted bool
	// Chosen is set if the GM gave a cell its number, as when copying a printed map's.
	Chosen bool
}

// Number is the number of a cell.
func (g Grid) Number(c Cell) Number {
	slip := g.staggerOffset(c)
	return Number{Col: g.Numbers.Col + c.Col + slip.Col, Row: g.Numbers.Row + c.Row + slip.Row, Digits: g.Numbers.Digits}
}

// Numbered is the cell that has a number.
func (g Grid) Numbered(n Number) Cell {
	c := Cell{Col: n.Col - g.Numbers.Col, Row: n.Row - g.Numbers.Row}
	slip := g.staggerOffset(c)
	return Cell{Col: c.Col - slip.Col, Row: c.Row - slip.Row}
}

// staggerOffset is what a cell's number gains from the stagger of the hexes. A Cell counts as if the origin's lane
// were not a shifted one. If by its number it is, then every other lane starts one hex further back.
func (g Grid) staggerOffset(c Cell) Cell {
	originShifted := g.inOddLane(Cell{g.Numbers.Col, g.Numbers.Row}) == g.Numbers.OddShifted
	if g.Shape == Hexes && originShifted && g.inOddLane(c) {
		return g.cell(0, 1)
	}
	return Cell{}
}

func (g Grid) inOddLane(c Cell) bool {
	if g.Pointy {
		return c.Row&1 == 1
	}
	return c.Col&1 == 1
}

// WithNumber gives one cell a number, from which all the others follow. No cell moves.
func (g Grid) WithNumber(c Cell, n Number, oddShifted bool) Grid {
	g.Numbers = Numbers{Col: n.Col - c.Col, Row: n.Row - c.Row, Digits: n.Digits, OddShifted: oddShifted}
	slip := g.staggerOffset(c)
	g.Numbers.Col -= slip.Col
	g.Numbers.Row -= slip.Row
	return g
}

// CornerNumbers are those that start at a frame's top left: from 0101 if start is 1, or from 0000 if it is 0.
func (g Grid) CornerNumbers(frame orb.Bound, start int) Numbers {
	first, _ := g.span(frame)
	origin := Cell{Col: start - first.Col, Row: start - first.Row}
	g.Numbers = Numbers{Col: origin.Col, Row: origin.Row, OddShifted: g.Shape == Hexes && !g.inOddLane(origin)}
	g.Numbers.Digits = g.DigitsFor(frame)
	return g.Numbers
}

// DigitsFor is how many digits the longest column or row in a frame needs.
func (g Grid) DigitsFor(frame orb.Bound) int {
	first, last := g.span(frame)
	return max(g.Number(first).width(), g.Number(last).width())
}

// A Numbering names cells, and finds those of a frame by their names.
type Numbering struct {
	grid        Grid
	first, last Cell
}

// Numbering is that of the cells that reach into a frame.
func (g Grid) Numbering(frame orb.Bound) Numbering {
	first, last := g.span(frame)
	return Numbering{g, first, last}
}

// Name is a cell's number, such as "0407".
func (n Numbering) Name(c Cell) string { return n.grid.Number(c).String() }

// Range names the cells in the frame's top left and bottom right corners.
func (n Numbering) Range() (first, last string) { return n.Name(n.first), n.Name(n.last) }

// Parse finds the cell that a number names.
func (n Numbering) Parse(text string) (Cell, error) {
	number, err := ParseNumber(text)
	if err != nil {
		return Cell{}, err
	}
	c := n.grid.Numbered(number)
	if c.Col < n.first.Col || c.Row < n.first.Row || c.Col > n.last.Col || c.Row > n.last.Row {
		first, last := n.Range()
		return Cell{}, fmt.Errorf("hex %s is off the map, whose hexes run from %s to %s", text, first, last)
	}
	return c, nil
}
