package paint

import (
	"math"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
)

// farmReach is the most units from a settlement at which it has fields.
const farmReach = 80

// farms lays a patchwork of fields on the open ground round each settlement. A
// tracing has none, since the players may not know what ground is there.
func (s *scatter) farms() {
	const leastHex, fieldSpread = 20, 12
	if !s.HasOrnaments() || s.InTown() || s.Hex < leastHex {
		return
	}
	near := s.box.Pad(fieldSpread * s.Unit)
	across, down := symbol.FieldSides()
	across, down = across.Mul(s.Unit), down.Mul(s.Unit)
	area := across.X*down.Y - across.Y*down.X
	// All settlements share one lattice, so that neighbours' fields fit together.
	cell := func(p plane.Point) (col, row int) {
		return int(math.Round((p.X*down.Y - p.Y*down.X) / area)), int(math.Round((p.Y*across.X - p.X*across.Y) / area))
	}
	sown := map[[2]int]bool{}
	for _, site := range s.Sites(near.Pad(farmReach * s.Unit)) {
		if site.Standing == atlas.Rumoured {
			continue
		}
		reach := site.Look.Farmland * farmReach * s.Unit * (0.62 + 0.38*plane.Ramp(s.Hex, leastHex, 110))
		middleCol, middleRow := cell(site.At)
		for i, span := 0, 1+int(reach/down.Y); reach > 0 && i < (2*span+1)*(2*span+1); i++ {
			col, row := middleCol-span+i%(2*span+1), middleRow-span+i/(2*span+1)
			p := spot{across.Mul(float64(col)).Add(down.Mul(float64(row))), s.Random.With(18).With(col).With(row)}
			off := p.at.Sub(site.At)
			far := plane.XY(off.X, 1.3*off.Y).Len() / reach
			if far > 1 || sown[[2]int{col, row}] || !near.Contains(p.at) || s.landscape.clearance(p.at) < 4.2*s.Unit || s.under(p.at, -6) ||
				far > 0.85+0.4*s.Random.With(19).Noise(p.at, 22*s.Unit) || !p.chance(0.93) {
				continue
			}
			sown[[2]int{col, row}] = true
			mark := symbol.Mark{Shape: uint8(p.Pick(symbol.Shapes / 2)), Tone: uint8(p.Pick(4))}
			s.add(stamp{Mark: mark, at: p.at, foot: p.at.Y + p.at.X*1e-9, opacity: 1}, symbol.Field, flat)
		}
	}
}
