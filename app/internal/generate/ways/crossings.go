package ways

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// The kinds of site that have no constant in atlas.
const (
	pass atlas.Kind = "pass"
	gate atlas.Kind = "gate"
)

// markCrossings puts a site where a new way crosses a major river or goes through a range, unless another is near.
func markCrossings(b *builder) {
	const apart = 1.7
	for _, way := range b.built {
		if way.Ferry {
			continue
		}
		for _, river := range b.job.Atlas().Within(way.Bound(), atlas.River) {
			for _, x := range way.Line.Crossings(river.Line) {
				if at := geo.Round(way.Line.At(x.Along)); river.Tier == atlas.Major && hasRoom(b, at, apart) {
					b.addSite(crossingFor(way.Tier), at)
				}
			}
		}
		for _, span := range rangesCrossed(b, way.Line) {
			if at := geo.Round(way.Line.At(span.Middle())); hasRoom(b, at, apart) {
				b.addSite(pass, at)
			}
		}
	}
}

func crossingFor(tier atlas.Tier) atlas.Kind {
	if tier == atlas.Major {
		return atlas.Bridge
	}
	return atlas.Ford
}

// rangesCrossed returns the stretches in which a line goes into mountains and out again.
func rangesCrossed(b *builder, line *geo.Line) (spans []geo.Span) {
	const narrowest = 0.9
	a := b.job.Atlas()
	for _, f := range a.Within(line.Bound()) {
		if f.Area != nil && a.Kinds().IsLike(f.Kind, atlas.Mountains) {
			spans = append(spans, line.Inside(f.Area)...)
		}
	}
	return slices.DeleteFunc(geo.MergeSpans(spans, b.Hex/2), func(s geo.Span) bool {
		return s.Length() < narrowest*b.Hex || s.From < geo.Epsilon || s.To > line.Length()-geo.Epsilon
	})
}

// hasRoom reports whether a site may stand at a point of a way: on dry land, some hexes from any other, and just missing no path.
func hasRoom(b *builder, at orb.Point, apart float64) bool {
	a := b.job.Atlas()
	if !b.job.Scope.Holds(at) || !a.Sheet().Frame.Pad(-0.7*b.Hex).Contains(at) || hasSiteWithin(a, at, apart) {
		return false
	}
	return !isMissed(a, at, clearance*b.Hex) && !route.GroundAt(a, at).Wet()
}
