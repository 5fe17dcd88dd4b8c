package symbol

import "pathcrawl/render/internal/plane"

// drawHedge draws a row of bushes along the far side of a field, or else down its left side.
func drawHedge(p *pen, left bool) {
	along, aside := FieldSides()
	if left {
		along, aside = aside, along
	}
	var bushes path
	for t := -0.5; t < 0.5; t += p.jitter(1.3, 0.3) / along.Len() {
		bushes = append(bushes, along.Mul(t).Sub(aside.Mul(0.5)).Add(plane.XY(0, p.jitter(0, 0.25))))
	}
	for _, at := range bushes {
		radius := p.jitter(0.85, 0.25)
		if p.jitter(0, 1) > 0.8 {
			radius *= 1.9
		}
		p.fill(arc(at.X+0.3, at.Y+0.4, radius, 0.9*radius, 0, 1), p.Plants.Shade, 0.6)
		p.fill(arc(at.X-0.1, at.Y-0.15, 0.85*radius, 0.75*radius, 0, 1), p.Plants.Leaves[0], 0.9)
	}
}
