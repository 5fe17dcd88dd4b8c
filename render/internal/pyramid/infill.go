package pyramid

import (
	"image"
	"math"
	"slices"
	"sync"

	"github.com/paulmach/orb"
)

// An infill guesses at the ground under a mask where no donor can be copied. It takes
// the plain colour of each cell of a lattice, which passes over lines and letters. Where a
// cell has too little open ground, it blends in a lattice of twice the size, and so on up.
// The lattice is fixed to the picture, so a guess owes nothing to the zoom or to a mask's far side.
type infill struct {
	placed
	screen *Redaction
	// level is the one whose texels are sampled.
	level int

	mu      sync.Mutex
	samples map[cell]sample
	guesses map[cell]guess
}

const (
	// A cell of rank 0 is 2³ texels a side, and they are sampled in blocks of 16 a side.
	cellBits, blockSide = 3, 16
	// mostSampled bounds the longer side of the level that is sampled.
	mostSampled = 2048
)

// A cell of one rank covers four of the rank below.
type cell struct{ rank, x, y int32 }

type colour [3]float32

func (c colour) toward(other colour, share float32) colour {
	return colour{c[0] + (other[0]-c[0])*share, c[1] + (other[1]-c[1])*share, c[2] + (other[2]-c[2])*share}
}

func colourOf(t texel) colour {
	r, g, b := t.parts()
	return colour{float32(r), float32(g), float32(b)}
}

// A sample is the colour of a cell's open ground, and how far it is to be trusted, from 0 to 1.
type sample struct {
	colour colour
	weight float32
}

// A guess is a cell's colour, and the highest rank that it depends on.
type guess struct {
	colour colour
	rank   int32
}

func newInfill(p placed, s *Redaction) *infill {
	f := &infill{placed: p, screen: s, samples: map[cell]sample{}, guesses: map[cell]guess{}}
	for max(p.levels[f.level].size.X, p.levels[f.level].size.Y) > mostSampled {
		f.level++
	}
	return f
}

// lay blends its guess into each texel of a window, by the 256ths that shares gives
// for it. It returns the part of the map that it looked at.
func (f *infill) lay(w *window, level int, shares []int) orb.Bound {
	f.mu.Lock()
	defer f.mu.Unlock()
	cells := math.Ldexp(1, level-f.level-cellBits)
	var (
		looked  image.Rectangle
		at      image.Point
		corners [4]guess
	)
	for i, part := range shares {
		if part == 0 {
			continue
		}
		x, y := (float64(w.Min.X+i%w.Dx())+0.5)*cells-0.5, (float64(w.Min.Y+i/w.Dx())+0.5)*cells-0.5
		if now := image.Pt(int(math.Floor(x)), int(math.Floor(y))); now != at || looked.Empty() {
			at, corners = now, f.corners(cell{0, int32(now.X), int32(now.Y)})
			looked = looked.Union(image.Rectangle{Min: at, Max: at}.Inset(-3 << blend(corners, 0, 0).rank))
		}
		c := blend(corners, float32(x-float64(at.X)), float32(y-float64(at.Y))).colour
		w.texels[i] = w.texels[i].toward(texelOf([]uint8{uint8(c[0] + 0.5), uint8(c[1] + 0.5), uint8(c[2] + 0.5)}), part)
	}
	if looked.Empty() {
		return f.under(w.Rectangle, level)
	}
	return f.under(looked, f.level+cellBits)
}

// last is the cell in the bottom right corner of a rank.
func (f *infill) last(rank int32) cell {
	size := f.levels[f.level].size
	return cell{rank, int32(size.X-1) >> (cellBits + rank), int32(size.Y-1) >> (cellBits + rank)}
}

// corners guesses at a cell, and at those to its right, below it, and both.
func (f *infill) corners(c cell) (four [4]guess) {
	last := f.last(c.rank)
	for i := range int32(4) {
		four[i] = f.guess(cell{c.rank, min(max(c.x+i%2, 0), last.x), min(max(c.y+i/2, 0), last.y)})
	}
	return four
}

func blend(four [4]guess, across, down float32) guess {
	upper, lower := four[0].colour.toward(four[1].colour, across), four[2].colour.toward(four[3].colour, across)
	return guess{upper.toward(lower, down), max(four[0].rank, four[1].rank, four[2].rank, four[3].rank)}
}

func (f *infill) guess(c cell) guess {
	g, ok := f.guesses[c]
	if ok {
		return g
	}
	own := f.sample(c)
	switch top := f.last(c.rank) == (cell{rank: c.rank}); {
	case own.weight == 1 || top && own.weight > 0:
		g = guess{own.colour, c.rank}
	case top:
		g = guess{colourOf(texelOf(f.screen.Paper[:])), c.rank}
	default:
		g = blend(f.corners(cell{c.rank + 1, (c.x - 1) >> 1, (c.y - 1) >> 1}), 0.75-0.5*float32(c.x%2), 0.75-0.5*float32(c.y%2))
		g.colour = g.colour.toward(own.colour, own.weight)
	}
	f.guesses[c] = g
	return g
}

func (f *infill) sample(c cell) sample {
	s, ok := f.samples[c]
	if last := f.last(c.rank); ok || c.x > last.x || c.y > last.y {
		return s
	}
	if c.rank == 0 {
		f.sampleBlock(image.Pt(int(c.x), int(c.y)).Div(blockSide))
		return f.samples[c]
	}
	for i := range int32(4) {
		if part := f.sample(cell{c.rank - 1, 2*c.x + i%2, 2*c.y + i/2}); part.weight > 0 {
			s.weight += part.weight
			s.colour = s.colour.toward(part.colour, part.weight/s.weight)
		}
	}
	s.weight = min(s.weight, 1)
	f.samples[c] = s
	return s
}

func (f *infill) sampleBlock(block image.Point) {
	const side = 1 << cellBits
	level := f.levels[f.level]
	r := image.Rect(0, 0, 1, 1).Add(block)
	w := window{Rectangle: image.Rectangle{Min: r.Min.Mul(side * blockSide), Max: r.Max.Mul(side * blockSide)}.Intersect(level.bounds())}
	states := f.states(f.screen, w.Rectangle, f.level)
	w.texels = level.read(w.Rectangle)
	ground := make([]texel, 0, side*side)
	for top := w.Min.Y; top < w.Max.Y; top += side {
		for left := w.Min.X; left < w.Max.X; left += side {
			ground = ground[:0]
			for y := top; y < min(top+side, w.Max.Y); y++ {
				for x := left; x < min(left+side, w.Max.X); x++ {
					if i := w.index(x, y); states[i] == open {
						ground = append(ground, w.texels[i])
					}
				}
			}
			f.samples[cell{0, int32(left / side), int32(top / side)}] = baseColourOf(ground)
		}
	}
}

// baseColourOf samples the open texels of a cell. Ink and shading darken the ground more often than
// anything lightens it, so it takes those a little lighter than the median. It trusts a
// cell less the busier it is, and far less if it is a sliver, which may be all line.
func baseColourOf(texels []texel) (s sample) {
	const busy, leastTrust = 30, 0.1
	n := len(texels)
	if n == 0 {
		return s
	}
	var store [1 << (2 * cellBits)]int
	order := store[:n]
	for i, t := range texels {
		order[i] = t.lightness()<<8 | i
	}
	slices.Sort(order)
	for i, key := range order[n*9/16 : n*13/16+1] {
		s.colour = s.colour.toward(colourOf(texels[key&255]), 1/float32(i+1))
	}
	share, spread := float32(n)/float32(len(store)), float32(order[n*13/16]>>8-order[n/4]>>8)/busy
	s.weight = share * share * max(1/(1+spread*spread), leastTrust)
	return s
}
