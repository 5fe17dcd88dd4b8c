package check

import (
	"fmt"
	"math"
	"slices"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// onBarrier is how near to a barrier, in hexes, a site looks as if it stood on it.
const onBarrier = 0.15

// barriersUnder returns the barriers that a site stands on.
func (k *checker) barriersUnder(site atlas.Feature) []atlas.Feature {
	reach := max(k.join, onBarrier*k.Sheet().Grid.Size)
	return slices.DeleteFunc(k.atlas.Within(site.Point.Bound().Pad(reach)), func(f atlas.Feature) bool {
		return !f.Kind.IsBarrier() || distanceTo(f, site.Point) > reach
	})
}

// checkPassage finds a bridge, a pass or a gate on a barrier that no path crosses there, and that so lets nobody by.
func (k *checker) checkPassage(site atlas.Feature) {
	passes := slices.ContainsFunc(slices.Collect(k.Kinds().Lineage(site.Kind)), func(kind atlas.Kind) bool {
		return kind == atlas.Bridge || kind == "pass" || kind == "gate"
	})
	if !passes || site.False || k.Underground() {
		return
	}
	for _, barrier := range k.barriersUnder(site) {
		crossed := slices.ContainsFunc(k.network.Passages(k.atlas, barrier), func(place *geo.Line) bool {
			_, off := place.Nearest(site.Point)
			return off <= nearMiss*k.Sheet().Grid.Size
		})
		if !crossed {
			k.report(site, site.Point, fmt.Sprintf("%s stands on %s, but no path crosses there, so nobody can: draw one through it", nameOf(site), nameOf(barrier)))
			return
		}
	}
}

// checkCrossing finds a bridge, a ford or a ferry that is near a river, and too far from it to count.
func (k *checker) checkCrossing(site atlas.Feature) {
	// One on a barrier, or at the end of a ferry, is there for that.
	if !route.IsCrossing(k.atlas, site) || len(k.barriersUnder(site)) > 0 ||
		slices.ContainsFunc(k.near(site.Point, k.join), func(f atlas.Feature) bool { return f.Ferry }) {
		return
	}
	var missed atlas.Feature
	least := math.Inf(1)
	for _, f := range k.near(site.Point, max(k.join, nearMiss*k.Sheet().Grid.Size)) {
		if d := distanceTo(f, site.Point); f.Kind == atlas.River && d < least {
			missed, least = f, d
		}
	}
	if missed.ID != 0 && least > k.join+geo.Epsilon {
		k.report(site, site.Point, fmt.Sprintf("%s just misses %s, by %s %s, so it is no crossing: move it on to the river",
			nameOf(site), nameOf(missed), phrase.Figure(least, 2), k.Sheet().Unit))
	}
}
