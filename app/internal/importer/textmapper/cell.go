package textmapper

import (
	"fmt"
	"iter"
	"math"

	"github.com/paulmach/orb"
)

// A cell is a hex by its column and row, with flat tops and the even columns lower. A layout turns a file's other hexes into these.
type cell struct{ col, row int }

func (c cell) String() string {
	if max(c.col, -c.col, c.row, -c.row) > 99 {
		return fmt.Sprintf("%.2d.%.2d", c.col, c.row)
	}
	return fmt.Sprintf("%.2d%.2d", c.col, c.row)
}

// centre is in hexes, from flat to flat, east and north of the centre of 0101.
func (c cell) centre() orb.Point {
	return orb.Point{float64(c.col-1) * math.Sqrt(3) / 2, float64(1-c.row) - float64(1-c.col&1)/2}
}

// beside is the cell across a side. Sides count anticlockwise from the north-east, and side n runs from corner n to the next.
func (c cell) beside(side int) cell {
	up := -(c.col & 1)
	step := [6]cell{{1, up}, {0, -1}, {-1, up}, {-1, up + 1}, {0, 1}, {1, up + 1}}[side%6]
	return cell{c.col + step.col, c.row + step.row}
}

// toward is the next hex of a line that is bound for a far one. As in Text Mapper, so that a
// road keeps its hexes, it is the neighbour whose numbers are nearest, and the first clockwise from the north-west.
func (c cell) toward(far cell) (next cell) {
	least := math.Inf(1)
	for side := 8; side > 2; side-- {
		n := c.beside(side)
		if dx, dy := float64(far.col-n.col), float64(far.row-n.row); dx*dx+dy*dy < least {
			next, least = n, dx*dx+dy*dy
		}
	}
	return next
}

// A block is the cells from one to another, both included.
type block struct{ first, last cell }

func (b block) with(c cell) block {
	return block{cell{min(b.first.col, c.col), min(b.first.row, c.row)}, cell{max(b.last.col, c.col), max(b.last.row, c.row)}}
}

func (b block) grown(by int) block {
	return block{cell{b.first.col - by, b.first.row - by}, cell{b.last.col + by, b.last.row + by}}
}

func (b block) holds(c cell) bool { return b.with(c) == b }

func (b block) nearest(c cell) cell {
	return cell{min(max(c.col, b.first.col), b.last.col), min(max(c.row, b.first.row), b.last.row)}
}

func (b block) size() (cols, rows int) {
	return b.last.col - b.first.col + 1, b.last.row - b.first.row + 1
}

// index numbers the block's cells from zero, in the order of cells.
func (b block) index(c cell) int {
	_, rows := b.size()
	return (c.col-b.first.col)*rows + c.row - b.first.row
}

func (b block) count() int { return b.index(b.last) + 1 }

func (b block) cells() iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for col := b.first.col; col <= b.last.col; col++ {
			for row := b.first.row; row <= b.last.row; row++ {
				if !yield(cell{col, row}) {
					return
				}
			}
		}
	}
}
