package symbol

import (
	"math"
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

// canopy is a crown's lobed outline, clockwise from the right, grown by some
// units. It is the first use of the pen's random, so a rim fits its crown.
func (p *pen) canopy(grow float64) path {
	const points = 42
	random := p.random
	radius, lobes, phase := random.Between(4.1, 5.3), float64(5+random.Pick(3)), random.Between(0, math.Pi)
	shape := make(path, points)
	for i := range shape {
		angle := 2 * math.Pi * float64(i) / points
		at := plane.Polar(radius*(0.84+0.2*math.Abs(math.Sin(angle*lobes/2+phase)))+grow, angle)
		shape[i] = plane.XY(at.X, at.Y*0.9)
	}
	return shape
}

func (p *pen) rim() {
	p.fill(p.canopy(0.62).moved(0.14, 0.24), p.Plants.Ink, 0.95)
}

func (p *pen) trunk() {
	p.fill(arc(2, 6.6, 5.6, 2, 0, 1), p.Plants.Shade, 0.28)
	p.taperedLine(polyline(0, 2, p.jitter(0, 0.3), 5.5, p.jitter(0, 0.3), 7.6), p.Ink, 1, 1.1, 1, 1.4)
}

func (p *pen) crown(leaf ink.Colour, light Light) {
	shape := p.canopy(0)
	if p.sketch {
		p.fill(shape, leaf.Mix(p.Paper, 0.55), 0.85)
		open := slices.Concat(shape[16:], shape[:11])
		p.taperedLine(open, p.Plants.Ink, 0.9, 0.1, 0.6, 0.6, 0.9, 0.3)
		p.taperedLine(polyline(0, 3, 0.1, 7), p.Ink, 0.8, 0.8, 0.5)
		return
	}
	sun := float64(light)
	leaf = leaf.Mix(p.Plants.Shade, p.jitter(0.02-0.13*sun, 0.05))
	if light == Sunlit {
		leaf = leaf.Mix(p.Ground.Straw, 0.2)
	}
	p.fill(shape, leaf, 1)
	p.wash(shape, p.Plants.Shade, 0.36-0.12*sun, 5.5, -2.5)
	p.fill(arc(-1.1, -1.6, 2.3, 1.7, 0, 1), p.Ground.Straw, 0.2)
	start := 24 + p.random.Pick(6)
	if p.Plants.Hatched {
		// With no colour to part them, crowns need more of their outlines.
		start -= 7
	}
	p.taperedLine(slices.Concat(shape[start:], shape[:8]), p.Plants.Ink, p.jitter(0.6-0.2*sun, 0.16), 0.05, 0.5, 0.75, 0.3)
	if p.Plants.Hatched && light == Shaded {
		for x := 0.0; x < 3.5; x += 1.4 {
			p.line(polyline(x+0.6, 0.6-0.6*x, x-1, 3-0.3*x), p.Ink, 0.45, 1)
		}
	}
}

func (p *pen) fir(needles ink.Colour) {
	height, half := p.jitter(12.5, 1.5), p.jitter(3.9, 0.4)
	top := 5 - height
	right := polyline(0, top, half*0.55, top+height*0.36, half*0.28, top+height*0.35,
		half*0.8, top+height*0.68, half*0.48, top+height*0.66, half*1.05, 5, 0, 4.6)
	shape := slices.Clone(right)
	for _, at := range right[1:].reversed()[1:] {
		shape = append(shape, plane.XY(-at.X, at.Y+p.jitter(0, 0.3)))
	}
	if p.sketch {
		needles = needles.Mix(p.Paper, 0.6)
	}
	p.fill(shape, needles, 1)
	p.fill(right, p.Plants.Shade, 0.42)
	if p.Plants.Hatched && !p.sketch {
		for y := top + 0.3*height; y < 4; y += 1.7 {
			p.line(polyline(0.2, y, 0.8*half*(y+1-top)/height, y+1), p.Ink, 0.45, 1)
		}
	}
	p.line(append(shape, shape[0]), p.Plants.Ink, 0.6, 0.9)
}

func (p *pen) palm(green ink.Colour) {
	if p.sketch {
		green = green.Mix(p.Paper, 0.6)
	}
	p.taperedLine(polyline(0, -2, 0.7, 2, 0.3, 7).smooth(), p.Ink, 1, 0.8, 1.2)
	for _, turn := range []float64{0.68, 0.82, 0.57, 0.93, 0.45, 0.05, 0.33, 0.17} {
		reach := plane.Polar(p.jitter(6, 0.9), 2*math.Pi*p.jitter(turn, 0.025))
		frond := polyline(0, 0, reach.X*0.6, reach.Y*0.55-1.7, reach.X, reach.Y*0.75+0.9).smooth().moved(0, -2.5)
		p.taperedLine(frond, p.Plants.Ink, 0.85, 1, 2.9, 2.4, 0.3)
		p.taperedLine(frond, green.Mix(0xe8eca0, 0.3-0.035*reach.X), 1, 0.3, 2.1, 1.6, 0)
	}
}

func (p *pen) blades(count int, height, spread float64, c ink.Colour, opacity float64) {
	for i := range count {
		side := float64(i)/float64(count-1)*2 - 1
		tall := height * (1 - 0.42*side*side) * p.jitter(1, 0.2)
		blade := polyline(side*spread*0.45, 0, side*spread*0.55, -tall*0.6, side*spread*p.jitter(1.15, 0.2), -tall)
		p.taperedLine(blade.smooth().moved(0, height/3), c, opacity, 0.8, 0.6, 0.15)
	}
}

func (p *pen) reeds() {
	p.blades(4+p.random.Pick(3), 6.4, 3.6, p.Plants.Ink, 0.95)
	if p.jitter(0, 1) > 0.2 {
		x := p.jitter(0, 1)
		p.taperedLine(polyline(x/2, 2, x, -5), p.Plants.Ink, 0.9, 0.6, 0.4)
		p.line(polyline(x, -4.6, x*1.1, -6.4), p.Ground.RoadInk, 1.25, 1)
	}
	p.dash(0, 2.5, p.jitter(5.5, 1))
	p.dash(p.jitter(0, 2), 4.4, p.jitter(2.8, 0.8))
}

func (p *pen) dash(x, y, half float64) {
	p.taperedLine(polyline(x-half, y, x, y, x+half, y), p.Water.Ink, 0.85, 0.25, 0.8, 0.25)
}

func (p *pen) pool() {
	if !p.sketch {
		p.fill(arc(0, 0, p.jitter(7, 2), 1.7, 0, 1), p.Water.Shallows.Mix(p.Water.Deeps, 0.45), 0.9)
		p.fill(arc(p.jitter(0, 4), 2, p.jitter(5, 1), 1.4, 0, 1), p.Water.Shallows.Mix(p.Water.Deeps, 0.45), 0.9)
	}
	p.dash(p.jitter(0, 1), -1.5, p.jitter(5, 1.5))
	p.dash(p.jitter(0, 3), 0.8, p.jitter(2.6, 1))
}

func (p *pen) tuft() { p.blades(3+p.random.Pick(2), 3.4, 2.1, p.Plants.Ink.Mix(p.Ink, 0.5), 0.85) }

func (p *pen) drift() {
	half := p.jitter(5.5, 1.5)
	bank := polyline(-half, 0.6, -half*0.2, -1.6, half*0.4, -0.2, half, 0.6).smooth()
	p.fill(append(slices.Clone(bank), plane.XY(0, 1.6)), p.Relief.Snow, 0.95)
	p.taperedLine(bank, p.Water.Ink, 0.7, 0.1, 0.7, 0.1)
}

func (p *pen) stones() {
	for range 2 + p.random.Pick(3) {
		radius := p.jitter(0.52, 0.16)
		p.fill(arc(p.jitter(0, 4.5), p.jitter(0, 3), radius, radius, 0, 1), p.Ground.RoadInk, 0.7)
	}
}

func (p *pen) wave() {
	count := 2 + p.random.Pick(2)
	for i := range count {
		x := 6.6 * (float64(i) - float64(count)/2)
		p.taperedLine(arc(x+3.3, -1, 3.3, 2.8, 0.48, 0.02), p.Water.Ink, 1, 0.4, 1, 0.4)
	}
}
