package play

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// A side is where a point lies for a realm.
type side uint8

// Water and the strip of land along the border are between: a party there counts as being where it last was.
// So a road or a river that weaves along a border does not cross it, and nor does a boat that puts out and lands again.
const (
	between side = iota
	inside
	outside
)

// A frontier is the part of one realm's border that lies near a walk.
type frontier struct {
	realm atlas.Feature
	walk  *geo.Line
	// borders leave out the realm's shores, and margin is the width of the strip on each side of them.
	borders      []*geo.Line
	margin, join float64
	// shores are the lands and lakes nearby that are no secret.
	shores []atlas.Feature
	hasSea bool
}

func frontierOf(t *tracing.Tracing, realm atlas.Feature, walk *geo.Line) frontier {
	// A realm that is little more than a city must still have an inside.
	const marginsAcross = 8
	ranges, box := t.GM().Sheet().Ranges, realm.Bound()
	f := frontier{realm: realm, walk: walk, join: ranges.Join, hasSea: t.GM().HasLand()}
	f.margin = min(ranges.Stub, (box.Max[0]-box.Min[0])/marginsAcross, (box.Max[1]-box.Min[1])/marginsAcross)
	f.shores = slices.DeleteFunc(t.GM().Within(walk.Bound().Pad(2*ranges.Stub), atlas.Land, atlas.Lake), t.Withholds)
	for _, ring := range realm.Area.Rings() {
		for _, span := range ring.Near(walk, f.margin+f.join) {
			stretch := ring.Slice(span.From, span.To)
			var coastal []geo.Span
			for _, shore := range f.shoreLines() {
				coastal = append(coastal, stretch.Near(shore, f.join)...)
			}
			for _, inland := range geo.SubtractSpans([]geo.Span{{To: stretch.Length()}}, coastal) {
				if inland.Length() > hair {
					f.borders = append(f.borders, stretch.Slice(inland.From, inland.To))
				}
			}
		}
	}
	return f
}

func (f frontier) shoreLines() (lines []*geo.Line) {
	for _, shore := range f.shores {
		lines = append(lines, shore.Area.Rings()...)
	}
	return lines
}

// borderGap is the distance from a point near the walk to the border. It is more than the margin if the border is farther than that.
func (f frontier) borderGap(p orb.Point) float64 {
	least := f.margin + f.join
	for _, border := range f.borders {
		_, gap := border.Nearest(p)
		least = min(least, gap)
	}
	return least
}

func (f frontier) isWet(p orb.Point) bool {
	onLand := slices.ContainsFunc(f.shores, func(s atlas.Feature) bool { return s.Kind == atlas.Land && s.Area.Covers(p) })
	inLake := slices.ContainsFunc(f.shores, func(s atlas.Feature) bool { return s.Kind == atlas.Lake && s.Area.Contains(p) })
	return inLake || f.hasSea && !onLand
}

// holds reports whether a point is in the realm, or on its beach. One on the very border is not.
func (f frontier) holds(p orb.Point) bool {
	if f.borderGap(p) <= f.join {
		return f.realm.Area.Contains(p)
	}
	return campaign.DistanceTo(f.realm, p) <= f.join
}

func (f frontier) sideAt(p orb.Point) side { return f.sideBeyond(f.margin, p) }

func (f frontier) sideBeyond(margin float64, p orb.Point) side {
	switch {
	case f.borderGap(p) <= margin || f.isWet(p):
		return between
	case f.holds(p):
		return inside
	default:
		return outside
	}
}

// A sideFrom is a side that the walk is on from a position.
type sideFrom struct {
	side  side
	along float64
}

// sides lists, in order, where the walk is inside the realm or outside it. A journey that ends
// in the borderland has come to the side that it ends on.
func (f frontier) sides(endsJourney bool) (all []sideFrom) {
	cuts := []float64{0, f.walk.Length()}
	for _, border := range f.borders {
		for _, span := range f.walk.Near(border, f.margin) {
			cuts = append(cuts, span.From, span.To)
		}
	}
	for _, shore := range f.shoreLines() {
		for _, c := range f.walk.Crossings(shore) {
			cuts = append(cuts, c.Along)
		}
	}
	slices.Sort(cuts)
	for i, to := range cuts[1:] {
		if to-cuts[i] > hair {
			all = append(all, sideFrom{f.sideAt(f.walk.At((cuts[i] + to) / 2)), cuts[i]})
		}
	}
	margin := f.margin
	if endsJourney {
		margin = min(margin, f.join)
	}
	all = append(all, sideFrom{f.sideBeyond(margin, f.walk.End()), f.walk.Length()})
	return slices.DeleteFunc(all, func(s sideFrom) bool { return s.side == between })
}
