package symbol

import (
	"slices"

	"pathcrawl/render/internal/ink"
)

// summit is the site of a peak: one snowy horn with a flag on it.
func (p *pen) summit() {
	p.banner(0, -12)
	skyline := polyline(-11, 5, -7.6, -2.2, -5.8, -1.4, -3, -7, 0, -12.4, 2.4, -7.4, 4.2, -5.8, 6.4, -0.6, 8, -1, 11, 5)
	p.horn(skyline, 4, polyline(-0.4, -6.4, 1.4, -2.6, 0.2, 1, 1.8, 5))
	p.solid(polyline(0, -12.4, 2.4, -7.4, 4.2, -5.8, 2.2, -6, 1, -3.8, -0.6, -6, -2, -4, -2.6, -5.6, -4.2, -4.6, -3, -7), p.Relief.Snow)
	p.scratch(-5.8, -1.4, -5, 1.4, -5.6, 3.4)
}

func (p *pen) volcano() {
	p.billow(p.Buildings.WallShade, [3]float64{0, -8.4, 1.5}, [3]float64{0.6, -11, 2.1}, [3]float64{3.2, -13, 2.5}, [3]float64{6.6, -13.4, 2})
	p.rock(polyline(-12, 5, -7.6, 1, -4.8, -3, -3.4, -7, -1, -6.2, 1.6, -6.4, 3.4, -7, 5, -2.6, 7.8, 1.2, 12, 5), 5, polyline(2, -2, 2.8, 1.4, 4.4, 5))
	lava := slices.Concat(polyline(-3.4, -7, -1, -6.2, 1.6, -6.4, 3.4, -7),
		polyline(4, -5, 3.4, -1.6, 1.6, -5, 0.6, -2, 0.2, 3.6, -1.6, 0.6, -1.2, -4.6, -3.4, -1.6, -4, -5).smooth())
	p.fill(lava, p.fire(), 1)
	p.line(append(lava, lava[0]), p.Ink, 0.5, 1)
}

// crater is a ragged rim round a dark bowl.
func (p *pen) crater() {
	rim := polyline(-8.4, -3, -6.6, -5.6, -4, -5.4, -1.6, -7, 1.6, -6.2, 4.4, -6.6, 6.4, -5, 8.4, -3)
	lip := polyline(8.4, -3, 6.6, -0.6, 4, -0.6, 1.4, 1, -2, 0.2, -4.6, 0.4, -6.4, -1.4, -8.4, -3)
	p.rock(slices.Concat(polyline(-12.4, 5, -10, 1.6), lip.reversed(), polyline(10, 1.6, 12.4, 5)), 7, polyline(4.4, 2.4, 5.6, 5))
	p.solid(slices.Concat(rim, lip[1:7]), p.Relief.RockShade.Mix(p.Relief.Rock, 0.35))
	p.fill(slices.Concat(polyline(-6.4, -1.4, -4, -3.8, 3, -4, 6.6, -0.6).smooth(), lip[2:6]), p.Ink, 0.9)
	for _, at := range rim[1:7] {
		p.scratch(at.X, at.Y, at.X*0.7, at.Y*0.45)
	}
	for _, at := range lip[3:7] {
		p.scratch(at.X, at.Y, at.X*1.3, at.Y+3.2)
	}
}

func (p *pen) waterfall() {
	p.rock(polyline(-10.4, 4, -9.6, -3, -8.2, -4.4, -7.8, -9, -4.6, -10.2, -2.6, -8.6, -2.6, 4), 4, polyline(-5.2, -4, -4.6, 3))
	p.rock(polyline(2.6, 4, 2.6, -8.6, 5.4, -9.8, 8, -8, 8.4, -3.4, 9.8, -1.6, 10.4, 4), 2, polyline(6, -4, 5.6, 3))
	p.water(arc(0, 3.7, 9, 2.1, 0, 1))
	p.water(slices.Concat(polyline(0, -8.8), polyline(2.6, -9, 3.2, -6, 3.6, 2.4).smooth()).symmetric())
	p.taperedLine(polyline(-0.7, -8, -0.9, -4, -1, 1), p.Relief.Snow, 1, 0.6, 1.2, 1)
	for i, x := range []float64{-1.9, 0.3, 1.8} {
		top := -7.4 + 2*float64(i%2)
		p.line(polyline(x*0.85, top, x, top+5.6), p.Water.Ink, 0.5, 1)
	}
	p.billow(p.Relief.Snow, [3]float64{-3.4, 2.6, 1.3}, [3]float64{-1.1, 2.1, 1.6}, [3]float64{1.4, 2.3, 1.5}, [3]float64{3.6, 2.7, 1.2})
}

// spring is a jet of water that falls back into a pool among stones.
func (p *pen) spring() {
	p.water(arc(0, 3.2, 8, 2.4, 0, 1))
	jet, spray := polyline(0.3, 3, 0.3, -9.6, 5, -9.6, 6, -4.6).smooth(), polyline(0.6, 3, 1.2, -3.8, 4, -3.8, 4.8, -0.6).smooth()
	for _, pass := range []struct {
		colour ink.Colour
		grow   float64
	}{{p.Water.Ink, 1.1}, {p.Water.Shallows, 0}} {
		for _, line := range []path{jet, jet.mirrored(), spray, spray.mirrored()} {
			p.line(line, pass.colour, 1.1+pass.grow, 1)
		}
	}
	for _, x := range []float64{-7, 7} {
		p.fill(arc(x, -1.9, 0.7, 0.9, 0, 1), p.Water.Ink, 1)
	}
	p.boulder(-7, 5.2, 4.6, 3.4)
	p.boulder(7.2, 5.2, 4, 2.8)
}

// oasis is two palms by a pool.
func (p *pen) oasis() {
	palm := func(foot, x, top, reach float64) {
		p.beam(polyline(foot, 2.4, foot+(x-foot)*0.15, top/2, x, top).smooth(), 0.7)
		for _, tip := range polyline(-0.6, -0.6, 0.65, -0.55, -1, 0.2, 1, 0.25, -0.55, 0.8, 0.6, 0.8) {
			tip = tip.Mul(reach)
			frond := polyline(0, 0, tip.X*0.6, tip.Y*0.4-reach*0.34, tip.X, tip.Y).smooth().moved(x, top)
			p.taperedLine(frond, p.Ink, 1, 1, 2.7, 2.3, 0.3)
			p.taperedLine(frond, p.Plants.Fronds, 1, 0.3, 1.7, 1.3, 0)
		}
	}
	palm(3.4, 5.8, -5, 5)
	palm(-2, -4, -9, 6.2)
	p.water(polyline(0, 1, 7, 0.8, 11, 3.4, 5, 6, -4, 5.8, -11, 4, -7, 1.2, 0, 1).smooth())
	p.dash(-2, 3, 3.4)
	p.dash(3.4, 4.2, 2.2)
}

func (p *pen) greatTree() {
	trunk := slices.Concat(polyline(3.6, -5, 1.4, -2, 1.8, 3, 6, 5.2).smooth(), polyline(2, 4.6, 0.6, 5.6, -1.4, 4.6), polyline(-6, 5.2, -1.8, 3, -1.4, -2, -3.6, -5).smooth())
	p.solid(trunk, p.Buildings.Timber)
	p.opening(0.1, 3, 1.4, 2.8)
	crown, leafEdge := p.bold(p.Plants.Leaves[0]), p.Ink
	if crown == p.Ink {
		leafEdge = p.Paper
	}
	p.billow(crown, [3]float64{-7.2, -6, 3.2}, [3]float64{-5, -10.4, 3.4}, [3]float64{0, -12, 3.8}, [3]float64{5, -10.4, 3.4},
		[3]float64{7.2, -6, 3.2}, [3]float64{2.6, -6, 3.6}, [3]float64{-2.6, -6.2, 3.6}, [3]float64{0, -8, 3})
	p.fill(slices.Concat(arc(7.2, -6, 3.2, 2.9, -0.2, 0.36), arc(2.6, -6, 3.6, 3.2, 0.12, 0.45), polyline(3, -5.6, 6.4, -7)), p.Plants.Shade, 0.4)
	for _, at := range polyline(-5.4, -8, 0.4, -10.6, -1, -6.4, 4.6, -8) {
		p.taperedLine(arc(at.X, at.Y, 1.9, 1.4, 0, 0.42), leafEdge, 0.85, 0.2, 0.65, 0.2)
	}
}
