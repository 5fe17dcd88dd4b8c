package paint

import (
	"image"
	"sync"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/symbol"
)

// A slipPad keeps the blank slips of one style at one size. Its zero value is ready.
type slipPad struct {
	mu     sync.Mutex
	blanks map[slipKind]*image.RGBA
}

type slipKind struct {
	room   plane.Box
	secret bool
}

func (p *slipPad) blank(s *stage.Stage, m stage.Marker) *image.RGBA {
	p.mu.Lock()
	defer p.mu.Unlock()
	kind := slipKind{symbol.SlipRoom(m.Mark), m.GMOnly}
	if p.blanks == nil {
		p.blanks = map[slipKind]*image.RGBA{}
	}
	if p.blanks[kind] == nil {
		p.blanks[kind] = symbol.Slip(s.Style, s.Type, kind.room, kind.secret)
	}
	return p.blanks[kind]
}

// slips draws the markers of keyed notes.
func (c *canvas) slips() {
	for _, slip := range c.Slips(c.box.Pad(4*c.Type + 1)) {
		middle := slip.Box.Middle()
		ink.Stamp(c.image, c.painter.pad.blank(c.Stage, slip.Marker), middle.Add(plane.XY(0.5, 0.5)).Pixel(), 1)
		mark := letter.Setting{Text: c.painter.kit.shaper.Shape(slip.Mark, letter.Bold), Size: 11.5 * c.Type}
		mark.Size *= min(1, (slip.Box.Size().X-6.5*c.Type)/mark.Width())
		_, writing := symbol.SlipInks(c.Style, slip.GMOnly)
		// The mark sits a little low and to the left, clear of the folded corner.
		mark.Figures(middle.Add(plane.XY(-0.7, 1.3).Mul(c.Type))).Draw(c.image, letter.Pen{Colour: writing, Opacity: 1})
	}
}
