package paint

import (
	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// wood sets the crowns of a forest or a jungle close enough to make one mass.
func (s *scatter) wood(t *terrain) {
	const strayReach = 15
	u, region, jungle := s.Unit, t.Region, t.look.Symbol == theme.Palms
	tones, stands := s.Random.With(7), s.Random.With(8)
	across, down := 7.6, 5.6
	if jungle {
		across = 8.2
	} else if t.look.Symbol == theme.Spruces {
		across, down = 9, 7.8
	}
	for p := range s.spots(across, down, 14) {
		st, ok := s.stamp(p, t, strayReach)
		if !ok {
			continue
		}
		depth := region.Depth(p.at) / u
		room := min(s.landscape.clearance(p.at.Add(plane.XY(0, u)))/u, s.glade(p.at, depth))
		stray := depth < 1 && !st.Sketch
		if room < 5.6 || stray && !(depth < -6 && p.chance(0.05)) || st.Sketch && p.chance(0.38) || s.crowdedOut(p, jungle) {
			continue
		}
		st.Tone = uint8(min(max(2+2.2*tones.Cloud(p.at, 70*u)+p.Between(-0.7, 0.7), 0), 3))
		st.Light = s.light(p, region)
		top := symbol.Crown
		switch {
		case jungle:
			st.Tone /= 2
			if p.chance(0.24 + 0.5*plane.Ramp(min(depth, room), 14, 4)) {
				top = symbol.Palm
			} else {
				top = symbol.Thicket
			}
		case t.look.Symbol == theme.Spruces:
			top = symbol.Spruce
		case s.cold(p.at)+stands.Noise(p.at, 55*u)+p.Between(-0.3, 0.3) > 0.72:
			top = symbol.Fir
		}
		if top == symbol.Fir || top == symbol.Palm {
			st.Light = 0
		}
		if !st.Sketch {
			under := st
			under.Tone, under.Light = 0, 0
			if min(depth, room) < 13 || s.under(p.at, -8, theme.Hills, theme.Peaks, theme.Reeds) {
				s.add(under, symbol.Trunk, flat)
			}
			if top == symbol.Crown || top == symbol.Thicket {
				s.add(under, symbol.Rim, rims)
			}
		}
		st.foot += 3 * u
		s.add(st, top, upright)
	}
}

// glade is about the units to the nearest of the small clearings that break up
// the heart of a great wood.
func (s *scatter) glade(p plane.Point, depth float64) float64 {
	p.X *= 0.6
	return 6 + 44*(0.66+plane.Ramp(depth, landReach-4, 8)-s.Random.With(16).Cloud(p, 46*s.Unit))
}

// light makes a canopy billow, and lights the edge of it that faces the sun.
func (s *scatter) light(p *spot, region *field.Region) symbol.Light {
	billows, sunward := s.Random.With(17), plane.XY(-3, -5).Mul(s.Unit)
	height := func(at plane.Point) float64 {
		return 0.9*billows.Noise(plane.XY(0.7*at.X, at.Y), 27*s.Unit) + plane.Ramp(region.Depth(at), -12*s.Unit, 14*s.Unit)
	}
	switch slope := height(p.at.Sub(sunward)) - height(p.at.Add(sunward)) + p.Between(-0.1, 0.1) + 0.3*plane.Ramp(s.Hex, 26, 9); {
	case slope > 0.16:
		return symbol.Sunlit
	case slope < -0.24:
		return symbol.Shaded
	}
	return 0
}

// crowdedOut reports whether a rougher terrain takes a tree's place.
func (s *scatter) crowdedOut(p *spot, jungle bool) bool {
	switch {
	case s.under(p.at, -2, theme.Peaks):
		return true
	case s.under(p.at, 0, theme.Reeds):
		return !p.chance(0.1)
	case jungle:
		return false
	default:
		return s.under(p.at, 0, theme.Palms) || s.under(p.at, 0, theme.Hills) && !s.wooded(p.at)
	}
}

// cold rises to 1 near mountains and tundra, where firs grow, and falls near jungle and desert.
func (s *scatter) cold(p plane.Point) float64 {
	near := func(a, b theme.TerrainSymbol) float64 {
		return plane.Ramp(s.depthIn(p, a, b), -(landReach-2)*s.Unit, -6*s.Unit)
	}
	return near(theme.Peaks, theme.Tufts) - 2*near(theme.Palms, theme.Dunes)
}

func (s *scatter) reeds(t *terrain) {
	meres := s.Random.With(12)
	for p := range s.spots(16, 9.5, 16) {
		st, ok := s.stamp(p, t, -2)
		if !ok || s.landscape.clearance(p.at) < 5*s.Unit || s.under(p.at, 0, theme.Peaks) {
			continue
		}
		switch wet := meres.Noise(p.at, 30*s.Unit); {
		case p.chance(0.5 - 0.45*wet):
			s.add(st, symbol.Reeds, upright)
		case s.landscape.inland(p.at) > 9*s.Unit && p.chance(0.6+0.7*wet):
			s.add(st, symbol.Pool, flat)
		}
	}
}

func (s *scatter) tufts(t *terrain) {
	for p := range s.spots(17, 11, 10) {
		st, ok := s.stamp(p, t, -2)
		if !ok || s.landscape.clearance(p.at) < 5*s.Unit || s.under(p.at, 0, theme.Peaks, theme.Reeds, theme.Hills) {
			continue
		}
		st.opacity *= 0.75
		if p.chance(0.3 + 0.4*s.Random.With(21).Noise(p.at, 40*s.Unit)) {
			s.add(st, symbol.Tuft, flat)
		} else if p.chance(0.3) {
			s.add(st, symbol.Drift, flat)
		}
	}
}

// grass dots open country, so that it reads as land and not as a gap. The
// players' bare paper has none, since they do not know what is there.
func (s *scatter) grass() {
	if !s.HasOrnaments() {
		return
	}
	patches := s.Random.With(9)
	for p := range s.spots(19, 13, 8) {
		if p.chance(0.1+0.6*patches.Noise(p.at, 60*s.Unit)) && s.landscape.clearance(p.at) > 8*s.Unit && !s.under(p.at, -7) {
			s.add(stamp{Mark: symbol.Mark{Shape: uint8(p.Pick(symbol.Shapes))}, at: p.at, opacity: p.Between(0.3, 0.6)}, symbol.Tuft, flat)
		}
	}
}
