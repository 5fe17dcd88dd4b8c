package symbol

import (
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/theme"
)

// domed draws buildings with flat roofs, domes and minarets.
type domed struct{ *pen }

var domedDrawings = map[theme.SiteSymbol]func(domed){
	theme.City: domed.city, theme.Town: domed.town, theme.Village: domed.village, theme.Stronghold: domed.stronghold,
	theme.Tower: domed.tower, theme.Shrine: domed.shrine, theme.Inn: domed.inn, theme.Ruin: domed.ruin, theme.Port: domed.port,
	theme.Farm: domed.farm, theme.Manor: domed.manor, theme.Temple: domed.temple, theme.Monastery: domed.monastery,
	theme.Gate: domed.gate, theme.Hut: domed.hut, theme.Camp: domed.camp,
}

// dome swells above its base and comes to a point.
func (d domed) dome(x, base, radius float64, c ink.Colour) {
	right := polyline(0, -1.62, 0.2, -1.3, 1.1, -0.95, 1.12, -0.3, 0.85, 0).smooth().scaled(radius)
	d.line(polyline(x, base-1.5*radius, x, base-1.62*radius-1.5), d.Ink, 0.6, 1)
	d.fill(right.symmetric().moved(x, base), c, 1)
	d.fill(slices.Concat(right, polyline(0.35, 0, 0.6, -0.7, 0, -1.5).smooth().scaled(radius)).moved(x, base), d.Ink, 0.22)
	d.line(arc(x, base-0.55*radius, 0.66*radius, 0.6*radius, 0.53, 0.66), d.Buildings.Wall, 0.13*radius, 0.8)
	d.outline(right.symmetric().moved(x, base))
}

func pointedArch(x, sill, width, height float64) path {
	return slices.Concat(polyline(0, -height, width/2, 0.4*width-height, width/2, 0.9*width-height).smooth(), polyline(width/2, 0)).symmetric().moved(x, sill)
}

func (d domed) door(x, sill, width, height float64) {
	d.fill(pointedArch(x, sill, width, height), d.Ink, 1)
}

// block is a house of mud brick, whose flat roof shows behind its parapet.
func (d domed) block(x, ground, width, height float64) {
	left, right, top := x-width/2, x+width/2-1.8, ground-height
	d.solid(polyline(right, ground, right, top, right+1.8, top-1.4, right+1.8, ground-1.2), d.Buildings.WallShade)
	d.solid(polyline(left, top, left+1.8, top-1.4, right+1.8, top-1.4, right, top), d.Buildings.Thatch)
	d.solid(rectangle(left, top, right, ground), d.Buildings.Wall)
	d.door(left+0.3*(width-1.8), ground, 1.5, min(3, 0.62*height))
	d.fill(rectangle(right-1.9, top+1.2, right-1, top+2.3), d.Ink, 1)
}

func (d domed) minaret(x, ground, width, height float64) {
	half, top := width/2, ground-height
	d.shaded(polyline(0.7*half, top, half, ground).symmetric().moved(x, 0), x+0.2*half)
	d.solid(rectangle(x-half-0.5, top+2.4, x+half+0.5, top+3.5), d.Buildings.Gold)
	d.dome(x, top, 0.9*half, d.Buildings.Roof)
}

// rampart leans inward, and has pointed merlons.
func (d domed) rampart(left, right, ground, height float64) {
	teeth, top := max(2, int((right-left)/2.1)), ground-height
	shape, step := polyline(left-0.6, ground), (right-left)/float64(teeth)
	for i := range teeth {
		x := left + step*float64(i)
		shape = append(shape, polyline(x, top+1.4, x+step/2, top, x+step, top+1.4)...)
	}
	d.shaded(append(shape, polyline(right+0.6, ground)...), right-min(2.4, 0.3*(right-left)))
}

// portal is a tall, tiled frame round a pointed arch.
func (d domed) portal(x, ground, width, height float64) {
	d.solid(rectangle(x-width/2, ground-height, x+width/2, ground), d.Buildings.Roof)
	d.fill(pointedArch(x, ground-0.3, 0.74*width, 0.86*height), d.Buildings.Wall, 1)
	d.door(x, ground, 0.46*width, 0.66*height)
}

func (d domed) datePalm(x, ground, height float64) {
	top := ground - height
	d.beam(polyline(x, ground, x+0.8, ground-height/2, x, top).smooth(), 0.3)
	for _, tip := range polyline(-4, 2.2, 4, 2.2, -3.8, -1, 3.8, -1, 0.4, -3) {
		frond := polyline(0, 0, 0.55*tip.X, 0.5*tip.Y-1.5, tip.X, tip.Y).smooth().moved(x, top)
		d.taperedLine(frond, d.Ink, 1, 1.2, 2.3, 0.5)
		d.taperedLine(frond, d.Plants.Fronds, 1, 0.5, 1.3, 0)
	}
}

func (d domed) city() {
	d.minaret(-9, 0, 2.8, 14.5)
	d.minaret(9.5, 0, 2.8, 12.5)
	d.shaded(rectangle(-5.4, -7.4, 5.4, 1), 2.6)
	d.dome(0, -7.4, 6.2, d.Buildings.Roof)
	if !d.simplified {
		d.block(-9.5, 1, 8, 5.6)
		d.block(9, 1, 7.6, 4.6)
		d.dome(-5.6, -2.4, 2.6, d.Buildings.Gold)
		d.dome(6, -2, 2.4, d.Buildings.Gold)
	}
	d.rampart(-13, 13, 5, 5.8)
	d.rampart(-15.4, -11.4, 5.4, 8.6)
	d.rampart(11.4, 15.4, 5.4, 8.6)
	d.portal(0, 5.8, 7, 9)
}

func (d domed) town() {
	d.minaret(6.4, 1, 2.8, 12.6)
	d.shaded(rectangle(-6, -4.4, 3, 3), 0.6)
	d.dome(-1.5, -4.4, 4.6, d.Buildings.Roof)
	d.block(-8.4, 3.8, 8.4, 5.8)
	d.block(8.6, 4.6, 8, 5.4)
	if !d.simplified {
		d.block(-0.4, 5.8, 8.6, 5)
	}
}

func (d domed) village() {
	d.datePalm(6.6, 1, 7.6)
	if !d.simplified {
		d.block(-0.6, 0.6, 8, 5.6)
	}
	d.block(-6, 4.8, 8.6, 5.2)
	d.dome(-6, -0.9, 2.4, d.Buildings.Roof)
	d.block(4.6, 5.4, 9, 4.8)
}

func (d domed) stronghold() {
	d.banner(0, -11.6)
	d.rampart(-3.8, 3.8, 2, 14.4)
	d.fill(rectangle(-3.6, -9.2, 3.8, -8), d.Buildings.Roof, 1)
	d.door(-0.2, -3.8, 1.5, 3)
	d.rampart(-8, 8, 5, 7)
	for _, x := range []float64{-8.6, 8.6} {
		d.rampart(x-2.2, x+2.2, 5.4, 11.8)
		d.door(x-0.3, -0.6, 1.1, 2.6)
	}
	d.portal(0, 5.4, 5.4, 6.4)
}

func (d domed) tower() {
	d.mound(8, 6, 3.4)
	d.minaret(0, 4, 5, 17.4)
	d.solid(rectangle(-2.9, -4.6, 2.9, -3.2), d.Buildings.Roof)
	d.door(-0.3, -6, 1.1, 2.6)
	d.door(-0.2, 4, 2, 3.8)
}

func (d domed) shrine() {
	d.shaded(rectangle(-4.8, -2.4, 4.8, 4), 2.8)
	d.dome(0, -2.6, 4.4, d.Buildings.Gold)
	d.solid(rectangle(-5.6, -3, 5.6, -1.6), d.Buildings.Roof)
	d.door(-0.4, 4, 3.4, 4.8)
	d.shaded(rectangle(-7.4, 3.8, 7.4, 5.3), 4)
}

// inn is a caravanserai: a walled yard with one gate.
func (d domed) inn() {
	d.solid(polyline(7, -4, 8.8, -1).symmetric(), d.Buildings.Thatch)
	d.datePalm(4.6, -1, 7)
	d.shaded(rectangle(-8.8, -1, 8.8, 5), 6.8)
	for _, x := range []float64{1.8, 5} {
		d.door(x, 4, 1.8, 3.6)
	}
	d.portal(-4, 5.4, 6.4, 10.6)
}

func (d domed) ruin() {
	d.shaded(polyline(-9.6, 5, -9.6, -6.4, -7, -8.6, -4.4, -8.6, -3.4, -6, -1.4, -5.6, -0.6, -2.4, 1, -1.4, 1, 5), -1.6)
	d.door(-5.2, 5, 4.4, 9)
	d.shaded(polyline(3.2, 5, 3.4, -4.4, 4.8, -3, 6, -3.6, 6.2, 5), 5)
	d.solid(arc(0, 0, 3.2, 3.4, 0.5, 1).turned(0.07).moved(7.6, 4.6), d.Buildings.Roof)
	d.taperedLine(polyline(-11, 5.6, -5, 4.2, 2, 5.8, 11, 5.2).smooth(), d.Ink, 1, 0.2, 1, 0.2)
}

// port is a dhow by a quay.
func (d domed) port() {
	d.minaret(-4.8, 1.6, 2.4, 11.6)
	d.block(-9.4, 1.6, 9, 5.6)
	d.dome(-9.8, -4.6, 3, d.Buildings.Roof)
	d.shaded(rectangle(-14, 1.6, -2.4, 5), -4)
	d.line(polyline(6.4, 1, 5.4, -9), d.Ink, 0.8, 1)
	d.solid(slices.Concat(polyline(-0.6, -3), polyline(11.4, -14.6, 9.8, -7.6, 12, -2.4).smooth()), d.Buildings.Wall)
	d.line(polyline(-1.2, -2.4, 12, -15.2), d.Ink, 0.9, 1)
	d.solid(slices.Concat(polyline(-2, -1.8, 3, 0, 9, 0, 14, -1.6), polyline(14, -1.6, 12, 4.6, 2, 4.6, -2, -1.8).smooth()), d.Buildings.Timber)
	d.swell(-6, 14, 2.8, 5)
}

// farm is a house and a water wheel.
func (d domed) farm() {
	d.datePalm(-7, 0, 6.6)
	d.block(-5.4, 5, 10.6, 5.4)
	d.water(arc(5.8, 4.4, 5.6, 1.4, 0, 1))
	d.beam(arc(5.8, -0.4, 4.4, 4.4, 0, 1), 0.6)
	for i := range 4 {
		d.line(polyline(-5.4, 0, 5.4, 0).turned(float64(i)/8).moved(5.8, -0.4), d.Ink, 0.55, 1)
	}
}

// manor is an arcade between two domed pavilions.
func (d domed) manor() {
	d.solid(rectangle(-6, -2.6, 6, 4.6), d.Buildings.Wall.Mix(d.Buildings.WallShade, 0.4))
	d.solid(rectangle(-6, -3.8, 6, -2.4), d.Buildings.Gold)
	for _, x := range []float64{-3, 0, 3} {
		d.door(x, 4.6, 2, 5.4)
	}
	for _, x := range []float64{-8, 8} {
		d.shaded(rectangle(x-3, -5, x+3, 5.2), x+1.6)
		d.dome(x, -5, 3, d.Buildings.Roof)
		d.door(x-0.3, 1, 1.8, 3.8)
	}
}

func (d domed) temple() {
	d.minaret(-9.2, 4.6, 2.4, 13)
	d.minaret(9.2, 4.6, 2.4, 13)
	d.shaded(rectangle(-7, -2.4, 7, 4.6), 5)
	d.dome(0, -2.6, 5.6, d.Buildings.Gold)
	d.portal(0, 4.8, 6, 7.8)
	d.shaded(rectangle(-11, 4.4, 11, 5.6), 7)
}

// monastery is a wind tower, and a row of domed cells.
func (d domed) monastery() {
	for _, x := range []float64{-1, 3.8, 8.6} {
		d.dome(x, -1.4, 2.3, d.Buildings.Roof)
	}
	d.shaded(rectangle(-4, -1.4, 11.4, 5), 10.2)
	for _, x := range []float64{-1, 3.8, 8.6} {
		d.door(x, 5, 2.2, 4.4)
	}
	d.rampart(-10.4, -4.6, 5.4, 19.6)
	for _, x := range []float64{-9.2, -7.6, -6} {
		d.line(polyline(x, -11, x, -6.4), d.Ink, 0.8, 1)
	}
	d.door(-7.7, 5.4, 2.6, 4.8)
}

func (d domed) gate() {
	d.rampart(-9.4, 9.4, 5, 8)
	d.portal(0, 5.4, 11, 14.6)
}

// hut is a beehive of mud brick.
func (d domed) hut() {
	d.shaded(polyline(0, -9.6, 3.6, -7, 6.4, 0, 6.4, 5).smooth().symmetric(), 2.6)
	d.line(arc(0, -3.6, 4.6, 1, 0, 0.5), d.bold(d.Buildings.Thatch), 1.3, 1)
	d.door(-1, 5, 3, 5)
}

// camp is a low, striped tent.
func (d domed) camp() {
	d.solid(rectangle(-8.6, -1, 4.6, 5), d.Buildings.WallShade)
	d.fill(polyline(-5, 5, -3, -1, -1, -1, 1, 5), d.Ink, 1)
	d.solid(polyline(-11, 0.6, -6, -6.6, -2, -4.8, 2, -6.6, 7, 0.6), d.Buildings.Wall)
	for _, x := range []float64{-6, -2, 2} {
		d.line(polyline(x, -4.4, 1.5*x+1, -0.2), d.Buildings.Roof, 1.4, 1)
	}
	d.flame(8.4, 5.2, 5)
}
