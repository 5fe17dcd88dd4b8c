package textmapper

import (
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// A layout is how a file's hexes lie, by the options of the Obsidian plugin. The zero value is Text Mapper's own.
// Every map is drawn in that one, and then placed as its file has it.
type layout struct {
	// pointy hexes lie in rows, where flat-topped ones lie in columns.
	pointy bool
	// oddShifted is set if the odd columns are the lower ones, or the odd rows those further right.
	oddShifted bool
}

func isOption(name string) bool {
	return slices.Contains([]string{"horizontal", "swap-even-odd", "coordinates-format", "global", "no-underline"}, name)
}

// with applies an option. One that is not known is refused, since it might move the hexes.
func (l layout) with(option string) (layout, error) {
	if !isOption(option) {
		return l, fmt.Errorf("the option %.40q is not known: take the line out, if it does not move the hexes", option)
	}
	l.pointy = l.pointy || option == "horizontal"
	l.oddShifted = l.oddShifted || option == "swap-even-odd"
	return l, nil
}

func (l layout) String() string {
	shifted := "even"
	if l.oddShifted {
		shifted = "odd"
	}
	if l.pointy {
		return "pointy tops with the " + shifted + " rows further right"
	}
	return "flat tops with the " + shifted + " columns lower"
}

// cellOf is the cell that is drawn for a number in the file.
func (l layout) cellOf(number cell) cell {
	c := number
	if l.pointy {
		c.col, c.row = c.row, c.col
	}
	if l.oddShifted {
		c.col++
	}
	return c
}

// numberOf is the inverse of cellOf.
func (l layout) numberOf(c cell) cell {
	if l.oddShifted {
		c.col--
	}
	if l.pointy {
		c.col, c.row = c.row, c.col
	}
	return c
}

// placing takes the points of a drawing to a map with hexes of a size, so that one point lands on another.
func (l layout) placing(from, to orb.Point, size float64) func(orb.Point) orb.Point {
	return func(p orb.Point) orb.Point {
		east, north := p[0]-from[0], p[1]-from[1]
		if l.pointy {
			east, north = -north, -east
		}
		return geo.Round(orb.Point{to[0] + east*size, to[1] + north*size})
	}
}
