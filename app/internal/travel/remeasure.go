package travel

import (
	"math"
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// Untold is the change that edits to the map have made to a journey's whole days. The players are not told of it until they
// reach the edited ground.
type Untold struct {
	// Days is how many more the GM's figure has than theirs.
	Days int
	// From is the position on the journey's line at which they meet the first change.
	From float64
}

// Remeasured is OnPresentGround, and also updates the days that the journey has to go.
func (t Timing) Remeasured(old *Journey, today rules.Day) *Journey {
	j := t.OnPresentGround(old)
	if j == old {
		return old
	}
	if t.Rules.Procedure() != rules.IslaGrande {
		j.Left = 0
		return j
	}
	had, has, told := t.WalkingDays(old), t.WalkingDays(j), t.WholeDaysAhead(old, today)
	switch {
	case t.keepsPlannedPace(j):
		j.Left = 1 + max(0, math.Ceil(has/t.Rate(old, today)-UntilDuskOf(today, 1)-Instant))
	case had < Instant || told == t.MarchingDays(today, had):
		j.Left = 0 // the map suggests the days again
	default:
		j.Left *= has / had // the GM's own figure grows or shrinks with the way
	}
	j.Untold = old.untoldAfter(j, t.WholeDaysAhead(j, today)-told, t.sheet().Ranges.Join)
	return j
}

// OnPresentGround is a journey with the legs that the map gives its line, as far as anything
// that bars the way. It is the same pointer if nothing ahead of the party differs.
func (t Timing) OnPresentGround(j *Journey) *Journey {
	// A walk in a town is over at once, so only a barrier that the players did not know can change it.
	if setting := t.sheet().Setting; setting == atlas.DungeonMap || setting == atlas.TownMap && !t.Tracing.GM().HasBarrier() {
		return j
	}
	options := t.RouteOptions()
	options.Boat, options.Arrival, options.Craft, options.Mooring = j.HasBoat(), j.Arrival, j.Craft, j.Mooring
	planned, walked, join := j.PlannedLegs(), j.Walked(), t.sheet().Ranges.Join
	legs := new(route.Network).MeasureAgain(t.Tracing.GM(), planned, options)
	if len(legs) == 0 {
		return j
	}
	next := *j
	next.Planned = planned
	next.Legs, next.Barrier = upToBarrier(legs, walked, t.Blockage)
	if _, differs := firstDifference(j.Legs, next.Legs, walked, join); !differs && next.Barrier == j.Barrier {
		return j
	}
	if _, differs := firstDifference(planned, next.Legs, walked, join); !differs && next.Barrier == "" {
		next.Legs, next.Planned = planned, nil
	}
	next.Leg, next.Share = placeAmong(next.Legs, walked, *j)
	return &next
}

// PlannedLegs is the legs that the journey set out with.
func (j *Journey) PlannedLegs() []route.Leg {
	if j.Planned != nil {
		return j.Planned
	}
	return j.Legs
}

// HasBoat reports whether the party took a boat on the journey, other than a craft of its own.
func (j *Journey) HasBoat() bool {
	return j.Boat || j.Craft == route.NoCraft && !j.Boatless && slices.ContainsFunc(j.PlannedLegs(), route.Leg.InOwnBoat)
}

// Walked is the party's position on the journey's line.
func (j *Journey) Walked() float64 {
	return lengthOf(j.Legs[:j.Leg]) + j.Share*j.Legs[j.Leg].Line.Length()
}

// Barred reports whether there is a journey, and the party has come to what bars its way.
func (j *Journey) Barred() bool {
	return j != nil && j.Barrier != "" && j.Leg == len(j.Legs)-1 && j.Share == 1
}

// MayFeel reports whether a change to a map could change the journey's legs.
func (j *Journey) MayFeel(change atlas.Change, a *atlas.Atlas) bool {
	if change.Old.ID == 0 && change.New.Kind == atlas.Path && !change.New.Ferry && !j.couldUseANewPath() {
		return false
	}
	return j.passes(change.Old, a) || j.passes(change.New, a)
}

// couldUseANewPath reports whether a path might bridge a ford, or stand in for one that an edit took away.
// Otherwise the journey keeps to the ways that it has.
func (j *Journey) couldUseANewPath() bool {
	return j.Planned != nil || slices.ContainsFunc(j.Legs, func(l route.Leg) bool { return l.Ford })
}

func (j *Journey) passes(f atlas.Feature, a *atlas.Atlas) bool {
	if !f.IsGround() && !f.Kind.IsWay() && !f.Kind.IsBarrier() && !route.IsCrossing(a, f) {
		return false
	}
	join := a.Sheet().Ranges.Join
	bound := f.Bound().Pad(2 * join)
	// The first land makes a sea of all the rest.
	return f.Kind == atlas.Land || slices.ContainsFunc(j.PlannedLegs(), func(l route.Leg) bool {
		return l.Line.Bound().Intersects(bound) && (f.Line == nil || len(f.Line.Near(l.Line, 2*join)) > 0)
	})
}

// untoldAfter returns the journey's Untold after an edit that has changed it and added some days.
func (j *Journey) untoldAfter(edited *Journey, added int, join float64) Untold {
	untold := Untold{Days: j.Untold.Days + added}
	if untold.Days == 0 && edited.Barrier == "" {
		return Untold{}
	}
	untold.From, _ = firstDifference(edited.PlannedLegs(), edited.Legs, j.Walked(), join)
	if untold == (Untold{}) {
		// A barrier at the very start is untold too, and the zero value would say that nothing is.
		untold.From = SamePlace
	}
	return untold
}
