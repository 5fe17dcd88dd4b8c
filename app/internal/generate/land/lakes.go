package land

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/field"
)

// addLakes floods a few stretches of valley in bare country.
func (w *watershed) addLakes(d field.Drainage) {
	p, g := w.plot, w.ground
	flow := d.Flow(w.runoff)
	barred := func(i int) bool { return p.taken(g, i) || g.built(i) || g.rivers.Above(i) || g.shore.Values[i] < 1.2 }
	room := field.Distance(p.Lattice, func(i int) bool { return barred(i) || g.lakes.Above(i) || inset(p.Point(i), p.box) < 0.7 })
	places := slices.DeleteFunc(slices.Clone(d.Order), func(i int) bool {
		return flow.Values[i] < riverFlow/2 || room.Values[i] < 0.8 || !g.bare.Above(i)
	})
	lakes, apart := field.New(p.Lattice, -9), field.Distance(p.Lattice, g.lakes.Above)
	var made []orb.Point
	wanted, radius := int(p.count(func(i int) bool { return g.bare.Above(i) && !barred(i) })/300*climateOf(p).lakes*p.roll(0.4, 1.6)+0.6), p.roll(0.75, 1.45)
	for try := 0; try < 10*wanted && len(made) < wanted && len(places) > 0; try++ {
		i := places[p.dice.IntN(len(places))]
		if apart.Values[i] < 6 || slices.ContainsFunc(made, func(at orb.Point) bool { return geo.Distance(at, p.Point(i)) < 7 }) {
			continue
		}
		made = append(made, p.Point(i))
		length := int(p.roll(3.2, 5) * radius / step)
		for k := 0; k < length && i != field.Nowhere && room.Values[i] > 0.5; k, i = k+1, d.Down[i] {
			width := min(radius*(0.3+0.6*math.Sin(math.Pi*float64(k)/float64(length))), 0.7*float64(room.Values[i]))
			lakes.Cone(p.Point(i), width, 1)
			if p.dice.IntN(9) == 0 {
				p.limb(lakes, p.Point(i), p.roll(0, 2*math.Pi), 2.3*width, 0.75*width, 1)
			}
		}
		radius = p.roll(0.55, 0.95)
	}
	if len(made) == 0 {
		return
	}
	lakes = lakes.Warped(field.NewWarp(p.dice, 1.5, 0.5, 0.36))
	p.lay(g, atlas.Lake, lakes, 0.6, barred)
}

// closeBasin gives water that cannot leave the scope a lake to end in: one that is there, or a new one on the lowest open ground.
func (w *watershed) closeBasin() {
	p, g, roles := w.plot, w.ground, w.roles()
	d := w.heights.Drain(roles)
	trapped := func(i int) bool {
		return (roles[i] == field.Slope || roles[i] == field.Pool) && d.Down[i] == field.Nowhere
	}
	if p.count(func(i int) bool { return trapped(i) && w.runoff.Above(i) }) < 4*riverFlow {
		return
	}
	if p.count(func(i int) bool { return trapped(i) && g.lakes.Above(i) }) == 0 {
		barred := func(i int) bool { return !trapped(i) || p.taken(g, i) || g.built(i) }
		room, lake := field.Distance(p.Lattice, barred), field.New(p.Lattice, -9)
		lowest, _ := p.best(200, func(at orb.Point) float64 { return float64(3*min(room.At(at), 2) - w.heights.At(at)) })
		p.limb(lake, lowest, p.grain, 2.2, p.roll(0.8, 1.2), 1)
		p.lay(g, atlas.Lake, lake.Warped(field.NewWarp(p.dice, 1.5, 0.5, 0.36)), 0.6, barred)
	}
	w.closed = p.mask(func(i int) bool { return trapped(i) && g.lakes.Above(i) })
}
