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

// A badgeCache keeps the blank badges of one style at one size. Its zero value is ready.
type badgeCache struct {
	mu     sync.Mutex
	blanks map[badgeKey]*image.RGBA
}

type badgeKey struct {
	room   plane.Box
	secret bool
}

func (p *badgeCache) blank(s *stage.Stage, m stage.Marker) *image.RGBA {
	p.mu.Lock()
	defer p.mu.Unlock()
	kind := badgeKey{symbol.BadgeRoom(m.Mark), m.GMOnly}
	if p.blanks == nil {
		p.blanks = map[badgeKey]*image.RGBA{}
	}
	if p.blanks[kind] == nil {
		p.blanks[kind] = symbol.Badge(s.Style, s.TypeUnit, kind.room, kind.secret)
	}
	return p.blanks[kind]
}

// badges draws the markers of keyed notes.
func (c *canvas) badges() {
	for _, badge := range c.Badges(c.box.Pad(4*c.TypeUnit + 1)) {
		middle := badge.Box.Middle()
		ink.Stamp(c.image, c.painter.badges.blank(c.Stage, badge.Marker), middle.Add(plane.XY(0.5, 0.5)).Pixel(), 1)
		mark := letter.Setting{Text: c.painter.cache.shaper.Shape(badge.Mark, letter.Bold), Size: 11.5 * c.TypeUnit}
		mark.Size *= min(1, (badge.Box.Size().X-6.5*c.TypeUnit)/mark.Width())
		_, writing := symbol.BadgeInks(c.Style, badge.GMOnly)
		// The mark sits a little low and to the left, clear of the folded corner.
		mark.Figures(middle.Add(plane.XY(-0.7, 1.3).Mul(c.TypeUnit))).Draw(c.image, letter.Pen{Colour: writing, Opacity: 1})
	}
}
