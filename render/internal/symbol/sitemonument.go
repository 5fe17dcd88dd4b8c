package symbol

import "slices"

// mine is a timbered adit, with a pick leaning by it.
func (p *pen) mine() {
	p.rock(polyline(-11.4, 5, -10, -2, -7.4, -6.4, -3, -8, 1.6, -6.6, 5, -1.6, 7.6, 5), 4, polyline(2.6, -1, 2.4, 5))
	p.fill(rectangle(-6.6, -3, 0.6, 5.2), p.Ink, 1)
	p.beam(polyline(-7, 4.8, -6.4, -3), 1.1)
	p.beam(polyline(1, 4.8, 0.4, -3), 1.1)
	p.beam(polyline(-7.8, -3.2, 1.8, -3.2), 1.1)
	p.scratch(-10.6, 5.2, 8, 5.2)
	leaning := func(shape path) path { return shape.turned(0.04).moved(3.8, 4.8) }
	p.beam(leaning(polyline(0, 0, 0, -16.2)), 0.6)
	head := slices.Concat(polyline(-5.8, -13, -2.6, -15.4, 2.6, -15.4, 5.8, -13).smooth(), polyline(5.8, -13, 2.4, -14.4, -2.4, -14.4, -5.8, -13).smooth())
	p.solid(leaning(head), p.Ink)
}

// barrow is a green mound with a doorway of three stones, and a standing stone to each side.
func (p *pen) barrow() {
	brow := polyline(-12.4, 5, -9.4, 2, -6.6, -5.6, 5, -6, 9.4, 1.6, 12.4, 5).smooth()
	p.fill(brow, p.bold(p.Plants.Leaves[0]), 1)
	p.fill(slices.Concat(brow[len(brow)/2:], polyline(5.6, 5, 6.4, -1, 2, -5.4).smooth()), p.Plants.Shade, 0.4)
	p.taperedLine(brow, p.Ink, 1, 0.4, 0.9, 0.9, 1, 0.4)
	for t := 0.6; t < 0.85; t += 0.055 {
		from := brow.at(t)
		p.taperedLine(polyline(-0.2, 0.4, 0, 2, -0.5, 3.6).moved(from.X, from.Y), p.Ink, 0.6, 0.55, 0.1)
	}
	p.fill(rectangle(-4, -0.4, 1, 5.2), p.Ink, 1)
	p.shaded(polyline(-6, 5.4, -5.4, -0.4, -3.5, -0.4, -3.7, 5.4), -4.2)
	p.shaded(polyline(0.7, 5.4, 0.5, -0.4, 2.4, -0.4, 3, 5.4), 1.8)
	p.shaded(polyline(-6.6, 0, -5.8, -2.2, 2.6, -2.9, 3.6, -0.4), 1.8)
	p.boulder(-9.8, 5.4, 3, 6.4)
	p.boulder(8.4, 5.6, 3, 5)
}

// pyramid is stepped, with a stair up to a cell on top.
func (p *pen) pyramid() {
	p.shaded(rectangle(-2.7, -10.4, 2.7, -6), 1.4)
	p.solid(rectangle(-3.4, -11.4, 3.4, -10), p.Buildings.Gold)
	p.opening(0, -6.4, 1.8, 2.8)
	for i := range 4 {
		half, top := 4.6+2.1*float64(i), -6.4+2.9*float64(i)
		p.shaded(polyline(half-0.7, top, half+0.2, top+2.9).symmetric(), half*0.55)
	}
	p.solid(polyline(1.3, -6.4, 2.6, 5.4).symmetric(), p.Buildings.Gold)
	for y := -4.8; y < 5 && !p.simplified; y += 1.45 {
		half := 1.3 + 0.11*(y+6.4)
		p.scratch(-half, y, half, y)
	}
}

// graveyard is three headstones under a bare tree.
func (p *pen) graveyard() {
	p.taperedLine(polyline(5.4, 2, 6.4, -3, 4.8, -6.4, 5.6, -11).smooth(), p.Ink, 1, 1.8, 1.2, 0.3)
	p.taperedLine(polyline(6, -4, 8.6, -5.6, 10, -9).smooth(), p.Ink, 1, 1, 0.25)
	p.taperedLine(polyline(5.2, -6.4, 2.8, -7.8, 2, -10).smooth(), p.Ink, 1, 0.8, 0.2)
	p.mound(11, 6, 3.4)
	stone := func(x, ground, width, height, lean float64) {
		place := func(shape path) path { return shape.turned(lean).moved(x, ground) }
		p.shaded(place(archway(0, 0, width, height)), x+width*0.24)
		for _, y := range []float64{2.6 - height, 4.1 - height} {
			p.line(place(polyline(-width*0.22, y, width*0.2, y)), p.Ink, 0.5, 0.9)
		}
	}
	stone(-7, 4.8, 4.4, 6.6, -0.025)
	stone(6.4, 5.2, 4.4, 5.8, 0.03)
	stone(-0.6, 4.8, 5.6, 9.6, 0)
}

// battlefield is crossed swords behind a shield.
func (p *pen) battlefield() {
	for _, lean := range []float64{-0.115, 0.115} {
		place := func(shape path) path { return shape.turned(lean).moved(0, -2.8) }
		p.solid(place(polyline(0, -11.6, 1.25, -9.2, 1.25, 6).symmetric()), p.Buildings.Wall)
		p.line(place(polyline(0, 6, 0, 9.4)), p.Ink, 1.4, 1)
		p.line(place(polyline(-2.7, 6.2, 2.7, 6.2)), p.Ink, 1.2, 1)
		p.solid(place(arc(0, 9.8, 1, 1, 0, 1)), p.Buildings.Gold)
	}
	shield := slices.Concat(polyline(0, -6.6), polyline(3.5, -6, 3.7, -1, 0, 2).smooth()).symmetric()
	p.solid(shield, p.Buildings.Roof)
	p.line(polyline(-2.2, -2, 0, -4, 2.2, -2), p.Buildings.Gold, 1, 1)
}

func (p *pen) gallows() {
	p.mound(9, 6.2, 3.2)
	p.beam(polyline(-3.6, -6, 0.4, -10.2), 0.6)
	p.beam(polyline(-3.6, 3.6, -3.6, -10.6), 1.2)
	p.beam(polyline(-5, -10.4, 5.4, -10.4), 1.1)
	p.line(polyline(3.8, -9.6, 3.8, -5.4), p.Ink, 0.7, 1)
	p.line(polyline(3.8, -6.6, 3.8, -5.2), p.Ink, 1.3, 1)
	p.line(arc(3.8, -2.9, 1.6, 2.1, 0, 1), p.Ink, 0.8, 1)
}

// statue is a robed figure with a spear, on a plinth.
func (p *pen) statue() {
	p.line(polyline(-4.8, 0.4, -4.8, -14), p.Ink, 0.8, 1)
	p.fill(polyline(0, -17, 1.1, -14.2, 0, -13).symmetric().moved(-4.8, 0), p.Ink, 1)
	p.shaded(polyline(-3, 0.6, -1.8, -5.4, -2, -7.8, -4, -7, -5.6, -9.6, -4.4, -10.4, -3.6, -9.2, -1.6, -10.6, 2, -10.6, 3.2, -9.2, 3, -5, 3.8, 0.6), 1)
	p.scratch(-0.4, -4.6, -1, 0.2)
	p.shaded(arc(0.2, -12.4, 1.7, 1.9, 0, 1), 0.9)
	p.solid(arc(2.8, -5.6, 2.2, 2.7, 0, 1), p.Buildings.Gold)
	p.shaded(rectangle(-4.6, 0.6, 4.6, 4), 2.2)
	p.shaded(rectangle(-5.6, 0, 5.6, 1.3), 2.8)
	p.shaded(rectangle(-6.6, 3.8, 6.6, 5.4), 3.4)
}

// portal is a ring of stone with a whirl in it.
func (p *pen) portal() {
	outer, inner := arc(0, -3.8, 7.2, 8, 0, 1), arc(0, -3.8, 4.8, 5.6, 0, 1)
	p.shaded(outer, 4)
	for i := range 10 {
		t := float64(i) / 10
		p.line(path{inner.at(t), outer.at(t)}, p.Ink, 0.45, 0.85)
	}
	p.solid(inner, p.Water.Ink)
	var whirl path
	for i := range 40 {
		t := float64(i) / 39
		whirl = append(whirl, polyline(0.3+3.9*t, 0).turned(1.9*t)...)
	}
	p.taperedLine(whirl.moved(-0.2, -3.6), p.Water.Shallows.Mix(p.Buildings.Wall, 0.6), 1, 0.8, 1.1, 1.1, 0.3)
	p.shaded(rectangle(-6, 2.4, 6, 3.9), 3.4)
	p.shaded(rectangle(-8.2, 3.9, 8.2, 5.4), 4.6)
}
