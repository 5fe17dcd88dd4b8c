package tool

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// How near the pointer must come, in pixels.
const (
	siteMargin = 15
	lineMargin = 8
)

// near returns the features on show that may be under the pointer.
func (d *Desk) near(p Pointer) []atlas.Feature {
	return slices.DeleteFunc(d.Campaign().Atlas().Within(p.At.Bound().Pad(siteMargin*p.Pixel)), func(f atlas.Feature) bool {
		return d.Hidden.Has(f.Layer())
	})
}

// nearest returns the feature that is least far by some measure, if it is within a limit.
func nearest(features []atlas.Feature, limit float64, distance func(atlas.Feature) float64) (best atlas.Feature, ok bool) {
	for _, f := range features {
		// Of two that are equally near, the later is on top.
		if d := distance(f); d <= limit {
			best, limit, ok = f, d, true
		}
	}
	return best, ok
}

func nearestPoint(features []atlas.Feature, p Pointer) (atlas.Feature, bool) {
	return nearest(features, siteMargin*p.Pixel, func(f atlas.Feature) float64 {
		if f.Line != nil || f.Area != nil {
			return math.Inf(1)
		}
		return geo.Distance(f.Point, p.At)
	})
}

func nearestLine(features []atlas.Feature, p Pointer) (atlas.Feature, bool) {
	return nearest(features, lineMargin*p.Pixel, func(f atlas.Feature) float64 {
		if f.Line == nil {
			return math.Inf(1)
		}
		_, d := f.Line.Nearest(p.At)
		return d
	})
}

// hit finds what a click means: a site, or else a line, or else the smallest area.
func (d *Desk) hit(p Pointer) (atlas.Feature, bool) {
	features := slices.DeleteFunc(d.near(p), d.frozen)
	if f, ok := nearestPoint(features, p); ok {
		return f, true
	}
	if f, ok := nearestLine(features, p); ok {
		return f, true
	}
	frame := d.Campaign().Sheet().Frame
	return nearest(features, math.MaxFloat64, func(f atlas.Feature) float64 {
		if f.Area == nil {
			return math.Inf(1)
		}
		// A mainland fills the view, so it is taken only by its coast.
		mainland := f.Kind == atlas.Land && frame.Union(f.Bound()) != frame
		if (mainland || !f.Area.Covers(p.At)) && geo.Distance(f.Area.NearestEdge(p.At), p.At) > lineMargin*p.Pixel {
			return math.Inf(1)
		}
		size := geo.Distance(f.Bound().Min, f.Bound().Max)
		if f.Kind == atlas.Land {
			return size + 4*atlas.MaxCoordinate // land lies under everything
		}
		return size
	})
}

// A snap is a point, and the site or way that it was drawn to, if any.
type snap struct {
	at orb.Point
	to atlas.Feature
}

func (s snap) snapped() bool { return s.to.ID != 0 }

// cue is the snap's point, if it snapped.
func (s snap) cue() []orb.Point {
	if !s.snapped() {
		return nil
	}
	return []orb.Point{s.at}
}

// snap draws the pointer to a site, or else to where two ways meet or one ends,
// or else to any point of a way, among the features that it accepts.
func (d *Desk) snap(p Pointer, accept func(atlas.Feature) bool) snap {
	loose := snap{at: geo.Round(p.At)}
	if p.Free {
		return loose
	}
	features := slices.DeleteFunc(d.near(p), func(f atlas.Feature) bool { return !accept(f) })
	if site, ok := nearestPoint(features, p); ok {
		return snap{site.Point, site}
	}
	way, ok := nearestLine(features, p)
	if !ok {
		return loose
	}
	along, _ := way.Line.Nearest(p.At)
	margin := lineMargin * p.Pixel
	around := way.Line.Slice(along-margin, along+margin)
	marks := []orb.Point{way.Line.Start(), way.Line.End()}
	for _, other := range features {
		if other.Line != nil && other.ID != way.ID {
			for _, c := range around.Contacts(other.Line, d.Campaign().Sheet().Ranges.Join) {
				marks = append(marks, around.At(c.Closest[0].From))
			}
		}
	}
	s := snap{way.Line.At(along), way}
	for _, mark := range marks {
		if distance := geo.Distance(mark, way.Line.At(along)); distance < 0.99*margin {
			s.at, margin = mark, distance
		}
	}
	return s
}

func siteOrWay(f atlas.Feature) bool { return f.Kind.IsSite() || f.Kind.IsWay() }
