package paint

import (
	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// A desert draws one sandy waste: seas of dunes with stony ground between, and scrub round its edge.
type desert struct {
	*scatter
	terrain *terrain
	// sand is high where the dunes are.
	sand field.Pattern
}

func newDesert(s *scatter, t *terrain) *desert {
	return &desert{s, t, anchorOf(s.Stage).Between(92, 36*s.Unit, 260*s.Unit).Stretched(1.5)}
}

func (d *desert) plant() {
	d.dunes()
	d.stones()
	if closeness(d.Stage) > 0 {
		d.scrub()
	}
}

func (d *desert) isBare(p plane.Point) bool {
	return !d.under(p, 0, theme.Peaks, theme.Hills, theme.Reeds, theme.Trees, theme.Palms)
}

func (d *desert) dunes() {
	across, down := 36.0, 15.0
	if d.Style.Plants.Hand == theme.Brushed || closeness(d.Stage) > 0.5 {
		across, down = 32, 12.5
	}
	for p := range d.spots(across, down, plantSpread) {
		st, ok := d.stamp(p, d.terrain, -5)
		sand := d.sand.At(p.at)
		bears := min(p.Between(26, 42)+22*sand, 50, 16+1.6*d.terrain.Edge(p.at)/d.Unit, 2.6*d.landscape.clearance(p.at)/d.Unit)
		if ok && d.isBare(p.at) && bears >= 20 && p.chance(0.62+1.3*sand) {
			st.Width, st.Shape = uint8(20+6*int((bears-20)/6)), st.Shape%(symbol.Shapes/2)
			d.add(st, symbol.Dune, flat)
		}
	}
}

func (d *desert) stones() {
	for p := range d.spots(10, 8, 10) {
		st, ok := d.stamp(p, d.terrain, -2)
		if ok && d.landscape.clearance(p.at) > 5*d.Unit && p.chance(0.36-0.7*d.sand.At(p.at)) {
			st.opacity *= 0.75
			d.add(st, symbol.Stones, flat)
		}
	}
}

// scrub grows on both sides of the desert's edge, and by its rivers.
func (d *desert) scrub() {
	u := d.Unit
	for p := range d.spots(11, 8.5, 12) {
		st, ok := d.stamp(p, d.terrain, fringeReach)
		if !ok || st.Sketch || d.landscape.clearance(p.at.Add(plane.XY(0, 4*u))) < 4*u || !d.isBare(p.at) {
			continue
		}
		share := d.terrain.fringe(d.scatter, p.at) * plane.Ramp(d.terrain.SignedEdge(p.at), 16*u, -2*u)
		if d.terrain.Depth(p.at) > 0 {
			share = max(share, plane.Ramp(d.landscape.banks.At(p.at), 16*u, 6*u))
		}
		switch {
		case !p.chance(share * (0.5 + 0.4*d.drifts(p.at, 93, 16))):
		case p.chance(0.42):
			d.addLoneTree(p, symbol.Bush, symbol.Young-symbol.Stature(p.Pick(2)))
		default:
			st.opacity *= 0.6
			d.add(st, symbol.Tuft, flat)
		}
	}
}
