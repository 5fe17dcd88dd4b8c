// Package lattice sorts a map's outlines, major rivers, barriers and ways into square cells,
// so that timing a straight walk costs only the cells that it passes. The cells are
// an index, not a picture: a walk is still cut at the true outlines. The package
// knows nothing of routes or legs.
package lattice

import (
	"maps"
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A Cell is one square of a lattice, counted east and north.
type Cell struct{ X, Y int32 }

// Plus is the cell that lies a step away.
func (c Cell) Plus(step Cell) Cell { return Cell{c.X + step.X, c.Y + step.Y} }

// A Rail is a line that a search can follow: a way, or a line over open ground, such as one ring of a shore.
type Rail struct {
	ID atlas.ID
	// Ring is 0 for a way. It counts a shore's rings from 1.
	Ring int
	Line *geo.Line
}

// A Fence is a barrier: the lines that a walk must not come within a margin of, and a rail that leads round them.
type Fence struct {
	Lines  []*geo.Line
	Margin float64
	Skirt  Rail
}

// A Source gives a lattice the lines that may touch a box.
type Source struct {
	Rails  func(orb.Bound) []Rail
	Fences func(orb.Bound) []Fence
}

// A Station is a point of a rail. There is one at each multiple of the cell size, and at the end.
type Station struct {
	Rail
	Along float64
	At    orb.Point
}

// A Cache holds the lattices of one map, and follows its edits. The zero Cache is ready to use.
type Cache struct {
	atlas  *atlas.Atlas
	bySize map[float64]*Lattice
}

// A Lattice has cells of one size, and works them out a tile at a time as they are asked for.
type Lattice struct {
	atlas  *atlas.Atlas
	source Source
	size   float64
	tiles  map[Cell]*tile
	// last is the tile asked for last, and lastKey its place.
	last    *tile
	lastKey Cell
}

// maxTiles bounds the memory of one lattice between searches.
const maxTiles = 1024

// Lattice returns the coarsest lattice with cells no larger than a size, of those
// whose cells are a hex times a power of √2.
func (c *Cache) Lattice(a *atlas.Atlas, size float64, source Source) *Lattice {
	c.update(a)
	hex := a.Sheet().Grid.Size
	size = hex * math.Exp2(math.Floor(2*math.Log2(size/hex))/2)
	l := c.bySize[size]
	if l == nil || len(l.tiles) > maxTiles {
		l = &Lattice{size: size, tiles: map[Cell]*tile{}}
		c.bySize[size] = l
	}
	l.atlas, l.source, l.last = a, source, nil
	return l
}

func (c *Cache) update(a *atlas.Atlas) {
	old := c.atlas
	c.atlas = a
	if old == nil || old.Sheet() != a.Sheet() || old.Kinds() != a.Kinds() {
		c.bySize = map[float64]*Lattice{}
		return
	}
	for change := range a.Since(old) {
		c.forget(change.Old)
		c.forget(change.New)
	}
}

func (c *Cache) forget(f atlas.Feature) {
	switch {
	case f.Kind.HasShore() || f.Kind == atlas.River:
		// The first land turns the rest of the map into sea, and a change to water can move a distant river bank.
		clear(c.bySize)
	case f.Kind == atlas.Path || c.atlas.Kinds().IsTerrain(f.Kind) || f.Kind.IsBarrier() || c.atlas.Kinds().Row(f.Kind).Crossing != "":
		// The lines that a barrier or a crossing adds reach a little beyond it.
		reach := f.Bound().Pad(3 * c.atlas.Sheet().Ranges.Join)
		for _, l := range c.bySize {
			maps.DeleteFunc(l.tiles, func(_ Cell, t *tile) bool { return t.reach.Intersects(reach) })
		}
	}
}

// Size is the side of a cell.
func (l *Lattice) Size() float64 { return l.size }

// The cells are shifted by these shares of their size, so that no centre or
// side falls on an outline drawn at round figures.
const shiftX, shiftY = 0.2137915, 0.3719273

// place is a point in cells: its whole parts name the cell that it is in.
func (l *Lattice) place(p orb.Point) orb.Point {
	return orb.Point{p[0]/l.size - shiftX, p[1]/l.size - shiftY}
}

// CellAt is the cell that holds a point.
func (l *Lattice) CellAt(p orb.Point) Cell {
	p = l.place(p)
	return Cell{int32(math.Floor(p[0])), int32(math.Floor(p[1]))}
}

// Centre is the middle of a cell.
func (l *Lattice) Centre(c Cell) orb.Point {
	return orb.Point{(float64(c.X) + 0.5 + shiftX) * l.size, (float64(c.Y) + 0.5 + shiftY) * l.size}
}

// Stations returns those in a cell. The slice must not be changed.
func (l *Lattice) Stations(c Cell) []Station {
	if d := l.square(c).detail; d != nil {
		return d.stations
	}
	return nil
}

// Uniform reports whether a cell has one kind of ground throughout.
func (l *Lattice) Uniform(c Cell) bool {
	d := l.square(c).detail
	return d == nil || len(d.outlines) == 0
}

func (l *Lattice) square(c Cell) *square {
	if key := (Cell{c.X >> tileBits, c.Y >> tileBits}); l.last == nil || key != l.lastKey {
		t := l.tiles[key]
		if t == nil {
			t = l.newTile(Cell{key.X << tileBits, key.Y << tileBits})
			l.tiles[key] = t
		}
		l.last, l.lastKey = t, key
	}
	return &l.last.squares[c.Y&(tileSide-1)][c.X&(tileSide-1)]
}
