package symbol

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// A pen draws one sprite, in units, with y down.
type pen struct {
	*theme.Style
	// ground is the colour of the terrain that the symbol stands on.
	ground ink.Colour
	canvas *gg.Context
	image  *image.RGBA
	// corner is where the image's top left lies, in pixels from the sprite's (0,0).
	corner image.Point
	unit   float64
	random plane.Random
	// sketch leaves out the colour, and simplified leaves out the detail.
	sketch, simplified bool
}

// A path is a chain of points.
type path []plane.Point

// polyline makes a path from pairs of x and y.
func polyline(xy ...float64) path {
	p := make(path, len(xy)/2)
	for i := range p {
		p[i] = plane.XY(xy[2*i], xy[2*i+1])
	}
	return p
}

func (p path) reversed() path {
	back := slices.Clone(p)
	slices.Reverse(back)
	return back
}

func (p path) moved(x, y float64) path {
	moved := make(path, len(p))
	for i, at := range p {
		moved[i] = at.Add(plane.XY(x, y))
	}
	return moved
}

// at is the point a share t of the way through the path's points.
func (p path) at(t float64) plane.Point {
	place := t * float64(len(p)-1)
	i := min(int(place), len(p)-2)
	return p[i].Lerp(p[i+1], place-float64(i))
}

// every keeps one point in so many.
func (p path) every(n int) (kept path) {
	for i := 0; i < len(p)-1; i += n {
		kept = append(kept, p[i])
	}
	return kept
}

// smooth rounds the corners and keeps the ends.
func (p path) smooth() path {
	for range 2 {
		cut := path{p[0]}
		for i := range len(p) - 1 {
			cut = append(cut, p[i].Lerp(p[i+1], 0.25), p[i].Lerp(p[i+1], 0.75))
		}
		cut = append(cut, p[len(p)-1])
		p = cut
	}
	return p
}

// arc is part of an ellipse, between angles in turns clockwise from the right.
func arc(x, y, rx, ry, from, to float64) path {
	p := make(path, 2+int(math.Abs(to-from)*40))
	for i := range p {
		sin, cos := math.Sincos(2 * math.Pi * (from + (to-from)*float64(i)/float64(len(p)-1)))
		p[i] = plane.XY(x+rx*cos, y+ry*sin)
	}
	return p
}

func rectangle(left, top, right, bottom float64) path {
	return polyline(left, bottom, left, top, right, top, right, bottom)
}

func newPen(style *theme.Style, unit float64, room plane.Box) *pen {
	r := plane.Box{Min: room.Min.Mul(unit), Max: room.Max.Mul(unit)}.Pad(2).Pixels()
	img := image.NewRGBA(image.Rectangle{Max: r.Size()})
	p := &pen{Style: style, canvas: gg.NewContextForRGBA(img), image: img, corner: r.Min, unit: unit}
	p.canvas.SetLineJoinRound()
	p.canvas.SetLineCapRound()
	return p
}

// sprite is what has been drawn, without its empty margins.
func (p *pen) sprite() *image.RGBA {
	var used image.Rectangle
	for y := range p.image.Rect.Dy() {
		left, right := p.image.Rect.Dx(), 0
		for x := range p.image.Rect.Dx() {
			if p.image.Pix[y*p.image.Stride+4*x+3] != 0 {
				left, right = min(left, x), x+1
			}
		}
		if left < right {
			used = used.Union(image.Rect(left, y, right, y+1))
		}
	}
	sprite := image.NewRGBA(used.Add(p.corner))
	for y := range used.Dy() {
		copy(sprite.Pix[y*sprite.Stride:][:sprite.Stride], p.image.Pix[p.image.PixOffset(used.Min.X, used.Min.Y+y):])
	}
	return sprite
}

func (p *pen) jitter(mean, spread float64) float64 { return p.random.Between(mean-spread, mean+spread) }

func (p *pen) trace(shape path) {
	p.canvas.NewSubPath()
	for _, at := range shape {
		p.canvas.LineTo(at.X*p.unit-float64(p.corner.X), at.Y*p.unit-float64(p.corner.Y))
	}
}

func (p *pen) setColour(c ink.Colour, opacity float64) {
	c, opacity = p.Tint(c, opacity)
	p.canvas.SetColor(c.Alpha(opacity))
}

func (p *pen) fill(shape path, c ink.Colour, opacity float64) {
	p.trace(shape)
	p.setColour(c, opacity)
	p.canvas.Fill()
}

// wash fills a shape with a colour that fades away between two heights.
func (p *pen) wash(shape path, c ink.Colour, opacity, solid, gone float64) {
	c, opacity = p.Tint(c, opacity)
	if p.Medium.TwoTone {
		solid, gone = (solid+gone)/2, (solid+gone)/2+(gone-solid)/100
	}
	p.trace(shape)
	top := float64(p.corner.Y)
	p.canvas.SetFillStyle(fadePattern{c, opacity, solid*p.unit - top, gone*p.unit - top})
	p.canvas.Fill()
}

type fadePattern struct {
	colour               ink.Colour
	opacity, solid, gone float64
}

func (f fadePattern) ColorAt(_, y int) color.Color {
	return f.colour.Alpha(f.opacity * plane.Ramp(float64(y)+0.5, f.gone, f.solid))
}

// line is a stroke of even width.
func (p *pen) line(shape path, c ink.Colour, width, opacity float64) {
	// The rasteriser loses a stroke whose points are too close together.
	const closest = 0.4
	thinned := path{shape[0]}
	for _, at := range shape[1:] {
		if at.Sub(thinned[len(thinned)-1]).Len()*p.unit > closest {
			thinned = append(thinned, at)
		}
	}
	p.trace(thinned)
	p.setColour(c, opacity)
	p.canvas.SetLineWidth(width * p.unit)
	p.canvas.Stroke()
}

// taperedLine draws a line whose width changes smoothly through the widths given, as a pen's does.
func (p *pen) taperedLine(shape path, c ink.Colour, opacity float64, widths ...float64) {
	left, right := make(path, len(shape)), make(path, len(shape))
	for i, at := range shape {
		place := float64(i) / float64(len(shape)-1) * float64(len(widths)-1)
		k := min(int(place), len(widths)-2)
		width := widths[k] + (widths[k+1]-widths[k])*(place-float64(k))
		side := shape[min(i+1, len(shape)-1)].Sub(shape[max(i-1, 0)]).Unit().Perpendicular().Mul(width / 2)
		left[i], right[i] = at.Add(side), at.Sub(side)
	}
	p.fill(append(left, right.reversed()...), c, opacity)
}

const outlineWidth = 0.72

func (p *pen) outline(shape path) {
	p.line(slices.Concat(shape, shape[:2]), p.Ink, outlineWidth, 1)
}

// solid is a filled shape with an inked outline.
func (p *pen) solid(shape path, c ink.Colour) {
	p.fill(shape, c, 1)
	p.outline(shape)
}
