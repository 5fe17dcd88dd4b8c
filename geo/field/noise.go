package field

import (
	"math"
	"math/rand/v2"

	"github.com/paulmach/orb"

	"pathcrawl/geo/contour"
)

// Noise is a smooth random surface, whose values lie mostly between -1 and 1.
type Noise struct {
	octaves   []octave
	gradients *[256][2]float64
}

// An octave is one size of bump, on a lattice that is turned and shifted so that no two line up.
type octave struct {
	sin, cos, x, y, weight float64
	seed                   uint32
}

// NewNoise has bumps of each size from longest down to shortest. Each is half as long as the last, and gain times as high.
func NewNoise(dice *rand.Rand, longest, shortest, gain float64) Noise {
	n := Noise{gradients: new([256][2]float64)}
	for i := range n.gradients {
		n.gradients[i][0], n.gradients[i][1] = math.Sincos(2 * math.Pi * float64(i) / 256)
	}
	for size, weight := longest, 2.0; size == longest || size >= shortest; size, weight = size/2, weight*gain {
		sin, cos := math.Sincos(2 * math.Pi * dice.Float64())
		n.octaves = append(n.octaves, octave{sin / size, cos / size, dice.Float64(), dice.Float64(), weight, dice.Uint32()})
	}
	return n
}

// At is the surface's height at a point.
func (n Noise) At(p orb.Point) (height float64) {
	for _, o := range n.octaves {
		x, y := p[0]*o.cos-p[1]*o.sin+o.x, p[0]*o.sin+p[1]*o.cos+o.y
		left, bottom := math.Floor(x), math.Floor(y)
		x, y = x-left, y-bottom
		corner := func(dx, dy int32) float64 {
			hash := (uint32(int32(left)+dx)*0x9e3779b1 + o.seed) ^ uint32(int32(bottom)+dy)*0x85ebca6b
			g := &n.gradients[(hash^hash>>15)*0x2c1b3c6d>>24]
			return g[0]*(x-float64(dx)) + g[1]*(y-float64(dy))
		}
		right, up := x*x*(3-2*x), y*y*(3-2*y)
		height += o.weight * ((corner(0, 0)*(1-right)+corner(1, 0)*right)*(1-up) + (corner(0, 1)*(1-right)+corner(1, 1)*right)*up)
	}
	return height
}

// Over is the surface as a field. Smooth noise is worked out at fewer points, and interpolated.
func (n Noise) Over(l contour.Lattice) Field {
	finest := n.octaves[len(n.octaves)-1]
	step := 0.25 / math.Hypot(finest.sin, finest.cos)
	if step < 1.4*l.Step {
		return Of(l, func(i int) float32 { return float32(n.At(l.Point(i))) })
	}
	coarse, f := n.Over(contour.Lattice{Origin: l.Origin, Step: 2 * l.Step, Cols: l.Cols/2 + 1, Rows: l.Rows/2 + 1}), New(l, 0)
	for row := range l.Rows {
		below, above := coarse.Values[row/2*coarse.Cols:], coarse.Values[(row+1)/2*coarse.Cols:]
		for col := range l.Cols {
			f.Values[row*l.Cols+col] = (below[col/2] + below[(col+1)/2] + above[col/2] + above[(col+1)/2]) / 4
		}
	}
	return f
}

// A Warp moves each point by a smooth random amount.
type Warp struct {
	east, north Noise
	amount      float64
}

// NewWarp moves points by up to about an amount, in swirls of each size from longest down to shortest.
func NewWarp(dice *rand.Rand, longest, shortest, amount float64) Warp {
	return Warp{NewNoise(dice, longest, shortest, 0.5), NewNoise(dice, longest, shortest, 0.5), amount}
}

// Move is where a point goes.
func (w Warp) Move(p orb.Point) orb.Point {
	return orb.Point{p[0] + w.amount*w.east.At(p), p[1] + w.amount*w.north.At(p)}
}

// Warped is the field with each value taken from where a warp moves its point.
func (f Field) Warped(w Warp) Field {
	east, north := w.east.Over(f.Lattice), w.north.Over(f.Lattice)
	return Of(f.Lattice, func(i int) float32 {
		p := f.Point(i)
		return f.At(orb.Point{p[0] + w.amount*float64(east.Values[i]), p[1] + w.amount*float64(north.Values[i])})
	})
}
