package paint

import (
	"math"
	"slices"

	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// peaks sets the tall peaks on a coarse lattice, and then fills the room
// between them from finer ones. Each class looks a footprint less far than the
// last, so that it sees every peak that could take its place.
func (s *scatter) peaks(t *terrain) {
	var taller []stamp
	for _, class := range []struct {
		across, down, spread, odds float64
		widths                     []uint8
	}{
		{52, 26, peakSpread, 1, []uint8{50, 58, 67, 78}},
		{33, 17, 37, 0.92, []uint8{31, 36, 42}},
		{22, 12, 17, 0.72, []uint8{17, 21, 25}},
	} {
		var placed []stamp
		for p := range s.spots(class.across, class.down, class.spread) {
			st, ok := s.stamp(p, t, 0)
			if !ok || !p.chance(class.odds) {
				continue
			}
			bears := s.peakWidth(p.at, t) * p.Between(0.85, 1.15)
			for _, width := range class.widths {
				if float64(width) <= bears {
					st.Width = width
				}
			}
			if st.Width > 0 && !slices.ContainsFunc(taller, func(peak stamp) bool { return s.standsOn(peak, p.at) }) {
				st.foot += 0.22 * float64(st.Width) * s.Unit
				if width := float64(st.Width); len(t.figures) > 0 {
					s.addFigure(st, p, t, plane.XY(width, 0.8*width))
				} else {
					s.add(st, symbol.Peak, upright)
				}
				placed = append(placed, st)
			}
		}
		taller = append(taller, placed...)
	}
}

// standsOn reports whether a place is in a peak's footprint, which is less than
// 31 units long for the tallest class and 20 for the next.
func (s *scatter) standsOn(peak stamp, p plane.Point) bool {
	width := float64(peak.Width)
	d := p.Sub(peak.at).Mul(1 / s.Unit)
	return plane.XY(d.X/(0.3*width+7), (d.Y-0.02*width)/(0.22*width+4.5)).Len() < 1
}

// peakWidth is the width, in units, of the largest peak that suits a place: greatest in the heart of a range and along
// its crests, and less near its edge or anything that needs room.
func (s *scatter) peakWidth(p plane.Point, t *terrain) float64 {
	heart := min(t.Edge(p)/s.Unit/(rangeReach-2), 1)
	// A narrow range is all one crest. A broad one has several, with valleys between.
	valley := plane.Ramp(heart, 0.7, 1) * (1 - s.crest(p, 4, 100))
	return min(22+math.Sqrt(heart)*(24+36*heart)-46*valley, 3.3*s.landscape.clearance(p)/s.Unit)
}

// crest is 1 along winding lines some units apart, and falls to 0 between them.
func (c *canvas) crest(p plane.Point, salt int, size float64) float64 {
	random := c.Random.With(salt)
	p.X *= 0.7
	return plane.Ramp(math.Abs(random.Noise(p, size*c.Unit)+0.25*(random+1).Noise(p, 0.4*size*c.Unit)), 0.72, 0.05)
}

func (s *scatter) hills(t *terrain) {
	for p := range s.spots(28, 13, plantSpread) {
		st, ok := s.stamp(p, t, -1)
		if !ok || s.under(p.at, -3, theme.Peaks) || s.under(p.at, 0, theme.Reeds, theme.Palms) {
			continue
		}
		// Hills run in chains, but a narrow belt of them has no gaps.
		edge := t.Edge(p.at) / s.Unit
		chain := s.crest(p.at, 13, 62)
		bears := min(p.Between(19, 27)+12*chain, 19+edge, 3*s.landscape.clearance(p.at)/s.Unit)
		if bears >= 13 && p.chance(0.94-0.66*(1-chain)*plane.Ramp(edge, 8, 34)) && !s.wooded(p.at) {
			st.Width = uint8(13 + 4*int((bears-13)/4))
			st.foot += 2 * s.Unit
			s.add(st, symbol.Hill, upright)
		}
	}
}

// wooded reports whether trees, and not hills, stand at a place that has both.
func (s *scatter) wooded(p plane.Point) bool {
	return s.under(p, 0, theme.Trees) && s.Random.With(5).Noise(p, 24*s.Unit) > -0.05
}
