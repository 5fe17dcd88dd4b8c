package paint

import (
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// crowdedOut reports whether a rougher terrain takes a tree's place.
func (s *scatter) crowdedOut(p *spot, jungle bool) bool {
	return s.under(p.at, -2, theme.Peaks) || s.crowdedOutBelow(p, jungle)
}

// crowdedOutBelow is crowdedOut for a tree that can climb a mountain's slopes.
func (s *scatter) crowdedOutBelow(p *spot, jungle bool) bool {
	switch {
	case s.under(p.at, 0, theme.Reeds):
		return !p.chance(0.1)
	case jungle:
		return false
	default:
		return s.under(p.at, 0, theme.Palms) || s.under(p.at, 0, theme.Hills) && !s.wooded(p.at)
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
