package check

import (
	"fmt"
	"slices"

	"pathcrawl/geo/atlas"
)

// checkFloor finds a room that cannot be walked into, a number that is used twice, and floors that lie over each other.
func (k *checker) checkFloor(f atlas.Feature) {
	wayIn := func(fitting atlas.Feature) bool { return fitting.Kind.IsDoorway() || fitting.Kind == atlas.Stairs }
	if k.Underground() && !k.Backdrop().PlayedOn() && f.LeadsTo == "" && !slices.ContainsFunc(k.atlas.Fittings(f), wayIn) {
		k.report(f, f.Spot(), "no door or stairs lead into "+nameOf(f))
	}
	if sameKey := k.atlas.Named(f.Key()); len(sameKey) > 1 && sameKey[0].ID != f.ID {
		k.report(f, f.Spot(), "there is more than one "+f.Key())
	}
	for _, other := range k.atlas.Within(f.Bound()) {
		if !other.Kind.IsFloor() || other.ID >= f.ID || !k.Underground() {
			continue
		}
		if shared, _ := f.Area.Intersection(other.Area); shared != nil && shared.Size() > k.join*k.Sheet().Grid.Size {
			k.report(f, shared.Heart(), fmt.Sprintf("%s lies over %s", nameOf(f), nameOf(other)))
		}
	}
}

// checkLink finds a place that leads to a map which the campaign does not have.
func (k *checker) checkLink(f atlas.Feature) {
	if _, err := k.FindMap(f.LeadsTo); f.LeadsTo != "" && err != nil {
		k.report(f, f.Spot(), fmt.Sprintf("%s leads to %s, which is no map of this campaign", nameOf(f), f.LeadsTo))
	}
}
