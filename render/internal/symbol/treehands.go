package symbol

import (
	"math"

	"pathcrawl/render/internal/plane"
)

// engrave draws a small tree that stands apart, shaded with fine lines, as on a copperplate.
func (d treeDrawing) engrave() {
	if d.Part == Trunk {
		for i := range 3 {
			y := treeFoot - 0.9 + 0.95*float64(i)
			d.taperedLine(polyline(0.6-float64(i), y, d.jitter(6.6-math.Abs(float64(i)-1)*1.6, 0.6), y), d.Plants.Ink, 0.85, 0.5, 0.2)
		}
		return
	}
	d.stem(d.Plants.Ink, 0.72)
	if d.Species == Palm {
		for _, frond := range d.fronds()[:6] {
			d.taperedLine(frond, d.Plants.Ink, 1, 0.6, 0.5, 0.2)
			for t := 0.35; t <= 1; t += 0.16 {
				d.taperedLine(path{frond.at(t), frond.at(t).Add(plane.XY(0, 1.7))}, d.Plants.Ink, 0.9, 0.45, 0.15)
			}
		}
		return
	}
	shape := d.shape.stretched(0.8, 0.88).moved(0, 0.2)
	d.fill(shape, d.leaf().Mix(d.Paper, 0.45), 1)
	if !d.sketch {
		hatching{gap: 1.2, width: 0.55, from: plane.Around(shape...).Middle().Y*0.5 - 0.9 + 0.9*float64(d.Light)}.rule(d.pen, shape, d.Plants.Ink)
	}
	d.line(shape.closed(), d.Plants.Ink, 0.48*d.nib, 0.95)
	if !d.Species.pointed() {
		d.taperedLine(shape[:14], d.Plants.Ink, 1, 0.4, 1, 0.3)
	}
}

// brush draws a tree as a few dabs of flat colour and a swelling stroke or two.
func (d treeDrawing) brush() {
	if d.Part == Trunk {
		d.taperedLine(polyline(-2, treeFoot, 2, treeFoot+0.3, 7, treeFoot-0.1).smooth(), d.Relief.DuneShade, 0.3, 0.3, 2, 0.1)
		return
	}
	box, leaf := plane.Around(d.shape...), d.leaf()
	dark := d.faded(leaf.Mix(d.Plants.Shade, 0.6))
	d.stem(d.Ink, 0.9)
	switch {
	case d.Species == Palm:
		for _, frond := range d.fronds()[:6] {
			d.taperedLine(frond, dark, 0.95, 0.4, 1.9, 1.3, 0)
		}
	case d.Species == Cypress:
		d.taperedLine(polyline(0.4, box.Min.Y, -0.5, -1, 0, 6).smooth(), dark, 0.95, 0, 2.8, 4.2, 1.4)
	case d.Species.pointed():
		for t := 1.0; t > 0.1; t -= 0.24 {
			y, half := box.Min.Y+t*box.Size().Y, 0.6+t*box.Max.X
			d.taperedLine(polyline(-half, y, 0, y-2.6, half, y-0.3).smooth(), dark, 0.92, 0.1, 2.5, 0.1)
		}
	default:
		for i, dab := range polyline(0.2, 0.14, -0.2, 0.1, -0.02, -0.2) {
			at := box.Middle().Add(plane.XY(d.jitter(dab.X, 0.05)*box.Size().X, dab.Y*box.Size().Y))
			half, thick := 0.36*box.Size().X, 0.56*box.Size().Y
			stroke := polyline(-half, 0.8, 0, -0.9, half, 0.1).smooth().moved(at.X, at.Y)
			d.taperedLine(stroke, dark.Mix(leaf, 0.42*float64(i)), 0.92, 0.25*thick, thick, 0.85*thick, 0.1*thick)
		}
	}
	if d.Species == Palm {
		return
	}
	if !d.Species.pointed() || d.Medium.TwoTone {
		d.taperedLine(d.shape[:len(d.shape)*2/5].every(2).smooth(), d.Plants.Ink, 0.85, 0.1, 1.1, 0.5, 0)
	}
	if d.Medium.TwoTone {
		d.taperedLine(d.shape[len(d.shape)/2:].every(2).smooth(), d.Plants.Ink, 1, 0.1, 0.9, 0.1)
	}
}

// cut draws a woodcut's tree: a black block, with the light gouged out of it.
func (d treeDrawing) cut() {
	black, white := d.Plants.Ink, d.leaf().Mix(d.Paper, 0.5)
	if d.Part == Trunk {
		d.taperedLine(polyline(-3.4, treeFoot, 1, treeFoot, 6, treeFoot), black, 1, 0.2, 1.3, 0.1)
		return
	}
	if d.Species == Palm {
		d.stem(black, 1.4)
		for _, frond := range d.fronds()[:6] {
			d.taperedLine(frond, white, 1, 1.6, 3.6, 3, 0.8)
			d.taperedLine(frond, black, 1, 0.6, 2.4, 1.8, 0)
		}
		return
	}
	shape := d.shape.stretched(1.1, 1.06).moved(0, -0.6)
	box := plane.Around(shape...)
	// A bare line parts each tree from those behind it.
	d.line(shape.closed(), white, 2.3, 1)
	d.stem(black, 1.6)
	if d.sketch {
		d.fill(shape, white, 1)
		d.line(shape.closed(), black, 0.7, 1)
		return
	}
	d.fill(shape, black, 1)
	d.line(shape.closed(), black, 0.8, 1)
	if d.Species.pointed() {
		for t := 0.34; t < 0.95; t += 0.2 {
			y := box.Min.Y + t*box.Size().Y
			d.taperedLine(polyline(-0.1, y-1.9, 0.62*t*box.Min.X, y-0.2), white, 1, 1+0.25*float64(d.Light), 0.3)
		}
		return
	}
	middle, lit := box.Middle(), 0.78+0.045*float64(d.Light)
	light := shape.moved(-middle.X, -middle.Y).stretched(lit, lit).moved(middle.X-0.4*(1-lit)*box.Size().X+0.3, middle.Y-0.4*(1-lit)*box.Size().Y+0.3)
	d.fill(light, white, 1)
	for _, at := range polyline(-0.16, -0.08, 0.1, -0.2, 0.08, 0.1) {
		d.taperedLine(arc(middle.X+at.X*box.Size().X, middle.Y+at.Y*box.Size().Y-0.6, 1.2, 1.1, 0, 0.45), black, 1, 0.2, 0.85, 0.2)
	}
}

// survey draws a wood from above. Its crowns are plain discs, which merge into one tint with a scalloped edge.
func (d treeDrawing) survey() {
	const radius = 5.2
	switch d.Part {
	case Trunk:
	case Rim:
		d.fill(arc(0, 0, radius+0.55*d.nib, radius+0.55*d.nib, 0, 1), d.Plants.Ink, 0.9)
	case Crown:
		d.fill(arc(0, 0, radius, radius, 0, 1), d.faded(d.Plants.Leaves[1].Mix(d.Paper, 0.2)), 1)
	case Sign:
		for _, stroke := range d.sign() {
			d.line(stroke, d.Plants.Ink, 0.55*d.nib, 0.85)
		}
	}
}

// sign is the strokes of the species' conventional sign.
func (d treeDrawing) sign() []path {
	switch d.Species {
	case Fir, Spruce, Cypress:
		return []path{polyline(-1.8, 1.4, 0, -2.6, 1.8, 1.4), polyline(0, 0.4, 0, 2.6)}
	case Palm, Thicket:
		return []path{polyline(0, 2.6, 0, -2.4), polyline(-2.2, -1.6, 0, 0, 2.2, -1.6), polyline(-2.2, 0.8, 0, 0, 2.2, 0.8)}
	case Thorn, Bush:
		return []path{arc(0, 0.8, 2, 1.9, 0.5, 1), polyline(0, 0.2, 0, 2)}
	case Birch:
		return []path{arc(0, -0.6, 1.1, 1.8, 0, 1), polyline(0, 1.2, 0, 2.6)}
	case Banyan:
		return []path{arc(0, -0.4, 2.2, 1.2, 0, 1), polyline(0, 0.8, 0, 2.4)}
	case Oak:
	}
	return []path{arc(0, 0, 1.6, 1.6, 0, 1), polyline(0.6, 1.6, 2.8, 1.6)}
}
