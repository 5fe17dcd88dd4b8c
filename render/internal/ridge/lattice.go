// Package ridge finds where the summits, crests and spurs of a range stand, and the chains of hills. They are fixed to
// the map and not to the picture, so they keep their places through every zoom. It knows nothing of colours or kinds.
package ridge

import (
	"iter"
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/render/internal/plane"
)

// A Frame ties places that are measured in hexes, east and south of the map's origin, to the plane of one zoom.
type Frame struct {
	Zoom plane.Zoom
	// Hex is the map units in a hex, and Unit the pixels in a unit of drawing.
	Hex, Unit float64
	// Ceiling is the most pixels of height that the sheet has room for, which matters on a swatch.
	Ceiling float64
	// FromAbove is true on a plan, where no ridge hides another.
	FromAbove bool
	Random    plane.Random
}

// hexPixels is the pixels in a hex.
func (f Frame) hexPixels() float64 { return f.Hex * f.Zoom.Scale }

// inHexes is the zoom at which a pixel is a hex. Its origin is a little off the map's, since an outline that lay exactly
// along a row of a field's nodes would be missed.
func (f Frame) inHexes() plane.Zoom {
	return plane.Zoom{Origin: orb.Point{0.00137 * f.Hex, 0.00173 * f.Hex}, Scale: 1 / f.Hex, Ink: 1}
}

func (f Frame) toPixel(p plane.Point) plane.Point {
	return f.Zoom.ToPixel(f.inHexes().FromPixel(p))
}

func (f Frame) toHexes(b plane.Box) plane.Box { return f.inHexes().ToBox(f.Zoom.FromBox(b)) }

// turned is a direction on the map as it lies on the plane.
func (f Frame) turned(d plane.Point) plane.Point {
	for range f.Zoom.Turn {
		d = d.Perpendicular()
	}
	return d
}

// rankFor is the lowest rank of a lattice whose nodes are at least some units apart, if those of rank 0 are some hexes apart.
func (f Frame) rankFor(units, hexes float64) int {
	return int(math.Ceil(math.Log2(units * f.Unit / (hexes * f.hexPixels()))))
}

// A node is a place, in hexes, on one of a stack of lattices. Each rank is twice as wide as the one below.
type node struct {
	at   plane.Point
	rank int
	plane.Random
}

// nodes yields the nodes in a box from the highest rank down to the lowest. Those of rank 0 are some hexes apart.
func nodes(random plane.Random, b plane.Box, hexes float64, lowest, highest int) iter.Seq[node] {
	const jitter = 0.32
	return func(yield func(node) bool) {
		for rank := highest; rank >= lowest; rank-- {
			cell, ranked := math.Ldexp(hexes, rank), random.With(rank)
			for row := int(math.Floor(b.Min.Y / cell)); float64(row)*cell < b.Max.Y; row++ {
				stagger := float64(row&1) / 2
				for col := int(math.Floor(b.Min.X/cell - stagger)); (float64(col)+stagger)*cell < b.Max.X; col++ {
					n := node{rank: rank, Random: ranked.With(row).With(col)}
					n.at = plane.XY(float64(col)+stagger+0.5+n.Between(-jitter, jitter), float64(row)+0.5+n.Between(-jitter, jitter)).Mul(cell)
					if b.Contains(n.at) && !yield(n) {
						return
					}
				}
			}
		}
	}
}

// A grain is a set of winding lines that run side by side, some hexes apart, as the folds of the land do.
type grain struct {
	random plane.Random
	apart  float64
}

// phase is a whole number on each line.
func (g grain) phase(p plane.Point) float64 {
	tilt := 0.9 * (g.random.Float() - 0.5)
	return (p.Y+tilt*p.X)/g.apart + 1.15*g.random.Noise(p, 2.9*g.apart) + 0.2*(g.random+1).Noise(p, 1.1*g.apart)
}

// nearest returns a place on the nearest line, less than the lines' spacing away, and the line's direction there.
func (g grain) nearest(p plane.Point) (on, along plane.Point) {
	for range 2 {
		phase, step := g.phase(p), g.apart/20
		slope := plane.XY(g.phase(p.Add(plane.XY(step, 0)))-phase, g.phase(p.Add(plane.XY(0, step)))-phase).Mul(1 / step)
		away := (math.Round(phase) - phase) / max(slope.Len(), 1/g.apart)
		p, along = p.Add(slope.Unit().Mul(away)), slope.Unit().Perpendicular()
	}
	return p, along
}
