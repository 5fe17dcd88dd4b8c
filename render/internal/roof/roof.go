// Package roof raises a roof on a footprint: every eave slopes up at one pitch,
// and ridges and hips lie where the slopes meet. It knows nothing of colours or maps.
package roof

import (
	"math"

	"pathcrawl/render/internal/plane"
)

// A Roof is a cone, or a set of slopes.
type Roof struct {
	eaves []eave
	// Centre and Radius are those of a round roof. Any other has no radius.
	Centre plane.Point
	Radius float64
}

type eave struct {
	from, heading, inward plane.Point
	length                float64
	// splay is how fast the slope is cut back beyond each end: slowly in a valley, and at once at a hip.
	splay [2]float64
}

// New raises a roof on some chains of eaves, which end where they start if they are whole. If
// gabled is set, a roof of four sides has its ridge carried out to the two shorter.
func New(chains [][]plane.Point, inside func(plane.Point) bool, gabled bool) Roof {
	if r, ok := cone(chains); ok {
		return r
	}
	var r Roof
	for _, chain := range chains {
		r.eaves = append(r.eaves, eavesOf(chain, inside)...)
	}
	if e := r.eaves; gabled && len(chains) == 1 && len(e) == 4 && e[0].heading.Dot(e[2].heading) < -0.9 && e[1].heading.Dot(e[3].heading) < -0.9 {
		if e[0].length+e[2].length < e[1].length+e[3].length-1e-3 {
			e = e[1:]
		}
		r.eaves = []eave{e[0], e[2]}
		r.eaves[0].splay, r.eaves[1].splay = [2]float64{}, [2]float64{}
	}
	return r
}

// cone finds whether a footprint is one ring of many corners, all about as far from its middle.
func cone(chains [][]plane.Point) (Roof, bool) {
	const leastCorners, leastShare = 10, 0.9
	if len(chains) != 1 || len(chains[0]) <= leastCorners || chains[0][0] != chains[0][len(chains[0])-1] {
		return Roof{}, false
	}
	centre := plane.Around(chains[0]...).Middle()
	least, most := math.Inf(1), 0.0
	for _, p := range chains[0] {
		least, most = min(least, p.Sub(centre).Len()), max(most, p.Sub(centre).Len())
	}
	return Roof{Centre: centre, Radius: most}, least > leastShare*most
}

func eavesOf(chain []plane.Point, inside func(plane.Point) bool) (eaves []eave) {
	const hip, leastValley = 20, 0.5
	longest := 0
	for i, to := range chain[1:] {
		run := to.Sub(chain[i])
		eaves = append(eaves, eave{from: chain[i], heading: run.Unit(), inward: run.Unit().Perpendicular(), length: run.Len(), splay: [2]float64{hip, hip}})
		if run.Len() > eaves[longest].length {
			longest = i
		}
	}
	if len(eaves) == 0 {
		return nil
	}
	probe := eaves[longest]
	if !inside(probe.from.Add(probe.heading.Mul(probe.length / 2)).Add(probe.inward.Mul(probe.length / 40))) {
		for i := range eaves {
			eaves[i].inward = eaves[i].inward.Mul(-1)
		}
	}
	for i := range eaves {
		before, after := &eaves[i], &eaves[(i+1)%len(eaves)]
		if sin := -after.heading.Dot(before.inward); sin > 0 {
			valley := min(max((1+after.heading.Dot(before.heading))/sin, leastValley), hip)
			before.splay[1], after.splay[0] = valley, valley
		}
	}
	return eaves
}

// A Slope is the roof over one place.
type Slope struct {
	// Down is a step of one pixel toward the eave.
	Down plane.Point
	// Up is the pixels from the eave, and Along those along it.
	Up, Along float64
	// Crease is the pixels to the nearest ridge, hip or valley.
	Crease float64
	// Ribbed is set if that is only a rib of a cone.
	Ribbed bool
}

// At is the slope over a place on the footprint.
func (r Roof) At(p plane.Point) Slope {
	if r.Radius > 0 {
		// A smooth cone would look like a ball, so it has ribs.
		const sector = 2 * math.Pi / 12
		out := p.Sub(r.Centre)
		angle := math.Atan2(out.Y, out.X) / sector
		down := plane.Polar(1, (math.Floor(angle)+0.5)*sector)
		return Slope{down, r.Radius - out.Len(), out.Dot(down.Perpendicular()), out.Len() * sector * math.Abs(angle-math.Round(angle)), true}
	}
	lowest, next := math.Inf(1), math.Inf(1)
	var own, other *eave
	for i := range r.eaves {
		e := &r.eaves[i]
		step := p.Sub(e.from)
		along, up := step.Dot(e.heading), step.Dot(e.inward)
		if up < -1 {
			continue
		}
		if beyond := max(-along*e.splay[0], (along-e.length)*e.splay[1]); beyond > up {
			// Past a valley it rises faster than its neighbour, so that the two meet in a line.
			up += 2 * (beyond - up)
		}
		if up < lowest {
			own, other, lowest, next = e, own, up, lowest
		} else if up < next {
			other, next = e, up
		}
	}
	if own == nil {
		return Slope{Crease: math.Inf(1)}
	}
	s := Slope{own.inward.Mul(-1), lowest, p.Sub(own.from).Dot(own.heading), math.Inf(1), false}
	// Slopes that all but agree, as on a curved wall, meet with no line.
	const leastFold = 0.45
	if other != nil {
		if fold := own.inward.Sub(other.inward).Len(); fold > leastFold {
			s.Crease = (next - lowest) / fold
		}
	}
	return s
}
