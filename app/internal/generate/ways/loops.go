package ways

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

// closeLoops builds a way between each pair of neighbours, one of them fresh, who would otherwise have a long way round.
func (b *builder) closeLoops(sites, fresh []atlas.Feature) {
	const longest, detour = 9, 0.85
	isFresh := map[orb.Point]bool{}
	for _, site := range fresh {
		isFresh[site.Point] = true
	}
	for _, p := range neighbours(sites, b.job.Atlas().Sheet().Frame) {
		if (isFresh[p.from] || isFresh[p.to]) && p.length() < longest*b.Hex {
			q := b.between(p)
			q.byLink = func(_ int, l link) float64 { return detour * l.hexes }
			b.build(q, nil)
		}
	}
}

// A bargain is what makes a second way worth building: the most that it may cost, and the fewest hexes that it must save.
type bargain struct{ cost, saved float64 }

// openUp gives a second way out to those of some settlements that have one. While too few of all have two, it takes worse bargains.
func (b *builder) openUp(settlements []atlas.Feature) {
	const enough = 0.7
	all := b.sites(func(f atlas.Feature) bool { return isStop(f) && b.job.Atlas().Kinds().Row(f.Kind).Settlement })
	deadEnds := len(slices.DeleteFunc(slices.Clone(all), func(f atlas.Feature) bool { return b.waysOut(f) > 1 }))
	for round, terms := range []bargain{{18, 4}, {24, 1.5}, {45, 0}} {
		for _, site := range settlements {
			if round > 0 && float64(deadEnds) <= (1-enough)*float64(len(all)) {
				return
			}
			if b.waysOut(site) == 1 && b.loopFrom(site.Point, terms) {
				deadEnds--
			}
		}
	}
}

// loopFrom gives a place another way out, if there is one on some terms.
func (b *builder) loopFrom(at orb.Point, terms bargain) bool {
	// winding is how much longer than a straight line any way is taken to be.
	const winding = 1.6
	from := b.Index(at)
	byWays := map[int]float64{}
	b.find(query{from: from, limit: winding*terms.cost + terms.saved, byLink: func(_ int, l link) float64 { return l.hexes }, isGoal: func(i int) bool {
		byWays[i] = b.costTo(i)
		return false
	}})
	return b.build(query{from: from, limit: terms.cost, sails: !b.model.Secret, isGoal: func(i int) bool {
		round, reached := byWays[i]
		return slices.ContainsFunc(b.nodes[i].links, b.follows) && (!reached || round > winding*b.hexesBetween(at, b.nodes[i].at)+terms.saved)
	}}, nil)
}
