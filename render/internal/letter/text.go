package letter

import (
	"math"

	"github.com/go-text/typesetting/font/opentype"

	"pathcrawl/render/internal/plane"
)

// A Text is one shaped line, of no size as yet. It never changes.
type Text struct {
	glyphs []glyph
	joined bool
}

// A glyph is measured in ems, but for its outline, which perUnit turns into ems.
type glyph struct {
	outline            []opentype.Segment
	perUnit            float64
	advance, right, up float64
}

// A Setting is a text at a size in pixels, with extra ems between its letters.
type Setting struct {
	Text          *Text
	Size, Spacing float64
}

const (
	// middle is how far above the baseline a line's visual centre lies, in ems.
	middle = 0.27
	// halfHeight reaches from that centre to the ascenders and descenders.
	halfHeight = 0.48
)

func (s Setting) gap(g glyph) float64 {
	if s.Text.joined || g.advance == 0 {
		return 0
	}
	if len(g.outline) == 0 {
		// A space must stay plainly wider than the gaps between letters.
		return s.Spacing + min(s.Spacing, 0.15)
	}
	return s.Spacing
}

// Width is the setting's length in pixels.
func (s Setting) Width() float64 {
	ems := 0.0
	for i, g := range s.Text.glyphs {
		if ems += g.advance; i > 0 {
			ems += s.gap(g)
		}
	}
	return ems * s.Size
}

// At sets the text level, centred on a point, with its baseline on a pixel's edge.
func (s Setting) At(centre plane.Point) Lettering {
	centre.Y = math.Round(centre.Y+middle*s.Size) - middle*s.Size
	return s.Along(func(x float64) plane.Point { return centre.Add(plane.XY(x, 0)) })
}

// Figures centres a text of digits or capitals, which have nothing below the baseline.
func (s Setting) Figures(centre plane.Point) Lettering {
	const lift = 0.04
	return s.Along(func(x float64) plane.Point { return centre.Add(plane.XY(x, lift*s.Size)) })
}

// Along sets the text on a curve, which gives the line's visual centre at each
// distance from its middle.
func (s Setting) Along(curve func(float64) plane.Point) Lettering {
	l := make(Lettering, 0, len(s.Text.glyphs))
	x := -s.Width() / 2
	for i, g := range s.Text.glyphs {
		if i > 0 {
			x += s.gap(g) * s.Size
		}
		half := g.advance * s.Size / 2
		heading := curve(x + half + s.Size/2).Sub(curve(x + half - s.Size/2)).Unit()
		l = append(l, Letter{glyph: g, size: s.Size, Centre: curve(x + half), Heading: heading})
		x += 2 * half
	}
	return l
}

// A Letter is a glyph in its place.
type Letter struct {
	Centre, Heading plane.Point
	glyph           glyph
	size            float64
}

// Box is the room that the letter takes.
func (l Letter) Box() plane.Box {
	along, across := l.glyph.advance*l.size/2, halfHeight*l.size
	x, y := math.Abs(l.Heading.X), math.Abs(l.Heading.Y)
	half := plane.XY(x*along+y*across, y*along+x*across)
	return plane.Box{Min: l.Centre.Sub(half), Max: l.Centre.Add(half)}
}

// place is where a point of the glyph's outline falls.
func (l Letter) place(p opentype.SegmentPoint) plane.Point {
	g := l.glyph
	along := (float64(p.X)*g.perUnit + g.right - g.advance/2) * l.size
	down := (middle - float64(p.Y)*g.perUnit - g.up) * l.size
	return l.Centre.Add(l.Heading.Mul(along)).Add(l.Heading.Across().Mul(down))
}

// Lettering is letters in their places.
type Lettering []Letter

// Box is the room that all the letters take.
func (l Lettering) Box() plane.Box {
	if len(l) == 0 {
		return plane.Box{}
	}
	box := l[0].Box()
	for _, letter := range l[1:] {
		box = box.Union(letter.Box())
	}
	return box
}
