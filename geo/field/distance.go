package field

import (
	"math"

	"pathcrawl/geo/contour"
)

// Distance is how far each point is from the nearest that is marked. With none marked, it is more than the lattice is wide.
func Distance(l contour.Lattice, marked func(i int) bool) Field {
	// This is Meijster's method: first the distance within each column, and then the lowest parabola along each row.
	inColumn := make([]int, l.Cols*l.Rows)
	for i := range inColumn {
		switch {
		case marked(i):
		case i < l.Cols:
			inColumn[i] = l.Cols + l.Rows
		default:
			inColumn[i] = inColumn[i-l.Cols] + 1
		}
	}
	for i := len(inColumn) - l.Cols - 1; i >= 0; i-- {
		inColumn[i] = min(inColumn[i], inColumn[i+l.Cols]+1)
	}
	f := New(l, 0)
	nearest, from := make([]int, l.Cols), make([]int, l.Cols)
	for row := range l.Rows {
		up := inColumn[row*l.Cols:]
		squared := func(col, other int) int { return (col-other)*(col-other) + up[other]*up[other] }
		top := -1
		for col := range l.Cols {
			for top >= 0 && squared(from[top], nearest[top]) > squared(from[top], col) {
				top--
			}
			start := 0
			if top >= 0 {
				start = 1 + int(float64(squared(0, col)-squared(0, nearest[top]))/float64(2*(col-nearest[top])))
			}
			if start < l.Cols {
				top++
				nearest[top], from[top] = col, start
			}
		}
		for col := l.Cols - 1; col >= 0; col-- {
			f.Values[row*l.Cols+col] = float32(math.Sqrt(float64(squared(col, nearest[top]))) * l.Step)
			if col == from[top] {
				top--
			}
		}
	}
	return f
}

// Depth is how far each point lies within the marked ones. It is negative outside them.
func Depth(l contour.Lattice, marked func(i int) bool) Field {
	depth, outside := Distance(l, func(i int) bool { return !marked(i) }), Distance(l, marked)
	for i, out := range outside.Values {
		if out > 0 {
			depth.Values[i] = float32(l.Step/2) - out
		} else {
			depth.Values[i] -= float32(l.Step / 2)
		}
	}
	return depth
}
