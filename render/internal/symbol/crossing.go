package symbol

import (
	"slices"

	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// A Crossing is how the mark of a bridge, a ford or a ferry lies over its water. The zero Crossing stands for a site that is not on a river.
type Crossing struct {
	// Span is the units from bank to bank along the way, and Turns how far the way is turned clockwise from the right.
	Span, Turns float64
}

// Room is the box, in units, that the mark takes.
func (c Crossing) Room() plane.Box {
	const aside = 7
	end := plane.XY(c.Span/2+5, 0)
	return plane.Around(path{end, end.Mul(-1)}.turned(c.Turns)...).Union(plane.Around(plane.Point{}).Pad(aside - 3)).Pad(3)
}

// draw draws the mark for a symbol, which is a bridge's, a ford's or a ferry's.
func (c Crossing) draw(p *pen, symbol theme.SiteSymbol) {
	switch symbol {
	case theme.Ford:
		c.ford(p)
	case theme.Ferry:
		c.ferry(p)
	default:
		c.bridge(p)
	}
}

// laid turns a shape from along the x axis to along the way.
func (c Crossing) laid(xy ...float64) path { return polyline(xy...).turned(c.Turns) }

// bridge is a stone deck from above: paving between parapets, with a capped pier at each corner.
func (c Crossing) bridge(p *pen) {
	half := c.Span/2 + 4.4
	parapet := func(side float64) path {
		return c.laid(-half, 3.3*side, 3-half, 2.6*side, half-3, 2.6*side, half, 3.3*side).smooth()
	}
	deck := slices.Concat(parapet(1), parapet(-1).reversed())
	p.fill(deck.moved(1.3, 1.9), p.Buildings.Shadow, 0.42)
	p.fill(deck, p.Buildings.Wall, 1)
	for x := 2 - half; x < half-1; x += (half - 2) / 3 {
		p.line(c.laid(x, -2.4, x, 2.4), p.Ink, 0.35, 0.5)
	}
	for _, side := range []float64{-1, 1} {
		p.line(parapet(side), p.Ink, 1.9, 1)
		p.line(parapet(side), p.bold(p.Buildings.WallShade), 0.8, 1)
		for _, pier := range c.laid(0.6-half, 3.3*side, half-0.6, 3.3*side) {
			p.solid(rectangle(-1.2, -1.1, 1.2, 1.1).turned(c.Turns).moved(pier.X, pier.Y), p.Buildings.Roof)
		}
	}
}

// ford is a row of stepping stones, with ripples above and below it.
func (c Crossing) ford(p *pen) {
	count := max(3, int(c.Span/4+0.5))
	var stones path
	for i := range count {
		stones = append(stones, c.laid(c.Span*((float64(i)+0.5)/float64(count)-0.5), 0.7*float64(i%2*2-1))...)
	}
	for _, at := range stones {
		p.fill(arc(at.X, at.Y+0.2, 2.7, 2.5, 0, 1), p.Relief.Snow, 0.6)
	}
	for _, at := range stones {
		stone := polyline(-1.9, 0.4, -1.3, -1, p.jitter(0.3, 0.5), -1.4, 1.9, -0.3, 1.4, 1.1, p.jitter(-0.4, 0.5), 1.3).moved(at.X, at.Y)
		p.fill(stone, p.bold(p.Buildings.Wall), 1)
		p.fill(stone[3:], p.bold(p.Buildings.WallShade), 1)
		p.line(slices.Concat(stone, stone[:2]), p.Ink, 0.55, 1)
	}
	for _, at := range c.laid(-1.6, -4.6, 1.8, -5.4, -1.8, 5.4, 1.6, 4.6) {
		p.taperedLine(polyline(0, -1.7, 0.4, -0.6, -0.4, 0.6, 0, 1.7).smooth().turned(c.Turns).moved(at.X, at.Y), p.Water.Ink, 0.9, 0.2, 0.6, 0.2)
	}
}

// ferry is a rope between two landings, and the boat.
func (c Crossing) ferry(p *pen) {
	half := c.Span / 2
	p.line(c.laid(-half, 0, half, 0), p.Paper, 1.7, 0.6)
	p.line(c.laid(-half, 0, half, 0), p.Ink, 0.65, 1)
	for _, side := range []float64{-1, 1} {
		near, far := side*(half-0.6), side*(half+3.2)
		p.solid(c.laid(near, -2.3, far, -2.3, far, 2.3, near, 2.3), p.Buildings.Timber)
		p.line(c.laid((near+far)/2, -2.3, (near+far)/2, 2.3), p.Ink, 0.4, 0.8)
	}
	p.floatingFerryboat(0.72)
}

// floatingFerryboat is a ferryboat about (0,0), at some scale.
func (p *pen) floatingFerryboat(scale float64) {
	p.fill(arc(0, 2, 8, 2.9, 0, 1).scaled(scale), p.Relief.Snow, 0.55)
	p.ferryboat(scale, 2.4*scale)
}
