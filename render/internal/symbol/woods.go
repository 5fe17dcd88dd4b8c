package symbol

import (
	"math"
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

// faded is a colour as it shows in a sketch.
func (p *pen) faded(c ink.Colour) ink.Colour {
	if p.sketch {
		return c.Mix(p.Paper, 0.65)
	}
	return c
}

// castShadow darkens the ground to the right of something that stands at a point.
func (p *pen) castShadow(x, y, half float64) {
	if !p.sketch {
		p.fill(arc(x+0.45*half, y, half, 0.3*half, 0, 1), p.Buildings.Shadow, 0.2)
	}
}

// snag is a dead tree: most stand bare, and some are stumps or have fallen.
func (p *pen) snag(shape uint8) {
	const foot, stump, fallen = 5, 0, 1
	var limbs []limb
	switch shape {
	case stump:
		p.castShadow(0, foot, 3)
		p.solid(polyline(-2.2, foot, -1.3, 3.6, -1.2, 0, -0.3, 1.4, 0.4, 0.4, 1.2, 1.8, 1.3, 3.8, 2.2, foot), p.faded(p.Plants.Deadwood))
		return
	case fallen:
		limbs = p.branch(plane.XY(-5, foot), -0.2, 6, 1.7, 1)
	default:
		p.castShadow(0, foot, 4)
		limbs = p.branch(plane.XY(0, foot), p.jitter(-math.Pi/2, 0.14), p.jitter(6, 1), 1.9, 3)
	}
	for _, l := range limbs {
		p.taperedLine(l.line, p.Ink, 0.9, l.width+0.12, 0.6*l.width+0.1)
	}
	for _, l := range limbs {
		if l.width > 1 && !p.Medium.TwoTone {
			p.taperedLine(l.line.moved(-0.2, 0), p.Plants.Deadwood, 1, l.width-0.85, max(0.6*l.width-0.75, 0))
		}
	}
}

// A limb is a stretch of a tree between two forks. Its width is that of its thick end.
type limb struct {
	line  path
	width float64
}

// branch grows a crooked limb, which forks some more times.
func (p *pen) branch(from plane.Point, angle, length, width float64, forks int) []limb {
	elbow := from.Add(plane.Polar(length/2, p.jitter(angle, 0.25)))
	end := elbow.Add(plane.Polar(length/2, p.jitter(angle, 0.25)))
	limbs := []limb{{path{from, elbow, end}, width}}
	if forks == 0 {
		return limbs
	}
	side := math.Copysign(1, p.jitter(0, 1))
	limbs = append(limbs, p.branch(end, angle+side*p.jitter(0.3, 0.15), length*p.jitter(0.72, 0.08), 0.58*width, forks-1)...)
	if forks > 1 || p.jitter(0, 1) > -0.4 {
		limbs = append(limbs, p.branch(elbow.Lerp(end, 0.7), angle-side*p.jitter(0.72, 0.16), length*p.jitter(0.64, 0.1), 0.44*width, forks-1)...)
	}
	return limbs
}

// toadstool is a giant one, with a domed, a flat or a pointed cap.
func (p *pen) toadstool(width float64, tone, shape uint8) {
	const foot, flat, pointed = 5, 1, 2
	half, rise, tall := width/2, width*p.jitter(0.42, 0.04), width*p.jitter(0.66, 0.12)
	switch shape % 4 {
	case flat:
		half, rise, tall = half*1.12, rise*0.55, tall*1.15
	case pointed:
		half, rise = half*0.66, rise*1.45
	}
	x, y, stem := width*p.jitter(0, 0.13), foot-tall, 0.15*width
	p.castShadow(0, foot, half)
	stalk := polyline(x, y, 1.1*x, y+0.45*tall, 0, foot).smooth()
	p.taperedLine(stalk, p.Ink, 0.95, stem+0.9, stem+0.8, 1.6*stem+1)
	p.taperedLine(stalk.moved(-0.08, -0.35), p.Buildings.Wall.Mix(p.Buildings.WallShade, 0.25), 1, stem-0.1, stem-0.2, 1.6*stem)

	colour := [...]ink.Colour{
		p.Plants.Toadstool.Mix(p.Water.Shallows, 0.9), p.Plants.Heather, p.Plants.Toadstool, p.Plants.Toadstool.Mix(p.Buildings.Thatch, 0.85),
	}[tone].Mix(p.Buildings.WallShade, 0.22)
	dome := polyline(-half, 0, -0.85*half, -0.75*rise, 0, -1.12*rise, 0.85*half, -0.75*rise, half, 0).smooth().moved(x, y)
	hood := slices.Concat(dome, arc(x, y, half, 0.2*half, 0, 0.5))
	p.fill(hood, p.faded(colour), 1)
	if !p.sketch {
		p.fill(slices.Concat(dome[len(dome)/2:], polyline(x+0.3*half, y+0.19*half, x+0.45*half, y-0.45*rise)), p.Buildings.Shadow, 0.26)
	}
	freckle := p.Buildings.Wall
	if p.Medium.TwoTone {
		freckle = p.Ink
	}
	for i := 0.0; i < 3 && width > 7 && shape%4 != pointed; i++ {
		size := width * p.jitter(0.055, 0.015)
		p.fill(arc(x+half*p.jitter(0.5*i-0.55, 0.08), y-rise*p.jitter(0.6-0.3*math.Abs(i-1), 0.12), 1.2*size, 0.85*size, 0, 1), freckle, 0.9)
	}
	p.line(append(hood, hood[0]), p.Ink, 0.6, 0.92)
}
