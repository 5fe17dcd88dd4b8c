package field

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// Fill sets the points that lie in a polygon.
func (f Field) Fill(polygon orb.Polygon, value float32) {
	crossings := make([][]float64, f.Rows)
	for _, ring := range polygon {
		for k := 1; k < len(ring); k++ {
			low, high := ring[k-1], ring[k]
			if low[1] > high[1] {
				low, high = high, low
			}
			for row := f.after(low[1], 1, f.Rows); row < f.after(high[1], 1, f.Rows); row++ {
				share := (f.Origin[1] + float64(row)*f.Step - low[1]) / (high[1] - low[1])
				crossings[row] = append(crossings[row], low[0]+share*(high[0]-low[0]))
			}
		}
	}
	for row, xs := range crossings {
		slices.Sort(xs)
		for k := 1; k < len(xs); k += 2 {
			for col := f.after(xs[k-1], 0, f.Cols); col < f.after(xs[k], 0, f.Cols); col++ {
				f.Values[row*f.Cols+col] = value
			}
		}
	}
}

// after is the first column or row, of count, that is not before a coordinate on that axis.
func (f Field) after(coordinate float64, axis, count int) int {
	return int(min(max(math.Ceil((coordinate-f.Origin[axis])/f.Step), 0), float64(count)))
}

// Stroke sets the points that are nearest to a line, which may be one point. Nothing can pass them, even at a corner.
func (f Field) Stroke(line []orb.Point, value float32) {
	box := orb.Bound{Min: f.Origin, Max: f.Point(len(f.Values) - 1)}
	for k, to := range line {
		from := line[max(k-1, 0)]
		if !box.Intersects(from.Bound().Extend(to)) {
			continue
		}
		steps := math.Floor(2*geo.Distance(from, to)/f.Step) + 1
		for step := range int(steps) {
			a, b := geo.Between(from, to, float64(step)/steps), geo.Between(from, to, float64(step+1)/steps)
			if box.Contains(b) {
				f.Values[f.Index(b)], f.Values[f.Index(orb.Point{a[0], b[1]})] = value, value
			}
		}
	}
}

// Cone raises the field to a cone that is zero at a radius from its centre, and goes on falling for a skirt beyond.
func (f Field) Cone(centre orb.Point, radius, skirt float64) {
	for i := range f.In(centre.Bound().Pad(max(radius+skirt, 0))) {
		p := f.Point(i)
		dx, dy := p[0]-centre[0], p[1]-centre[1]
		if height := float32(radius - math.Sqrt(dx*dx+dy*dy)); height > f.Values[i] {
			f.Values[i] = height
		}
	}
}
