package ways

import (
	"slices"

	"pathcrawl/geo/atlas"
)

// leadTo draws a path to a site that lies off the ways, from the road or trail that is soonest reached.
// If only a ferry will serve, and the site is no secret, it gets one.
func (b *builder) leadTo(site atlas.Feature) {
	const farthest = 40
	from := b.Index(site.Point)
	here := &b.nodes[from]
	if here.isAnchor() {
		b.drawStraightTo(site, 2*b.pace())
		return
	}
	was := *here
	here.at, here.wet = site.Point, false
	q := query{from: from, limit: farthest, isGoal: func(i int) bool { return b.nodes[i].onWay() }}
	if b.build(q, (*course).reverse) || site.Secret {
		here.at, here.wet = was.at, was.wet
		return
	}
	model := b.model
	b.model.Tier, q.sails, q.limit = atlas.Local, true, 0
	b.build(q, nil)
	b.model = model
}

func (c *course) reverse() {
	slices.Reverse(c.points)
	slices.Reverse(c.pinned)
}

// addSecretWays leads a secret trail to every other secret site, and gives a few of the job's own sites a secret short cut.
func (b *builder) addSecretWays() {
	const sitesToAShortCut, longestShortCut = 25, 12
	b.model = atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, Secret: true}
	// Going by the id, and not by the dice, leaves the same sites without one however often a map is filled.
	for _, site := range b.unreached(b.sites(func(f atlas.Feature) bool { return f.Secret && f.ID%2 == 0 })) {
		b.leadTo(site)
	}
	stops := b.sites(func(f atlas.Feature) bool { return isStop(f) && b.job.Made(f.ID) && f.Tier == atlas.Local })
	wanted := (len(stops) + sitesToAShortCut/2) / sitesToAShortCut
	for _, k := range b.dice.Perm(len(stops)) {
		if wanted > 0 && b.waysOut(stops[k]) == 1 && b.loopFrom(stops[k].Point, longestShortCut) {
			wanted--
		}
	}
}
