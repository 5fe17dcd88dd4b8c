package paint

import (
	"math"

	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// markRock marks the rock along the walls in the style's hand, given the distance from them.
func (c *canvas) markRock(distance *field.Field) {
	side, reach, u := c.hatchSide(), c.hatchReach(), c.Zoom.Ink
	switch c.Style.Hand {
	case theme.Surveyed:
		// A draughtsman's section: even slanting lines, in a band of even width.
		gap := max(side/2.4, 4.5*u)
		c.markWithin(distance, reach, func(p plane.Point, far float64) float64 {
			return lineCover(math.Remainder(p.X+p.Y, gap)/math.Sqrt2, 0.6*u) * plane.Ramp(far, 0.85, 0.8)
		})
	case theme.Cut:
		// The block is left black by the wall, and is cut away in ever wider gouges.
		gap := max(side/2, 5*u)
		c.markWithin(distance, 1.6*reach, func(p plane.Point, far float64) float64 {
			width := gap * (1.45 - 1.3*far + 0.35*c.Random.With(34).Noise(p, 1.2*side))
			return lineCover(math.Remainder(p.Y+0.45*p.X, gap), width)
		})
	default:
		cells := plane.Box{Min: c.box.Min.Mul(1 / side), Max: c.box.Max.Mul(1 / side)}.Pad(1.5).Pixels()
		for row := cells.Min.Y; row < cells.Max.Y; row++ {
			for col := cells.Min.X; col < cells.Max.X; col++ {
				c.cluster(col, row, distance)
			}
		}
	}
}

// markWithin marks the pixels up to some distance from the walls. Their cover may depend on how many hatchReaches away they are.
func (c *canvas) markWithin(distance *field.Field, most float64, cover func(p plane.Point, far float64) float64) {
	r, reach := c.image.Rect, c.hatchReach()
	row := make([]float32, r.Dx())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		distance.Row(r.Min.X, y, row)
		for i, d := range row {
			if float64(d) < most {
				c.mask.Set(r.Min.X+i, y, ink.Level(cover(plane.XY(float64(r.Min.X+i), float64(y)), float64(d)/reach)))
			}
		}
	}
}
