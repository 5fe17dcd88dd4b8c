package symbol

import (
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

func (p *pen) blades(count int, height, spread float64, c ink.Colour, opacity float64) {
	for i := range count {
		side := float64(i)/float64(count-1)*2 - 1
		tall := height * (1 - 0.42*side*side) * p.jitter(1, 0.2)
		blade := polyline(side*spread*0.45, 0, side*spread*0.55, -tall*0.6, side*spread*p.jitter(1.15, 0.2), -tall)
		p.taperedLine(blade.smooth().moved(0, height/3), c, opacity, 0.8, 0.6, 0.15)
	}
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
