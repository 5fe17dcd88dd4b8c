package symbol

import "slices"

// port is a cog moored by a quay with houses on it.
func (p *pen) port() {
	if !p.simplified {
		p.turret(-5, 1.6, 3.8, 9, 5.4)
	}
	p.house(-9.2, 1.6, 9.4, 8.4, p.Buildings.Roof)
	p.shaded(rectangle(-14, 1.6, -2.4, 5), -4)
	p.line(polyline(6.4, 1, 6.4, -10), p.Ink, 0.8, 1)
	p.banner(6.4, -10)
	p.solid(slices.Concat(polyline(2.2, -10.8, 3.6, -6.8, 2.2, -2.6).smooth(), polyline(10.8, -2.8, 13.2, -7, 10.4, -11.2).smooth()), p.Buildings.Wall)
	p.taperedLine(polyline(6.4, -10.7, 8.4, -6.8, 6.6, -3).smooth(), p.Buildings.Roof, 1, 1.9, 2.3, 1.9)
	p.solid(slices.Concat(polyline(-1.4, -2, 2, -1.8, 2.4, -0.4, 10.4, -0.4, 14, -2), polyline(14, -2, 12, 4.6, 0.4, 4.6, -1.4, -2).smooth()), p.Buildings.Timber)
	p.swell(-6, 14, 2.8, 5)
}

// farm is a barn and a haystack behind a fence.
func (p *pen) farm() {
	p.solid(rectangle(-2, -1.6, 4.6, 4), p.Buildings.WallShade)
	p.solid(polyline(-10, 4, -10, -1.6, -6, -7.6, -2, -1.6, -2, 4), p.Buildings.Timber)
	p.solid(polyline(-6, -7.6, 1.6, -7.6, 5.2, -1.4, -2, -1.4), p.Buildings.Roof)
	p.solid(rectangle(-8, -0.4, -4, 4), p.Buildings.Wall)
	p.scratch(-8, -0.4, -4, 4)
	p.scratch(-4, -0.4, -8, 4)
	p.line(polyline(7.4, -3, 7.4, -5.6), p.Ink, 0.6, 1)
	p.solid(polyline(3.6, 5, 3, 0.6, 7.4, -5, 11.8, 0.6, 11.2, 5).smooth(), p.Buildings.Gold)
	p.scratch(6, -0.4, 5.4, 2)
	p.scratch(8.6, -1, 9.4, 1.4)
	p.line(polyline(-1.4, 3.9, 8, 3.9), p.Ink, 0.6, 1)
	for _, x := range []float64{-0.6, 2, 4.6, 7.2} {
		p.line(polyline(x, 2.6, x, 5.5), p.Ink, 0.7, 1)
	}
}

// manor is a hall between two gabled wings.
func (p *pen) manor() {
	for _, x := range []float64{-3, 3} {
		p.solid(rectangle(x-0.8, -10.4, x+0.8, -6), p.Buildings.WallShade)
	}
	p.solid(rectangle(-6, -3, 6, 4.6), p.Buildings.Wall.Mix(p.Buildings.WallShade, 0.5))
	p.solid(rectangle(-7.6, -7.6, 7.6, -2.4), p.Buildings.Roof)
	p.opening(0, 4.6, 2.6, 4.6)
	for _, x := range []float64{-7.6, 7.6} {
		p.shaded(polyline(x-3.2, 5.2, x-3.2, -3.6, x, -8.4, x+3.2, -3.6, x+3.2, 5.2), x+1.9)
		p.line(polyline(x-3.7, -2.9, x, -8.5, x+3.7, -2.9), p.Ink, 1.1, 1)
		p.opening(x, -1.8, 1.4, 2.4)
		p.opening(x-1.2, 3, 1.2, 2.6)
		p.opening(x+1.2, 3, 1.2, 2.6)
	}
}

// monastery is a chapel with a bell gable, and a cloister.
func (p *pen) monastery() {
	p.solid(rectangle(-2, -1, 11, 5), p.Buildings.Wall.Mix(p.Buildings.WallShade, 0.5))
	p.solid(polyline(-2, -4.8, 9.6, -4.8, 11.8, -0.8, -2, -0.8), p.Buildings.Roof)
	for _, x := range []float64{1.6, 5, 8.4} {
		p.opening(x, 5, 2.1, 4.2)
	}
	front := polyline(0, -14.4, 3, -11.4, 3, -6.6, 5, -4, 5, 5.4).symmetric().moved(-6, 0)
	p.shaded(front, -3)
	p.line(polyline(-9.6, -10.8, -6, -14.4, -2.4, -10.8), p.Ink, 1.1, 1)
	p.opening(-6, -6.4, 3.8, 5.2)
	p.fill(polyline(0, -10.4, 0.9, -10, 1, -8.4, 1.6, -7.4).symmetric().moved(-6, 0), p.Buildings.Gold, 1)
	p.fill(arc(-6, -2.8, 1.1, 1.1, 0, 1), p.Ink, 1)
	p.opening(-6, 5.4, 3.2, 5)
}

// temple is a pediment on four columns.
func (p *pen) temple() {
	p.fill(rectangle(-7.4, -4.6, 7.4, 2.6), p.Ink, 0.78)
	for _, x := range []float64{-7.2, -2.5, 2.5, 7.2} {
		p.solid(rectangle(x-1.15, -4.6, x+1.15, 2.6), p.Buildings.Wall)
	}
	p.solid(polyline(-10.4, -5.6, 0, -11.4, 10.4, -5.6), p.Buildings.Roof)
	p.fill(arc(0, -7.9, 1.3, 1.3, 0, 1), p.Buildings.Gold, 1)
	p.shaded(rectangle(-9.4, -5.6, 9.4, -4), 6)
	p.shaded(rectangle(-9.4, 2.2, 9.4, 3.8), 6)
	p.shaded(rectangle(-11, 3.8, 11, 5.4), 7)
}

// camp is two tents and a fire.
func (p *pen) camp() {
	tent := func(x, ground, half, height float64) {
		top := ground - height
		p.line(polyline(x-1.2, top-2, x, top), p.Ink, 0.7, 1)
		p.line(polyline(x+1.2, top-2, x, top), p.Ink, 0.7, 1)
		p.shaded(polyline(x-half, ground, x-half*0.42, top+height*0.5, x, top, x+half*0.42, top+height*0.5, x+half, ground), x+half*0.1)
		p.fill(polyline(x-half*0.36, ground, x-0.2, top+height*0.38, x+half*0.26, ground), p.Ink, 1)
	}
	tent(3, 1.6, 5.4, 8.6)
	tent(-4.2, 5, 6.8, 11.6)
	p.flame(7.8, 4.8, 6)
	p.line(polyline(5.2, 5.5, 10.4, 4.4), p.Ink, 0.8, 1)
	p.line(polyline(5.2, 4.4, 10.4, 5.5), p.Ink, 0.8, 1)
}

// hut is round, with a thatched cone for a roof.
func (p *pen) hut() {
	p.shaded(slices.Concat(polyline(-5.6, -1, 5.6, -1), arc(0, 4, 5.6, 1.4, 0, 0.5)), 2.6)
	p.opening(-1, 5.3, 2.8, 4)
	eaves := arc(0, -1.2, 7.8, 1.7, 0, 0.5)
	roof := slices.Concat(eaves, polyline(-3.6, -5.4, 0, -8.6, 3.6, -5.4))
	p.fill(roof, p.bold(p.Buildings.Thatch), 1)
	p.fill(slices.Concat(eaves[:9], polyline(0, -8.6, 3.6, -5.4)), p.Ink, 0.2)
	p.outline(roof)
	for _, x := range []float64{-4.6, -1.6, 1.6, 4.6} {
		p.scratch(x*0.55, -3.8, x, -0.4)
	}
	p.taperedLine(polyline(0, -9, -0.2, -10.8, 2.4, -10.6, 3.4, -12).smooth(), p.Ink, 0.5, 0.9, 0.2)
}

// mill is a windmill.
func (p *pen) mill() {
	p.shaded(polyline(-4.6, 5.2, -2.6, -5, 2.6, -5, 4.6, 5.2), 1.3)
	p.opening(-0.2, 5.2, 2.4, 3.8)
	p.solid(polyline(-3.4, -4.6, -2.6, -8, 0, -9.6, 2.6, -8, 3.4, -4.6), p.Buildings.Roof)
	for i := range 4 {
		place := func(shape path) path { return shape.turned(0.105+float64(i)/4).moved(0, -6) }
		p.solid(place(polyline(2.8, 0, 10, 0, 10, 3.2, 2.8, 2.4)), p.Buildings.Wall.Mix(p.Buildings.Thatch, 0.45))
		if !p.simplified {
			p.line(place(polyline(5.2, 0, 5.2, 2.6)), p.Ink, 0.4, 0.85)
			p.line(place(polyline(7.6, 0, 7.6, 2.9)), p.Ink, 0.4, 0.85)
		}
		p.line(place(polyline(0, 0, 10.4, 0)), p.Ink, 0.95, 1)
	}
	p.fill(arc(0, -6, 1.2, 1.2, 0, 1), p.Ink, 1)
}
