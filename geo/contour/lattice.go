// Package contour turns cells and fields of heights into curves: it traces outlines, nests them into polygons,
// and smooths them. It knows nothing of features, of kinds or of where the cells come from.
package contour

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"pathcrawl/geo"
)

// A Lattice is a square grid of points, numbered row by row.
type Lattice struct {
	Origin     orb.Point
	Step       float64
	Cols, Rows int
}

// NewLattice covers a box with points that are a step apart.
func NewLattice(b orb.Bound, step float64) Lattice {
	return Lattice{b.Min, step, int((b.Max[0]-b.Min[0])/step) + 2, int((b.Max[1]-b.Min[1])/step) + 2}
}

// Point is where point i lies.
func (l Lattice) Point(i int) orb.Point {
	return orb.Point{l.Origin[0] + float64(i%l.Cols)*l.Step, l.Origin[1] + float64(i/l.Cols)*l.Step}
}

// OnBorder reports whether point i is in the first or last row or column.
func (l Lattice) OnBorder(i int) bool {
	col, row := i%l.Cols, i/l.Cols
	return col == 0 || row == 0 || col == l.Cols-1 || row == l.Rows-1
}

// An edge joins a lattice point inside a region to its neighbour outside.
type edge struct{ in, out int }

// Trace finds, by marching squares, the rings round the points whose value
// is above zero. No point on the border may be. Outer rings have a positive orientation.
func (l Lattice) Trace(values []float32) []orb.Ring {
	next := map[edge]edge{}
	for i := range (l.Rows - 1) * l.Cols {
		if i%l.Cols == l.Cols-1 {
			continue
		}
		corners := [4]int{i, i + 1, i + 1 + l.Cols, i + l.Cols}
		inside := func(corner int) bool { return values[corners[corner%4]] > 0 }
		for c := range 4 {
			if !inside(c) || inside(c+1) {
				continue
			}
			// Going back round the square finds where this run of inside corners began.
			first := c + 4
			for inside(first - 1) {
				first--
			}
			next[edge{corners[c], corners[(c+1)%4]}] = edge{corners[first%4], corners[(first-1)%4]}
		}
	}
	var rings []orb.Ring
	for _, e := range slices.SortedFunc(maps.Keys(next), func(a, b edge) int { return cmp.Or(a.in-b.in, a.out-b.out) }) {
		var ring orb.Ring
		for following, ok := next[e]; ok; following, ok = next[e] {
			share := float64(values[e.in] / (values[e.in] - values[e.out]))
			ring = append(ring, geo.Between(l.Point(e.in), l.Point(e.out), min(max(share, 0.02), 0.98)))
			delete(next, e)
			e = following
		}
		if len(ring) > 0 {
			rings = append(rings, append(ring, ring[0]))
		}
	}
	return rings
}

// Nest gives each hole to the smallest outer ring round it. Rings smaller than minArea are dropped. It reorders the slice.
func Nest(rings []orb.Ring, minArea float64) []orb.Polygon {
	size := func(r orb.Ring) float64 { return math.Abs(planar.Area(r)) }
	rings = slices.DeleteFunc(rings, func(r orb.Ring) bool { return len(r) < 4 || size(r) < minArea })
	slices.SortStableFunc(rings, func(a, b orb.Ring) int { return cmp.Compare(size(a), size(b)) })
	var polygons []orb.Polygon
	var holes []orb.Ring
	for _, ring := range rings {
		if ring.Orientation() != orb.CCW {
			holes = append(holes, ring)
			continue
		}
		polygon, bound := orb.Polygon{ring}, ring.Bound()
		holes = slices.DeleteFunc(holes, func(hole orb.Ring) bool {
			within := bound.Contains(hole[0]) && planar.RingContains(ring, hole[0])
			if within {
				polygon = append(polygon, hole)
			}
			return within
		})
		polygons = append(polygons, polygon)
	}
	return polygons
}
