package symbol

import (
	"math"
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

// mirrored is the path flipped from left to right about x = 0.
func (p path) mirrored() path {
	flipped := make(path, len(p))
	for i, at := range p {
		flipped[i] = plane.XY(-at.X, at.Y)
	}
	return flipped
}

// scaled is the path enlarged about (0,0).
func (p path) scaled(by float64) path {
	scaled := make(path, len(p))
	for i, at := range p {
		scaled[i] = at.Mul(by)
	}
	return scaled
}

// symmetric completes a shape from its right half.
func (p path) symmetric() path { return slices.Concat(p, p.mirrored().reversed()) }

// turned is the path turned clockwise about (0,0) by some turns.
func (p path) turned(turns float64) path {
	across := plane.Polar(1, 2*math.Pi*turns)
	turned := make(path, len(p))
	for i, at := range p {
		turned[i] = plane.XY(at.X*across.X-at.Y*across.Y, at.X*across.Y+at.Y*across.X)
	}
	return turned
}

// bold is a colour that turns solid in black ink, as roofs do. Without it, a site is lost among the peaks or trees that it resembles.
func (p *pen) bold(c ink.Colour) ink.Colour {
	if p.Medium.TwoTone {
		return p.Buildings.Roof
	}
	return c
}

// beam is a length of timber with an inked edge.
func (p *pen) beam(line path, width float64) {
	p.line(line, p.Ink, width+1.2, 1)
	p.line(line, p.Buildings.Timber, width, 1)
}

// scratch is a fine line of detail, such as a joint or a crack.
func (p *pen) scratch(xy ...float64) { p.line(polyline(xy...), p.Ink, 0.45, 0.85) }

// water is a small body of water with an inked bank.
func (p *pen) water(shape path) {
	p.fill(shape, p.Water.Shallows, 1)
	p.line(slices.Concat(shape, shape[:2]), p.Water.Ink, 0.6, 1)
}

// swell is a strip of sea with some crests, which hides the foot of whatever stands in it.
func (p *pen) swell(left, right, level float64, crests int) {
	width := (right - left) / float64(crests)
	var surface path
	for i := range crests {
		surface = append(surface, arc(left+width*(float64(i)+0.5), level, width/2, 1.5, 0.5, 0)...)
	}
	p.fill(slices.Concat(surface, polyline(right-1.4, level+3, left+1.4, level+3)), p.Water.Shallows, 1)
	p.line(surface, p.Water.Ink, 0.75, 1)
}

// rock is a mass of stone under a skyline. A ridge runs down from the skyline's point at summit, with shadow on its right.
func (p *pen) rock(skyline path, summit int, ridge path) {
	ridge = slices.Concat(skyline[summit:summit+1], ridge)
	p.fill(skyline, p.Relief.Rock, 1)
	p.fill(slices.Concat(skyline[summit:], ridge.reversed()), p.Relief.RockShade, 0.75)
	p.hatch(ridge, skyline[summit:], ridge[len(ridge)-1].Y-ridge[0].Y)
	p.taperedLine(ridge, p.Ink, 0.95, 0.7, 0.55, 0.1)
	p.line(skyline, p.Ink, 0.9, 1)
}

// horn is a rock whose shadow is darker than that of any mountain round it.
func (p *pen) horn(skyline path, summit int, ridge path) {
	p.rock(skyline, summit, ridge)
	shade := p.Relief.RockShade
	if shade != p.Paper {
		shade = shade.Mix(p.Ink, 0.45)
	}
	p.fill(slices.Concat(skyline[summit:], ridge.reversed()), p.bold(shade), 0.85)
	p.line(skyline, p.Ink, 1.15, 1)
}

func (p *pen) boulder(x, ground, width, height float64) {
	half := width / 2
	p.shaded(polyline(x-half, ground, x-half*0.75, ground-height*0.7, x-half*0.1, ground-height, x+half*0.7, ground-height*0.75, x+half, ground), x+width*0.12)
}

// billow is a mass of round lobes with one outline, such as smoke or a tree's crown. Each lobe is an x, a y and a radius.
func (p *pen) billow(c ink.Colour, lobes ...[3]float64) {
	for _, l := range lobes {
		p.fill(arc(l[0], l[1], l[2]+outlineWidth, 0.9*l[2]+outlineWidth, 0, 1), p.Ink, 1)
	}
	for _, l := range lobes {
		p.fill(arc(l[0], l[1], l[2], 0.9*l[2], 0, 1), c, 1)
	}
}

// fire is the colour of flames and lava. It is not the roofs' red, which the tracing turns grey.
func (p *pen) fire() ink.Colour { return p.Marks.Pennant.Mix(p.Buildings.Gold, 0.22) }

// flame is a tongue of fire.
func (p *pen) flame(x, foot, height float64) {
	tongue := func(h float64) path {
		return polyline(0.08*h, -h, -0.12*h, -0.65*h, -0.46*h, -0.3*h, -0.2*h, 0, 0.25*h, 0, 0.44*h, -0.4*h, 0.08*h, -h).smooth().moved(x, foot)
	}
	p.fill(tongue(height), p.fire(), 1)
	p.fill(tongue(height*0.55), p.Buildings.Gold, 1)
	p.line(tongue(height), p.Ink, 0.45, 1)
}
