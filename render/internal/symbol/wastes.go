package symbol

import (
	"math"
	"slices"

	"pathcrawl/render/internal/plane"
)

// butte is a flat-topped rock on a skirt of scree, often with a spire behind it.
func (p *pen) butte(width float64) {
	height := (3.5 + 0.26*width) * p.jitter(1, 0.14)
	foot := 0.45 * height
	p.castShadow(0, foot-0.5, 0.42*width)
	if width > 18 && p.jitter(0, 1) > -0.2 {
		p.mesa(math.Copysign(0.33*width, p.jitter(0, 1)), foot-1.2, 0.4*width, height*p.jitter(0.95, 0.25), 0.13)
	}
	p.mesa(0, foot, width, height, p.jitter(0.13+width/260, 0.04))
}

// mesa is one rock, whose top reaches a share of its width to either side.
func (p *pen) mesa(x, foot, width, height, share float64) {
	half, top, waist := share*width, foot-height, foot-height*p.jitter(0.42, 0.05)
	side := func(sign float64) path {
		ledge := top + height*p.jitter(0.22, 0.08)
		return polyline(sign*half, top+p.jitter(0, 0.3), sign*(half+0.25), ledge, sign*(half+0.8), ledge+0.4, sign*(half+1.1), waist,
			sign*(half/2+0.24*width), foot-0.17*height, sign*width/2, foot).moved(x, 0)
	}
	left, right := side(-1), side(1)
	skyline := slices.Concat(left.reversed(), right)
	body := append(slices.Clone(skyline), plane.XY(x, foot+0.12*height))
	p.wash(body, p.faded(p.Relief.Clay.Mix(p.Relief.Rock, 0.5)), 1, foot-0.2*height, foot+0.14*height)
	if !p.sketch {
		p.fill(slices.Concat(left[:4].reversed(), right[:4]), p.Relief.Clay, 1)
		for _, level := range []float64{0.3, 0.72} {
			y := top + (waist-top)*level
			p.line(polyline(x-half-0.1, y, x+half+0.1, y+0.2), p.Relief.Rock, 0.07*height, 0.6)
		}
		corner := polyline(x+0.45*half+0.12*width, foot+1, x+0.4*half, waist, x+0.3*half, top)
		p.wash(slices.Concat(right, corner), p.Relief.Clay.Mix(p.Buildings.Shadow, 0.7), 0.48, waist, foot+0.2*height)
	}
	for at := -0.7 * half; at < half; at += p.jitter(2.6-1.3*plane.Ramp(at, 0, 0.4*half), 0.5) {
		p.taperedLine(polyline(x+at, top+0.6, x+1.08*at, top+(waist-top)*p.jitter(0.8, 0.25)), p.Ink, 0.6, 0.55, 0.15)
	}
	for at := -1.0; at <= 1; at += 5.5 / width {
		from := plane.XY(x+at*half, waist+0.7)
		p.taperedLine(path{from, from.Lerp(plane.XY(x+at*0.42*width, foot+0.5), p.jitter(0.7, 0.2))}, p.Ink, 0.5, 0.5, 0.08)
	}
	p.taperedLine(skyline, p.Ink, 0.95, 0.1, 0.7, 0.8, 1, 0.15)
	if half > 3 {
		table := polyline(-half, 0, -0.5*half, -1.1, 0.6*half, -1.2, half, 0, 0.3*half, 0.9, -0.5*half, 0.7).moved(x, top)
		p.fill(table, p.Relief.Rock.Mix(p.Relief.Clay, 0.25), 1)
		p.line(append(table, table[0]), p.Ink, 0.55, 0.9)
	}
}

// crevasses are a few jagged splits in the ice, side by side. A tone from 0 to 3 tilts them.
func (p *pen) crevasses(tone uint8) {
	along := plane.Polar(1, 0.2+0.22*float64(tone))
	down := along.Perpendicular()
	count := 1 + p.random.Pick(3)
	for i := range count {
		row := float64(i) - float64(count-1)/2
		half, middle := p.jitter(9.5-2.6*math.Abs(row), 2), down.Mul(4.2*row).Add(along.Mul(p.jitter(0, 2.5)))
		var split path
		for step := range 7 {
			t, zigzag := float64(step-3)/3, float64(step%2)
			split = append(split, middle.Add(along.Mul(t*half)).Add(down.Mul(p.jitter(0.9*zigzag, 0.5))))
		}
		if !p.sketch {
			p.taperedLine(split.moved(0, 0.7), p.Relief.Ice, 0.95, 0, 0.2*half, 0.24*half, 0)
		}
		p.taperedLine(split, p.Water.Ink, 0.85, 0.05, 0.7, 1, 0.05)
	}
}

// seracs are a huddle of ice towers.
func (p *pen) seracs() {
	for _, at := range polyline(-4.8, 1.6, 5.4, 2, 0, 4) {
		half, height := p.jitter(3.8, 0.7), p.jitter(9.4-0.6*math.Abs(at.X), 2)
		lean := p.jitter(0, 0.8)
		skyline := polyline(-half, 0, lean-0.6*half, -0.72*height, lean, -height, lean+0.62*half, -0.62*height, half, 0).moved(at.X, at.Y)
		edge := path{skyline[2], plane.XY(at.X+0.3, at.Y-0.5*height), plane.XY(at.X-0.2, at.Y+0.8)}
		p.fill(append(slices.Clone(skyline), edge[2]), p.Relief.Snow, 1)
		p.wash(append(slices.Clone(skyline), edge[2]), p.Relief.Ice, 0.45, at.Y, at.Y-0.7*height)
		p.fill(slices.Concat(skyline[2:], edge.reversed()), p.faded(p.Relief.Ice), 1)
		p.taperedLine(path{skyline[0], edge[2], skyline[4]}, p.Water.Ink, 0.5, 0.1, 0.4, 0.2)
		p.taperedLine(edge, p.Water.Ink, 0.7, 0.5, 0.1)
		p.taperedLine(skyline, p.Water.Ink, 0.95, 0.2, 0.7, 0.8, 0.2)
	}
}

// vent is a cinder cone with fire in its throat, and a thread of smoke.
func (p *pen) vent() {
	const foot = 4
	half, top := p.jitter(9, 1.5), foot-p.jitter(8, 1)
	left := polyline(-half, foot, -0.45*half, foot-3, -2.4, top).smooth()
	right := polyline(2.4, top, 0.45*half, foot-3, half, foot).smooth()
	skyline := slices.Concat(left, right)
	cone := slices.Concat(skyline, arc(0, foot, half, 1.6, 0, 0.5))
	if p.Medium.TwoTone {
		// Bare paper parts it from the cracks.
		p.line(cone, p.Paper, 4, 1)
	}
	p.fill(cone, p.faded(p.Relief.Basalt.Mix(p.Relief.Rock, 0.3)), 1)
	p.fill(slices.Concat(right, polyline(2.4, foot+1.5, 0.8, top)), p.faded(p.Ink), 0.55)
	p.taperedLine(skyline, p.Ink, 1, 0.2, 0.9, 0.9, 0.2)
	p.solid(arc(0, top, 2.6, 1, 0, 1), p.Relief.Ember.Mix(p.Buildings.Gold, 0.6))
	p.taperedLine(polyline(-0.6, top+0.5, p.jitter(-0.6, 0.8), top+3.4, p.jitter(-3, 1), foot-1.5, -3, foot+1.4).smooth(), p.Relief.Ember, 1, 1.4, 1, 0.3)
	smoke := polyline(0, top-1.2, -1.2, top-4, 3, top-6.4, 2.4, top-9, 7, top-10.6).smooth()
	p.taperedLine(smoke, p.Relief.Rock, 0.75, 0.6, 1.8, 2.8, 0.4)
	p.taperedLine(smoke.moved(0.7, 0.4), p.Ink, 0.5, 0.1, 0.5, 0.1)
}

// coral is a branching sprig, or a rock awash with a cross beside it, as on a pilot's chart.
func (p *pen) coral(shape uint8) {
	switch shape % 4 {
	case 0:
		p.roundRock(0, 1, p.jitter(2.8, 0.6), p.jitter(3, 0.6))
		p.roundRock(p.jitter(3, 0.6), 1.8, 1.6, 1.7)
		p.dash(0.8, 2.9, 5)
	case 1:
		p.line(polyline(-1.7, 0, 1.7, 0), p.Water.Ink, 0.6, 0.9)
		p.line(polyline(0, -1.7, 0, 1.7), p.Water.Ink, 0.6, 0.9)
	default:
		colour := p.Water.Coral
		if shape%8 == 2 {
			colour = colour.Mix(p.Buildings.Gold, 0.4)
		}
		for _, angle := range []float64{-2.15, -1.05} {
			for _, l := range p.branch(plane.XY(0, 3), p.jitter(angle, 0.15), p.jitter(3, 0.4), 1, 2) {
				p.line(l.line, p.faded(colour), 0.5+0.6*l.width, 1)
			}
		}
	}
}
