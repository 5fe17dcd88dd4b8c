package campaign

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// keepLabelPlace leaves a label that the GM has moved where it was when its line or area is reshaped. If the part that it
// labelled has gone, the label is placed automatically again.
func keepLabelPlace(old, now atlas.Feature) atlas.Feature {
	at, moved := old.NamePlace()
	if !moved || now.NameShift != old.NameShift || now.Line.Equal(old.Line) && now.Area.Equal(old.Area) {
		return now
	}
	// A name may be left this share of its feature's span farther off than it was.
	const slack = 0.25
	if DistanceTo(now, at) > DistanceTo(old, at)+slack*geo.Distance(now.Bound().Min, now.Bound().Max) {
		now.NameShift = orb.Point{}
		return now
	}
	return now.WithNameAt(at)
}

// SplitLabelPlace gives a split line's moved label to the part that it lies beside.
func SplitLabelPlace(whole, first, second atlas.Feature) (atlas.Feature, atlas.Feature) {
	first.NameShift, second.NameShift = orb.Point{}, orb.Point{}
	switch at, moved := whole.NamePlace(); {
	case !moved:
	case DistanceTo(first, at) <= DistanceTo(second, at):
		first = first.WithNameAt(at)
	default:
		second = second.WithNameAt(at)
	}
	return first, second
}
