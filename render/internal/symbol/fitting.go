package symbol

import (
	"image"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
)

// wallTower is one of the towers along a great wall.
func (p *pen) wallTower() {
	p.castShadow(1.4, 2.6, 5)
	p.keep(0, 2.8, 7.2, 13.4)
}

// wallGate is the gatehouse where a path passes through a great wall.
func (p *pen) wallGate() {
	p.castShadow(2, 3.4, 7)
	p.solid(rectangle(-4, -5.6, 4, 3.2), p.Buildings.Wall.Mix(p.Buildings.WallShade, 0.4))
	p.solid(polyline(-4.6, -5.4, -3.4, -8.4, 3.4, -8.4, 4.6, -5.4), p.Buildings.Roof)
	p.opening(0, 3.2, 4.8, 6.8)
	p.turret(-5.4, 3.6, 3.8, 10.4, 4.4)
	p.turret(5.4, 3.6, 3.8, 10.4, 4.4)
}

// A Fitting picks a drawing that goes with a line and takes its size from it.
type Fitting struct {
	Motif  FittingMotif
	Secret bool
	// Size is the pixels to one unit of the drawing.
	Size float64
}

// A FittingMotif is what a Fitting shows.
type FittingMotif uint8

// The towers and gates of a great wall, and the boat on a ferry's way.
const (
	WallTower FittingMotif = iota
	WallGate
	Ferryboat
)

// Fitting returns a drawing that goes with a line.
func (c *Cache) Fitting(s Fitting) *image.RGBA { return c.fittings.get(s, c.drawFitting) }

func (c *Cache) drawFitting(s Fitting) *image.RGBA {
	p := newPen(siteStyle(c.style, Place{Secret: s.Secret, Standing: atlas.Visited}), s.Size, plane.Around(plane.Point{}).Pad(14))
	switch s.Motif {
	case WallTower:
		p.wallTower()
	case WallGate:
		p.wallGate()
	case Ferryboat:
		p.floatingFerryboat(1)
	}
	return p.sprite()
}
