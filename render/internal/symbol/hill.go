package symbol

import (
	"math"
	"slices"

	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// LowHill is the Tone of a hill that is no more than a swell in the ground.
const LowHill = 1

// A hillDrawing is one rounded back, with its shaded side to the right.
type hillDrawing struct {
	*pen
	// brow is the skyline, from left to right, and turn the line from its top to the foot at which the shade begins.
	brow, turn          path
	width, height, foot float64
}

// drawHill draws a hill. A broad one has a shoulder behind it, and another in front.
func drawHill(p *pen, width float64, low bool) {
	height, side := width*p.jitter(0.36-width/800, 0.035), math.Copysign(1, p.jitter(0, 1))
	if low {
		height *= 0.68
	}
	if width > 30 {
		newHill(p, side*0.22*width, 0.22*height, 0.62*width, 0.72*height).draw()
	}
	newHill(p, 0, 0.45*height, width, height).draw()
	if width > 40 {
		newHill(p, -side*0.2*width, 0.7*height, 0.55*width, 0.5*height).draw()
	}
}

func newHill(p *pen, x, foot, width, height float64) hillDrawing {
	top := x + width*p.jitter(0, 0.09)
	brow := polyline(x-width/2, foot, x-width*0.33, foot-height*p.jitter(0.36, 0.1), top-width*0.13, foot-height*p.jitter(1.02, 0.06),
		top+width*0.12, foot-height*p.jitter(1.02, 0.06), x+width*0.33, foot-height*p.jitter(0.38, 0.1), x+width/2, foot).smooth()
	turn := polyline(top, foot-height, top+width*0.1, foot-height*0.55, top+width*0.02, foot-height*0.15, top-width*0.14, foot+0.22*height).smooth()
	return hillDrawing{p, brow, turn, width, height, foot}
}

func (h hillDrawing) draw() {
	weight := 0.5 + h.height/24
	switch h.Relief.Hand {
	case theme.Engraved:
		h.colour(0.25)
		h.hachures(0.1, 0.5, 2.6, 0.3, 0.35)
		h.hachures(0.52, 0.95, 1.25, 0.95, 0.6)
		h.taperedLine(h.brow, h.Ink, 0.95, 0.1, 0.5*weight, 0.7*weight, 0.8*weight, 0.1)
	case theme.Brushed:
		h.colour(0.6)
		h.taperedLine(h.brow[:len(h.brow)*5/6], h.Ink, 0.85, 0.05, 0.6*weight, 1.9*weight, 1.3*weight, 0.05)
		h.taperedLine(h.turn[len(h.turn)/4:len(h.turn)*5/6], h.Ink, 0.6, 0.05, 1.1*weight, 0.05)
	case theme.Cut:
		h.colour(0)
		h.hachures(0.56, 0.92, 3, 0.85, 2.7)
		h.taperedLine(h.brow, h.Ink, 1, 0.5, 1.4*weight, 1.7*weight, 2.2*weight, 0.6)
	case theme.Painted, theme.Surveyed:
		h.colour(0.85)
		h.hachures(0.56, 0.86, 2.1, 0.5, 0.45)
		h.taperedLine(h.brow, h.Ink.Mix(h.Relief.TurfShade, 0.25), 0.95, 0.1, 0.65*weight, weight, 1.1*weight, 0.15)
	}
}

// colour lays the turf, and its shade at some strength.
func (h hillDrawing) colour(shade float64) {
	if h.sketch {
		return
	}
	under := plane.XY(h.brow[len(h.brow)*3/4].X, h.foot+0.3*h.height)
	h.wash(append(slices.Clone(h.brow), under), h.Relief.Turf, 1, h.foot-0.4*h.height, h.foot+0.12*h.height)
	if shade > 0 {
		h.wash(slices.Concat(h.brow[len(h.brow)/2:], path{under}, h.turn.reversed()), h.Relief.TurfShade, shade, h.foot-0.6*h.height, h.foot+0.3*h.height)
	}
}

// hachures hangs strokes some units apart from a stretch of the brow. Each runs down a share of the way to the foot.
func (h hillDrawing) hachures(from, to, gap, share, width float64) {
	last := math.Inf(-1)
	for t := from; t < to; t += 0.004 {
		top := h.brow.at(t)
		if top.X-last < gap {
			continue
		}
		last = top.X
		drop := (h.foot + 0.1*h.height - top.Y) * share * h.jitter(0.9, 0.15)
		lean := drop * (t - 0.5) * 1.3
		h.taperedLine(polyline(0, 0, 0.7*lean, drop*0.5, 0.8*lean, drop).moved(top.X, top.Y), h.Ink, min(0.25+share*0.6+width/4, 1), width, 0.8*width, 0.08)
	}
}
