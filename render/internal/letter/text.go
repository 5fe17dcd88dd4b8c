package letter

import (
	"math"

	"github.com/go-text/typesetting/font/opentype"

	"pathcrawl/render/internal/plane"
)

// A Text is one shaped line, of no size as yet. It never changes.
type Text struct {
	glyphs []glyph
	// ems is its width with no spacing. That is added at each of its gaps, and more at each of its spaces.
	ems          float64
	gaps, spaces int
	// joined is set if it has words that cannot be spaced out.
	joined bool
}

// A glyph is measured in ems, but for its outline, which perUnit turns into ems.
type glyph struct {
	outline            []opentype.Segment
	perUnit            float64
	advance, right, up float64
	// top and bottom are how far it reaches above and below the line's visual centre.
	top, bottom float64
	// tied is set if it must keep its exact place after the glyph before: an accent, or a joined letter.
	tied bool
}

// A Setting is a text at a size in pixels, with extra ems between its letters.
type Setting struct {
	Text          *Text
	Size, Spacing float64
}

const (
	// middle is how far above the baseline a line's visual centre lies, in ems.
	middle = 0.27
	// halfHeight reaches from that centre to the ascenders and descenders. Accents and other scripts may reach farther.
	halfHeight = 0.48
)

func (t *Text) add(g glyph) {
	if len(t.glyphs) > 0 && !g.tied {
		if t.gaps++; len(g.outline) == 0 {
			t.spaces++
		}
	}
	t.glyphs, t.ems = append(t.glyphs, g), t.ems+g.advance
}

// gap is the spacing. Joined words would drift apart if they had all that was meant for their letters.
func (s Setting) gap() float64 {
	if s.Text.joined {
		return min(s.Spacing, 0.12)
	}
	return s.Spacing
}

// wordGap keeps a space plainly wider than the gaps between letters.
func (s Setting) wordGap() float64 { return min(s.gap(), 0.15+0.2*s.gap()) }

// Width is the setting's length in pixels.
func (s Setting) Width() float64 {
	return (s.Text.ems + float64(s.Text.gaps)*s.gap() + float64(s.Text.spaces)*s.wordGap()) * s.Size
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
// distance from its middle. Glyphs that are tied turn as one piece.
func (s Setting) Along(curve func(float64) plane.Point) Lettering {
	glyphs := s.Text.glyphs
	l := make(Lettering, 0, len(glyphs))
	x := -s.Width() / 2
	for start, end := 0, 0; start < len(glyphs); start = end {
		width := glyphs[start].advance * s.Size
		for end = start + 1; end < len(glyphs) && glyphs[end].tied; end++ {
			width += glyphs[end].advance * s.Size
		}
		if start > 0 {
			if x += s.gap() * s.Size; len(glyphs[start].outline) == 0 {
				x += s.wordGap() * s.Size
			}
		}
		middle, reach := x+width/2, max(s.Size, width)/2
		heading := curve(middle + reach).Sub(curve(middle - reach)).Unit()
		at := curve(middle).Sub(heading.Mul(width / 2))
		for i := start; i < end; i++ {
			step := heading.Mul(glyphs[i].advance * s.Size)
			l = append(l, Letter{glyph: &glyphs[i], size: s.Size, Centre: at.Add(step.Mul(0.5)), Heading: heading})
			at = at.Add(step)
		}
		x += width
	}
	return l
}

// A Letter is a glyph in its place.
type Letter struct {
	Centre, Heading plane.Point
	glyph           *glyph
	size            float64
}

// Size is the letter's em, in pixels.
func (l Letter) Size() float64 { return l.size }

// Box is the room that the letter takes.
func (l Letter) Box() plane.Box {
	g := l.glyph
	along, across := g.advance*l.size/2, (g.top+g.bottom)/2*l.size
	centre := l.Centre.Add(l.Heading.Perpendicular().Mul((g.bottom - g.top) / 2 * l.size))
	x, y := math.Abs(l.Heading.X), math.Abs(l.Heading.Y)
	half := plane.XY(x*along+y*across, y*along+x*across)
	return plane.Box{Min: centre.Sub(half), Max: centre.Add(half)}
}

// place is where a point of the glyph's outline falls.
func (l Letter) place(p opentype.SegmentPoint) plane.Point {
	g := l.glyph
	along := (float64(p.X)*g.perUnit + g.right - g.advance/2) * l.size
	down := (middle - float64(p.Y)*g.perUnit - g.up) * l.size
	return l.Centre.Add(l.Heading.Mul(along)).Add(l.Heading.Perpendicular().Mul(down))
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
