package lattice

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

const (
	tileBits = 4
	tileSide = 1 << tileBits
)

// Shores is a set of the two kinds of area that divide land from water.
type shores uint8

const (
	lake shores = 1 << iota
	land
)

// A material is what an area is made of: lake or land, or if shore is zero, a terrain.
type material struct {
	shore shores
	// terrain is an index into the atlas's list of terrains.
	terrain int
}

// A terrainList is an immutable linked list of indexes into the atlas's list of terrains. Cells share their lists.
type terrainList struct {
	terrain int
	rest    *terrainList
}

func (l *terrainList) has(terrain int) bool {
	return l != nil && (l.terrain == terrain || l.rest.has(terrain))
}

type tile struct {
	*Lattice
	first Cell
	// reach is the box whose features the tile depends on.
	reach   orb.Bound
	squares [tileSide][tileSide]square
}

type square struct {
	// shores and terrains are those of the areas that cover the whole cell.
	shores   shores
	terrains *terrainList
	// detail is nil for a cell that no line enters.
	detail *detail
}

type detail struct {
	outlines []outline
	rivers   []riverEdge
	fences   []fenceEdge
	stations []Station
}

type edge struct{ a, b orb.Point }

// An outline is the part of one polygon's rings that is in a cell.
type outline struct {
	material
	holdsCentre bool
	edges       []edge
}

// A riverEdge is a straight part of a major river.
type riverEdge struct {
	edge
	river atlas.ID
}

// A fenceEdge is a straight part of a barrier.
type fenceEdge struct {
	edge
	margin float64
}

func (s *square) detailed() *detail {
	if s.detail == nil {
		s.detail = &detail{}
	}
	return s.detail
}

func (l *Lattice) newTile(first Cell) *tile {
	t := &tile{Lattice: l, first: first}
	t.reach = orb.Bound{Min: l.Centre(first), Max: l.Centre(first.Plus(Cell{tileSide - 1, tileSide - 1}))}.Pad(l.size)
	if !l.atlas.HasLand() {
		for i := range tileSide * tileSide {
			t.squares[i/tileSide][i%tileSide].shores = land
		}
	}
	for _, f := range l.atlas.Within(t.reach) {
		switch {
		case f.Kind.HasShore() || l.atlas.Kinds().IsTerrain(f.Kind):
			t.addArea(f)
		case f.Kind == atlas.River && f.Tier == atlas.Major:
			for s := range f.Line.Segments(t.reach) {
				t.forCellsOn(edge{s.A, s.B}, onTerrain, func(x, y int32) {
					d := t.squares[y][x].detailed()
					d.rivers = append(d.rivers, riverEdge{edge{s.A, s.B}, f.ID})
				})
			}
		}
	}
	for _, rail := range l.source.Rails(t.reach) {
		t.addStations(rail)
	}
	for _, fence := range l.source.Fences(t.reach) {
		t.addFence(fence)
	}
	return t
}

func (t *tile) addFence(f Fence) {
	for _, line := range f.Lines {
		for s := range line.Segments(t.reach) {
			t.forCellsOn(edge{s.A, s.B}, f.Margin, func(x, y int32) {
				d := t.squares[y][x].detailed()
				d.fences = append(d.fences, fenceEdge{edge{s.A, s.B}, f.Margin})
			})
		}
	}
	t.addStations(f.Skirt)
}

func (t *tile) addArea(f atlas.Feature) {
	var m material
	switch f.Kind {
	case atlas.Land:
		m.shore = land
	case atlas.Lake:
		m.shore = lake
	default:
		m.terrain = t.atlas.Kinds().TerrainIndex(f.Kind)
	}
	for _, polygon := range f.Area.Clip(t.reach) {
		t.addPolygon(polygon, m)
	}
	if f.Kind.HasShore() {
		for i, ring := range f.Area.Rings() {
			t.addStations(Rail{f.ID, i + 1, ring})
		}
	}
}

func (t *tile) addPolygon(polygon orb.Polygon, m material) {
	var edges [tileSide][tileSide][]edge
	// crossings holds, for each row, where the rings cross the line through its centres.
	var crossings [tileSide][]float64
	for _, ring := range polygon {
		for i, a := range ring {
			b := ring[(i+1)%len(ring)]
			if a == b {
				continue
			}
			t.forCellsOn(edge{a, b}, onTerrain, func(x, y int32) { edges[y][x] = append(edges[y][x], edge{a, b}) })
			lo, hi := t.span(edge{a, b}, onTerrain)
			for y := lo.Y; y <= hi.Y; y++ {
				if north := t.Centre(t.first.Plus(Cell{0, y}))[1]; (a[1] > north) != (b[1] > north) {
					crossings[y] = append(crossings[y], a[0]+(north-a[1])/(b[1]-a[1])*(b[0]-a[0]))
				}
			}
		}
	}
	// latest is the last list made, which the next cell can usually share.
	var latest *terrainList
	for y := range int32(tileSide) {
		slices.Sort(crossings[y])
		for x := range int32(tileSide) {
			passed, _ := slices.BinarySearch(crossings[y], t.Centre(t.first.Plus(Cell{x, y}))[0])
			switch s, inside := &t.squares[y][x], passed%2 == 1; {
			case edges[y][x] != nil:
				d := s.detailed()
				d.outlines = append(d.outlines, outline{m, inside, edges[y][x]})
			case inside && m.shore != 0:
				s.shores |= m.shore
			case inside && !s.terrains.has(m.terrain):
				if latest == nil || latest.rest != s.terrains {
					latest = &terrainList{m.terrain, s.terrains}
				}
				s.terrains = latest
			}
		}
	}
}

// span is the tile's first and last cell, counted within it, that an edge's box touches.
func (t *tile) span(e edge, margin float64) (lo, hi Cell) {
	box := e.a.Bound().Extend(e.b).Pad(2 * margin)
	lo, hi = t.CellAt(box.Min), t.CellAt(box.Max)
	return Cell{max(0, lo.X-t.first.X), max(0, lo.Y-t.first.Y)},
		Cell{min(tileSide-1, hi.X-t.first.X), min(tileSide-1, hi.Y-t.first.Y)}
}

// forCellsOn visits the tile's cells that an edge enters, or comes within a margin of.
func (t *tile) forCellsOn(e edge, margin float64, visit func(x, y int32)) {
	lo, hi := t.span(e, margin)
	widest := (math.Abs(e.b[0]-e.a[0]) + math.Abs(e.b[1]-e.a[1])) * (t.size/2 + 2*margin)
	for y := lo.Y; y <= hi.Y; y++ {
		for x := lo.X; x <= hi.X; x++ {
			if math.Abs(e.side(t.Centre(t.first.Plus(Cell{x, y})))) <= widest {
				visit(x, y)
			}
		}
	}
}

func (t *tile) addStations(r Rail) {
	add := func(along float64) {
		at := r.Line.At(along)
		c := t.CellAt(at)
		if x, y := c.X-t.first.X, c.Y-t.first.Y; x >= 0 && x < tileSide && y >= 0 && y < tileSide {
			d := t.squares[y][x].detailed()
			d.stations = append(d.stations, Station{r, along, at})
		}
	}
	for s := range r.Line.Segments(t.reach) {
		for i := math.Floor(s.From / t.size); i*t.size < s.To; i++ {
			if i*t.size >= s.From {
				add(i * t.size)
			}
		}
	}
	add(r.Line.Length())
}

// side is positive for a point left of the edge, in proportion to its distance and the edge's length.
func (e edge) side(p orb.Point) float64 {
	return (e.b[0]-e.a[0])*(p[1]-e.a[1]) - (e.b[1]-e.a[1])*(p[0]-e.a[0])
}

// cut returns the share of e at which another edge crosses it. A point exactly on
// either counts as right of it, so a crossing at a corner is counted once.
func (e edge) cut(other edge) (share float64, ok bool) {
	if (e.side(other.a) > 0) == (e.side(other.b) > 0) {
		return 0, false
	}
	from, to := other.side(e.a), other.side(e.b)
	return from / (from - to), (from > 0) != (to > 0)
}

// touches returns a point at which a walk crosses a barrier's edge, or comes within its margin.
func (f fenceEdge) touches(walk edge) (at orb.Point, ok bool) {
	if share, crosses := walk.cut(f.edge); crosses {
		return geo.Between(walk.a, walk.b, share), true
	}
	for _, end := range [2]orb.Point{walk.a, walk.b} {
		if f.within(end, f.margin) {
			return end, true
		}
	}
	for _, end := range [2]orb.Point{f.a, f.b} {
		if walk.within(end, f.margin) {
			return end, true
		}
	}
	return at, false
}

func (e edge) within(p orb.Point, reach float64) bool {
	dx, dy := e.b[0]-e.a[0], e.b[1]-e.a[1]
	size, off := dx*dx+dy*dy, e.side(p)
	if off*off > reach*reach*size {
		return false
	}
	share := ((p[0]-e.a[0])*dx + (p[1]-e.a[1])*dy) / size
	return geo.Distance(p, geo.Between(e.a, e.b, min(1, max(0, share)))) <= reach
}
