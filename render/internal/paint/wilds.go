package paint

import (
	"iter"
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
)

// stampsIn yields the stamps of a lattice that lie some units inside a terrain, and as far from any way, site or shore.
func (s *scatter) stampsIn(t *terrain, across, down, margin float64) iter.Seq2[*spot, stamp] {
	return func(yield func(*spot, stamp) bool) {
		for p := range s.spots(across, down, plantSpread) {
			if st, ok := s.stamp(p, t, -margin/2); ok && s.landscape.clearance(p.at) > margin*s.Unit && !yield(p, st) {
				return
			}
		}
	}
}

// drifts is a smooth field from -1 to 1, in level bands some units apart, as ground is seen from the side.
func (s *scatter) drifts(p plane.Point, salt int, size float64) float64 {
	return s.Random.With(salt).Noise(plane.XY(0.5*p.X, p.Y), size*s.Unit)
}

// snags stand apart, so that each shows its bare limbs.
func (s *scatter) snags(t *terrain) {
	for p, st := range s.stampsIn(t, 11.5, 8.4, 5) {
		if !s.crowdedOut(p, false) && p.chance(0.8+0.5*s.drifts(p.at, 40, 26)) {
			st.foot += 3 * s.Unit
			s.add(st, symbol.Snag, upright)
		}
	}
}

// toadstools grow in troops of one colour, the tallest in the heart of the wood.
func (s *scatter) toadstools(t *terrain) {
	for p, st := range s.stampsIn(t, 10.4, 7.6, 5) {
		if s.crowdedOut(p, false) || !p.chance(0.82+0.5*s.drifts(p.at, 41, 22)) {
			continue
		}
		room := min(t.Edge(p.at), s.landscape.clearance(p.at)) / s.Unit
		st.Width = uint8(6 + 2*p.Pick(3))
		if room > 11 && p.chance(0.2) {
			st.Width = uint8(14 + 4*p.Pick(2))
		}
		st.Shape %= symbol.Shapes / 2
		st.Tone = uint8(min(max(2+2.4*s.drifts(p.at, 42, 24)+p.Between(-0.8, 0.8), 0), 3))
		st.foot += 3 * s.Unit
		s.add(st, symbol.Toadstool, upright)
	}
}

func (s *scatter) buttes(t *terrain) {
	for p, st := range s.stampsIn(t, 27, 14.5, 5) {
		chain := s.crest(p.at, 43, 56)
		bears := min(p.Between(13, 27)+14*chain, 14+1.4*t.Edge(p.at)/s.Unit, 2.4*s.landscape.clearance(p.at)/s.Unit)
		if bears >= 13 && p.chance(0.55+0.4*chain) {
			st.Width = uint8(13 + 5*int((bears-13)/5))
			st.foot += 2 * s.Unit
			s.add(st, symbol.Butte, upright)
		}
	}
	s.pebbles(t, 0.5)
}

// pebbles strews small stones over a share of a terrain.
func (s *scatter) pebbles(t *terrain, share float64) {
	for p, st := range s.stampsIn(t, 12, 9, 5) {
		if p.chance(share) {
			st.opacity *= 0.7
			s.add(st, symbol.Stones, flat)
		}
	}
}

func (s *scatter) heather(t *terrain) {
	for p, st := range s.stampsIn(t, 14, 8.6, 6) {
		switch bloom := s.drifts(p.at, 44, 22); {
		case p.chance(0.4 + 0.7*bloom):
			s.add(st, symbol.Heather, flat)
		case p.chance(0.36):
			st.opacity *= 0.75
			s.add(st, symbol.Tuft, flat)
		}
	}
	for p, st := range s.stampsIn(t, 62, 36, 13) {
		if p.chance(0.6) {
			s.add(st, symbol.Tor, upright)
		}
	}
}

func (s *scatter) longGrass(t *terrain) {
	for p, st := range s.stampsIn(t, 19, 10, 7) {
		if p.chance(0.56 + 0.7*s.drifts(p.at, 45, 17)) {
			st.opacity *= p.Between(0.6, 0.95)
			s.add(st, symbol.LongGrass, flat)
		}
	}
}

// sward marks a terrain that is like plains with tufts and stones, so that it is more than a flat colour, and shows in black ink.
func (s *scatter) sward(t *terrain) {
	for p, st := range s.stampsIn(t, 15, 10.5, 6) {
		if s.overgrown(p.at, t) {
			continue
		}
		st.opacity *= p.Between(0.55, 0.9)
		if p.chance(0.4 + 0.5*s.drifts(p.at, 69, 26)) {
			s.add(st, symbol.Tuft, flat)
		} else if p.chance(0.4) {
			s.add(st, symbol.Stones, flat)
		}
	}
}

// stipple dots a terrain whose colour the style cannot show, so that it differs from the one that it is like.
func (s *scatter) stipple(t *terrain) {
	if t.look.Stipple == 0 {
		return
	}
	for p := range s.spots(3.3, 2.9, 2) {
		if t.Depth(p.at) > 0 && p.chance(t.look.Stipple*t.Visibility(p.at, s.fadeWidth())) && s.landscape.clearance(p.at) > 2*s.Unit && !s.overgrown(p.at, t) {
			s.mask.Dot(p.at, 0.85*s.Unit, 1)
		}
	}
	s.mask.Paint(s.image, s.Style.Ink, 1)
}

// overgrown reports whether any rougher terrain covers a place.
func (s *scatter) overgrown(p plane.Point, t *terrain) bool {
	return slices.ContainsFunc(t.rougher, func(other *terrain) bool { return other.Depth(p) > 0 })
}

// crevasses run in fields that share a tilt, and break into towers where they are thickest.
func (s *scatter) crevasses(t *terrain) {
	s.iceCliff(t)
	for p, st := range s.stampsIn(t, 22, 14, 12) {
		switch strain := s.drifts(p.at, 46, 30); {
		case p.chance(0.22 + 0.55*strain):
			s.add(st, symbol.Seracs, upright)
		case p.chance(0.62 + 0.4*strain):
			st.Tone = uint8(min(max(2+2.6*s.Random.With(47).Noise(p.at, 70*s.Unit), 0), 3))
			s.add(st, symbol.Crevasses, flat)
		}
	}
}

// iceCliff hatches a glacier's edge with upright strokes, longest where it faces the viewer.
func (s *scatter) iceCliff(t *terrain) {
	u := s.Unit
	for col, row := range s.cells(2.3, 3, 4) {
		r := s.Random.With(53).With(col).With(row)
		x := (float64(col) + r.Between(0, 0.5)) * 2.3 * u
		upper, lower := plane.XY(x, float64(row)*3*u), plane.XY(x, float64(row+1)*3*u)
		above, below := t.Depth(upper), t.Depth(lower)
		if above*below >= 0 {
			continue
		}
		foot := upper.Lerp(lower, above/(above-below))
		if t.Limit(foot) < s.fadeWidth() || s.landscape.clearance(foot) < 2*u || s.overlaid(foot, t) {
			continue
		}
		top := foot.Sub(plane.XY(0, r.Between(2.5, 6)*u))
		if below > 0 {
			top = foot.Add(plane.XY(0, r.Between(1.6, 3.2)*u))
		}
		s.scratch.Stroke(foot, top, 2.6*u, 1)
		s.mask.Stroke(foot, top, 0.5*u, 1)
	}
	s.scratch.Paint(s.image, s.Style.ForTerrain(t.look.Paint).Relief.Ice, 0.6)
	colour, opacity := s.Style.Tint(s.Style.Water.Ink, 0.7)
	s.mask.Paint(s.image, colour, opacity)
}

// lava is a crust of plates, with fire showing between those that are still hot.
func (s *scatter) lava(t *terrain) {
	room, relief := s.roomIn(t), s.Style.Relief
	cracks := s.cracks(13, 8.6)
	heat := func(c crack) float64 { return s.drifts(c.line[0], 48, 17) }
	hot := func(least, most float64) func(crack) float64 {
		return func(c crack) float64 { return plane.Ramp(heat(c), -0.2, 0.45) * (least + (most-least)*c.luck) }
	}
	s.inkCracks(cracks, room, relief.Ember, 0.2, hot(4, 6))
	s.inkCracks(cracks, room, s.Style.Ink, 0.6, func(c crack) float64 { return 0.2 + 0.4*c.luck + hot(0.3, 1.7)(c) })
	if !s.Style.Medium.TwoTone {
		s.inkCracks(cracks, room, relief.Ember, 1, hot(0.3, 1.8))
		s.inkCracks(cracks, room, s.Style.Buildings.Gold.Mix(s.Style.Paper, 0.3), 0.95, func(c crack) float64 { return 0.8 * c.luck * plane.Ramp(heat(c), 0.25, 0.6) })
	}
	s.pebbles(t, 0.7)
	for p, st := range s.stampsIn(t, 58, 38, 14) {
		if p.chance(0.6) {
			s.add(st, symbol.Vent, upright)
		}
	}
}

// saltCrust is a fine net of ridges, which comes and goes.
func (s *scatter) saltCrust(t *terrain) {
	s.inkCracks(s.cracks(10.5, 5.6), s.roomIn(t), s.Style.Ink.Mix(s.Style.Relief.DuneShade, 0.3), 0.55, func(c crack) float64 {
		return 0.5 * plane.Ramp(s.drifts(c.line[0], 49, 14)+0.5*c.luck, 0, 0.3)
	})
}

// reefs paints the terrains that lie in the water, over the water and nowhere else.
func (c *canvas) reefs() {
	for _, t := range c.landscape.reefs {
		if !t.IsNear(c.box, 22*c.Unit) {
			continue
		}
		c.drawOnWater(func() {
			if c.Style.HasWashes() {
				c.terrainWash(t.Region, &t.look)
			} else {
				// Bare paper parts a reef from the ruled water round it.
				c.wash(c.Style.Paper, c.washes.Sample(t.Depth), c.washes.Constant(2))
			}
			afloat := *c
			afloat.landscape.afloat, afloat.landscape.terrains = true, nil
			c.drawOutsideMist(func() {
				s := &scatter{canvas: &afloat}
				s.cover(t)
				s.draw()
				s.stipple(t)
			})
		})
	}
}

// corals gathers a reef's marks, with the dotted line of danger round them.
func (s *scatter) corals(t *terrain) {
	for p := range s.spots(11.5, 8.6, 12) {
		st, ok := s.stamp(p, t, -4)
		if ok && s.landscape.fromShore(p.at) > 6*s.Unit && s.landscape.open.At(p.at) > 4*s.Unit && p.chance(0.55+0.5*s.drifts(p.at, 50, 16)) {
			s.add(st, symbol.Coral, flat)
		}
	}
	for p := range s.spots(2.3, 2.1, 2) {
		if edge := t.SignedEdge(p.at) / s.Unit; edge > -1 && edge < 7 && t.Depth(p.at) > -s.Unit && p.chance(0.1+plane.Ramp(edge, 3.5, 0.5)) {
			s.mask.Dot(p.at, p.Between(0.7, 1.1)*s.Unit, 1)
		}
	}
	colour, opacity := s.Style.Tint(s.Style.Water.Ink, 0.7)
	s.mask.Paint(s.image, colour, opacity)
}

// drawOnWater calls draw, and then puts back what it changed anywhere but on still water.
func (c *canvas) drawOnWater(draw func()) {
	before := slices.Clone(c.image.Pix)
	draw()
	for i, wet := range c.wet.Alpha().Pix {
		ink.ColourOf(before[4*i:]).Over(c.image.Pix[4*i:], uint32(255-wet))
	}
}

// onReef reports whether a place is on a reef, or so near one that a wave there would touch it.
func (s *scatter) onReef(p plane.Point) bool {
	return slices.ContainsFunc(s.landscape.reefs, func(t *terrain) bool { return t.Depth(p) > -10*s.Unit })
}
