package symbol

import (
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/theme"
)

// modular draws the pods, glass domes and masts of a colony.
type modular struct{ *pen }

var modularDrawings = map[theme.SiteSymbol]func(modular){
	theme.City: modular.city, theme.Town: modular.town, theme.Village: modular.village, theme.Stronghold: modular.stronghold,
	theme.Tower: modular.tower, theme.Shrine: modular.shrine, theme.Inn: modular.inn, theme.Ruin: modular.ruin, theme.Port: modular.port,
	theme.Farm: modular.farm, theme.Manor: modular.manor, theme.Temple: modular.temple, theme.Monastery: modular.monastery,
	theme.Camp: modular.camp, theme.Hut: modular.hut, theme.Mill: modular.mill, theme.Lighthouse: modular.lighthouse,
	theme.Gate: modular.gate, theme.Bridge: modular.bridge, theme.Ferry: modular.ferry, theme.Well: modular.well, theme.Wreck: modular.wreck,
	theme.Mine: modular.mine, theme.Barrow: modular.barrow, theme.Graveyard: modular.graveyard, theme.Battlefield: modular.battlefield,
	theme.Gallows: modular.gallows, theme.Statue: modular.statue, theme.Landmark: modular.landmark, theme.Lair: modular.lair,
}

// bevelled is a box whose upper corners are cut off.
func bevelled(x, ground, width, height, cut float64) path {
	return polyline(width/2-cut, -height, width/2, cut-height, width/2, 0).symmetric().moved(x, ground)
}

func (m modular) strut(width float64, xy ...float64) { m.line(polyline(xy...), m.Ink, width, 1) }

func (m modular) lamp(x, y float64) { m.solid(arc(x, y, 1, 1, 0, 1), m.Buildings.Roof) }

// pod is a cabin on short legs, with a stripe and a row of ports.
func (m modular) pod(x, ground, width, height float64) {
	left, right, top, floor := x-width/2, x+width/2, ground-height, ground-0.9
	m.strut(0.9, left+1.6, ground, left+1.6, floor)
	m.strut(0.9, right-1.6, ground, right-1.6, floor)
	radius := (floor - top) / 2
	m.shaded(slices.Concat(arc(left+0.7*radius, top+radius, 0.7*radius, radius, 0.25, 0.75), arc(right-0.7*radius, top+radius, 0.7*radius, radius, -0.25, 0.25)), right-1.5)
	m.solid(rectangle(left+1.5, top, left+3.1, floor), m.Buildings.Roof)
	for at := left + 4.5; at < right-1.4; at += 2 {
		m.fill(arc(at, top+0.85*radius, 0.62, 0.62, 0, 1), m.Ink, 1)
	}
}

// dome is of glass, in a lattice.
func (m modular) dome(x, ground, radius float64, glass ink.Colour) {
	base := ground - 1.4
	m.fill(arc(x, base, radius, radius, 0.5, 1), glass, 1)
	m.fill(slices.Concat(arc(x, base, radius, radius, 0.75, 1), arc(x, base, radius/2, radius, 1, 0.75)), m.Ink, 0.18)
	m.line(arc(x, base, radius/2, radius, 0.5, 1), m.Ink, 0.4, 0.85)
	if !m.simplified {
		m.scratch(x, base, x, base-radius)
		m.scratch(x-0.92*radius, base-0.38*radius, x+0.92*radius, base-0.38*radius)
		m.scratch(x-0.68*radius, base-0.72*radius, x+0.68*radius, base-0.72*radius)
	}
	m.outline(arc(x, base, radius, radius, 0.5, 1))
	m.solid(rectangle(x-radius-0.4, base, x+radius+0.4, ground), m.Buildings.Roof)
}

// stack is a tall building with a slanted top and bands of windows.
func (m modular) stack(x, width, height float64) {
	const ground = 3.0
	left, right, top := x-width/2, x+width/2, ground-height
	m.shaded(polyline(left, ground, left, top, right, top+0.45*width, right, ground), x+0.2*width)
	for y := top + 0.45*width + 1.2; y < ground-1; y += 2.1 {
		m.strut(0.7, left+1, y, right-1, y)
	}
}

// mast is a lattice that narrows upward.
func (m modular) mast(x, ground, half, height float64) {
	m.solid(polyline(0.2*half, -height, half, 0).symmetric().moved(x, ground), m.Buildings.Wall)
	var brace path
	for i := range 6 {
		t := float64(i) / 5
		brace = append(brace, polyline(x+half*(1-0.8*t)*float64(1-2*(i%2)), ground-height*t)...)
	}
	m.line(brace, m.Ink, 0.5, 1)
}

// dish is an aerial that looks up and to the right.
func (m modular) dish(x, y, radius float64) {
	place := func(shape path) path { return shape.scaled(radius).turned(0.09).moved(x, y) }
	m.line(place(polyline(-0.6, -0.5, 0, -1.25, 0.6, -0.5)), m.Ink, 0.5, 1)
	m.solid(place(arc(0, -0.5, 1, 0.62, 0, 0.5)), m.Buildings.Wall)
	m.solid(place(arc(0, -0.5, 1, 0.16, 0, 1)), m.Buildings.Roof)
}

func (m modular) city() {
	m.stack(-6.4, 4.6, 16)
	m.stack(6.4, 4.4, 14)
	m.stack(0, 5.4, 21.6)
	m.stack(-11.6, 4, 10)
	m.dome(11, 5, 4.8, m.Water.Shallows)
	m.pod(-11, 5.4, 9.4, 4.8)
	m.dome(0, 5.8, 7, m.Water.Shallows)
}

func (m modular) town() {
	m.stack(4.6, 4.4, 15)
	m.strut(0.5, 3.4, -11.4, 3.4, -15)
	m.dome(-5, 3.6, 7.2, m.Water.Shallows)
	m.pod(8, 4.6, 9.4, 5)
	if !m.simplified {
		m.pod(-1.6, 6, 9.4, 4.6)
	}
}

func (m modular) village() {
	m.dome(2.6, 1, 5, m.Water.Shallows)
	m.pod(-5.8, 4.4, 9.6, 5.2)
	m.pod(5.6, 5.6, 9.6, 5)
}

// stronghold is a bunker with a gun turret.
func (m modular) stronghold() {
	m.strut(0.55, -5.6, -2, -5.6, -14)
	m.lamp(-5.6, -14.4)
	m.strut(1.4, 1, -7, 10, -11.6)
	m.solid(bevelled(0, -3, 8.6, 5.6, 2.2), m.Buildings.Roof)
	m.shaded(polyline(7.6, -3.4, 11.2, 5.2).symmetric(), 5.6)
	m.strut(1.1, -6, -0.9, 6, -0.9)
	m.fill(bevelled(0, 5.2, 5.6, 4, 1.2), m.Ink, 1)
}

func (m modular) tower() {
	m.mast(0, 5.2, 4.2, 15)
	m.solid(polyline(4.4, -13.6, 3, -9.6).symmetric(), m.Buildings.Wall)
	m.strut(1.2, -2.8, -12, 2.8, -12)
	m.solid(bevelled(0, -13.6, 9.6, 1.6, 1), m.Buildings.Roof)
	m.strut(0.5, 1.6, -15.2, 1.6, -18.4)
}

// shrine is a light within a ring.
func (m modular) shrine() {
	m.shaded(polyline(1.4, -1, 3.6, 4).symmetric(), 0.8)
	m.line(arc(0, -4.6, 4.4, 4.4, 0, 1), m.Ink, 2.4, 1)
	m.line(arc(0, -4.6, 4.4, 4.4, 0, 1), m.Buildings.Wall, 1.1, 1)
	m.solid(polyline(0, -7, 1.7, -4.6, 0, -2.2, -1.7, -4.6), m.Buildings.Gold)
	m.solid(bevelled(0, 5.4, 13, 1.8, 1), m.Buildings.Roof)
}

func (m modular) inn() {
	m.strut(0.8, -6.4, 5, -6.4, -5)
	m.solid(rectangle(-9, -9.4, -3.6, -5), m.Buildings.Gold)
	m.strut(0.8, -7.6, -7.2, -5, -7.2)
	m.pod(3, 0.4, 10, 5.4)
	m.pod(1.6, 5.4, 14, 6)
}

// ruin is a broken dome.
func (m modular) ruin() {
	m.shaded(slices.Concat(arc(-1, 5, 9.4, 12.4, 0.5, 0.72), polyline(-1.6, -4.4, -4.4, -2.6, -1.4, -0.4, -2.6, 2, 2, 2.6, 3, 5)), -3.4)
	m.scratch(-9.6, 0.4, -3, 0.4)
	m.line(arc(-1, 5, 5.4, 12.4, 0.5, 0.66), m.Ink, 0.45, 1)
	m.line(arc(-1, 5, 9.4, 12.4, 0.84, 1), m.Ink, 1, 1)
	m.line(arc(-1, 5, 5.4, 12.4, 0.88, 1), m.Ink, 0.8, 1)
	m.solid(polyline(5.6, 5.2, 6.6, 2, 10.8, 3.8, 10.4, 5.2), m.Buildings.Roof)
	m.strut(0.8, -11, 5.2, 11, 5.2)
}

// rocket stands on (0,0) before it is placed.
func (m modular) rocket(place func(path) path) {
	m.solid(place(polyline(2, -6.4, 4.8, -2.4, 4.8, 0, 2, -1.6).symmetric()), m.Buildings.Roof)
	m.solid(place(slices.Concat(polyline(0, -17, 2.6, -13, 2.6, -7).smooth(), polyline(2.1, -1)).symmetric()), m.Buildings.Wall)
	m.fill(place(arc(0, -10.6, 1.05, 1.05, 0, 1)), m.Ink, 1)
	m.line(place(polyline(-2.3, -6.6, 2.3, -6.6)), m.Ink, 0.6, 1)
}

// port is a ship on its pad.
func (m modular) port() {
	m.mast(-1.6, 3.4, 2, 14)
	m.strut(0.8, -1.6, -8, 4, -8)
	m.rocket(func(shape path) path { return shape.moved(6.4, 3) })
	m.solid(bevelled(5, 5.4, 17.4, 2.4, 1.4), m.Buildings.WallShade)
	m.pod(-9, 5.4, 9.6, 5.6)
}

// farm is two glasshouses and a silo.
func (m modular) farm() {
	m.shaded(archway(7.8, 5, 5.4, 13), 8.8)
	m.solid(rectangle(5.1, -3.4, 10.5, -2), m.Buildings.Roof)
	m.dome(0.6, 3.4, 4.8, m.Plants.Leaves[0])
	m.dome(-6, 5.4, 4.8, m.Plants.Leaves[0])
}

// manor is a glazed saucer on a stem.
func (m modular) manor() {
	m.shaded(polyline(1.8, -2, 3, 5.2).symmetric(), 0.8)
	m.solid(arc(0, -6.4, 5.4, 3.8, 0.5, 1), m.Water.Shallows)
	m.shaded(polyline(7.4, -6.6, 11.2, -3.8, 6, -0.8).symmetric(), 6)
	m.strut(1.2, -8, -3.9, 8, -3.9)
	m.solid(bevelled(0, 5.6, 11, 1.5, 1), m.Buildings.Roof)
}

// temple is two soaring fins, with a light between them.
func (m modular) temple() {
	m.solid(polyline(-4, 4, 0, -6, 4, 4), m.Buildings.Gold)
	fin := slices.Concat(polyline(1.4, -12, 4, -1, 10.4, 4).smooth(), polyline(2.2, 4))
	m.solid(fin, m.Buildings.WallShade)
	m.solid(fin.mirrored(), m.Buildings.Wall)
	m.solid(bevelled(0, 5.6, 22, 1.8, 1), m.Buildings.Roof)
}

// monastery is an observatory.
func (m modular) monastery() {
	m.pod(5.6, 5.2, 12, 5.4)
	m.mast(-5, 5.4, 4.4, 11)
	m.dish(-5, -5.6, 6.6)
}

func (m modular) camp() {
	m.strut(0.55, 8.4, 5, 8.4, -7)
	m.lamp(8.4, -7.6)
	m.solid(bevelled(2, 2, 9, 6.6, 3), m.Buildings.WallShade)
	m.solid(bevelled(-4.4, 5.2, 12.4, 7.6, 4), m.Buildings.Roof)
	m.solid(bevelled(-4.4, 5.2, 4, 4.6, 1.2), m.Buildings.Wall)
}

func (m modular) hut() {
	m.strut(0.7, 2, -2, 2, -6)
	m.solid(polyline(-2.6, -6, -0.6, -9.4, 7, -8, 5, -4.6), m.Water.Shallows)
	m.scratch(1.2, -5.3, 3.2, -8.7)
	m.pod(0, 5.2, 13, 7.6)
}

// mill is a wind turbine.
func (m modular) mill() {
	m.shaded(polyline(0.6, -6, 1.4, 4).symmetric(), 0.3)
	m.solid(bevelled(0, 5.4, 7, 1.8, 1), m.Buildings.Roof)
	for i := range 3 {
		m.solid(polyline(0, 0, 1.6, -2.4, 0.2, -9.6, -0.6, -2).turned(0.03+float64(i)/3).moved(0, -6), m.Buildings.Wall)
	}
	m.lamp(0, -6)
}

// lighthouse is a radio beacon.
func (m modular) lighthouse() {
	m.mast(0, 5.2, 3.4, 15.6)
	m.solid(arc(0, -11.4, 1.8, 1.8, 0, 1), m.Buildings.Roof)
	for _, radius := range []float64{4, 6.4, 8.8} {
		wave := arc(0, -11.4, radius, radius, -0.09, 0.09)
		m.line(wave, m.Ink, 0.8, 1)
		m.line(wave.mirrored(), m.Ink, 0.8, 1)
	}
}

// gate is an airlock.
func (m modular) gate() {
	m.shaded(bevelled(0, 5.2, 19, 14, 4.4), 7)
	m.solid(bevelled(0, 5.2, 11, 10, 2.6), m.Buildings.Roof)
	m.line(polyline(0, -4.8, 0, -1.6, 1.6, -0.6, 1.6, 1.4, 0, 2.4, 0, 5.2), m.Buildings.Wall, 0.9, 1)
}

// bridge is a truss on two piers.
func (m modular) bridge() {
	m.swell(-6.6, 6.6, 2.6, 3)
	for _, x := range []float64{-8.4, 8.4} {
		m.shaded(rectangle(x-1.5, 0, x+1.5, 5.2), x+0.4)
	}
	m.strut(0.8, -11, -1, -7.4, -6.4, -3.7, -1, 0, -6.4, 3.7, -1, 7.4, -6.4, 11, -1)
	m.strut(0.9, -7.4, -6.4, 7.4, -6.4)
	m.solid(rectangle(-11.6, -1.2, 11.6, 0.5), m.Buildings.Roof)
}

// ferry is a hovercraft.
func (m modular) ferry() {
	m.solid(arc(-6.4, -4.4, 1.8, 3.8, 0, 1), m.Buildings.Roof)
	m.shaded(polyline(-3.4, 0, -3.4, -5, 3.4, -5, 7.4, 0), 4)
	m.strut(1, -1.6, -3.2, 3, -3.2)
	m.fill(bevelled(0, 3, 20, 3.6, 1.4), m.Ink, 1)
	m.swell(-11.6, 11.6, 2.8, 5)
}

// well is a water tank.
func (m modular) well() {
	m.mast(0, 5.2, 4.8, 9)
	m.solid(arc(0, -5, 5.4, 4.4, 0, 1), m.Water.Shallows)
	m.solid(rectangle(-5.6, -5.6, 5.6, -4.2), m.Buildings.Roof)
}

// wreck is a ship with its nose in the ground.
func (m modular) wreck() {
	m.rocket(func(shape path) path { return shape.turned(0.36).moved(-6, -7.6) })
	m.boulder(5.6, 5.4, 10, 4.4)
	m.boulder(-3, 5.4, 4, 2.2)
	m.strut(0.7, -10, 5.4, 11, 5.4)
}

// mine is a winding tower, and a heap of spoil.
func (m modular) mine() {
	m.strut(0.9, -5, -8, 5, 1)
	m.boulder(6.6, 5.2, 11, 6.4)
	m.mast(-5, 5.2, 5, 13)
	m.solid(arc(-5, -8.6, 2.9, 2.9, 0, 1), m.Buildings.Roof)
	m.fill(arc(-5, -8.6, 0.9, 0.9, 0, 1), m.Buildings.Wall, 1)
}

// barrow is a buried vault.
func (m modular) barrow() {
	m.mound(12.4, 5.6, 10.6)
	m.solid(bevelled(0, 5.2, 10, 7.6, 2.6), m.Buildings.Roof)
	m.solid(arc(0, 1.6, 2.4, 2.4, 0, 1), m.Buildings.Wall)
}

// graveyard is rows of markers.
func (m modular) graveyard() {
	for _, at := range polyline(-4, 0, 4, 0, -8, 5.2, 0, 5.2, 8, 5.2) {
		m.shaded(bevelled(at.X, at.Y, 3.6, 7.4, 1), at.X+0.9)
		m.strut(0.9, at.X-0.8, at.Y-5, at.X+0.5, at.Y-5)
	}
}

// battlefield is a burning tank.
func (m modular) battlefield() {
	m.flame(-2.4, -2.6, 9)
	m.strut(1.1, 2, -3, 8.8, -1.6)
	m.solid(bevelled(0, -0.6, 7.4, 3.6, 1.4), m.Buildings.WallShade)
	m.shaded(bevelled(0, 2, 16, 3, 2), 5)
	m.strut(3.2, -6.8, 3.6, 6.8, 3.6)
	for _, x := range []float64{-6, -2, 2, 6} {
		m.fill(arc(x, 3.6, 0.85, 0.85, 0, 1), m.Buildings.Wall, 1)
	}
}

// gallows is a cage that hangs from a gantry.
func (m modular) gallows() {
	m.mast(-4.6, 5.2, 2.6, 15.4)
	m.strut(1, -6, -10.4, 4.4, -10.4, 4.4, -7)
	m.solid(bevelled(4.4, 0, 5.6, 7, 1.4), m.Buildings.Wall)
	for _, x := range []float64{3.4, 5.4} {
		m.strut(0.6, x, -7, x, 0)
	}
}

// statue is a monolith.
func (m modular) statue() {
	m.fill(rectangle(-3, -16, 3, 4), m.Ink, 1)
	m.line(polyline(-1.6, -14.4, -1.6, -4), m.Buildings.Wall, 0.5, 1)
	m.shaded(bevelled(0, 5.4, 12.6, 2.4, 1.2), 3.4)
}

// landmark is a surveyor's triangle.
func (m modular) landmark() {
	m.fill(polyline(-8.4, 5.4, 0, -9.4, 8.4, 5.4), m.Ink, 1)
	m.fill(polyline(-6.2, 4.1, 0, -6.8, 6.2, 4.1), m.Buildings.Wall, 1)
	m.solid(arc(0, 0.4, 1.7, 1.7, 0, 1), m.Buildings.Roof)
}

// lair is a warning sign, with the marks of claws.
func (m modular) lair() {
	m.solid(polyline(0, -10, 8, -2.2, 0, 5.6, -8, -2.2), m.Buildings.Gold)
	for _, x := range []float64{-2.6, 0, 2.6} {
		m.taperedLine(polyline(x+1.2, -6+0.3*x, x+0.4, -2, x-1.4, 1.4+0.3*x).smooth(), m.Ink, 1, 0.3, 1.7, 0.3)
	}
}
