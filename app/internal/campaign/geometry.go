package campaign

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// DistanceTo is how far a point lies from a feature.
func DistanceTo(f atlas.Feature, p orb.Point) float64 {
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

// PartsOf lists the separate parts of an area, which may be nil.
func PartsOf(area *geo.Area) []*geo.Area {
	if area == nil {
		return nil
	}
	return area.Parts()
}
