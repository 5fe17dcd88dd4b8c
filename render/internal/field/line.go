package field

import (
	"iter"
	"math"

	"pathcrawl/render/internal/plane"
)

// AddLine does as AddStroke for each of some pieces. It is much quicker where they join end to end, since a piece can
// then be the nearest only to the nodes beside it, and to those round the outside of the next bend.
func (f *Field) AddLine(pieces iter.Seq[plane.Piece], radius float64) {
	reach := float64(f.level) + radius
	var held plane.Piece
	holding, behind := false, reach
	for p := range pieces {
		if holding {
			ahead, nextBehind := reach, reach
			if d, next := held.B.Sub(held.A), p.B.Sub(p.A); held.B == p.A && d.Dot(next) > 0 {
				ahead, nextBehind = reach*math.Abs(d.X*next.Y-d.Y*next.X)/math.Sqrt(d.Dot(d)*next.Dot(next)), 0
			}
			f.addBand(held.A, held.B, radius, behind, ahead)
			behind = nextBehind
		}
		held, holding = p, true
	}
	if holding {
		f.addBand(held.A, held.B, radius, behind, reach)
	}
}

// AddStroke updates a field of distances, made by Constant, with the distance to a stroke between two points. Each node
// keeps the lesser value.
func (f *Field) AddStroke(a, b plane.Point, radius float64) {
	reach := float64(f.level) + radius
	f.addBand(a, b, radius, reach, reach)
}

// addBand is AddStroke for the nodes that lie, along the stroke, no more than some pixels behind a or ahead of b.
func (f *Field) addBand(a, b plane.Point, radius, behind, ahead float64) {
	const slack = 0.01 // pixels, so that rounding leaves no node between two bands
	g, reach, d := &f.grid, float64(f.level)+radius, b.Sub(a)
	length, along := math.Sqrt(d.Dot(d)), plane.XY(1, 0)
	if length > 0 {
		along = d.Mul(1 / length)
	}
	from, to := -behind-slack, length+ahead+slack
	side := plane.XY(math.Abs(along.Y), math.Abs(along.X)).Mul(reach)
	band, round := plane.Around(a.Add(along.Mul(from)), a.Add(along.Mul(to))), plane.Around(a, b).Pad(reach)
	nodes := plane.Box{Min: g.place(band.Min.Sub(side)), Max: g.place(band.Max.Add(side))}.Pixels().
		Intersect(plane.Box{Min: g.place(round.Min), Max: g.place(round.Max)}.Pixels()).Intersect(g.Nodes)
	if nodes.Empty() {
		return
	}
	f.fill()
	slanted, perAlong := math.Abs(along.X) > 0.05, g.perPixel/along.X
	for row := nodes.Min.Y; row < nodes.Max.Y; row++ {
		corner := g.Node(nodes.Min.X, row).Sub(a)
		first, last := 0, nodes.Dx()
		if slanted {
			left, right := (from-corner.Dot(along))*perAlong, (to-corner.Dot(along))*perAlong
			if left > right {
				left, right = right, left
			}
			if first, last = max(int(left), 0), min(int(right)+1, last); first >= last {
				continue
			}
		}
		values := f.values[g.index(nodes.Min.X, row):][first:last]
		x, y := corner.X+float64(first)*g.Step, corner.Y
		for i, old := range values {
			t := x*along.X + y*along.Y
			if t > length {
				t = length
			} else if t < 0 {
				t = 0
			}
			dx, dy, limit := x-t*along.X, y-t*along.Y, float64(old)+radius
			if square := dx*dx + dy*dy; square < limit*limit && limit > 0 {
				values[i] = float32(math.Sqrt(square) - radius)
			}
			x += g.Step
		}
	}
}
