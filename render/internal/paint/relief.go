package paint

import (
	"math"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
)

// mountains sets peaks on three lattices, a coarse one for the tall and finer
// ones for the low, so that each size stands as close as suits it.
func (s *scatter) mountains() {
	for _, class := range []struct {
		across, down float64
		// least and most bound the widths that the ground must bear for this class to stand there.
		least, most float64
		widths      []uint8
	}{
		{40, 19, 36, math.Inf(1), []uint8{38, 45, 54}},
		{27, 13.5, 22, 39, []uint8{23, 28, 33}},
		{18, 10.5, 11, 24, []uint8{13, 16, 19}},
	} {
		for p := range s.spots(class.across, class.down, peakSpread) {
			st, ok := s.stamp(p, atlas.Mountains, 0)
			if !ok {
				continue
			}
			bears := s.peakWidth(p.at)
			if bears < class.least || bears > class.most {
				continue
			}
			bears *= p.Between(0.9, 1.18)
			st.Width = class.widths[0]
			for _, width := range class.widths {
				if float64(width) <= bears {
					st.Width = width
				}
			}
			st.foot += 0.22 * float64(st.Width) * s.Unit
			s.add(st, symbol.Peak, upright)
		}
	}
}

// peakWidth is the units of mountain that a place bears: most in the heart of a
// range and along its crests, and less near its edge or anything that needs room.
func (s *scatter) peakWidth(p plane.Point) float64 {
	heart := min(s.lie.terrain[atlas.Mountains].Edge(p)/s.Unit/(landReach-2), 1)
	crest := 1 - math.Abs(s.Chance.With(4).Noise(p, 85*s.Unit))
	return min(15+heart*(13+28*crest*crest), 2.3*s.lie.room(p)/s.Unit)
}

func (s *scatter) hills() {
	for p := range s.spots(27, 14, plantSpread) {
		st, ok := s.stamp(p, atlas.Hills, -1)
		if !ok || s.under(p.at, -3, atlas.Mountains) || s.under(p.at, 0, atlas.Swamp, atlas.Jungle) {
			continue
		}
		bears := min(p.Between(15, 29), 15+s.lie.terrain[atlas.Hills].Edge(p.at)/s.Unit, 2.6*s.lie.room(p.at)/s.Unit)
		if bears >= 13 && p.odds(0.92) && !s.wooded(p.at) {
			st.Width = uint8(13 + 4*int((bears-13)/4))
			st.foot += 2 * s.Unit
			s.add(st, symbol.Hill, upright)
		}
	}
}

// wooded reports whether trees, and not hills, stand at a place that has both.
func (s *scatter) wooded(p plane.Point) bool {
	return s.under(p, 0, atlas.Forest) && s.Chance.With(5).Noise(p, 24*s.Unit) > -0.05
}

func (s *scatter) desert() {
	dunes := s.Chance.With(6)
	bare := func(p plane.Point) bool {
		return !s.under(p, 0, atlas.Mountains, atlas.Hills, atlas.Swamp, atlas.Forest, atlas.Jungle)
	}
	for p := range s.spots(33, 15, plantSpread) {
		st, ok := s.stamp(p, atlas.Desert, -5)
		if ok && bare(p.at) && s.lie.room(p.at) > 9*s.Unit && p.odds(0.7+0.6*dunes.Noise(p.at, 60*s.Unit)) {
			st.Width = uint8(18 + 5*p.Pick(3))
			s.add(st, symbol.Dune, flat)
		}
	}
	for p := range s.spots(10, 8, 10) {
		st, ok := s.stamp(p, atlas.Desert, -2)
		if ok && s.lie.room(p.at) > 5*s.Unit && p.odds(0.55-0.5*dunes.Noise(p.at, 60*s.Unit)) {
			st.opacity *= 0.75
			s.add(st, symbol.Stones, flat)
		}
	}
}
