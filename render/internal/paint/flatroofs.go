package paint

import (
	"math"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/roof"
)

// flatRoofPixel is roofPixel for a terrace behind a parapet, or the panelled top of a module.
func (c *canvas) flatRoofPixel(k roofing, s roof.Slope, sun float64, mottle float32) ink.Colour {
	style, rim := c.Style, max(c.Metres(0.7), 1.9*c.Unit)
	lines := max(lineCover(s.Up-rim, 0.6*c.TypeUnit), 0)
	// The parapet on the side of the sun casts a shadow inward.
	shadow := max(sun, 0) * plane.Ramp(s.Up, 2.2*rim+0.5, 2.2*rim-0.5)
	if k.panelled && s.Up > rim {
		gap := max(c.Metres(3), 6*c.Unit)
		lines = max(lines, c.solidOpacity(0.4)*lineCover(s.Up-rim-gap*math.Round((s.Up-rim)/gap), 0.5*c.TypeUnit))
	}
	switch {
	case style.Buildings.HatchedRoofs:
		return style.Paper.Mix(style.Ink, lines)
	case s.Up < rim:
		return k.trim.Mix(style.Ink, 0.6*lines)
	default:
		return k.colour.Mix(style.Buildings.Wall, 0.1+0.1*float64(mottle)).Mix(style.Buildings.Shadow, 0.3*shadow).Mix(style.Ink, 0.6*lines)
	}
}
