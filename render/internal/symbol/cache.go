// Package symbol holds the drawings that a map is stamped with: peaks, trees,
// tufts, sites and the compass. Each is drawn once a size. Light falls from the
// upper left. The package knows nothing of where a symbol goes.
package symbol

import (
	"image"
	"math"
	"sync"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/artwork"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// A Motif is a family of drawings of terrain.
type Motif uint8

// The motifs.
const (
	Hill Motif = iota
	Reeds
	Pool
	Dune
	Tuft
	Drift
	Stones
	Wave
	Field
	Ship
	// Treetop is a tree seen from above, for a town.
	Treetop
	Snag
	Toadstool
	Butte
	Crevasses
	Seracs
	Vent
	Coral
	Heather
	Tor
	LongGrass
	HedgeTree
	Pasture
)

// Shapes is how many different drawings each motif has.
const Shapes = 16

// A Mark picks one drawing of terrain.
type Mark struct {
	Motif Motif
	// Shape is less than Shapes. Tone picks one of the style's leaves.
	Shape, Tone uint8
	// Width is in units, for the motifs that come in sizes: Hill, Butte, Dune, Toadstool and Treetop.
	Width uint8
	// Sketch leaves out the colour, for the edge of what has been seen.
	Sketch bool
	// Paint is the colour of the terrain.
	Paint theme.Paint
}

// A Place picks one drawing of a site.
type Place struct {
	Symbol theme.SiteSymbol
	// Architecture, if it is not empty, is used in place of the style's.
	Architecture atlas.Architecture
	// Picture, if it is not nil, or else Crossing, if it is not zero, is drawn in place of the symbol.
	Picture  *atlas.Symbol
	Crossing Crossing
	Paint    theme.Paint
	Standing atlas.Standing
	Secret   bool
	// False strikes the site through.
	False bool
	// Simplified gives a settlement fewer and larger parts, for where it is drawn small.
	Simplified bool
	// Size is the pixels to one unit of the drawing.
	Size float64
}

// A Cache holds the symbols of one style at one size, and draws each when it
// is first asked for. Any number of goroutines may use it. A sprite's own (0,0)
// is the point that it marks.
type Cache struct {
	style    *theme.Style
	unit     float64
	marks    spriteCache[Mark]
	trees    spriteCache[Tree]
	places   spriteCache[Place]
	figures  spriteCache[Figure]
	fittings spriteCache[Fitting]
	pictures *artwork.Library
}

// NewCache makes an empty cache, whose terrain has so many pixels to a unit.
func NewCache(style *theme.Style, unit float64, pictures *artwork.Library) *Cache {
	return &Cache{style: style, unit: unit, pictures: pictures}
}

// Mark returns a drawing of terrain.
func (c *Cache) Mark(m Mark) *image.RGBA { return c.marks.get(m, c.drawMark) }

// Site returns a drawing of a site.
func (c *Cache) Site(p Place) *image.RGBA { return c.places.get(p, c.drawSite) }

func (c *Cache) drawMark(m Mark) *image.RGBA {
	p := newPen(c.style.ForTerrain(m.Paint), c.unit, plane.Around(plane.Point{}).Pad(math.Max(18, 0.8*float64(m.Width))))
	p.sketch, p.ground = m.Sketch, m.Paint.Colour
	p.random = plane.Random(m.Shape).With(int(m.Width))
	width, leaf := float64(m.Width), p.Plants.Leaves[m.Tone]
	switch m.Motif {
	case Hill:
		drawHill(p, width, m.Tone == LowHill)
	case Drift:
		p.drift()
	case Reeds:
		drawReeds(p)
	case Pool:
		p.pool()
	case Dune:
		drawDune(p, width)
	case Tuft:
		p.tuft()
	case Stones:
		p.stones()
	case Wave:
		p.wave()
	case Field:
		p.field(m.Tone)
	case Ship:
		p.ship()
	case Treetop:
		p.treetop(leaf, width/2)
	case Snag:
		p.snag(m.Shape)
	case Toadstool:
		p.toadstool(width, m.Tone, m.Shape)
	case Butte:
		p.butte(width)
	case Crevasses:
		p.crevasses(m.Tone)
	case Seracs:
		p.seracs()
	case Vent:
		p.vent()
	case Coral:
		p.coral(m.Shape)
	case Heather:
		p.heather()
	case Tor:
		p.tor()
	case LongGrass:
		p.longGrass()
	case Pasture:
		drawPasture(p, m.Tone)
	case HedgeTree:
		p.hedgeTree(m.Tone)
	}
	return p.sprite()
}

type spriteCache[K comparable] struct {
	mu      sync.RWMutex
	sprites map[K]*image.RGBA
}

// get draws outside the lock: two workers may draw the same sprite, but neither waits.
func (s *spriteCache[K]) get(key K, draw func(K) *image.RGBA) *image.RGBA {
	s.mu.RLock()
	sprite := s.sprites[key]
	s.mu.RUnlock()
	if sprite != nil {
		return sprite
	}
	sprite = draw(key)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.sprites == nil {
		s.sprites = map[K]*image.RGBA{}
	}
	s.sprites[key] = sprite
	return sprite
}
