package paint

import (
	"iter"

	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// addTree adds the parts of a tree. One that is not at an edge has its trunk hidden by the crowns of a painted wood.
func (s *scatter) addTree(st stamp, tree symbol.Tree, edge bool) {
	part := func(part symbol.TreePart, l layer) {
		tree.Part = part
		st.figure, st.layer = s.painter.symbols.Tree(tree), l
		s.stamps = append(s.stamps, st)
	}
	hand := s.Style.Plants.Hand
	massed := hand == theme.Painted && tree.Species.Massed() || hand == theme.Surveyed
	if !tree.Sketch && (edge || hand != theme.Painted || !tree.Species.Massed() && !s.farOff()) && hand != theme.Surveyed {
		part(symbol.Trunk, flat)
	}
	if !tree.Sketch && massed {
		part(symbol.Rim, rims)
	}
	st.foot += 3 * s.Unit
	if st.skyline && massed && hand == theme.Painted && !tree.Sketch {
		// The rim lies behind the crowns of its own row, and in front of the next.
		st.foot, st.at.Y = st.foot-4*s.Unit, st.at.Y-s.Unit
		part(symbol.Rim, upright)
		st.foot, st.at.Y = st.foot+4*s.Unit, st.at.Y+s.Unit
	}
	part(symbol.Crown, upright)
}

// farOff reports whether the view is too wide for the country's detail.
func (c *canvas) farOff() bool { return c.Hex < leastCountryHex }

// addSign adds a surveyor's sign for a species, over any canopy.
func (s *scatter) addSign(st stamp, species symbol.Species) {
	st.figure, st.layer = s.painter.symbols.Tree(symbol.Tree{Species: species, Part: symbol.Sign, Paint: st.Paint}), upright
	st.foot += 20 * s.Unit
	s.stamps = append(s.stamps, st)
}

// addLoneTree adds a small tree that belongs to no terrain.
func (s *scatter) addLoneTree(p *spot, species symbol.Species, stature symbol.Stature) {
	st := stamp{at: p.at, foot: p.at.Y, opacity: 1}
	if s.Style.Plants.Hand == theme.Surveyed {
		st.opacity = 0.7
		s.addSign(st, species)
		return
	}
	s.addTree(st, symbol.Tree{Species: species, Stature: stature, Light: 1, Shape: uint8(p.Pick(symbol.TreeShapes)), Tone: uint8(p.Pick(3))}, true)
}

// rows yields an even, staggered lattice with cells of a size in units, for a surveyor's patterns.
func (s *scatter) rows(across, down float64) iter.Seq[*spot] {
	return func(yield func(*spot) bool) {
		for col, row := range s.cells(across, down, 1) {
			at := plane.XY((float64(col)+float64(row&1)/2)*across, float64(row)*down).Mul(s.Unit)
			if !yield(&spot{at, s.Random.With(78).With(col).With(row)}) {
				return
			}
		}
	}
}
