package geo

import (
	"fmt"
	"slices"

	"github.com/paulmach/orb"
	"github.com/peterstace/simplefeatures/geom"
)

// Without is the opposite of Cut: the area less all within reach of a line, or nil
// if nothing is left. What it touches is rounded and put in a standard order, and
// its Edge leaves out this cut and any earlier ones.
func (a *Area) Without(along *Line, reach float64) (*Area, error) {
	window, err := along.buffer(reach)
	if err != nil {
		return nil, err
	}
	box := along.Bound().Pad(reach)
	var left orb.MultiPolygon
	for _, part := range a.Parts() {
		polygons := part.Polygons()
		if !part.bound.Intersects(box) {
			left = append(left, polygons...)
			continue
		}
		// Rounding by an earlier cut can pinch a sliver shut.
		if polygons, err = repairInvalid(polygons, Epsilon/100); err != nil {
			return nil, fmt.Errorf("cutting an area: %w", err)
		}
		for _, polygon := range polygons {
			rest, err := geom.Difference(toGeom(polygon), window)
			if err != nil {
				return nil, fmt.Errorf("cutting an area: %w", err)
			}
			left = append(left, fromGeom(rest)...)
		}
	}
	rest := NewArea(standardOrder(left)...)
	if rest != nil {
		rest.markCuts(slices.Clone(a.edge))
	}
	return rest, nil
}

// SubtractSpans returns, in order, what is in some spans and not in others.
func SubtractSpans(spans, others []Span) []Span {
	var left []Span
	others = MergeSpans(others, 0)
	for _, s := range MergeSpans(spans, 0) {
		for _, o := range others {
			if o.To <= s.From || o.From >= s.To {
				continue
			}
			if o.From > s.From {
				left = append(left, Span{s.From, o.From})
			}
			s.From = o.To
		}
		if s.From < s.To {
			left = append(left, s)
		}
	}
	return left
}
