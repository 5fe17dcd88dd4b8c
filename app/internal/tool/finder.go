package tool

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// How near the pointer must come, in pixels.
const (
	siteMargin = 15
	lineMargin = 8
)

// A finder says what is under the pointer, and snaps to it. It changes nothing.
type finder struct {
	campaign *campaign.Campaign
	layers   edit.Layers
	selected []atlas.ID
}

func (tb *Toolbox) finder() finder {
	return finder{tb.Desk.Campaign(), tb.Desk.Layers, tb.Desk.Selection.IDs()}
}

// near returns the features on show that may be under the pointer.
func (fi finder) near(p Pointer) []atlas.Feature {
	return slices.DeleteFunc(fi.campaign.Atlas().Within(p.At.Bound().Pad(siteMargin*p.Pixel)), func(f atlas.Feature) bool {
		return fi.layers.Hidden.Has(f.Layer())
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
		switch {
		case f.Line != nil || f.Area != nil || f.Kind == atlas.Ornament:
			return math.Inf(1)
		case slices.Contains(mapedit.CrossingKinds(), f.Kind):
			// A town comes before the bridge that stands in it.
			return geo.Distance(f.Point, p.At) + p.Pixel
		default:
			return geo.Distance(f.Point, p.At)
		}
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

// nameAt returns the feature whose name is under the pointer. A click passes through a locked name.
func (fi finder) nameAt(p Pointer) (atlas.Feature, bool) {
	f, ok := fi.campaign.Atlas().Get(p.On.Feature)
	if !ok || fi.layers.Frozen(f) || (fi.layers.Hidden | fi.layers.Locked).Has(atlas.Names) {
		return atlas.Feature{}, false
	}
	return f, true
}

// siteAt finds a site so near a point that another there would hide it.
func (fi finder) siteAt(at orb.Point, pixel float64) (atlas.Feature, bool) {
	tight := Pointer{At: at, Pixel: pixel / 2}
	return nearestPoint(slices.DeleteFunc(fi.near(tight), func(f atlas.Feature) bool { return !f.IsSite() }), tight)
}

// A snap is a point, and the site or way that it snapped to, if any.
type snap struct {
	at orb.Point
	to atlas.Feature
}

func (s snap) snapped() bool { return s.to.ID != 0 }

// marks is what a preview shows of a snap: its point, if it snapped.
func (s snap) marks() []orb.Point {
	if !s.snapped() {
		return nil
	}
	return []orb.Point{s.at}
}

// snap moves the pointer to a site, or else to where two ways meet or one ends,
// or else to any point of a way, among the features that it accepts.
func (fi finder) snap(p Pointer, accept func(atlas.Feature) bool) snap {
	loose := snap{at: geo.Round(p.At)}
	if p.Free {
		return loose
	}
	features := slices.DeleteFunc(fi.near(p), func(f atlas.Feature) bool { return !accept(f) })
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
			for _, c := range around.Contacts(other.Line, fi.campaign.Sheet().Ranges.Join) {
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

// snapEnd snaps the end of a path to a site or a way, and that of a river or a barrier to its like or to a shore.
func (fi finder) snapEnd(kind atlas.Kind, p Pointer, except atlas.ID) snap {
	if !kind.IsWay() && !kind.IsBarrier() {
		return snap{at: geo.Round(p.At)}
	}
	if kind == atlas.Path {
		s := fi.snap(p, func(f atlas.Feature) bool { return siteOrWay(f) && f.ID != except })
		if site, ok := fi.siteDrawnAt(p); ok && !s.to.IsSite() {
			return snap{site.Point, site}
		}
		return s
	}
	like := isRiver
	if kind.IsBarrier() {
		// A gap would let a route through, so a barrier's end snaps from twice as far.
		like, p.Pixel = isBarrier, 2*p.Pixel
	}
	s := fi.snap(p, func(f atlas.Feature) bool { return like(f) && f.ID != except })
	if s.snapped() || p.Free {
		return s
	}
	least := lineMargin * p.Pixel
	for _, f := range fi.near(p) {
		if !f.Kind.HasShore() {
			continue
		}
		if shore := f.Area.NearestEdge(p.At); geo.Distance(shore, p.At) <= least {
			s, least = snap{shore, f}, geo.Distance(shore, p.At)
		}
	}
	return s
}

func isWay(f atlas.Feature) bool { return f.Kind.IsWay() }

func isRiver(f atlas.Feature) bool { return f.Kind == atlas.River }

func isBarrier(f atlas.Feature) bool { return f.Kind.IsBarrier() }

func siteOrWay(f atlas.Feature) bool { return f.IsSite() || f.Kind.IsWay() }
