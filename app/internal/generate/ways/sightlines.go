package ways

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

// seenFrom is the nearest point of a road or trail to a site, if the site shows from there with no sight line.
func seenFrom(a *atlas.Atlas, site atlas.Feature) (foot orb.Point, seen bool) {
	return nearestHighway(a, site.Point, cmp.Or(site.Sight, a.Sheet().Ranges.Sight))
}

// leadFromHalt draws a sight line to a site from one of some halts that is near, or else from anywhere. It returns the halts that are left.
func (b *builder) leadFromHalt(site atlas.Feature, halts []halt) []halt {
	const longest, dearest = 3.3, 11
	_, seen := seenFrom(b.job.Atlas(), site)
	for k, h := range halts {
		if !seen && b.hexesBetween(h.at, site.Point) < longest && b.leadFrom(site, query{limit: dearest, isGoal: func(i int) bool { return i == h.node }}) {
			return slices.Delete(halts, k, k+1)
		}
	}
	b.leadTo(site)
	return halts
}

// leadTo draws a path to a site that lies off the ways, from the road or trail that is soonest reached.
// If only a ferry will serve, and the site is no secret, it gets one.
func (b *builder) leadTo(site atlas.Feature) {
	const dearest = 40
	if b.nodes[b.Index(site.Point)].isAnchor() {
		b.drawStraightTo(site, 2*b.PlotWidth())
		return
	}
	q := query{limit: dearest, isGoal: func(i int) bool { return b.nodes[i].onWay() }}
	if b.leadFrom(site, q) || site.Secret {
		return
	}
	model := b.model
	b.model.Tier, q.sails, q.limit = atlas.Local, true, 0
	b.leadFrom(site, q)
	b.model = model
}

// leadFrom builds from a query's goal to a site that has no node of its own, and reports whether it could.
func (b *builder) leadFrom(site atlas.Feature, q query) bool {
	q.from = b.Index(site.Point)
	here := &b.nodes[q.from]
	if here.isAnchor() {
		return false
	}
	at, wet := here.at, here.wet
	here.at, here.wet = site.Point, false
	built := b.build(q, (*course).reverse)
	if !here.onWay() {
		here.at, here.wet = at, wet
	}
	return built
}

func (c *course) reverse() {
	slices.Reverse(c.points)
	slices.Reverse(c.pinned)
}

// addSecretWays leads a secret trail to every other secret site, and gives a few of the job's own sites a secret short cut.
// On a map that the GM has finished, the GM's secrets get none.
func (b *builder) addSecretWays(finished bool) {
	const sitesToAShortCut = 25
	b.model = atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, Secret: true}
	// Going by the id, and not by the dice, leaves the same sites without one however often a map is filled.
	for _, site := range b.unreached(b.sites(func(f atlas.Feature) bool { return f.Secret && f.ID%2 == 0 && (!finished || b.job.Made(f.ID)) })) {
		b.leadTo(site)
	}
	stops := b.sites(func(f atlas.Feature) bool { return isStop(f) && b.job.Made(f.ID) && f.Tier == atlas.Local })
	wanted := (len(stops) + sitesToAShortCut/2) / sitesToAShortCut
	for _, k := range b.dice.Perm(len(stops)) {
		if wanted > 0 && b.waysOut(stops[k]) == 1 && b.loopFrom(stops[k].Point, bargain{cost: 12, saved: 4}) {
			wanted--
		}
	}
}
