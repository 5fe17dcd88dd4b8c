package paint

import (
	"math"

	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// A swell is a rise in the ground, seen from the side: lit on its left, and in shade on its right.
type swell struct {
	top plane.Point
	// half and height are in pixels. Lean, from -1 to 1, moves its top to one side.
	half, height, lean float64
	// sharp makes it a dune, with a winding crest between its light and its shade.
	sharp bool
}

// swellOf is the swell that grows from a seed, which is half as wide as some pixels when it first shows and never more than most.
func swellOf(seed *field.Seed, half, most, steepness float64) swell {
	half = min(half*seed.Between(0.8, 1.2)*math.Sqrt(seed.Age), most)
	return swell{top: seed.At, half: half, height: half * steepness * seed.Between(0.85, 1.15), lean: seed.Between(-0.3, 0.2)}
}

// A slice is a swell at one x. Across runs from -1 to 1, body is 1 at the top and 0 at the ends, brow is the y of its
// skyline, and depth is the pixels over which its face fades into the ground.
type slice struct{ across, body, brow, depth float64 }

func (w swell) sliceAt(x float64) slice {
	across := min(max((x-w.top.X)/w.half, -1), 1)
	across -= w.lean * (1 - across*across)
	body := 1 - across*across
	rise := body * (0.75 + 0.25*body)
	if w.sharp && across > 0 {
		rise = (1 - across) * (1 - 0.6*across)
	} else if w.sharp {
		rise = body * body
	}
	return slice{across, body, w.top.Y + w.height*(1-rise), 1.35 * w.height * (0.3 + 0.7*body)}
}

// lee is 0 on the lit side and 1 on the other, at some pixels below the brow.
func (w swell) lee(s slice, below float64) float64 {
	if w.sharp {
		down := (s.brow + below - w.top.Y) / w.height
		return plane.Ramp((s.across-0.17*math.Sin(4.2*down)+0.13*down)*w.half, -0.8, 0.8)
	}
	return plane.Ramp(s.across-0.22*below/w.height, -0.3, 0.3)
}

// A shading is how swells are painted on a canvas.
type shading struct {
	*canvas
	light, shade ink.Colour
	// room, from 0 to 1, is how strongly they show at each place.
	room *field.Field
}

// ruling is the pixels between the lines of a hand that has no soft shade, and otherwise 0.
func (h shading) ruling() float64 {
	switch h.Style.Plants.Hand {
	case theme.Engraved:
		return max(2.8*h.Unit, 3)
	case theme.Cut:
		return 4.6 * h.Unit
	case theme.Painted, theme.Brushed, theme.Surveyed:
	}
	return 0
}

func (h shading) paint(w swell, strength float64) {
	behind, gap := 0.45*w.height, h.ruling()
	r := plane.Box{Min: w.top.Sub(plane.XY(w.half, behind)), Max: w.top.Add(plane.XY(w.half, 1.6*w.height))}.Pixels().Intersect(h.image.Rect)
	for x := r.Min.X; x < r.Max.X; x++ {
		s := w.sliceAt(float64(x) + 0.5)
		strength := strength * plane.Ramp(s.body, 0, 0.55)
		for y := max(r.Min.Y, int(math.Floor(s.brow-behind))); y < r.Max.Y && float64(y)+0.5 < s.brow+s.depth; y++ {
			at := plane.XY(float64(x)+0.5, float64(y)+0.5)
			seen := strength * h.room.At(at)
			if seen <= 0 {
				continue
			}
			seen *= float64(h.painter.paper.absorbencyAt(x, y))
			below := at.Y - s.brow
			front, fade, lee := min(max(below+0.5, 0), 1), 1-max(below, 0)/s.depth, w.lee(s, below)
			// The ground behind is darker where the lit side stands against it.
			dark := front*lee*fade*fade*0.62 + (1-front)*(1-lee)*max(1+below/behind, 0)*0.26
			if w.sharp {
				dark += 0.3*front*lee*fade + 2*front*lee*(1-lee)*fade + 0.6*max(1-math.Abs(below)/(0.8*h.Unit), 0)
			}
			if gap > 0 {
				line := 0.75 * dark * gap * seen
				dark = min(line/2+0.5-math.Abs(math.Remainder(at.X+0.7*at.Y, gap))/1.22, line, 0.8)
			}
			lit := front * (1 - lee) * fade * 0.7
			if w.sharp {
				// A dune hides those behind it.
				lit = front * min(2*fade, 1.2)
			}
			pixel := h.image.Pix[h.image.PixOffset(x, y):]
			h.light.Over(pixel, ink.Level(seen*lit))
			h.shade.Over(pixel, ink.Level(seen*dark))
		}
	}
}
