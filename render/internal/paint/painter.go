// Package paint draws one rectangle of a map: ground, terrain, water, ways,
// sites and names, in that order. What it draws at a pixel does not depend on the
// rectangle. It knows nothing of caches, windows or files.
package paint

import (
	"fmt"
	"hash/fnv"
	"image"
	"math"
	"sync"

	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/furniture"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/label"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// A Kit holds what is worth keeping from one painter to the next. Its zero value
// is ready, and safe for any number of goroutines.
type Kit struct {
	shaper letter.Shaper
	mu     sync.Mutex
	tools  map[toolsKey]*tools
}

type toolsKey struct {
	style     *theme.Style
	unit, ink float64
}

// tools are the symbols and the paper of one style at one size.
type tools struct {
	symbols *symbol.Case
	paper   *paper
	pennant *image.RGBA
	link    *image.RGBA
	pad     slipPad
}

func (k *Kit) toolsFor(s *stage.Stage) *tools {
	const mostKept = 16
	k.mu.Lock()
	defer k.mu.Unlock()
	key := toolsKey{s.Style, s.Unit, s.Zoom.Ink}
	if k.tools[key] == nil {
		if k.tools == nil || len(k.tools) >= mostKept {
			k.tools = map[toolsKey]*tools{}
		}
		k.tools[key] = &tools{
			symbols: symbol.NewCase(s.Style, s.Unit), paper: newPaper(s.Zoom.Ink, s.Style.Medium.Washes == theme.PencilWashes),
			pennant: symbol.Pennant(s.Style, s.Type), link: symbol.Link(s.Style, s.Type),
		}
	}
	return k.tools[key]
}

// A Painter draws one scene at one zoom. Any number of goroutines may use it.
type Painter struct {
	stage *stage.Stage
	kit   *Kit

	once sync.Once
	*tools
	furniture *furniture.Furniture
	layout    *label.Layout
	digits    [len(figures)]digit
	bought    bought
}

// Painter makes a painter. It costs next to nothing until it is first used.
func (k *Kit) Painter(s *stage.Stage) *Painter { return &Painter{stage: s, kit: k} }

// TileSide is the side of the squares in which a zoom is best drawn: large
// beside the margin that each must look into.
func TileSide(z plane.Zoom) int {
	if z.Ink < 1.5 {
		return 256
	}
	return 512
}

func (p *Painter) prepare() {
	p.once.Do(func() {
		p.tools = p.kit.toolsFor(p.stage)
		p.furniture = furniture.New(p.stage, &p.kit.shaper, func(swatch *stage.Stage) *image.RGBA {
			return p.kit.Painter(swatch).Paint(swatch.Frame.Rounded()).Image
		})
		p.layout = label.New(p.stage, &p.kit.shaper, p.furniture.Room(), p.furniture.Boxes())
		p.prepareDigits()
	})
}

// A Picture is a drawn rectangle, and what it depends on.
type Picture struct {
	// Image is packed, and its bounds start at (0,0).
	Image *image.RGBA
	// Ground is the part of the plane in which an edit could change anything but names.
	Ground plane.Box
	Names  Names
}

// Names stands for the names on a picture.
type Names struct {
	// Print is the same whenever the names are.
	Print uint64
	// Seen is the part of the plane in which an edit could change them.
	Seen plane.Box
}

// Names finds what Paint would say of a rectangle's names, at far less cost.
func (p *Painter) Names(r image.Rectangle) Names {
	_, names := p.names(r)
	return names
}

// Lettered returns the names on or near a rectangle.
func (p *Painter) Lettered(r image.Rectangle) []*label.Name {
	names, _ := p.names(r)
	return names
}

func (p *Painter) names(r image.Rectangle) ([]*label.Name, Names) {
	box := plane.BoxOf(r)
	if p.stage.GridOnly || !p.stage.Frame.Overlaps(box) {
		return nil, Names{Seen: box}
	}
	p.prepare()
	names, seen := p.layout.Within(box)
	hash := fnv.New64a()
	for _, name := range names {
		fmt.Fprint(hash, name.Words, name.Pen, name.Boxes)
	}
	return names, Names{hash.Sum64(), seen}
}

// Paint draws a rectangle of the plane.
func (p *Painter) Paint(r image.Rectangle) Picture {
	names, summary := p.names(r)
	picture := p.draw(r, func(c *canvas) {
		if c.GridOnly {
			c.hexes()
		} else {
			c.chart(names)
		}
	})
	picture.Names = summary
	return picture
}

func (p *Painter) draw(r image.Rectangle, within func(*canvas)) Picture {
	s, box := p.stage, plane.BoxOf(r)
	c := &canvas{Survey: s.Survey(box), painter: p, image: image.NewRGBA(r), box: box}
	if s.Frame.Overlaps(box) {
		p.prepare()
		c.mask, c.spare = ink.NewMask(r), ink.NewMask(r)
		c.washes = field.Over(box, max(3, math.Round(3.2*c.Unit)))
		within(c)
	}
	c.desk()
	c.image.Rect = r.Sub(r.Min)
	return Picture{Image: c.image, Ground: c.Seen}
}

// Sketch draws only the colours of a rectangle's ground and water, to be shown enlarged for a moment.
func (p *Painter) Sketch(r image.Rectangle) Picture {
	return p.draw(r, func(c *canvas) {
		switch c.survey(); {
		case c.OnPicture():
			c.boughtGround()
		case c.Underground():
			c.dungeon()
		default:
			c.rivers = nil
			c.ground()
			c.water()
		}
	})
}
