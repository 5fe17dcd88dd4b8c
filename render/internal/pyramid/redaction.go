package pyramid

import (
	"image"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// A Redaction hides a picture from the players, except for the ground that is revealed and not masked. No other pixel has
// any effect on a view, and nor has the part of a mask that is not revealed.
type Redaction struct {
	// Revealed returns the revealed areas that may touch a part of the map.
	Revealed func(orb.Bound) []*geo.Area
	// Masks may be nil.
	Masks *geo.Area
	// Paper stands in for what is not revealed.
	Paper [3]uint8
	// Reach is how many pixels into the revealed ground its depth is wanted.
	Reach float64
}

// A window is a rectangle of one level's texels, row by row.
type window struct {
	image.Rectangle
	texels []texel
	// depths holds each texel's distance from an unrevealed one. It is nil if there are none.
	depths []uint16
}

func (w *window) index(x, y int) int { return (y-w.Min.Y)*w.Dx() + x - w.Min.X }

// readVisible widens a window, and reads into it what the players may see. It leaves it with no
// texels if that is nothing. It returns the part of the map that it looked at.
func (v *View) readVisible(w *window) orb.Bound {
	// A mask's fill fades out over so many texels of the ground round it, or its outline would show.
	feather := min(max(int(v.redaction.Reach/v.Texel()/3), 2), 8)
	reach := max(int(math.Ceil(min(v.redaction.Reach/v.Texel(), 4*tileSide)))+3, feather+1)
	level := v.levels[v.level]
	w.Rectangle = w.Inset(-reach).Intersect(level.bounds())
	seen := v.under(w.Rectangle, v.level)
	states := v.states(v.redaction, w.Rectangle, v.level)
	if !slices.ContainsFunc(states, func(s state) bool { return s != unrevealed }) {
		return seen
	}
	w.texels = level.read(w.Rectangle)
	paper := texelOf(v.redaction.Paper[:])
	for i, s := range states {
		if s != open {
			w.texels[i] = paper
		}
	}
	w.depths = distances(states, w.Dx(), unrevealed, reach)
	if away := distances(states, w.Dx(), masked, feather); away != nil {
		shares := make([]int, len(states))
		for i, s := range states {
			if s != unrevealed {
				shares[i] = 256 - 256*int(away[i])/(straight*feather)
			}
		}
		seen = seen.Union(v.holes.fill(w, v.level, states, shares))
		seen = seen.Union(v.infill.lay(w, v.level, shares))
	}
	return seen
}

// The lengths of a step to the next texel, and to the next but corner to corner.
const straight, diagonal = 12, 17

// distances measures from each texel to the nearest in some state, as far as so
// many texels. It is nil if there is none.
func distances(states []state, width int, to state, reach int) []uint16 {
	if !slices.Contains(states, to) {
		return nil
	}
	far := uint16(straight * reach)
	all := make([]uint16, len(states))
	for i, s := range states {
		if s != to {
			all[i] = far
		}
	}
	// Each sweep looks back and up. Reversing the texels turns the window half round for the second.
	for range 2 {
		above := slices.Repeat([]uint16{far}, width)
		for row := range slices.Chunk(all, width) {
			before := far
			for x, d := range row {
				if d > 0 {
					d = min(d, min(before, above[x])+straight, min(above[max(x-1, 0)], above[min(x+1, width-1)])+diagonal)
					row[x] = d
				}
				before = d
			}
			above = row
		}
		slices.Reverse(all)
	}
	return all
}

// revealedOn is the run of a row's pixels outside which none lies on a revealed texel.
func (w *window) revealedOn(across []tap, row tap) (from, to int) {
	if w.depths == nil {
		return 0, len(across)
	}
	top := int(max(row.middle, 0))
	upper, lower := w.depths[w.index(w.Min.X, top):], w.depths[w.index(w.Min.X, min(top+1, w.Max.Y-1)):]
	bare := func(x int) bool {
		left := int(max(across[x].middle, 0)) - w.Min.X
		right := min(left+1, w.Dx()-1)
		return upper[left]|upper[right]|lower[left]|lower[right] == 0
	}
	for to = len(across); from < to && bare(from); {
		from++
	}
	for from < to && bare(to-1) {
		to--
	}
	return from, to
}

// depth is how many texels inside the revealed ground a place lies. Texel (0,0) has its centre at (0,0).
func (w *window) depth(x, y float64) float32 {
	x, y = max(x, 0), max(y, 0)
	left, top := int(x), int(y)
	right := min(left+1, w.Max.X-1) - left
	upper, lower := w.depths[w.index(left, top):], w.depths[w.index(left, min(top+1, w.Max.Y-1)):]
	u, v := float32(x-float64(left)), float32(y-float64(top))
	above := float32(upper[0]) + (float32(upper[right])-float32(upper[0]))*u
	below := float32(lower[0]) + (float32(lower[right])-float32(lower[0]))*u
	return (above+(below-above)*v)/straight - 0.5
}
