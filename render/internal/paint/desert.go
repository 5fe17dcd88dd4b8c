package paint

import (
	"cmp"
	"slices"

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
	if d.hasGreatDunes() && d.terrain.IsNear(d.box, 2*d.Unit) {
		d.greatDunes()
	}
	d.dunes()
	d.stones()
	if closeness(d.Stage) > 0 {
		d.scrub()
	}
}

func (d *desert) isBare(p plane.Point) bool {
	return !d.under(p, 0, theme.Peaks, theme.Hills, theme.Reeds, theme.Trees, theme.Palms)
}

// hasGreatDunes reports whether the heart of the desert has dunes that are painted, and keep their places.
func (d *desert) hasGreatDunes() bool {
	hand := d.Style.Plants.Hand
	return closeness(d.Stage) > 0.5 && d.Style.HasWashes() && (hand == theme.Painted || hand == theme.Brushed)
}

func (d *desert) greatDunes() {
	const widest = 76 // units from the top of a dune to its end
	u, style, fade := d.Unit, d.Style.ForTerrain(d.terrain.look.Paint), d.fadeWidth()
	room := d.sampleCoarsely(func(p plane.Point) float64 {
		others := d.depthIn(p, theme.Peaks, theme.Hills, theme.Reeds, theme.Trees, theme.Palms)
		for _, rougher := range d.terrain.rougher {
			others = max(others, rougher.Depth(p))
		}
		return plane.Ramp(min(d.terrain.Depth(p), 4*u-others), 0, 16*u) * d.terrain.Visibility(p, fade) * plane.Ramp(d.landscape.clearance(p), 0, 10*u)
	})
	var dunes []swell
	for seed := range anchorOf(d.Stage).Seeds(94, d.box.Pad(widest*u), 31*u) {
		if seed.Between(0, 1) < 0.8+0.8*d.sand.At(seed.At) {
			dune := swellOf(&seed, 27*u, widest*u, 0.36)
			dune.sharp = true
			dunes = append(dunes, dune)
		}
	}
	slices.SortFunc(dunes, func(a, b swell) int { return cmp.Compare(a.top.Y, b.top.Y) })
	how, strength := newShading(d.canvas, style.Ground.Straw.Mix(d.terrain.look.Paint.Colour, 0.25), style.Relief.DuneShade.Mix(style.Relief.Clay, 0.4), room), 0.72
	if style.Plants.Hand == theme.Brushed {
		strength = 1.05
	}
	for _, dune := range dunes {
		how.paint(dune, strength)
	}
}

func (d *desert) dunes() {
	lesser := d.hasGreatDunes()
	for p := range d.spots(34, 14, plantSpread) {
		st, ok := d.stamp(p, d.terrain, -5)
		sand := d.sand.At(p.at)
		bears := min(p.Between(26, 42)+22*sand, 50, 16+1.6*d.terrain.Edge(p.at)/d.Unit, 2.6*d.landscape.clearance(p.at)/d.Unit)
		share := 0.7 + sand
		if lesser {
			bears, share = min(bears, 30), 0.1+0.4*plane.Ramp(d.terrain.Depth(p.at), 20*d.Unit, 8*d.Unit)
		}
		if ok && d.isBare(p.at) && bears >= 20 && p.chance(share) {
			st.Width, st.Shape = uint8(20+6*int((bears-20)/6)), st.Shape%(symbol.Shapes/2)
			d.add(st, symbol.Dune, flat)
		}
	}
}

func (d *desert) stones() {
	for p := range d.spots(10, 8, 10) {
		st, ok := d.stamp(p, d.terrain, -2)
		if ok && d.landscape.clearance(p.at) > 5*d.Unit && p.chance(0.24-0.6*d.sand.At(p.at)) {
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
