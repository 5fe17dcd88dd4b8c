package campaign

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// keepName leaves a moved name where it was when its line or area is reshaped. If
// the part that it named has gone, the name is placed automatically again.
func keepName(old, now atlas.Feature) atlas.Feature {
	at, moved := old.NamePlace()
	if !moved || now.NameShift != old.NameShift || now.Line.Equal(old.Line) && now.Area.Equal(old.Area) {
		return now
	}
	// A name may be left this share of its feature's span farther off than it was.
	const slack = 0.25
	if GapTo(now, at) > GapTo(old, at)+slack*geo.Distance(now.Bound().Min, now.Bound().Max) {
		now.NameShift = orb.Point{}
		return now
	}
	return now.WithNameAt(at)
}

// ShareName gives a split line's moved name to the part that it lies beside.
func ShareName(whole, first, second atlas.Feature) (atlas.Feature, atlas.Feature) {
	first.NameShift, second.NameShift = orb.Point{}, orb.Point{}
	switch at, moved := whole.NamePlace(); {
	case !moved:
	case GapTo(first, at) <= GapTo(second, at):
		first = first.WithNameAt(at)
	default:
		second = second.WithNameAt(at)
	}
	return first, second
}

// GapTo is how far a point lies from a feature.
func GapTo(f atlas.Feature, p orb.Point) float64 {
	switch {
	case f.Line != nil:
		_, gap := f.Line.Nearest(p)
		return gap
	case f.Area == nil:
		return geo.Distance(f.Point, p)
	case f.Area.Covers(p):
		return 0
	default:
		return geo.Distance(f.Area.NearestEdge(p), p)
	}
}

// IsWayNear reports whether a feature is a path or a river that passes within reach of a point.
func IsWayNear(f atlas.Feature, p orb.Point, reach float64) bool {
	if !f.Kind.IsWay() {
		return false
	}
	_, off := f.Line.Nearest(p)
	return off <= reach
}
