package paint

import (
	"image"
	"math"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/label"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
)

// overhang is the units by which rings, flags and smoke pass a site's box.
const overhang = 10

// simplifiedSize is the size, over the ink, under which a site's details would run together.
const simplifiedSize = 0.8

func (c *canvas) sites() { c.stampSites(c.image) }

// sitesOverBorder lets a site near the frame's edge stand out over the border, which would otherwise cut it off.
func (c *canvas) sitesOverBorder() {
	for _, side := range c.painter.furniture.BorderSides() {
		if part, ok := c.image.SubImage(side).(*image.RGBA); ok && !part.Rect.Empty() {
			c.stampSites(part)
		}
	}
}

func (c *canvas) stampSites(dst *image.RGBA) {
	for _, site := range c.Sites(plane.BoxOf(dst.Rect).Pad(overhang * c.Unit)) {
		place := site.Place()
		place.Architecture = c.ArchitectureAt(site.Point)
		place.Simplified = site.Size < simplifiedSize*c.Zoom.Ink
		ink.Stamp(dst, c.painter.symbols.Site(place), site.At.Pixel(), 1)
	}
}

// track draws where the party has walked.
func (c *canvas) track() {
	u := c.TypeUnit
	near, width, casing := c.box.Pad(14*u), 1.3*u, 3.2*u
	if c.Style.Marks.DashedTrack {
		width, casing = 2.1*u, 5.5*u
	}
	for _, f := range c.MarksWithin(near) {
		if f.Kind != atlas.Track {
			continue
		}
		step := 2.5 * u
		for along := range c.Zoom.Intervals(f.Line, near, step) {
			from, to := c.Track(f.Line, along), c.Track(f.Line, along+step)
			c.scratch.Stroke(from, to, casing, 1)
			// With no colour to tell it from a stream, the track is broken into long dashes.
			if !c.Style.Marks.DashedTrack || int(math.Round(along/step))%6 < 4 {
				c.mask.Stroke(from, to, width, 1)
			}
		}
	}
	paper, opacity := c.Style.Tint(c.Style.Paper, 0.7)
	c.scratch.Paint(c.image, paper, opacity)
	c.mask.Paint(c.image, c.Style.Track, 1)
}

func (c *canvas) camps() {
	for _, camp := range c.Camps(c.box.Pad(overhang * c.Unit)) {
		c.token(camp.Day, camp.At)
	}
}

// token writes a figure on a small disc, ringed in the track's colour.
func (c *canvas) token(words string, at plane.Point) {
	width := 2 * c.CampRadius()
	c.mask.Dot(at, width+2*c.TypeUnit, 1)
	c.mask.Paint(c.image, c.Style.Paper, 0.9)
	c.mask.Dot(at, width, 1)
	c.mask.Paint(c.image, c.Style.Track, 1)
	c.mask.Dot(at, width-2.2*c.TypeUnit, 1)
	c.mask.Paint(c.image, c.Style.Buildings.Wall, 1)
	figure := letter.Setting{Text: c.painter.cache.shaper.Shape(words, letter.Bold), Size: 0.76 * width}
	figure.Size *= min(1, 0.7*width/figure.Width())
	figure.Figures(at).Draw(c.image, letter.Pen{Colour: c.Style.Track, Opacity: 1})
}

func (c *canvas) pennants() {
	for _, party := range c.Pennants(c.box.Pad(overhang * c.Unit)) {
		ink.Stamp(c.image, c.painter.pennant, party.At.Pixel(), 1)
		if party.Name != "" {
			c.tag(party.Name, party.Tag)
		}
	}
}

// tag writes a group's name on a label like a camp's disc, drawn out.
func (c *canvas) tag(words string, room plane.Box) {
	height := room.Size().Y
	name := letter.Setting{Text: c.painter.cache.shaper.Shape(words, letter.Bold), Size: 0.76 * height}
	name.Size *= min(1, (room.Size().X-0.8*height)/name.Width())
	from := room.Min.Add(plane.XY(height/2, height/2))
	to := from.Add(plane.XY(max(0, name.Width()-0.2*height), 0))
	c.mask.Stroke(from, to, height-0.6*c.TypeUnit, 1)
	c.mask.Paint(c.image, c.Style.Track, 1)
	c.mask.Stroke(from, to, height-2.4*c.TypeUnit, 1)
	c.mask.Paint(c.image, c.Style.Buildings.Wall, 1)
	name.At(from.Add(to).Mul(0.5)).Draw(c.image, letter.Pen{Colour: c.Style.Track, Opacity: 1})
}

// links marks the places that lead to other maps.
func (c *canvas) links() {
	for _, link := range c.Links(c.box.Pad(4 * c.TypeUnit)) {
		ink.Stamp(c.image, c.painter.link, link.At.Pixel(), 1)
	}
}

// discs lays the grounds of the numbers that are ringed.
func (c *canvas) discs(names []*label.Name) {
	for _, name := range names {
		if !name.Ringed {
			continue
		}
		box := name.Boxes[0]
		width := box.Size().Y
		from, to := box.Min.Add(plane.XY(width/2, width/2)), box.Max.Sub(plane.XY(width/2, width/2))
		c.mask.Stroke(from, to, width, 1)
		c.mask.Paint(c.image, name.Pen.Colour, 1)
		c.mask.Stroke(from, to, width-1.8*c.TypeUnit, 1)
		c.mask.Paint(c.image, c.Style.Buildings.Wall, 1)
	}
}
