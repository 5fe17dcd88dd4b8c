package symbol

import (
	"pathcrawl/render/internal/theme"
)

// drawReeds draws a clump of reeds that stands in water, in the hand of the style's plants.
func drawReeds(p *pen) {
	switch p.Plants.Hand {
	case theme.Painted:
		p.blades(4+p.random.Pick(3), 6.4, 3.6, p.Plants.Ink, 0.95)
		if p.jitter(0, 1) > 0.2 {
			x := p.jitter(0, 1)
			p.taperedLine(polyline(x/2, 2, x, -5), p.Plants.Ink, 0.9, 0.6, 0.4)
			p.line(polyline(x, -4.6, x*1.1, -6.4), p.Ground.RoadInk, 1.25, 1)
		}
		p.dash(0, 2.5, p.jitter(5.5, 1))
	case theme.Engraved:
		for x := -3.0; x <= 3; x += 1.2 {
			p.taperedLine(polyline(x, 2, 1.15*x, p.jitter(-3+0.25*x*x, 0.9)), p.Plants.Ink, 0.95, 0.55, 0.2)
		}
		for row := range 3 {
			p.dash(p.jitter(0, 1.5), 2.3+1.4*float64(row), 7-2*float64(row))
		}
	case theme.Brushed:
		for x := -2.0; x <= 2; x += 2 {
			tall := p.jitter(6.5, 1.5)
			p.taperedLine(polyline(x/2, 2.5, x, 2-0.7*tall, 1.6*x+2, 2-tall).smooth(), p.Plants.Ink, 0.9, 0.4, 1.3, 0)
		}
	case theme.Cut:
		for x := -3.6; x <= 3.6; x += 2.4 {
			p.taperedLine(polyline(0.45*x, 2, 1.15*x, p.jitter(-5.5+0.22*x*x, 0.8)), p.Plants.Ink, 1, 1.5, 0.1)
		}
		p.taperedLine(polyline(-6, 2.8, 0, 2.8, 6, 2.8), p.Plants.Ink, 1, 0.2, 1.3, 0.2)
	case theme.Surveyed:
		for x := -2.0; x <= 2; x++ {
			p.line(polyline(0.9*x, 1, 1.5*x, -2.6+0.45*x*x), p.Water.Ink, 0.5, 0.9)
		}
		p.line(polyline(-4.5, 2, 4.5, 2), p.Water.Ink, 0.55, 0.9)
	}
}
