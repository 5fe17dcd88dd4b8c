package land

import (
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/field"
)

// inferHeights makes the ground rise from the water to the hills and ranges, with winding valleys between.
func (w *watershed) inferHeights() {
	p, g := w.plot, w.ground
	water := field.Distance(p.Lattice, func(i int) bool { return !g.shore.Above(i) || g.rivers.Above(i) })
	forbidden := field.Distance(p.Lattice, func(i int) bool { return !p.allowed.Above(i) || g.barriers.Above(i) })
	valleys, bumps, hills := p.noise(15, 3, 0.4), p.noise(2.6, 0.6, 0.5), g.hills.Blurred(1)
	mouths, walls := w.distanceToMouths(), p.noise(11, 11, 1)
	w.heights = field.Of(p.Lattice, func(i int) float32 {
		at, crag := p.Point(i), w.crags.Values[i]
		height := float32(0.22*math.Sqrt(float64(min(water.Values[i], 12))) + 0.5*math.Sqrt(float64(mouths.Values[i])))
		foot := ramp(crag, -5, 0)
		height += 1.3*foot*foot + 4*ramp(crag, -0.5, 2) + 0.5*hills.Values[i]
		height += (0.9*max(valleys.Values[i], -valleys.Values[i]) + 0.13*bumps.Values[i]) * ramp(water.Values[i], 0, 1.5)
		// A broken rim turns rivers away from the frame or lets them out, so that none runs along it.
		in, wall := float32(inset(at, p.box)), ramp(walls.Values[i], -0.5, 0.4)
		rim := ramp(in, 3+5*wall, 0)
		return height + (0.9*wall*rim*rim+0.15*ramp(in, 1.5, 0))*ramp(water.Values[i], 0, 2) + ramp(forbidden.Values[i], 1.5, 0)
	})
}

// distanceToMouths is how far each point is from where water gathers: the heads of bays and the GM's rivers,
// or with neither, one place on the frame.
func (w *watershed) distanceToMouths() field.Field {
	p, g := w.plot, w.ground
	coastal := func(i int) bool {
		return !g.shore.Above(i) && g.shore.Values[i] > -2*step && p.box.Contains(p.Point(i))
	}
	shelter := p.mask(g.shore.Above).Blurred(5)
	level, outlet := shelter.Level(0.12, coastal), field.Nowhere
	mouth := func(i int) bool { return coastal(i) && shelter.Values[i] >= level || g.rivers.Above(i) || i == outlet }
	if p.count(mouth) == 0 {
		at, _ := p.best(40, func(at orb.Point) float64 {
			return -inset(at, p.box) - 0.4*float64(w.crags.At(at)) - 0.3*geo.Distance(at, p.box.Center())
		})
		outlet = shelter.Index(p.beyondFrame(at))
	}
	return field.Distance(p.Lattice, mouth)
}

// erode deepens the valleys that carry most water, so that they capture their neighbours.
func (w *watershed) erode(roles []field.Role) {
	for range 2 {
		flow := w.heights.Drain(roles).Flow(w.runoff)
		for i, water := range flow.Values {
			flow.Values[i] = float32(math.Sqrt(float64(min(water, 2*greatFlow))))
		}
		for i, wear := range flow.Blurred(2).Values {
			w.heights.Values[i] -= 0.3 * wear
		}
	}
}
