package page

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/unicode/norm"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
)

// A Text is some lines, each of spans that have a space between them.
type Text [][]Span

// A Span is words in one face and ink.
type Span struct {
	Words  string
	Face   letter.Face
	Colour ink.Colour
	// Tight leaves out the space before it.
	Tight bool
	// Link, if not zero, is where a click on it leads. Paged puts the number of that page after it.
	Link  Anchor
	Paged bool
}

// A text is a Text measured, and a line may be broken after any of its pieces.
type (
	text []line
	line []piece
)

type piece struct {
	Span
	// traced is set if the face lacks some of it, so that it is drawn as outlines from the system's fonts.
	traced bool
	// glued is set if the line must not be broken after it. reference is set if it is only the room for a page's number.
	glued, reference bool
	// width is in ems, and so is gap, the space after it.
	width, gap float64
}

const family = "Alegreya"

func styleOf(face letter.Face) string {
	return [...]string{letter.Roman: "", letter.Italic: "I", letter.Bold: "B"}[face]
}

func (s *Typesetter) use(face letter.Face, size float64) {
	if s.face != face || s.faceSize != size {
		s.face, s.faceSize = face, size
		s.pdf.SetFont(family, styleOf(face), size)
	}
}

func (s *Typesetter) plain(words string, face letter.Face, colour ink.Colour) text {
	return s.measure(Text{{{Words: words, Face: face, Colour: colour}}})
}

func (s *Typesetter) measure(t Text) (measured text) {
	for _, spans := range t {
		var l line
		for _, span := range spans {
			if span.Tight && len(l) > 0 {
				l[len(l)-1].gap, l[len(l)-1].glued = 0, true
			}
			s.splitter.Init([]rune(norm.NFC.String(strings.Join(strings.Fields(span.Words), " ")) + " "))
			var parts []string
			for breaks := s.splitter.LineIterator(); breaks.Next(); {
				parts = append(parts, string(breaks.Line().Text))
			}
			for _, span.Words = range parts {
				l = append(l, s.pieces(span)...)
			}
			if last := &l[len(l)-1]; span.Paged {
				number := piece{Span: Span{Link: span.Link}, reference: true, width: referenceWidth, gap: last.gap}
				last.gap, last.glued = 0, true
				l = append(l, number)
			}
		}
		measured = append(measured, l)
	}
	return measured
}

// longestWord is in ems. Any longer may be broken between its letters.
const longestWord = 11

func (s *Typesetter) pieces(word Span) (pieces []piece) {
	if whole := s.piece(word); whole.width <= longestWord {
		return []piece{whole}
	}
	s.splitter.Init([]rune(word.Words))
	for letters := s.splitter.GraphemeIterator(); letters.Next(); {
		word.Words = string(letters.Grapheme().Text)
		pieces = append(pieces, s.piece(word))
	}
	return pieces
}

func (s *Typesetter) piece(word Span) piece {
	p := piece{Span: word}
	if p.Words = strings.TrimSuffix(word.Words, " "); p.Words != word.Words {
		p.gap = s.ems(" ", p.Face)
	}
	// An accent that stands apart needs the shaper to put it in its place.
	p.traced = strings.ContainsFunc(p.Words, func(r rune) bool { return r > 0xffff || !p.Face.Has(r) || unicode.In(r, unicode.M, unicode.Cf) })
	if p.traced {
		p.width = letter.Setting{Text: s.shaper.Shape(p.Words, p.Face), Size: 1}.Width()
	} else {
		p.width = s.ems(p.Words, p.Face)
	}
	return p
}

func (s *Typesetter) ems(words string, face letter.Face) float64 {
	s.use(face, max(1, s.faceSize))
	return float64(s.pdf.GetStringSymbolWidth(words)) / 1000
}

func (l line) ems() (width float64) {
	for i, p := range l {
		if width += p.width; i < len(l)-1 {
			width += p.gap
		}
	}
	return width
}

// wrapped breaks the lines to a width in ems.
func (t text) wrapped(ems float64) (lines []line) {
	const slack = 1e-6
	for _, l := range t {
		start, x := 0, 0.0
		for i, p := range l {
			if i > start && p.width > 0 && x+p.width > ems+slack {
				end := i
				for end > start && l[end-1].glued {
					end--
				}
				if end == start || l[end:i+1].ems() > ems {
					end = i
				}
				lines, start, x = append(lines, l[start:end]), end, 0
				for _, carried := range l[end:i] {
					x += carried.width + carried.gap
				}
			}
			x += p.width + p.gap
		}
		lines = append(lines, l[start:])
	}
	return lines
}

// write sets a line from its top left corner. Like pieces are set as one, so that a script that runs leftward keeps its order.
func (s *Typesetter) write(l line, x, top, size float64) {
	y := top + baseline*size
	for len(l) > 0 {
		var words strings.Builder
		first, n := l[0], 0
		for ; n < len(l) && l[n].Face == first.Face && l[n].Colour == first.Colour && l[n].traced == first.traced && l[n].Link == first.Link && l[n].reference == first.reference; n++ {
			if n > 0 && l[n-1].gap > 0 {
				words.WriteByte(' ')
			}
			words.WriteString(l[n].Words)
		}
		s.use(first.Face, size)
		width := l[:n].ems() * size
		switch {
		case first.reference:
			s.refer(reference{to: first.Link, x: x + 0.06*size, y: y - 0.33*size, size: 0.68 * size, room: width - 0.06*size})
		case first.traced:
			width = s.trace(Span{Words: words.String(), Face: first.Face, Colour: first.Colour}, plane.XY(x, y), size, width)
		default:
			s.pdf.SetTextColor(channels(first.Colour))
			s.pdf.Text(x, y, words.String())
		}
		if first.Link != 0 {
			s.pdf.Link(x, top, width, leading*size, s.anchor(first.Link).link)
		}
		x, l = x+width+l[n-1].gap*size, l[n:]
	}
}

// trace draws words as outlines, no wider than their room, over an unseen letter that gives them to whoever copies or searches.
func (s *Typesetter) trace(span Span, from plane.Point, size, room float64) (width float64) {
	setting := letter.Setting{Text: s.shaper.Shape(span.Words, span.Face), Size: size}
	if setting.Width() > room {
		setting.Size *= room / setting.Width()
	}
	s.pdf.SetFillColor(channels(span.Colour))
	setting.Trace(s.pdf, from)
	s.pdf.DrawPath("F")
	var actual strings.Builder
	for _, unit := range utf16.Encode([]rune(span.Words)) {
		fmt.Fprintf(&actual, "%04X", unit)
	}
	stretch := 100 * setting.Width() / (size * s.ems("x", span.Face))
	s.pdf.RawWriteStr(fmt.Sprintf("q 3 Tr %.1f Tz /Span <</ActualText <FEFF%s>>> BDC", stretch, actual.String()))
	s.pdf.Text(from.X, from.Y, "x")
	s.pdf.RawWriteStr("EMC Q")
	return setting.Width()
}
