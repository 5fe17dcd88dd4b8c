package paint

import (
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/symbol"
)

// A passage is where a path crosses a barrier.
type passage struct {
	stage.Meeting
	way, barrier atlas.Feature
}

// passages lists those near the canvas, but for any that a site already marks.
func (b barriers) passages() (all []passage) {
	near := b.box.Pad(36 * b.u)
	for _, barrier := range b.lines {
		ways := b.paths
		if barrier.Kind == atlas.GreatWall {
			// A street is painted over a barrier at its true breadth, and needs no more than a gate.
			ways = slices.Concat(ways, b.plan.streets)
		}
		for _, way := range ways {
			for _, crossing := range way.Line.Crossings(barrier.Line) {
				m := b.MeetingAt(way.Line, barrier.Line, crossing, b.wobbleOf(barrier))
				if near.Contains(m.At) && (barrier.Kind != atlas.Canyon || !b.crossings.has(m.At, b.Unit)) {
					all = append(all, passage{m, way, barrier})
				}
			}
		}
	}
	slices.SortFunc(all, func(p, q passage) int { return backToFront(p.At, q.At) })
	return all
}

// drawPassages draws steps down a cliff, a bridge over a canyon and a gate in a wall, and then the walls' towers.
func (b barriers) drawPassages() {
	var gates []fitting
	for _, p := range b.passages() {
		left, right := b.BarrierReach(p.barrier)
		secret := p.way.Secret || p.barrier.Secret
		// This is the step along the way that takes it one pixel to the barrier's right.
		onward := p.Heading.Mul(p.Slant())
		if onward.Dot(p.Course.Perpendicular()) < 0 {
			onward = onward.Mul(-1)
		}
		from, to, outline := p.At.Sub(onward.Mul(left+b.u)), p.At.Add(onward.Mul(right+b.u)), b.Style.InkFor(secret, b.Style.Ink)
		switch p.barrier.Kind {
		case atlas.Cliff:
			b.planks(from, to, b.deckWidth(p.way), outline, b.Style.Buildings.Wall)
		case atlas.Canyon:
			b.span(p, from, to, outline)
		default:
			size := 1.1 * b.u
			if b.IsStreet(p.way) {
				size = min(max(size, b.StreetWidth(p.way.Tier)/12), 2.4*b.u)
			}
			gates = append(gates, fitting{symbol.Fitting{Motif: symbol.WallGate, Secret: secret, Size: size}, p.At.Add(plane.XY(0, 1.4*b.u))})
		}
	}
	b.stampFittings(append(b.towers(gates), gates...))
}

func (b barriers) deckWidth(way atlas.Feature) float64 {
	if way.Tier == atlas.Major {
		return 5.6 * b.u
	}
	return 4.4 * b.u
}

// span draws a bridge over a canyon, with its shadow far below: of stone for a road, and of planks for any other path.
func (b barriers) span(p passage, from, to plane.Point, outline ink.Colour) {
	drop := plane.XY(2*b.u, 3*b.u)
	b.mask.Bar(from.Lerp(to, 0.16).Add(drop), from.Lerp(to, 0.84).Add(drop), 0.8*b.deckWidth(p.way), 1)
	shadow, opacity := b.Style.Tint(b.Style.Ink, 0.4)
	b.mask.Paint(b.image, shadow, opacity)
	if p.way.Tier == atlas.Major {
		b.bridge(p.At, p.Heading, to.Sub(from).Len()-4*b.u)
		b.paintBridges(outline)
	} else {
		b.planks(from, to, b.deckWidth(p.way), outline, b.Style.Buildings.Thatch.Mix(b.Style.Buildings.Wall, 0.4))
	}
}

// planks draws a strip with rungs across it, which serves for steps and for a footbridge.
func (b barriers) planks(from, to plane.Point, width float64, outline, colour ink.Colour) {
	b.mask.Bar(from, to, width, 1)
	b.mask.Paint(b.image, colour, 1)
	side := to.Sub(from).Unit().Perpendicular().Mul(width / 2)
	b.mask.Stroke(from.Add(side), to.Add(side), 0.9*b.u, 1)
	b.mask.Stroke(from.Sub(side), to.Sub(side), 0.9*b.u, 1)
	rungs := max(2, int(to.Sub(from).Len()/(2.2*b.u)))
	for i := range rungs {
		at := from.Lerp(to, (float64(i)+0.5)/float64(rungs))
		b.mask.Stroke(at.Sub(side), at.Add(side), 0.6*b.u, 1)
	}
	b.mask.Paint(b.image, outline, 1)
}
