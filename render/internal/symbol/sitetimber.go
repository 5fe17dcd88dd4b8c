package symbol

import (
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/theme"
)

// timber draws long halls with crossed gables, stave towers and palisades.
type timber struct{ *pen }

var timberDrawings = map[theme.SiteSymbol]func(timber){
	theme.City: timber.city, theme.Town: timber.town, theme.Village: timber.village, theme.Stronghold: timber.stronghold,
	theme.Tower: timber.tower, theme.Shrine: timber.shrine, theme.Inn: timber.inn, theme.Ruin: timber.ruin, theme.Port: timber.port,
	theme.Farm: timber.farm, theme.Manor: timber.manor, theme.Temple: timber.temple, theme.Monastery: timber.monastery,
	theme.Gate: timber.gate,
}

// hewn is a filled shape with a heavy outline.
func (t timber) hewn(shape path, c ink.Colour) {
	t.fill(shape, c, 1)
	t.line(slices.Concat(shape, shape[:2]), t.Ink, 0.95, 1)
}

// gable is the end of a hall, whose boards cross above the ridge.
func (t timber) gable(x, ground, half, height float64) {
	top, eaves := ground-height, ground-0.26*height
	t.hewn(polyline(0, top, half, eaves, half, ground).symmetric().moved(x, 0), t.Buildings.Timber.Mix(t.Buildings.Wall, 0.55))
	for _, side := range []float64{-1, 1} {
		t.line(polyline(x+side*(half+0.5), eaves+0.7, x, top, x-side*1.1, top-1.7, x-side*1.9, top-1.5), t.Ink, 1.05, 1)
	}
	t.fill(rectangle(x-0.26*half, ground-0.42*height, x+0.26*half, ground), t.Ink, 1)
}

// hall has its gable on the left, and a roof like an upturned boat.
func (t timber) hall(x, ground, width, height float64, roof ink.Colour) {
	half := min(0.28*width, 0.5*height)
	apex, right, top, eaves := x-width/2+half, x+width/2, ground-height, ground-0.24*height
	t.hewn(rectangle(apex, eaves, right-0.5, ground), t.Buildings.Timber)
	ridge := polyline(apex, top, (apex+right)/2-1, top-1.1, right-0.6*half, top+0.3).smooth()
	t.hewn(slices.Concat(ridge, polyline(right, eaves, apex+half, eaves)), roof)
	for at := apex + half + 1.8; at < right-1 && !t.simplified; at += 1.9 {
		t.taperedLine(polyline(at, eaves, at-0.4*half, eaves-0.42*height), t.Ink, 1, 0.75, 0.1)
	}
	t.gable(apex, ground, half, height)
}

// staves is roof upon steep roof, each smaller than the one below.
func (t timber) staves(x, ground, half, storey float64, storeys int) {
	for i := storeys - 1; i >= 0; i-- {
		h, foot := half*(1-0.78*float64(i)/float64(storeys)), ground-storey*float64(i)
		t.hewn(rectangle(x-0.68*h, foot-0.5*storey, x+0.68*h, foot), t.Buildings.Timber.Mix(t.Buildings.Wall, 0.55))
		shoulder, top := 0.5*h, foot-storey
		if i == storeys-1 {
			shoulder, top = 0, top-0.6*storey
		}
		t.hewn(polyline(shoulder, top, h, foot-0.3*storey).symmetric().moved(x, 0), t.Buildings.Roof)
		t.fill(polyline(0.3*shoulder, top, shoulder, top, h, foot-0.3*storey, 0.35*h, foot-0.3*storey).moved(x, 0), t.Ink, 0.4)
	}
	t.gable(x, ground, 0.46*half, 1.15*storey)
}

func (t timber) palisade(left, right, ground, height float64) {
	stakes := max(1, int((right-left)/2))
	for i, width := 0, (right-left)/float64(stakes); i < stakes; i++ {
		top := ground - height + 0.5*float64(i%2)
		t.solid(polyline(0, top, width/2, top+1.5, width/2, ground).symmetric().moved(left+width*(float64(i)+0.5), 0), t.Buildings.Timber.Mix(t.Buildings.Wall, 0.3))
	}
	t.line(polyline(left, ground, right, ground), t.Ink, 1.1, 1)
}

// lookout is a roofed platform on braced legs.
func (t timber) lookout(x, ground, half, height float64) {
	floor := ground - height + 2.4*half
	t.hewn(polyline(0.7*half, floor, half, ground).symmetric().moved(x, 0), t.Buildings.Wall)
	t.line(polyline(x-0.7*half, floor, x+half, ground), t.Ink, 0.7, 1)
	t.line(polyline(x+0.7*half, floor, x-half, ground), t.Ink, 0.7, 1)
	t.hewn(rectangle(x-half, floor-1.2*half, x+half, floor), t.Buildings.Timber)
	t.fill(rectangle(x-0.6*half, floor-1.2*half, x+0.6*half, floor-0.6*half), t.Ink, 1)
	t.hewn(polyline(x-1.3*half, floor-1.2*half, x, ground-height, x+1.3*half, floor-1.2*half), t.Buildings.Roof)
}

func (t timber) city() {
	if t.simplified {
		t.staves(0, 5, 9, 9, 2)
		t.gable(-10.6, 5, 4.6, 12)
		t.gable(10.6, 5, 4.6, 12)
		return
	}
	t.staves(0, 0, 6.6, 5.4, 3)
	t.hall(-8.6, 1, 10, 8, t.Buildings.Thatch)
	t.hall(8.8, 1.4, 10, 7.6, t.Buildings.Roof)
	t.palisade(-13, 13, 5, 5.6)
	t.lookout(-13.2, 5.4, 2.3, 12.4)
	t.lookout(13.2, 5.4, 2.3, 12.4)
	t.gable(0, 5.8, 3.8, 8)
}

func (t timber) town() {
	t.staves(3, 0.6, 5, 4.5, 3)
	t.hall(-6.8, 2, 11, 7.8, t.Buildings.Roof)
	if !t.simplified {
		t.hall(8.4, 4, 8.6, 6, t.Buildings.Thatch)
	}
	t.hall(-0.6, 5.8, 11, 6.4, t.Buildings.Thatch)
}

func (t timber) village() {
	if t.simplified {
		t.hall(0, 5, 17, 10, t.Buildings.Thatch)
		return
	}
	t.hall(1.6, -0.4, 11, 6.6, t.Buildings.Roof)
	t.hall(-5.6, 4.8, 10, 6.4, t.Buildings.Thatch)
	t.gable(6.6, 5.2, 3.4, 6.6)
}

func (t timber) stronghold() {
	t.banner(0, -12.6)
	t.lookout(0, 2, 3.8, 15.4)
	t.palisade(-9, 9, 5, 7)
	t.lookout(-8.8, 5.4, 2.2, 12)
	t.lookout(8.8, 5.4, 2.2, 12)
	t.opening(0, 5, 3.8, 4.6)
}

func (t timber) tower() {
	t.mound(8, 6, 4.4)
	t.lookout(0, 3, 3.6, 20.6)
}

// shrine is a carved post under a roof.
func (t timber) shrine() {
	t.fill(rectangle(-3.8, -3, 3.8, 4.4), t.Ink, 1)
	t.fill(polyline(0, -2.6, 1.3, -1.6, 0.8, 0, 1.6, 1, 1.2, 4.4).symmetric(), t.Buildings.Gold, 1)
	for _, x := range []float64{-4, 4} {
		t.beam(polyline(x, 4.4, x, -3), 0.8)
	}
	t.hewn(polyline(-6.4, -2.6, 0, -8.6, 6.4, -2.6), t.Buildings.Roof)
	t.line(polyline(-2, -10.4, 0, -8.6, 2, -10.4), t.Ink, 1.1, 1)
	t.boulder(-6.2, 5.4, 4, 2.8)
	t.boulder(6.2, 5.4, 4, 2.8)
}

func (t timber) inn() {
	t.taperedLine(polyline(3.3, -6.4, 3, -9.4, 5.6, -9.6, 6.4, -12).smooth(), t.Ink, 0.6, 1.2, 0.2)
	t.hall(2, 5, 14, 10.6, t.Buildings.Thatch)
	t.line(polyline(-3, -2.6, -9.2, -2.6), t.Ink, 1, 1)
	t.hewn(arc(-7.6, -0.2, 1.8, 1.8, 0, 1), t.Buildings.Roof)
}

// ruin is the burnt frame of a hall.
func (t timber) ruin() {
	t.hewn(polyline(-9, 5, -9, -0.6, -6.6, -3.6, -6, 0.6, -4.6, -1, -3.6, 2.6, -1, 1.4, -1, 5), t.Buildings.WallShade)
	for _, beam := range []path{polyline(-10, 0.6, -3.4, -8.4), polyline(-6, -8.4, -1.4, -1.6), polyline(2.6, 5, 2.4, -4.4), polyline(2.4, -2.6, 10, 4.6), polyline(8, 5, 8.4, -0.6)} {
		t.taperedLine(beam, t.Ink, 1, 1.8, 1.1)
	}
	t.line(polyline(-10.4, 5.2, 10.4, 5.2), t.Ink, 0.9, 1)
}

// port is a longship by a boathouse.
func (t timber) port() {
	t.hall(-8.6, 1.6, 10.4, 8.6, t.Buildings.Thatch)
	t.hewn(rectangle(-13.8, 1.6, -3, 4.6), t.Buildings.Timber)
	t.line(polyline(5.6, 1, 5.6, -14), t.Ink, 0.9, 1)
	sail := polyline(1.2, -12, 10, -12, 10.8, -3.4, 0.4, -3.4)
	t.hewn(sail, t.Buildings.Wall)
	for _, x := range []float64{-2.9, 0, 2.9} {
		t.fill(polyline(x-0.7, -11.6, x+0.7, -11.6, 1.15*x+0.8, -3.8, 1.15*x-0.8, -3.8).moved(5.6, 0), t.Buildings.Roof, 1)
	}
	keel := polyline(-1.4, -4.6, -2.6, 1.6, 5.6, 2.2, 13.4, 1.6, 12, -5, 14, -5.4).smooth()
	t.taperedLine(keel, t.Ink, 1, 0.8, 3, 5, 3, 1, 1.8)
	for _, x := range []float64{1.6, 4.2, 6.8, 9.4} {
		t.solid(arc(x, 0.2, 1.15, 1.15, 0, 1), t.Buildings.Gold)
	}
	t.swell(-6, 14, 3, 5)
}

// farm is a hall roofed with turf, and a storehouse on stilts.
func (t timber) farm() {
	t.hall(-3.8, 5, 14.6, 8.6, t.Plants.Leaves[1])
	t.line(polyline(6, 5, 6, 1), t.Ink, 1.1, 1)
	t.line(polyline(10, 5, 10, 1), t.Ink, 1.1, 1)
	t.gable(8, 1.4, 3, 7.6)
}

// manor is a great hall, hung with shields.
func (t timber) manor() {
	t.hewn(rectangle(-10, 0, 10, 5), t.Buildings.Timber)
	t.hewn(slices.Concat(polyline(-9, -6, 0, -8.6, 9, -6).smooth(), polyline(11.2, 0.8, -11.2, 0.8)), t.Buildings.Roof)
	for _, side := range []float64{-1, 1} {
		t.taperedLine(polyline(8.6*side, -6, 10.8*side, -7, 9.8*side, -9.6, 11.6*side, -10).smooth(), t.Ink, 1, 1.4, 0.8, 1.2)
		t.solid(arc(7.2*side, 2.9, 1.3, 1.3, 0, 1), t.Buildings.Gold)
	}
	t.gable(0, 5.6, 4.2, 10.4)
}

func (t timber) temple() { t.staves(0, 5.4, 9.6, 5.4, 3) }

func (t timber) monastery() {
	t.hall(4, 5, 15, 8, t.Buildings.Thatch)
	t.staves(-6.4, 5.4, 4.8, 8, 2)
}

func (t timber) gate() {
	t.palisade(-10, 10, 5, 8)
	t.gable(0, 5.4, 5.6, 14)
	t.opening(0, 5.4, 5.6, 7.4)
}
