package symbol

import "pathcrawl/render/internal/plane"

// hatch shades the face between a ridge and the skyline with strokes that run downhill.
func (p *pen) hatch(ridge, skyline path, height float64) {
	gap, opacity := p.Relief.HatchGap, 0.52
	for t := gap / height; t < 0.84; t += gap / height * p.jitter(1, 0.2) {
		from, edge := ridge.at(t), skyline.at(min(t+0.16, 1))
		toward := plane.XY(edge.X, max(edge.Y+0.8, from.Y+0.6*(edge.X-from.X)))
		to := from.Lerp(toward, p.jitter(0.82, 0.14)*(1-0.6*t*t))
		p.taperedLine(path{from, from.Lerp(to, 0.5).Add(plane.XY(0, 0.25)), to}, p.Ink, opacity, 0.62, 0.42, 0.1)
	}
}
