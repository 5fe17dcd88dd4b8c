package azgaar

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// shores divide land from water. As on any map, a lake lies over the land.
type shores struct {
	land, lakes []*geo.Area
	rings       []*geo.Line
}

func (s shores) dry(p orb.Point) bool {
	covers := func(a *geo.Area) bool { return a.Bound().Contains(p) && a.Covers(p) }
	return slices.ContainsFunc(s.land, covers) && !slices.ContainsFunc(s.lakes, covers)
}

// nearest returns the nearest point of any shore, and how far off it is.
func (s shores) nearest(p orb.Point) (orb.Point, float64) {
	best, least := p, math.Inf(1)
	for _, ring := range s.rings {
		if !ring.Bound().Pad(least).Contains(p) {
			continue
		}
		if along, d := ring.Nearest(p); d < least {
			best, least = ring.At(along), d
		}
	}
	return best, least
}

// across returns the point a margin beyond the nearest shore, and how far off that shore is.
func (s shores) across(p orb.Point, margin float64) (orb.Point, float64) {
	edge, d := s.nearest(p)
	if d < geo.Epsilon || math.IsInf(d, 0) {
		return p, 0
	}
	return geo.Between(p, edge, 1+margin/d), d
}

// crossings returns, in order, where a line meets a shore.
func (s shores) crossings(line *geo.Line) []float64 {
	var all []float64
	for _, ring := range s.rings {
		if ring.Bound().Intersects(line.Bound()) {
			for _, c := range line.Crossings(ring) {
				all = append(all, c.Along)
			}
		}
	}
	slices.Sort(all)
	return all
}

// between returns the shorter way along a shore between two points on it, or nil if they share none.
func (s shores) between(a, b orb.Point) *geo.Line {
	const rounding = 1e-5
	for _, ring := range s.rings {
		if !ring.Bound().Pad(rounding).Contains(a) {
			continue
		}
		from, offA := ring.Nearest(a)
		to, offB := ring.Nearest(b)
		switch from, to = min(from, to), max(from, to); {
		case max(offA, offB) > rounding:
		case to-from < ring.Length()/2:
			return ring.Slice(from, to)
		default:
			return geo.Chain(ring.Slice(to, ring.Length()), ring.Slice(0, from))
		}
	}
	return nil
}
