package paint

import (
	"iter"
	"math"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
)

// A tread is a line across a flight of stairs: its middle, and a step of one pixel along it.
type tread struct{ at, across plane.Point }

func (t tread) end(half float64) plane.Point { return t.at.Add(t.across.Mul(half)) }

// A step lies between two treads.
type step struct {
	upper, lower tread
	// down is how far it is from the top to the foot, from 0 to 1, and along the same in pixels.
	down, along float64
}

func (s step) outline(half float64) []plane.Point {
	return []plane.Point{s.upper.end(half), s.lower.end(half), s.lower.end(-half), s.upper.end(-half)}
}

// steps yields the steps of a flight that are near the canvas.
func (c *canvas) steps(f atlas.Feature) iter.Seq[step] {
	length := f.Line.Length() * c.Zoom.Scale
	going := length / max(1, math.Round(length/max(0.2*c.PassageWidth(), 3*c.Zoom.Ink)))
	treadAt := func(along float64) tread {
		return tread{c.Zoom.Along(f.Line, along), c.Zoom.Heading(f.Line, along, going).Perpendicular()}
	}
	return func(yield func(step) bool) {
		for along := range c.Zoom.Intervals(f.Line, c.plan.near, going) {
			if along < length-going/2 && !yield(step{treadAt(along), treadAt(along + going), along / length, along}) {
				return
			}
		}
	}
}

// stairwell is the walls beside those steps of a flight that are on no floor.
func (c *canvas) stairwell(f atlas.Feature) (walls []geo.Segment) {
	if !c.Underground() {
		return nil
	}
	for s := range c.steps(f) {
		if c.floored(s.upper.at.Lerp(s.lower.at, 0.5)) {
			continue
		}
		for _, half := range []float64{-c.PassageWidth() / 2, c.PassageWidth() / 2} {
			walls = append(walls, geo.Segment{A: c.Zoom.FromPixel(s.upper.end(half)), B: c.Zoom.FromPixel(s.lower.end(half))})
		}
	}
	return walls
}

// stairs draws treads that narrow and darken toward the foot.
func (c *canvas) stairs() {
	half, weight := c.PassageWidth()/2, max(0.45*c.WallWidth(), 0.8*c.Zoom.Ink)
	for _, f := range c.plan.stairs {
		for s := range c.steps(f) {
			presence, width := c.opacityAlong(f, s.along), (half-weight)*(0.94-0.68*s.down)
			// Each riser shades the step below it.
			c.scratch.Bar(s.upper.at, s.upper.at.Lerp(s.lower.at, 0.35+0.5*s.down), 2*width+weight, presence*(0.55+0.45*s.down))
			c.mask.Stroke(s.upper.end(width), s.upper.end(-width), weight, presence)
			for _, side := range []float64{-half, half} {
				c.mask.Stroke(s.upper.end(side), s.lower.end(side), 0.8*weight, presence)
			}
		}
		shadow, opacity := c.Style.Tint(c.Style.Ink.Mix(c.Style.Ground.Stone, 0.35), 0.34)
		c.scratch.Paint(c.image, shadow, opacity)
		c.mask.Paint(c.image, c.Style.InkFor(f.Secret, c.Style.Ink), 1)
	}
}
