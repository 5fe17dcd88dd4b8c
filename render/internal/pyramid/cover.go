package pyramid

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/render/internal/plane"
)

// A state says whether the players may have a texel.
type state uint8

const (
	// open is a texel that is all revealed, and touches no mask.
	open state = iota
	// masked is all revealed, and touches a mask.
	masked
	// unrevealed is any other, masked or not.
	unrevealed
)

// These are irregular fractions of a pixel, so that no ruled outline lies exactly on a scan line.
const leastHair, nudge = 1.0 / 509, 1.3e-7

// tolerance is the part of a pixel that counts for nothing, so that geo.Round opens no crack between
// areas that abut or along the border, and an outline along a pixel's side does not touch it.
func (p placed) tolerance() float64 {
	const rounding, most = 1e-4, 0.2
	return min(leastHair+rounding*float64(p.levels[0].size.X)/(p.bound.Max[0]-p.bound.Min[0]), most)
}

// states classifies a rectangle of a level's texels, row by row. Whatever the level, it scans the top, the middle and
// the bottom of each row of the picture's own pixels, so it misses only a sliver that is less than half a pixel high.
func (p placed) states(s *Redaction, r image.Rectangle, level int) []state {
	side, size, hair := 1<<level, p.levels[0].size, p.tolerance()
	pixels := image.Rectangle{Min: r.Min.Mul(side), Max: r.Max.Mul(side)}.Intersect(image.Rectangle{Max: size})
	near := p.under(r.Inset(-1), level)
	revealed, masks := p.sweepOf(s.Revealed(near), near), &sweep{}
	if len(revealed.waiting) == 0 {
		return slices.Repeat([]state{unrevealed}, r.Dx()*r.Dy())
	}
	if s.Masks != nil {
		masks = p.sweepOf([]*geo.Area{s.Masks}, near)
	}

	states := make([]state, r.Dx()*r.Dy())
	// Each of these counts the stretches that start at a texel of one row, less those that have ended.
	gaps, hidden := make([]int32, r.Dx()+1), make([]int32, r.Dx()+1)
	left, right, perTexel := float64(pixels.Min.X), float64(pixels.Max.X), 1/float64(side)
	mark := func(counts []int32, from, to float64) {
		if to-from <= 2*hair {
			return
		}
		if from, to = max(from+hair, left), min(to-hair, right); from < to {
			counts[int(from*perTexel)-r.Min.X]++
			counts[int(math.Ceil(to*perTexel))-r.Min.X]--
		}
	}
	for row := r.Min.Y; row < r.Max.Y; row++ {
		top, bottom := row*side, min((row+1)*side, size.Y)
		for half := 2 * top; half <= 2*bottom; half++ {
			y, from := min(max(float64(half)/2+nudge, float64(top)+hair), float64(bottom)-hair), math.Inf(-1)
			revealed.stretches(y, func(start, end float64) {
				mark(gaps, from, start)
				from = end
			})
			mark(gaps, from, math.Inf(1))
			masks.stretches(y, func(start, end float64) { mark(hidden, start, end) })
		}
		var inGaps, inMasks int32
		for x, out := 0, states[(row-r.Min.Y)*r.Dx():]; x < r.Dx(); x++ {
			if inGaps, inMasks = inGaps+gaps[x], inMasks+hidden[x]; inGaps > 0 {
				out[x] = unrevealed
			} else if inMasks > 0 {
				out[x] = masked
			}
		}
		clear(gaps)
		clear(hidden)
	}
	return states
}

// A sweep goes down through the union of some areas, in the picture's own pixels.
type sweep struct {
	// waiting holds the edges that it has not reached, the highest first.
	waiting []edge
	// crossed holds those that it is passing, from left to right.
	crossed []edge
}

type edge struct {
	top           plane.Point
	bottom, slope float64
	// x is where the sweep last crossed it, and entered is 1 if a polygon lies to its right, or else -1.
	x       float64
	entered int
}

func (p placed) sweepOf(areas []*geo.Area, near orb.Bound) *sweep {
	s := &sweep{}
	for _, area := range areas {
		for _, polygon := range area.Clip(near) {
			for i, ring := range polygon {
				if len(ring) < 3 {
					continue
				}
				turn := int(ring.Orientation())
				if i > 0 {
					turn = -turn
				}
				a := p.toPixel(ring[len(ring)-1])
				for _, corner := range ring {
					b := p.toPixel(corner)
					s.add(a, b, turn)
					a = b
				}
			}
		}
	}
	slices.SortFunc(s.waiting, func(a, b edge) int { return cmp.Compare(a.top.Y, b.top.Y) })
	return s
}

func (s *sweep) add(a, b plane.Point, turn int) {
	if a.Y > b.Y {
		a, b, turn = b, a, -turn
	}
	if a.Y < b.Y {
		s.waiting = append(s.waiting, edge{top: a, bottom: b.Y, slope: (b.X - a.X) / (b.Y - a.Y), entered: turn})
	}
}

// stretches yields the parts of a level line that lie in the union, from left to right.
// Each line must lie below the last.
func (s *sweep) stretches(y float64, yield func(start, end float64)) {
	for ; len(s.waiting) > 0 && s.waiting[0].top.Y <= y; s.waiting = s.waiting[1:] {
		s.crossed = append(s.crossed, s.waiting[0])
	}
	// The order changes little from one line to the next, so each edge is moved back to its place.
	edges, kept := s.crossed, 0
	for i := range edges {
		if edges[i].bottom <= y {
			continue
		}
		edges[i].x = edges[i].top.X + (y-edges[i].top.Y)*edges[i].slope
		if kept != i {
			edges[kept] = edges[i]
		}
		for at := kept; at > 0 && edges[at-1].x > edges[at].x; at-- {
			edges[at-1], edges[at] = edges[at], edges[at-1]
		}
		kept++
	}
	s.crossed = edges[:kept]
	depth, start := 0, 0.0
	for i := range s.crossed {
		e, outside := &s.crossed[i], depth <= 0
		if depth += e.entered; outside && depth > 0 {
			start = e.x
		} else if !outside && depth <= 0 {
			yield(start, e.x)
		}
	}
}
