package stage

import (
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
)

// BarrierUnit is the pixels in one unit of a barrier's drawing. It shrinks in a wide view, as a river does, and is at most 1.3 Units.
func (s *Stage) BarrierUnit() float64 {
	return s.Unit * (0.55 + 0.45*plane.Ramp(s.Hex, 2, 30) + 0.3*plane.Ramp(s.Hex, 50, 260))
}

// BarrierReach is about how many pixels a barrier's drawing spreads to each side of its line, as one walks it from its start.
func (s *Stage) BarrierReach(f atlas.Feature) (left, right float64) {
	u := s.BarrierUnit()
	switch f.Kind {
	case atlas.Cliff:
		return u, 10 * u
	case atlas.Canyon:
		return 9.5 * u, 9.5 * u
	default:
		return 7 * u, 7 * u
	}
}
