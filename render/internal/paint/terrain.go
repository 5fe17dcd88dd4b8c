package paint

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
)

// A layer orders stamps. Within one, the nearer hides the farther.
type layer uint8

const (
	flat layer = iota
	rims
	upright
)

type stamp struct {
	symbol.Mark
	layer layer
	at    plane.Point
	// foot is the height on the plane at which it stands.
	foot, opacity float64
}

// A spot is a place where a symbol might stand, with luck of its own.
type spot struct {
	at plane.Point
	plane.Chance
}

// A scatter gathers the symbols of one canvas.
type scatter struct {
	*canvas
	stamps []stamp
}

func (c *canvas) terrain() {
	s := &scatter{canvas: c}
	s.grass()
	s.farms()
	for _, kind := range atlas.Terrains() {
		if c.lie.terrain[kind].Empty() {
			continue
		}
		switch kind {
		case atlas.Mountains:
			s.mountains()
		case atlas.Hills:
			s.hills()
		case atlas.Forest, atlas.Jungle:
			if s.Sheet.Setting == atlas.RegionMap {
				s.wood(kind)
			} else {
				s.grove(kind)
			}
		case atlas.Swamp:
			s.swamp()
		case atlas.Desert:
			s.desert()
		default:
			s.tundra()
		}
	}
	s.draw()
	if c.Palette.Pencil {
		c.scumble()
	}
}

func (s *scatter) draw() {
	slices.SortStableFunc(s.stamps, func(a, b stamp) int {
		if a.layer != b.layer {
			return cmp.Compare(a.layer, b.layer)
		}
		return cmp.Compare(a.foot, b.foot)
	})
	for _, st := range s.stamps {
		if s.Palette.Stark {
			st.opacity = 1
		}
		ink.Stamp(s.image, s.painter.symbols.Mark(st.Mark), st.at.Pixel(), st.opacity)
	}
}

// spots yields a jittered, staggered lattice with cells of a size in units, out
// to some units beyond the canvas. Lattices of different cells are unrelated.
func (s *scatter) spots(across, down, spread float64) iter.Seq[*spot] {
	const jitter = 0.33
	chance := s.Chance.With(int(across * 100)).With(int(down * 100))
	across, down = across*s.Unit, down*s.Unit
	box := s.box.Pad(spread * s.Unit)
	return func(yield func(*spot) bool) {
		var next spot
		for row := int(math.Floor(box.Min.Y / down)); float64(row-1)*down < box.Max.Y; row++ {
			for col := int(math.Floor(box.Min.X/across)) - 1; float64(col-1)*across < box.Max.X; col++ {
				next.Chance = chance.With(row).With(col)
				next.at = plane.XY((float64(col)+float64(row&1)/2+next.Between(-jitter, jitter))*across, (float64(row)+next.Between(-jitter, jitter))*down)
				if box.Holds(next.at) && !yield(&next) {
					return
				}
			}
		}
	}
}

func (p *spot) odds(share float64) bool { return p.Between(0, 1) < share }

// stamp starts a stamp at a spot that lies in a terrain, or up to spill units
// outside it. Toward the limit of sight stamps turn to sketches, and thin out.
func (s *scatter) stamp(p *spot, kind atlas.Kind, spill float64) (st stamp, ok bool) {
	region := s.lie.terrain[kind]
	depth, fade := region.Depth(p.at), s.fade()
	if depth < -max(spill*s.Unit, fade/2) {
		return st, false
	}
	st = stamp{layer: upright, at: p.at, foot: p.at.Y, opacity: 1}
	st.Shape = uint8(p.Pick(symbol.Shapes))
	limit := region.Limit(p.at)
	if depth >= 0 && limit >= fade || depth < 0 && limit >= region.Edge(p.at) {
		// Nothing strays from an area of which only a corner has been seen.
		return st, depth > -spill*s.Unit && limit >= fade
	}
	sure := math.Copysign(limit, depth)/fade + p.Between(-0.18, 0.18)
	if sure < 0.42 {
		st.Sketch, st.opacity = true, 0.35+0.65*plane.Ramp(sure, -0.5, 0.4)
	}
	return st, p.odds(plane.Ramp(sure, -0.7, 0.4))
}

// under reports whether a place is more than some units inside any of some terrains.
func (s *scatter) under(p plane.Point, units float64, kinds ...atlas.Kind) bool {
	for _, kind := range kinds {
		if s.lie.terrain[kind].Depth(p) > units*s.Unit {
			return true
		}
	}
	return false
}

func (s *scatter) add(st stamp, motif symbol.Motif, l layer) {
	st.Motif, st.layer = motif, l
	s.stamps = append(s.stamps, st)
}
