package check

import (
	"fmt"
	"slices"

	"pathcrawl/geo/atlas"
)

// floor finds a room that cannot be walked into, a number that is used twice, and floors that lie over each other.
func (k *checker) floor(f atlas.Feature) {
	wayIn := func(fitting atlas.Feature) bool { return fitting.Kind.IsDoorway() || fitting.Kind == atlas.Stairs }
	if k.Underground() && !k.Backdrop().PlayedOn() && f.LeadsTo == "" && !slices.ContainsFunc(k.atlas.Fittings(f), wayIn) {
		k.found(f, f.Spot(), "no door or stairs lead into "+called(f))
	}
	if twins := k.atlas.Named(f.Key()); len(twins) > 1 && twins[0].ID != f.ID {
		k.found(f, f.Spot(), "there is more than one "+f.Key())
	}
	for _, other := range k.atlas.Within(f.Bound()) {
		if !other.Kind.IsFloor() || other.ID >= f.ID || !k.Underground() {
			continue
		}
		if shared, _ := f.Area.Intersection(other.Area); shared != nil && shared.Size() > k.join*k.Sheet().Grid.Size {
			k.found(f, shared.Heart(), fmt.Sprintf("%s lies over %s", called(f), called(other)))
		}
	}
}

// link finds a place that leads to a map which the campaign does not have.
func (k *checker) link(f atlas.Feature) {
	if _, err := k.FindMap(f.LeadsTo); f.LeadsTo != "" && err != nil {
		k.found(f, f.Spot(), fmt.Sprintf("%s leads to %s, which is no map of this campaign", called(f), f.LeadsTo))
	}
}
