package paint

import (
	"image"
	"math"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
)

// farmReach is the most units from a settlement at which it has hedged pastures. They reach pastureShare times as far as its crops.
const farmReach, pastureShare = 80, 1.35

// A farmland is the fields round the settlements near a canvas. They all share one lattice, so that neighbours' fields
// fit together.
type farmland struct {
	across, down plane.Point
	// sown is true for a cell with a crop, and false for one of pasture.
	sown map[image.Point]bool
}

func (f farmland) cell(p plane.Point) image.Point {
	area := f.across.X*f.down.Y - f.across.Y*f.down.X
	return image.Pt(int(math.Round((p.X*f.down.Y-p.Y*f.down.X)/area)), int(math.Round((p.Y*f.across.X-p.X*f.across.Y)/area)))
}

func (f farmland) place(col, row float64) plane.Point { return f.across.Mul(col).Add(f.down.Mul(row)) }

// has reports whether a crop grows at a place.
func (f farmland) has(p plane.Point) bool { return len(f.sown) > 0 && f.sown[f.cell(p)] }

// farmlandOf finds the open ground round each settlement. A tracing has none, since the players may not know what
// ground is there.
func farmlandOf(s *scatter) farmland {
	const leastHex = 20
	if !s.HasOrnaments() || s.InTown() || s.Hex < leastHex {
		return farmland{}
	}
	across, down := symbol.FieldSides()
	f, near := farmland{across.Mul(s.Unit), down.Mul(s.Unit), map[image.Point]bool{}}, s.box.Pad(plantSpread*s.Unit)
	for _, site := range s.Sites(near.Pad(farmReach * s.Unit)) {
		if site.Standing == atlas.Rumoured {
			continue
		}
		reach := min(site.Look.Farmland*(0.64+0.3*plane.Ramp(s.Hex, leastHex, 110)), 1/pastureShare) * farmReach * s.Unit
		for i, span := 0, 1+int(pastureShare*reach/f.down.Y); reach > 0 && i < (2*span+1)*(2*span+1); i++ {
			cell := f.cell(site.At).Add(image.Pt(i%(2*span+1)-span, i/(2*span+1)-span))
			at := f.place(float64(cell.X), float64(cell.Y))
			off := at.Sub(site.At)
			far := plane.XY(off.X, 1.3*off.Y).Len() / reach
			if far > pastureShare || !near.Contains(at) || s.landscape.clearance(at) < 4.2*s.Unit || s.under(at, -6) {
				continue
			}
			if far /= 0.85 + 0.4*s.Random.With(19).Noise(at, 22*s.Unit); far < 1.2*pastureShare {
				f.sown[cell] = f.sown[cell] || far < 1
			}
		}
	}
	return f
}

// plant gathers the fields, and the hedges of the pastures beyond them.
func (f farmland) plant(s *scatter) {
	for cell, sown := range f.sown {
		col, row := float64(cell.X), float64(cell.Y)
		p := spot{f.place(col, row), s.Random.With(18).With(cell.X).With(cell.Y)}
		// No two stamps have the same foot, so their order does not depend on the map's.
		st := stamp{at: p.at, foot: p.at.Y + p.at.X*1e-9, opacity: 1}
		st.Shape = uint8(p.Pick(symbol.Shapes / 2))
		if sown {
			st.Tone = uint8(p.Pick(4))
			s.add(st, symbol.Field, flat)
		}
		if f.startsPasture(cell) && p.chance(0.8) {
			st.at, st.Shape, st.Tone = f.place(col+0.5, row+0.5), st.Shape%4, uint8(1+p.Pick(2))
			st.foot -= 30 * s.Unit
			s.add(st, symbol.Pasture, flat)
		}
	}
}

// startsPasture reports whether a cell is the first of a block of two by two that is all farmed, and not all sown.
func (f farmland) startsPasture(cell image.Point) bool {
	if cell.Y&1 != 0 || (cell.X+cell.Y/2)&1 != 0 {
		return false
	}
	grazed := false
	for i := range 4 {
		sown, farmed := f.sown[cell.Add(image.Pt(i%2, i/2))]
		if !farmed {
			return false
		}
		grazed = grazed || !sown
	}
	return grazed
}
