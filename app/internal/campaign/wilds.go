package campaign

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/geo/tracing"
)

// wilds finds where some legs go off every way, which is where a party can get lost.
type wilds struct {
	tracing *tracing.Tracing
	legs    []route.Leg
	legDays func(route.Leg) float64
}

// daysUntil is the time from a share of the way along one leg to the next place that is off every way.
// It is zero if that place is such a one already. Nothing more than a few days off is found.
func (w wilds) daysUntil(first int, share float64) (days float64, found bool) {
	const horizon = 10 // days: more than any one day's march
	for i := first; i < len(w.legs) && days < horizon; i, share = i+1, 0 {
		whole := w.legDays(w.legs[i])
		// Under the crossed count a leg may take no time, and no march ends on it.
		if w.legs[i].Way == route.OffTrail && whole > instant {
			if leaves, ok := w.leavesAt(i, share); ok {
				return days + (leaves-share)*whole, true
			}
		}
		days += (1 - share) * whole
	}
	return 0, false
}

// leavesAt is the first share of a leg, from a given one on, at which it is off every way.
func (w wilds) leavesAt(leg int, from float64) (share float64, found bool) {
	const smallestStep = 1e-4 // of the leg, which bounds the work
	line, join := w.legs[leg].Line, w.tracing.GM().Sheet().Ranges.Join
	length := line.Length()
	if length <= 0 {
		return 0, false
	}
	// Two steps take the party just clear of a way that it leaves at right angles.
	step := max(0.55*join/length, smallestStep)
	landed := leg > 0 && w.legs[leg-1].Way == route.Boat
	// The steps are counted from the leg's start, so that a pause on the way does not move the place.
	next := math.Ceil(from/step - 1e-6)
	for share = from; share < 1; share, next = max(from, next*step), next+1 {
		onShore := landed && share*length <= join
		if !onShore && w.offWays(line.At(share*length)) {
			return share, true
		}
	}
	return 0, false
}

// offWays reports whether a point is clear of every path and river bank that the players could follow.
func (w wilds) offWays(p orb.Point) bool {
	a := w.tracing.GM()
	join := a.Sheet().Ranges.Join
	return !slices.ContainsFunc(a.Within(p.Bound().Pad(join)), func(f atlas.Feature) bool {
		return isWayNear(f, p, join) && !w.tracing.Withholds(f)
	})
}
