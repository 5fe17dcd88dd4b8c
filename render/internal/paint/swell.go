package paint

import (
	"math"

	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// A swell is one low down in open country, seen from the side: lit on its left, and in shade on its right.
type swell struct {
	top plane.Point
	// half and height are in pixels. Lean, from -1 to 1, moves its brow to one side.
	half, height, lean, strength float64
}

// paint draws the swell, as far as there is room.
func (w swell) paint(c *canvas, room *field.Field) {
	style := c.Style
	light, shade := style.Ground.Straw.Mix(style.Relief.Turf, 0.5), style.Plants.Green.Mix(style.Plants.Shade, 0.3).Mix(style.Relief.TurfShade, 0.15)
	// A hand that has no soft shade rules it, with lines so many pixels apart.
	gap := 0.0
	if hand := style.Plants.Hand; hand == theme.Engraved {
		gap = max(2.3*c.Unit, 2.5)
	} else if hand == theme.Cut {
		gap = 3.8 * c.Unit
	}
	behind, deep := 0.45*w.height, 1.35*w.height
	r := plane.Box{Min: w.top.Sub(plane.XY(w.half, behind)), Max: w.top.Add(plane.XY(w.half, w.height+deep))}.Pixels().Intersect(c.image.Rect)
	for x := r.Min.X; x < r.Max.X; x++ {
		across := (float64(x) + 0.5 - w.top.X) / w.half
		across -= w.lean * (1 - across*across)
		body := max(1-across*across, 0)
		brow, strength := w.top.Y+w.height*(1-body*(0.75+0.25*body)), w.strength*plane.Ramp(body, 0, 0.55)
		depth := deep * (0.3 + 0.7*body)
		for y := max(r.Min.Y, int(math.Floor(brow-behind))); y < r.Max.Y && float64(y)+0.5 < brow+depth; y++ {
			at := plane.XY(float64(x)+0.5, float64(y)+0.5)
			below := at.Y - brow
			front, fade := min(max(below+0.5, 0), 1), 1-max(below, 0)/depth
			lee := plane.Ramp(across-0.22*below/w.height, -0.3, 0.3)
			seen := strength * room.At(at) * float64(c.painter.paper.absorbencyAt(x, y))
			// The ground behind is darker where the lit side stands against it.
			dark := front*lee*fade*fade*0.62 + (1-front)*(1-lee)*max(1+below/behind, 0)*0.26
			if gap > 0 {
				line := 1.3 * dark * gap * seen
				dark = min(line/2+0.5-math.Abs(math.Remainder(at.X+0.7*at.Y, gap*1.22))/1.22, line, 0.7)
			}
			pixel := c.image.Pix[c.image.PixOffset(x, y):]
			light.Over(pixel, ink.Level(seen*front*(1-lee)*fade*0.7))
			shade.Over(pixel, ink.Level(seen*dark))
		}
	}
}
