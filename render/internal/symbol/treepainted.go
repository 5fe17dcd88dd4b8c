package symbol

import (
	"slices"

	"pathcrawl/render/internal/plane"
)

// A paintedTree is a tree in a fine pen line and soft colour.
type paintedTree struct{ treeDrawing }

func (d paintedTree) draw() {
	switch {
	case d.Part == Trunk:
		d.trunk()
	case d.Part == Rim:
		box := plane.Around(d.shape...).Size()
		d.fill(d.shape.stretched(1+1.24*d.nib/box.X, 1+1.24*d.nib/box.Y).moved(0.14, 0.24), d.Plants.Ink, 0.95)
	case d.Species == Palm:
		d.palm()
	case d.Species.pointed():
		d.conifer()
	case d.sketch:
		d.stem(d.Ink, 0.6)
		d.fill(d.shape, d.leaf(), 0.85)
		d.taperedLine(slices.Concat(d.shape[16:], d.shape[:11]), d.Plants.Ink, 0.9, 0.1, 0.6, 0.6, 0.9, 0.3)
	default:
		d.crown()
	}
}

func (d paintedTree) trunk() {
	half := 0.6 * plane.Around(d.shape...).Size().X
	d.fill(arc(0.45*half, 6.8, half, 0.36*half, 0, 1), d.Plants.Shade, 0.3)
	if d.Species == Birch {
		d.stem(d.Ink, 1.35)
		d.line(polyline(-0.1, 3, -0.1, treeFoot-0.5), d.Relief.Snow, 0.8, 1)
	} else if d.Species != Palm {
		d.stem(d.Ink, 1)
	}
}

func (d paintedTree) crown() {
	box, sun := plane.Around(d.shape...), float64(d.Light)
	middle, size := box.Middle(), box.Size()
	d.fill(d.shape, d.leaf().Mix(d.Plants.Shade, d.jitter(0.03, 0.04)), 1)
	d.wash(d.shape, d.Plants.Shade, 0.36-0.06*sun, box.Max.Y+1, middle.Y-0.28*size.Y)
	d.fill(arc(middle.X-0.12*size.X, middle.Y-0.18*size.Y, 0.25*size.X, 0.2*size.Y, 0, 1), d.Ground.Straw, 0.18+0.05*sun)
	if !d.Species.Massed() {
		d.line(d.shape.closed(), d.Plants.Ink, 0.5*d.nib, 0.85)
	}
	start := 24 + d.random.Pick(6)
	d.taperedLine(slices.Concat(d.shape[start:], d.shape[:8]), d.Plants.Ink, d.jitter(0.68-0.08*sun, 0.08), 0.05, 0.5, 0.75, 0.3)
	if d.Plants.Hatched && d.Light < 0 {
		hatching{gap: 1.25, width: 0.45, from: 1 + 1.4*sun}.rule(d.pen, d.shape, d.Ink)
	}
}

func (d paintedTree) conifer() {
	box := plane.Around(d.shape...)
	lee := append(slices.Clone(d.shape[:len(d.shape)/2]), plane.XY(0.3, box.Max.Y-0.6))
	d.fill(d.shape, d.leaf(), 1)
	d.fill(lee, d.faded(d.Plants.Shade), 0.42)
	if d.Plants.Hatched && !d.sketch && d.Light < Brightest {
		hatching{gap: 1.4, width: 0.55 - 0.15*float64(d.Light), from: -20}.rule(d.pen, lee, d.Ink)
	}
	d.line(d.shape.closed(), d.Plants.Ink, 0.55*d.nib, 0.88)
}

func (d paintedTree) palm() {
	d.stem(d.Ink, 1)
	for _, frond := range d.fronds() {
		d.taperedLine(frond, d.Plants.Ink, 0.85, 1, 2.9, 2.4, 0.3)
		d.taperedLine(frond, d.leaf().Mix(d.Plants.Leaves[3], 0.4-0.05*frond[len(frond)-1].X), 1, 0.3, 2.1, 1.6, 0)
	}
}
