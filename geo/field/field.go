// Package field holds a number for each point of a lattice, such as a height or a distance, and works out how water
// runs over it. It knows nothing of features or of kinds.
package field

import (
	"iter"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/contour"
)

// A Field has a value at each point of a lattice. Where it stands for a shape, it is above zero inside.
type Field struct {
	contour.Lattice
	Values []float32
}

// New makes a field that has one value everywhere.
func New(l contour.Lattice, value float32) Field {
	return Field{l, slices.Repeat([]float32{value}, l.Cols*l.Rows)}
}

// Of makes a field from the value at each point's index.
func Of(l contour.Lattice, value func(i int) float32) Field {
	f := Field{l, make([]float32, l.Cols*l.Rows)}
	for i := range f.Values {
		f.Values[i] = value(i)
	}
	return f
}

// Above reports whether the value at point i is above zero.
func (f Field) Above(i int) bool { return f.Values[i] > 0 }

// Index is the lattice's nearest point to p.
func (f Field) Index(p orb.Point) int {
	col, row := f.place(p)
	return int(row+0.5)*f.Cols + int(col+0.5)
}

// place is a point's column and row, kept within the lattice.
func (f Field) place(p orb.Point) (col, row float64) {
	return upTo((p[0]-f.Origin[0])/f.Step, float64(f.Cols-1)), upTo((p[1]-f.Origin[1])/f.Step, float64(f.Rows-1))
}

// upTo keeps x between zero and most. It is much quicker than min and max, which must mind NaN.
func upTo(x, most float64) float64 {
	switch {
	case x < 0:
		return 0
	case x > most:
		return most
	default:
		return x
	}
}

// At interpolates the value at any point. Beyond the lattice it is the value at the border.
func (f Field) At(p orb.Point) float32 {
	x, y := f.place(p)
	col, row := min(int(x), f.Cols-2), min(int(y), f.Rows-2)
	right, up := float32(x-float64(col)), float32(y-float64(row))
	v := f.Values[row*f.Cols+col:]
	return (v[0]*(1-right)+v[1]*right)*(1-up) + (v[f.Cols]*(1-right)+v[f.Cols+1]*right)*up
}

// In yields the indexes of the points that are nearest to some part of a box.
func (f Field) In(b orb.Bound) iter.Seq[int] {
	first, last := f.Index(b.Min), f.Index(b.Max)
	return func(yield func(int) bool) {
		for start, width := first, last%f.Cols-first%f.Cols; start <= last; start += f.Cols {
			for i := start; i <= start+width; i++ {
				if !yield(i) {
					return
				}
			}
		}
	}
}

// Blurred is the field with each value averaged over about a radius.
func (f Field) Blurred(radius float64) Field {
	reach := max(1, int(radius/f.Step/2+0.5))
	blurred, across := Field{f.Lattice, slices.Clone(f.Values)}, make([]float32, len(f.Values))
	for range 2 {
		for row := range f.Rows {
			average(across[row*f.Cols:], blurred.Values[row*f.Cols:], f.Cols, 1, reach)
		}
		for col := range f.Cols {
			average(blurred.Values[col:], across[col:], f.Rows, f.Cols, reach)
		}
	}
	return blurred
}

// average writes the running mean of n values that lie a stride apart.
func average(to, from []float32, n, stride, reach int) {
	var sum float32
	for k := -reach; k <= reach; k++ {
		sum += from[min(max(k, 0), n-1)*stride]
	}
	for k := range n {
		to[k*stride] = sum / float32(2*reach+1)
		sum += from[min(k+reach+1, n-1)*stride] - from[max(k-reach, 0)*stride]
	}
}

// Level is the value that about a share of the counted points lie above. It is infinite if none is counted.
func (f Field) Level(share float64, counted func(i int) bool) float32 {
	const samples = 3000
	var values []float32
	for i := 0; i < len(f.Values); i += len(f.Values)/samples | 1 {
		if counted(i) {
			values = append(values, f.Values[i])
		}
	}
	if len(values) == 0 {
		return float32(math.Inf(1))
	}
	slices.Sort(values)
	return values[int(float64(len(values)-1)*(1-min(max(share, 0), 1)))]
}

// Outlines traces the shape, closing it at the border, and leaves out parts and holes smaller than minArea.
func (f Field) Outlines(minArea float64) []orb.Polygon {
	values := slices.Clone(f.Values)
	for row := range f.Rows {
		values[row*f.Cols], values[(row+1)*f.Cols-1] = -1, -1
	}
	for col := range f.Cols {
		values[col], values[len(values)-1-col] = -1, -1
	}
	return contour.Nest(f.Trace(values), minArea)
}
