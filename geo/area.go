package geo

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"
)

// An Area is an immutable set of polygons with holes. The polygons may overlap:
// a point is in the area if it is in any of them.
type Area struct {
	// polygons holds each polygon's outer ring, then its holes.
	polygons [][]*Line
	// edge is the part of the rings that was not made by cutting.
	edge    []*Line
	partial bool
	bound   orb.Bound
}

// NewArea copies polygons and closes their rings. It leaves out rings of fewer
// than three points, and returns nil if nothing remains. Outlines that may cross
// themselves must go through Repair first.
func NewArea(polygons ...orb.Polygon) *Area {
	a := &Area{}
	for _, polygon := range polygons {
		if len(polygon) == 0 || len(polygon[0]) < 3 {
			continue
		}
		var rings []*Line
		for _, ring := range polygon {
			if len(ring) >= 3 {
				rings = append(rings, NewLine(closed(ring)...))
			}
		}
		a.add(rings)
		a.edge = append(a.edge, rings...)
	}
	if len(a.polygons) == 0 {
		return nil
	}
	return a
}

func closed(ring orb.Ring) orb.Ring {
	if ring[0] == ring[len(ring)-1] {
		return ring
	}
	return append(slices.Clip(ring), ring[0])
}

func (a *Area) add(rings []*Line) {
	if len(a.polygons) == 0 {
		a.bound = rings[0].Bound()
	}
	a.polygons = append(a.polygons, rings)
	a.bound = a.bound.Union(rings[0].Bound())
}

// Overlay lays one or more areas over each other as one, with no area algebra.
func Overlay(areas ...*Area) *Area {
	all := &Area{}
	for _, a := range areas {
		for _, rings := range a.polygons {
			all.add(rings)
		}
		all.edge = append(all.edge, a.edge...)
		all.partial = all.partial || a.partial
	}
	return all
}

// Bound is the smallest box that holds the area.
func (a *Area) Bound() orb.Bound { return a.bound }

// Polygons returns a copy of the area's polygons.
func (a *Area) Polygons() orb.MultiPolygon {
	all := make(orb.MultiPolygon, len(a.polygons))
	for i, rings := range a.polygons {
		for _, ring := range rings {
			all[i] = append(all[i], orb.Ring(ring.Points()))
		}
	}
	return all
}

// Rings returns every outer ring and hole, cut edges included.
func (a *Area) Rings() []*Line { return slices.Concat(a.polygons...) }

// Edge returns the area's true outline: its rings, less what Cut made.
func (a *Area) Edge() []*Line { return slices.Clone(a.edge) }

// Partial reports whether any of the area's outline was made by Cut.
func (a *Area) Partial() bool { return a.partial }

// Equal reports whether two areas have the same points. Either may be nil.
func (a *Area) Equal(other *Area) bool {
	if a == nil || other == nil || a == other {
		return a == other
	}
	same := func(x, y []*Line) bool { return slices.EqualFunc(x, y, (*Line).Equal) }
	return slices.EqualFunc(a.polygons, other.polygons, same) && same(a.edge, other.edge)
}

// Map is the area with each point put through f. All its outline counts as true.
func (a *Area) Map(f func(orb.Point) orb.Point) *Area {
	polygons := a.Polygons()
	for _, polygon := range polygons {
		for _, ring := range polygon {
			for i, p := range ring {
				ring[i] = f(p)
			}
		}
	}
	return NewArea(polygons...)
}

// Clip returns the polygons cut to a box, for filling. Their rings may run
// along the box's sides, and are not fit for area algebra.
func (a *Area) Clip(b orb.Bound) orb.MultiPolygon {
	var all orb.MultiPolygon
	for _, rings := range a.polygons {
		if !rings[0].Bound().Intersects(b) {
			continue
		}
		var polygon orb.Polygon
		for _, ring := range rings {
			if ring.Bound().Intersects(b) {
				polygon = append(polygon, orb.Ring(ring.around(b)))
			}
		}
		polygon = clip.Polygon(b, polygon)
		if len(polygon) > 0 {
			all = append(all, polygon)
		}
	}
	return all
}

// NearestEdge is the point of the area's rings that is nearest to p.
func (a *Area) NearestEdge(p orb.Point) (nearest orb.Point) {
	least := math.Inf(1)
	for _, ring := range a.Rings() {
		if along, d := ring.Nearest(p); d < least {
			nearest, least = ring.At(along), d
		}
	}
	return nearest
}

// Covers reports whether p is inside the area or on its outline.
func (a *Area) Covers(p orb.Point) bool {
	return slices.ContainsFunc(a.polygons, func(rings []*Line) bool { return onRings(rings, p) || inRings(rings, p) })
}

// Contains reports whether p is inside the area and not on its outline.
func (a *Area) Contains(p orb.Point) bool {
	return slices.ContainsFunc(a.polygons, func(rings []*Line) bool { return inRings(rings, p) && !onRings(rings, p) })
}

func onRings(rings []*Line, p orb.Point) bool {
	// Wider than Epsilon, so that a point cut from an outline is always on it.
	const reach = 10 * Epsilon
	for _, ring := range rings {
		for s := range ring.Segments(p.Bound().Pad(reach)) {
			if _, d := s.nearest(p); d <= reach {
				return true
			}
		}
	}
	return false
}

func inRings(rings []*Line, p orb.Point) bool {
	if !rings[0].Bound().Contains(p) {
		return false
	}
	ray := orb.Bound{Min: p, Max: orb.Point{math.Inf(1), p[1]}}
	inside := false
	for _, ring := range rings {
		for s := range ring.Segments(ray) {
			if (s.A[1] > p[1]) != (s.B[1] > p[1]) && p[0] < s.A[0]+(p[1]-s.A[1])/(s.B[1]-s.A[1])*(s.B[0]-s.A[0]) {
				inside = !inside
			}
		}
	}
	return inside
}
