package hex

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/paulmach/orb"
)

// A Numbering names the cells of a frame: column then row, from 0101 or 0000 at the top left.
type Numbering struct {
	first, last Cell
	// start is the number of the first column and row.
	start, digits int
}

// Numbering numbers the cells that reach into a frame.
func (g Grid) Numbering(frame orb.Bound) Numbering {
	first, last := g.span(frame)
	start := 1
	if g.FromZero {
		start = 0
	}
	most := max(last.Col-first.Col, last.Row-first.Row) + start
	return Numbering{first, last, start, max(2, len(strconv.Itoa(most)))}
}

// Name is a cell's number, such as "0407".
func (n Numbering) Name(c Cell) string {
	return fmt.Sprintf("%0*d%0*d", n.digits, c.Col-n.first.Col+n.start, n.digits, c.Row-n.first.Row+n.start)
}

// Parse finds the cell that a number names.
func (n Numbering) Parse(number string) (Cell, error) {
	half := len(number) / 2
	col, colErr := strconv.Atoi(number[:half])
	row, rowErr := strconv.Atoi(number[half:])
	if len(number)%2 != 0 || half < 2 || strings.ContainsAny(number, "+-") || colErr != nil || rowErr != nil {
		return Cell{}, fmt.Errorf("%q is not a hex number: write the column and then the row, like %s", number, n.Name(n.first))
	}
	c := Cell{n.first.Col + col - n.start, n.first.Row + row - n.start}
	if col < n.start || row < n.start || c.Col > n.last.Col || c.Row > n.last.Row {
		return Cell{}, fmt.Errorf("hex %s is off the map, whose hexes run from %s to %s", number, n.Name(n.first), n.Name(n.last))
	}
	return c, nil
}
