package geo

import (
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"github.com/peterstace/simplefeatures/geom"
)

// Parts returns each polygon as an area of its own.
func (a *Area) Parts() []*Area {
	parts := make([]*Area, len(a.polygons))
	for i, rings := range a.polygons {
		parts[i] = &Area{edge: rings}
		parts[i].add(rings)
	}
	return parts
}

// Size is the surface that the area covers. Where its polygons overlap, each counts.
func (a *Area) Size() float64 { return math.Abs(planar.Area(a.Polygons())) }

// Touches reports whether two areas share a point.
func (a *Area) Touches(other *Area) bool {
	if !a.bound.Intersects(other.bound) {
		return false
	}
	others := other.Rings()
	for _, ring := range a.Rings() {
		if other.Covers(ring.Start()) || slices.ContainsFunc(others, func(o *Line) bool { return len(ring.Near(o, Epsilon)) > 0 }) {
			return true
		}
	}
	return slices.ContainsFunc(others, func(o *Line) bool { return a.Covers(o.Start()) })
}

// Widen is the ground within a radius of a line: the mark of a round brush.
func (l *Line) Widen(radius float64) (*Area, error) {
	mark, err := l.buffer(radius)
	if err != nil {
		return nil, err
	}
	return Repair(fromGeom(mark)...)
}

func (l *Line) buffer(radius float64) (geom.Geometry, error) {
	if l.Start() == l.End() {
		// The library widens a closed line as a ring, and leaves a false hole in a small one.
		l = l.Slice(0, l.Length()-10*Epsilon)
	}
	mark, err := geom.Buffer(toLineString(l.points).AsGeometry(), radius)
	if err != nil {
		return mark, fmt.Errorf("widening a line: %w", err)
	}
	return mark, nil
}

// Union is the ground in either area. Only the polygons that touch are worked on.
func (a *Area) Union(other *Area) (*Area, error) {
	near, far := a.partitionByTouching(other)
	joined, err := Overlay(append(near, other)...).Dissolve()
	return gather(matchWinding(near, joined), far), err
}

// Intersection is the ground in both areas, or nil if there is none.
func (a *Area) Intersection(other *Area) (*Area, error) {
	// A stroke far inland need not be intersected with the whole coast.
	if other.Covers(a.polygons[0][0].Start()) && !slices.ContainsFunc(other.Rings(), func(ring *Line) bool { return ring.touches(a.bound) }) {
		return a, nil
	}
	near, _ := a.partitionByTouching(other)
	shared, err := combine(near, other, geom.Intersection)
	return NewArea(shared...), err
}

// Difference is the ground in a and not in other, or nil if there is none.
func (a *Area) Difference(other *Area) (*Area, error) {
	near, far := a.partitionByTouching(other)
	left, err := combine(near, other, geom.Difference)
	return gather(matchWinding(near, left), far), err
}

// partitionByTouching divides the area's polygons into those that touch another area and the rest.
func (a *Area) partitionByTouching(other *Area) (near, far []*Area) {
	for _, part := range a.Parts() {
		if part.Touches(other) {
			near = append(near, part)
		} else {
			far = append(far, part)
		}
	}
	return near, far
}

// matchWinding turns polygons to run the same way round as the first of those that they were made from,
// so that what a stroke leaves alone is the very same segments, and need not be drawn again.
func matchWinding(sources []*Area, polygons orb.MultiPolygon) orb.MultiPolygon {
	if len(sources) == 0 {
		return polygons
	}
	winding := orb.Ring(sources[0].polygons[0][0].points).Orientation()
	for _, rings := range polygons {
		if rings[0].Orientation() != winding {
			for _, ring := range rings {
				ring.Reverse()
			}
		}
	}
	return polygons
}

func gather(polygons orb.MultiPolygon, areas []*Area) *Area {
	if fresh := NewArea(polygons...); fresh != nil {
		areas = append(areas, fresh)
	}
	if len(areas) == 0 {
		return nil
	}
	return Overlay(areas...)
}

func combine(parts []*Area, other *Area, operation func(a, b geom.Geometry) (geom.Geometry, error)) (orb.MultiPolygon, error) {
	var all orb.MultiPolygon
	for _, part := range parts {
		near, _ := other.partitionByTouching(part)
		var operands []geom.Geometry
		for _, polygon := range Overlay(near...).Polygons() {
			operands = append(operands, toGeom(polygon))
		}
		result, err := geom.UnionMany(operands)
		if err == nil {
			result, err = operation(toGeom(part.Polygons()[0]), result)
		}
		if err != nil {
			return nil, fmt.Errorf("combining two areas: %w", err)
		}
		all = append(all, fromGeom(result)...)
	}
	return repairInvalid(all, Epsilon/100)
}

// WithRing is the area with one of its Rings replaced, and repaired. It is nil if nothing is left.
func (a *Area) WithRing(index int, ring *Line) (*Area, error) {
	polygons := a.Polygons()
	for _, polygon := range polygons {
		if index >= 0 && index < len(polygon) {
			polygon[index] = orb.Ring(ring.Points())
		}
		index -= len(polygon)
	}
	return Repair(polygons...)
}
