package planning

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/travel"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/geo/tracing"
)

// Wilds finds where some legs go off every way, which is where a party can get lost.
type Wilds struct {
	Tracing *tracing.Tracing
	Legs    []route.Leg
	LegDays func(route.Leg) float64
}

// DaysUntil is the time from a share of the way along one leg to the next place that is off every way.
// It is zero if that place is such a one already. Nothing more than a few days off is found.
func (w Wilds) DaysUntil(first int, share float64) (days float64, found bool) {
	const horizon = 10 // days: more than any one day's march
	for i := first; i < len(w.Legs) && days < horizon; i, share = i+1, 0 {
		whole := w.LegDays(w.Legs[i])
		// Under the crossed count a leg may take no time, and no march ends on it.
		if w.Legs[i].Way == route.OffTrail && whole > travel.Instant {
			if leaves, ok := w.leavesAt(i, share); ok {
				return days + (leaves-share)*whole, true
			}
		}
		days += (1 - share) * whole
	}
	return 0, false
}

// leavesAt is the first share of a leg, from a given one on, at which it is off every way.
func (w Wilds) leavesAt(leg int, from float64) (share float64, found bool) {
	const smallestStep = 1e-4 // of the leg, which bounds the work
	line, join := w.Legs[leg].Line, w.Tracing.GM().Sheet().Ranges.Join
	length := line.Length()
	if length <= 0 {
		return 0, false
	}
	// Two steps take the party just clear of a way that it leaves at right angles.
	step := max(0.55*join/length, smallestStep)
	landed := leg > 0 && w.Legs[leg-1].Way == route.Boat
	// The steps are counted from the leg's start, so that a pause on the way does not move the place.
	next := math.Ceil(from/step - 1e-6)
	for share = from; share < 1; share, next = max(from, next*step), next+1 {
		onShore := landed && share*length <= join
		if !onShore && w.OffWays(line.At(share*length)) {
			return share, true
		}
	}
	return 0, false
}

// OffWays reports whether a point is clear of every path and river bank that the players could follow.
func (w Wilds) OffWays(p orb.Point) bool {
	a := w.Tracing.GM()
	join := a.Sheet().Ranges.Join
	return !slices.ContainsFunc(a.Within(p.Bound().Pad(join)), func(f atlas.Feature) bool {
		return campaign.IsWayNear(f, p, join) && !w.Tracing.Withholds(f)
	})
}
