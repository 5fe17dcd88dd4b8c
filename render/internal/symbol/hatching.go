package symbol

import (
	"image/color"
	"math"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

// A hatching is slanting lines some units apart. They start from nothing at some units toward the lower right of a
// sprite's (0,0), and soon swell to their width.
type hatching struct{ gap, width, from float64 }

// rule draws the hatching over a shape.
func (h hatching) rule(p *pen, shape path, c ink.Colour) {
	p.trace(shape)
	p.canvas.SetFillStyle(hatchPattern{h, c, plane.PointOf(p.corner), p.unit})
	p.canvas.Fill()
}

type hatchPattern struct {
	hatching
	colour ink.Colour
	corner plane.Point
	unit   float64
}

func (h hatchPattern) ColorAt(x, y int) color.Color {
	at := h.corner.Add(plane.XY(float64(x)+0.5, float64(y)+0.5))
	// Lines closer than this would run together into a grey.
	const leastGap = 2.1
	gap, across := max(h.gap*h.unit, leastGap), (at.X+at.Y)/math.Sqrt2
	width := gap * h.width / h.gap * plane.Ramp((0.85*at.X+0.5*at.Y)/h.unit, h.from, h.from+1.6)
	return h.colour.Alpha(min(width/2+0.5-math.Abs(math.Remainder(across, gap)), width))
}
