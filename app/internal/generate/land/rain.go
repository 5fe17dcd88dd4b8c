package land

import (
	"math"

	"pathcrawl/geo/field"
)

// rainfall is about 1 in ordinary country. The wind takes up water over the sea and sheds it on the heights,
// so their far side is dry.
func (p *plot) rainfall(g *ground, crags field.Field) field.Field {
	// The wind blows across the ranges, along the lattice's rows or columns.
	lines, length, lineStride, stride := p.Rows, p.Cols, p.Cols, 1
	if math.Abs(math.Cos(p.grain)) > math.Sqrt2/2 {
		lines, length, lineStride, stride = p.Cols, p.Rows, 1, p.Cols
	}
	first := 0
	if p.dice.IntN(2) == 0 {
		first, stride = (length-1)*stride, -stride
	}
	rain := field.New(p.Lattice, 0)
	for line := range lines {
		damp := float32(1)
		for k := range length {
			i := first + line*lineStride + k*stride
			height := ramp(crags.Values[i], -1, 0.5)
			rain.Values[i] = damp * (1 + 0.8*height)
			if g.shore.Above(i) {
				damp += step * (0.05*(0.9-damp) - 0.3*height*damp)
			} else {
				damp += step * 0.2 * (1.3 - damp)
			}
		}
	}
	return rain.Blurred(2.5)
}
