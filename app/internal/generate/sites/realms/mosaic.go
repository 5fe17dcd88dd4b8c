package realms

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo/contour"
)

// mosaic is the territory as tiles. Its outermost corners lie a little outside the frame.
func (t *territory) mosaic() contour.Mosaic {
	g, outside := t.ground, t.atlas.Sheet().Frame.Pad(t.ground.Hex)
	place := func(axis, i, count int) float64 {
		switch i {
		case 0:
			return outside.Min[axis]
		case count:
			return outside.Max[axis]
		}
		return g.Origin[axis] + (float64(i)-0.5)*g.Step
	}
	var m contour.Mosaic
	for row := range g.Rows + 1 {
		for col := range g.Cols + 1 {
			m.Corners = append(m.Corners, orb.Point{place(0, col, g.Cols), place(1, row, g.Rows)})
		}
	}
	m.Tiles = t.tile(nil, block{0, 0, g.Cols, g.Rows})
	return m
}

// A block is the points from one column and row up to, but not including, another.
type block struct{ west, south, east, north int }

// tile appends one tile for a block that has one owner, and otherwise those of its halves.
func (t *territory) tile(tiles []contour.Tile, b block) []contour.Tile {
	if t.hasOneOwner(b) {
		return append(tiles, contour.Tile{Corners: b.corners(t.ground.Cols + 1), Owner: t.owners[b.south*t.ground.Cols+b.west]})
	}
	first, second := b, b
	if b.east-b.west > b.north-b.south {
		first.east = (b.west + b.east) / 2
		second.west = first.east
	} else {
		first.north = (b.south + b.north) / 2
		second.south = first.north
	}
	return t.tile(t.tile(tiles, first), second)
}

func (t *territory) hasOneOwner(b block) bool {
	first := t.owners[b.south*t.ground.Cols+b.west]
	for row := b.south; row < b.north; row++ {
		for _, owner := range t.owners[row*t.ground.Cols:][b.west:b.east] {
			if owner != first {
				return false
			}
		}
	}
	return true
}

// corners lists every corner on a block's outline, in order, where a row has so many.
func (b block) corners(inRow int) (corners []int) {
	corner, width, height := b.south*inRow+b.west, b.east-b.west, b.north-b.south
	for _, side := range [4]struct{ steps, by int }{{width, 1}, {height, inRow}, {width, -1}, {height, -inRow}} {
		for range side.steps {
			corners = append(corners, corner)
			corner += side.by
		}
	}
	return corners
}
