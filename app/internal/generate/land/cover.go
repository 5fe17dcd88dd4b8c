package land

import (
	"math"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/field"
)

// addCovers lays the climate's terrains on bare ground, each where it scores most.
func (p *plot) addCovers(g *ground, crags, rain field.Field) {
	c, kinds := climateOf(p), p.job.Atlas().Kinds()
	bare := p.count(func(i int) bool { return g.bare.Above(i) && g.shore.Above(i) && p.allowed.Above(i) })
	if bare == 0 {
		return
	}
	water := field.Distance(p.Lattice, func(i int) bool { return g.rivers.Above(i) || g.lakes.Above(i) })
	sites, vast := field.Distance(p.Lattice, g.sites.Above), p.vastness()
	coarseness := p.roll(1, 1.8)
	for _, v := range c.covers {
		share := (v.share + (v.vastShare-v.share)*vast) * p.roll(0.8, 1.4)
		if share == 0 || p.dice.Float64() < v.rarity*(1-vast) {
			continue
		}
		row := kinds.Row(v.kind)
		barren := row.Barren != nil && *row.Barren
		hard := barren || v.kind == atlas.Swamp
		barred := func(i int) bool {
			return p.taken(g, i) || sites.Values[i] < 0.3 || hard && g.built(i) || barren && g.rivers.Above(i)
		}
		free := func(i int) bool { return g.bare.Above(i) && !barred(i) }
		score := p.noise(v.patch*coarseness, 1, 0.6)
		for i := range score.Values {
			north := float32(p.Point(i)[1]/p.box.Max[1]-0.5) * float32(1+vast)
			score.Values[i] += v.wet*rain.Values[i] + v.high*ramp(crags.Values[i], -5, 0) + v.north*north +
				v.riverside*ramp(water.Values[i], 1.8, 0) + v.seaside*ramp(g.shore.Values[i], 3, 0) + 0.16*p.fray.Values[i]
		}
		level := score.Level(min(share*bare/max(p.count(free), 1), 0.7), func(i int) bool { return free(i) && p.box.Contains(p.Point(i)) })
		for i := range score.Values {
			score.Values[i] = min(2*(score.Values[i]-level), 2*g.bare.Values[i]-1)
		}
		p.lay(g, v.kind, score, 0.35*v.patch, barred)
	}
	p.addCopses(g, c.copse)
	if p.dice.Float64() < c.reefs*(1-vast) {
		p.addReefs(g)
	}
}

// addCopses puts a small patch in each wide stretch that is still open, so that no country is left bare.
func (p *plot) addCopses(g *ground, kind atlas.Kind) {
	apart := field.Distance(p.Lattice, g.terrain.Above)
	copses, near := field.New(p.Lattice, -9), field.New(p.Lattice, -9)
	for _, least := range []float32{widestGap, 0.8 * widestGap, 0.6 * widestGap} {
		for i, gap := range apart.Values {
			if gap < least || near.Above(i) || !g.bare.Above(i) || !p.isInterior(g, i) || p.taken(g, i) {
				continue
			}
			at, radius := ahead(p.Point(i), p.roll(0, 2*math.Pi), 0.5), p.roll(0.65, 1.05)
			p.limb(copses, at, p.roll(0, 2*math.Pi), 2*radius, radius, 1)
			near.Cone(at, widestGap+0.3, 0)
		}
	}
	copses = copses.Warped(field.NewWarp(p.dice, 1.6, 0.5, 0.45))
	p.lay(g, kind, copses, 0.6, func(i int) bool { return p.taken(g, i) || g.sites.Above(i) })
}

// addReefs lays a few off bare coasts.
func (p *plot) addReefs(g *ground) {
	where := p.noise(4.5, 2, 0.5)
	shape := field.Of(p.Lattice, func(i int) float32 {
		off := g.shore.Values[i] + 1.1 + 0.3*p.fray.Values[i]
		return min(0.5-max(off, -off), 2*(where.Values[i]-0.47), 2*g.bare.Values[i]-1)
	})
	p.lay(g, atlas.Reef, shape, 1, func(i int) bool { return g.shore.Above(i) || !p.allowed.Above(i) || g.reefs.Above(i) || g.built(i) })
}
