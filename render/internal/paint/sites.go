package paint

import (
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/symbol"
)

// overhang is the units by which rings, flags and smoke pass a site's box.
const overhang = 10

func (c *canvas) sites() {
	for _, site := range c.Sites(c.box.Pad(overhang * c.Unit)) {
		place := symbol.Place{Kind: site.Kind, Standing: site.Standing, Secret: site.Secret, Size: site.Size}
		ink.Stamp(c.image, c.painter.symbols.Site(place), site.At.Pixel(), 1)
	}
}

// tokens draws the camps, and over them the parties.
func (c *canvas) tokens() {
	near, width := c.box.Pad(overhang*c.Unit), 2*c.CampRadius()
	for _, camp := range c.Camps(near) {
		c.mask.Dot(camp.At, width+2*c.Type, 1)
		c.mask.Paint(c.image, c.Palette.Paper, 0.9)
		c.mask.Dot(camp.At, width, 1)
		c.mask.Paint(c.image, c.Palette.Track, 1)
		day := letter.Setting{Text: c.painter.kit.shaper.Shape(camp.Day, letter.Bold), Size: 0.8 * width}
		day.Size *= min(1, 0.78*width/day.Width())
		day.Figures(camp.At).Draw(c.image, letter.Pen{Colour: c.Palette.Wall, Opacity: 1})
	}
	for _, party := range c.Pennants(near) {
		ink.Stamp(c.image, c.painter.pennant, party.At.Pixel(), 1)
	}
}
