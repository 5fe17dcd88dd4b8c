package paint

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/render/internal/plane"
)

// withoutDoorways is the segments of some lines near the canvas, less the stretches that doorways stand in for.
func (c *canvas) withoutDoorways(lines ...*geo.Line) (left []geo.Segment) {
	for _, line := range lines {
		for wall := range line.Segments(c.Zoom.FromBox(c.plan.near)) {
			length, bound := geo.Distance(wall.A, wall.B), wall.A.Bound().Extend(wall.B)
			var gaps []geo.Span
			for _, f := range c.plan.doorways {
				// A doorway across a curve is a chord, and lies a little off the wall.
				slack := min(0.12*f.Line.Length(), 0.15*c.Sheet.Grid.Size)
				for door := range f.Line.Segments(bound.Pad(slack)) {
					if gap, ok := covered(wall, door, slack); ok {
						gaps = append(gaps, gap)
					}
				}
			}
			for _, s := range geo.SubtractSpans([]geo.Span{{To: length}}, geo.MergeSpans(gaps, c.Sheet.Grid.Size/50)) {
				if s.To-s.From > min(length/2, c.Sheet.Grid.Size/100) {
					left = append(left, geo.Segment{A: geo.Between(wall.A, wall.B, s.From/length), B: geo.Between(wall.A, wall.B, s.To/length)})
				}
			}
		}
	}
	return left
}

// covered is the stretch of a wall, measured from its start, that runs along a door and within some slack of it.
func covered(wall, door geo.Segment, slack float64) (geo.Span, bool) {
	const leastAlike = 0.5
	step := func(from, to orb.Point) plane.Point { return plane.XY(to[0]-from[0], to[1]-from[1]) }
	run, leaf, start := step(wall.A, wall.B), step(door.A, door.B), step(door.A, wall.A)
	s := geo.Span{To: run.Len()}
	within := func(axis plane.Point, least, most float64) {
		at, rate := start.Dot(axis), run.Unit().Dot(axis)
		rate = math.Copysign(max(math.Abs(rate), 1e-12), rate)
		a, b := (least-at)/rate, (most-at)/rate
		s = geo.Span{From: max(s.From, min(a, b)), To: min(s.To, max(a, b))}
	}
	within(leaf.Unit(), 0, leaf.Len())
	within(leaf.Unit().Perpendicular(), -slack, slack)
	return s, s.From < s.To && math.Abs(run.Unit().Dot(leaf.Unit())) > leastAlike
}

// walls inks the floors' walls. One that a secret floor shares is no secret.
func (c *canvas) walls() {
	c.inkWalls(c.plan.secretWalls, c.WallWidth())
	c.mask.Paint(c.image, c.Style.Secret, 1)
	c.inkWalls(c.plan.walls, c.WallWidth())
	c.mask.Paint(c.image, c.Style.Ink, 1)
}

// inkWalls marks segments with a nib that swells and thins.
func (c *canvas) inkWalls(walls []geo.Segment, width float64) {
	for p := range c.broadCutter(width, c.SlightWobble()).Segments(slices.Values(walls)) {
		c.mask.Stroke(p.A, p.B, width*(1+0.13*c.Random.Noise(p.Middle(), 15*c.Unit)), 1)
	}
}

// outlines shows the GM where the floors lie on a bought map.
func (c *canvas) outlines() {
	const blue = 0x1f6fb5
	for _, secret := range []bool{true, false} {
		for _, f := range slices.Concat(c.plan.floors, c.plan.buildings) {
			if f.Secret != secret {
				continue
			}
			for p := range c.broadCutter(4*c.TypeUnit, plane.Wobble{}).Segments(slices.Values(c.withoutDoorways(f.Area.Edge()...))) {
				c.scratch.Stroke(p.A, p.B, 3.6*c.TypeUnit, 1)
				c.mask.Stroke(p.A, p.B, 1.6*c.TypeUnit, 1)
			}
		}
		c.scratch.Paint(c.image, c.Style.Paper, 0.7)
		colour, _ := c.Style.Tint(c.Style.InkFor(secret, blue), 1)
		c.mask.Paint(c.image, colour, 1)
	}
}
