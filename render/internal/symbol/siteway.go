package symbol

import "slices"

// lighthouse is a banded tower on a rock, with its beams.
func (p *pen) lighthouse() {
	beam := polyline(2.4, -11.8, 9.6, -14.6, 9.6, -9)
	for _, ray := range []path{beam, beam.mirrored()} {
		p.fill(ray, p.Buildings.Gold, 0.7)
		for _, end := range []float64{0, 0.5, 1} {
			tip := ray[1].Lerp(ray[2], end)
			p.line(path{ray[0].Lerp(tip, 0.3), tip}, p.Ink, 0.45, 0.85)
		}
	}
	p.shaded(polyline(2.1, -9.4, 3.8, 3).symmetric(), 1.2)
	p.solid(polyline(2.45, -6.8, 2.85, -4).symmetric(), p.Buildings.Roof)
	p.solid(polyline(3.2, -1.4, 3.55, 1.2).symmetric(), p.Buildings.Roof)
	p.solid(rectangle(-1.7, -13.2, 1.7, -9.8), p.Buildings.Gold)
	p.solid(polyline(-2.7, -13.2, 0, -16.4, 2.7, -13.2), p.Buildings.Roof)
	p.line(polyline(-3.1, -9.6, 3.1, -9.6), p.Ink, 1, 1)
	p.shaded(polyline(-6.6, 5, -4.8, 2, -1, 2.6, 4.2, 1.8, 6.8, 5), 2)
	p.swell(-9, 9, 3.4, 4)
}

// gate is an arch with a portcullis, between two towers.
func (p *pen) gate() {
	p.solid(rectangle(-5, -5, 5, 5), p.Buildings.Wall.Mix(p.Buildings.WallShade, 0.4))
	p.solid(polyline(-6, -4.8, -5, -8, 5, -8, 6, -4.8), p.Buildings.Roof)
	p.opening(0, 5, 7, 8.4)
	for _, x := range []float64{-1.8, 0, 1.8} {
		p.line(polyline(x, -2.6, x, 1.8), p.Buildings.Wall, 0.5, 1)
	}
	for _, y := range []float64{-1.2, 0.6} {
		p.line(polyline(-3, y, 3, y), p.Buildings.Wall, 0.5, 1)
	}
	p.keep(-7, 5.4, 4.4, 15)
	p.keep(7, 5.4, 4.4, 15)
}

// bridge is a humped arch of stone.
func (p *pen) bridge() {
	p.fill(arc(0, 4, 5.6, 5.8, 0.5, 1), p.Ink, 0.78)
	p.swell(-6.6, 6.6, 2.4, 3)
	deck := polyline(-11.4, -0.6, -7, -2, -3, -6, 3, -6, 7, -2, 11.4, -0.6).smooth()
	span := slices.Concat(deck, polyline(11.4, 4.6), arc(0, 4.6, 5.4, 6, 1, 0.5), polyline(-11.4, 4.6))
	p.shaded(span, 7.6)
	stones, inner := arc(0, 4.6, 7.4, 8, 0.5, 1), arc(0, 4.6, 5.4, 6, 0.5, 1)
	for t := 0.125; t < 0.9 && !p.simplified; t += 0.125 {
		p.line(path{inner.at(t), stones.at(t)}, p.Ink, 0.45, 0.85)
	}
	p.line(deck, p.Ink, 2.4, 1)
	p.line(deck, p.Buildings.Thatch, 1.1, 1)
	for _, x := range []float64{-10.6, 10.6} {
		p.shaded(rectangle(x-1.1, -3.4, x+1.1, 5), x+0.3)
	}
}

// ford is stepping stones across shallow water, and a post that shows its depth.
func (p *pen) ford() {
	p.water(polyline(0, -2.6, 7, -3.6, 12, 0, 9, 4.6, 0, 6.2, -8, 5.4, -12, 1.6, -8, -2.8, 0, -2.6).smooth())
	p.dash(-6.8, 0.8, 2.4)
	p.dash(6, 3, 2.6)
	post := rectangle(-6, -9.6, -3.8, -1)
	p.fill(post, p.Buildings.Wall, 1)
	p.solid(rectangle(-6, -9.6, -3.8, -7.4), p.Buildings.Roof)
	p.solid(rectangle(-6, -5.2, -3.8, -3), p.Buildings.Roof)
	p.outline(post)
	p.boulder(5.2, -1.2, 5.2, 3.4)
	p.boulder(1.2, 2, 5.8, 3.6)
	p.boulder(-3.4, 5.4, 6.4, 3.8)
}

// ferry is a ferryman's boat under a rope, between two posts.
func (p *pen) ferry() {
	for _, x := range []float64{-10.4, 10.4} {
		p.beam(polyline(x, 4, x, -8.6), 0.9)
	}
	p.line(polyline(-10.4, -8, 0, -4.6, 10.4, -8).smooth(), p.Ink, 0.7, 1)
	p.swell(-11.6, 11.6, 2.6, 5)
	p.ferryboat(1.15, 3.4)
}

// ferryboat is a flat boat with a figure at its pole, at some scale, afloat at a level.
func (p *pen) ferryboat(scale, level float64) {
	placed := func(shape path) path { return shape.scaled(scale).moved(0, level) }
	p.line(placed(polyline(0.6, -9.6, 4.4, -1)), p.Ink, 0.65, 1)
	p.solid(placed(polyline(-3, -2, -2.2, -6.2, -0.2, -6.2, 2, -6.4, 0.4, -4.6, 0.6, -2)), p.Buildings.Roof)
	p.solid(placed(arc(-1.2, -7.4, 1.15, 1.15, 0, 1)), p.Buildings.Wall)
	hull := slices.Concat(polyline(-7, -3.8, -4, -2.2, 4, -2.2, 7, -3.8).smooth(), polyline(7, -3.8, 5, 0.8, -5, 0.8, -7, -3.8).smooth())
	p.solid(placed(hull), p.Buildings.Timber)
}

// pass is a road that winds up between two crags.
func (p *pen) pass() {
	p.horn(polyline(-13, 5, -10.4, -2, -8.8, -3.2, -6.6, -10, -4.2, -5, -1, -2.4, -1.6, 5), 3, polyline(-7, -4, -6, -1, -7.4, 4.6))
	p.horn(polyline(1, 5, 1, -2.4, 4, -4.4, 6.8, -9, 9, -3.6, 10.6, -2.2, 13, 5), 3, polyline(6.6, -4, 8, -0.6, 7.4, 4.8))
	left, right := polyline(-0.9, -3, -2.4, -0.6, 0.4, 1.6, -4.6, 5.6).smooth(), polyline(0.9, -3, 0.2, -0.8, 4.6, 1.6, 1.8, 5.6).smooth()
	p.fill(slices.Concat(left, right.reversed()), p.Buildings.Gold.Mix(p.Buildings.Wall, 0.3), 1)
	p.line(left, p.Ink, outlineWidth, 1)
	p.line(right, p.Ink, outlineWidth, 1)
}

// well has a roof and a bucket.
func (p *pen) well() {
	p.solid(arc(0, 0.4, 5.4, 1.7, 0, 1), p.Water.Shallows)
	p.beam(polyline(-4.4, 0.4, -4.4, -6), 0.6)
	p.beam(polyline(4.4, 0.4, 4.4, -6), 0.6)
	p.line(polyline(-4.4, -4.2, 6.8, -4.2, 6.8, -2.4, 8, -2.4), p.Ink, 0.7, 1)
	p.line(polyline(0, -4.2, 0, -2), p.Ink, 0.5, 1)
	p.fill(polyline(1.3, -2.8, 1, -0.4).symmetric(), p.Ink, 1)
	p.solid(polyline(3.8, -9.6, 6.8, -5.8).symmetric(), p.Buildings.Roof)
	p.shaded(slices.Concat(arc(0, 0.4, 5.4, 1.5, 0.5, 0), arc(0, 4.2, 5.4, 1.5, 0, 0.5)), 2.6)
	p.line(arc(0, 2.3, 5.4, 1.5, 0, 0.5), p.Ink, 0.4, 0.8)
	p.scratch(-2.2, 1.8, -2.2, 3.6)
	p.scratch(2.2, 1.8, 2.2, 3.6)
	p.scratch(0, 3.8, 0, 5.6)
}

// wreck is a broken ship, going down by the stern.
func (p *pen) wreck() {
	heeled := func(shape path) path { return shape.turned(-0.055).moved(0, 1.4) }
	p.line(heeled(polyline(0.6, -2, 0.6, -13)), p.Ink, 0.95, 1)
	p.solid(heeled(polyline(-3.6, -11, 5, -11, 5.4, -5.6, 3.4, -7.8, 2, -5, 0, -8.2, -1.6, -6.6, -2.4, -8.6, -3.8, -7.6)), p.Buildings.Wall)
	p.line(heeled(polyline(-4.6, -11, 6, -11)), p.Ink, 0.8, 1)
	for i, x := range []float64{-8.4, -6, -3.6} {
		p.taperedLine(heeled(polyline(x+0.8, 0.4, x-0.7, -2.4, x, -5.6+0.7*float64(i)).smooth()), p.Ink, 1, 1.3, 1, 0.6)
	}
	p.line(heeled(polyline(9, -3.6, 12.4, -5)), p.Ink, 0.8, 1)
	hull := slices.Concat(polyline(-4.6, 2, -1.6, 0.4, -3, -0.8, -1, -1.4, -1.8, -2.6, 5.6, -2.6, 10, -4), polyline(10, -4, 8.6, 2.8, 3, 3.4, -4.6, 2).smooth())
	p.solid(heeled(hull), p.Buildings.Timber)
	p.line(heeled(polyline(-0.6, -0.6, 5.6, -0.6, 8.8, -1.4)), p.Ink, 0.45, 0.85)
	p.swell(-11, 11, 2.6, 5)
}
