package render

import (
	"errors"
	"io"
	"slices"
	"unicode"

	"pathcrawl/render/internal/encode"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/page"
)

// A Document is headings, paragraphs, tables and pictures, to be set on numbered pages in the lettering of the maps.
type Document struct {
	// Any Warning stands above the title, and at the foot of every page.
	Title, Subtitle, Warning string
	// Compact has smaller type and margins. A Book has a cover, and the number of its page after each link.
	Compact, Book bool

	blocks []func(*page.Typesetter)
}

// A Text is some lines. Each is of spans, with a space between them, and is wrapped if it must be.
type Text [][]Span

// A Span is some words in one manner. Bold overrides Italic, and Secret is the colour of secrets.
type Span struct {
	Words                string
	Bold, Italic, Secret bool
	// Tight leaves out the space before it.
	Tight bool
	// Link, if not zero, is the Anchor of the heading that it leads to.
	Link int
}

// A Heading opens a section at level 1, and a part of the last section at level 2.
type Heading struct {
	Level int
	Words string
	// Note stands at the right of its line.
	Note []Span
	// Anchor, if not zero, is the number by which links lead to it.
	Anchor  int
	NewPage bool
	// Keep is how many of the lines after it should be on its page.
	Keep float64
}

// A Frame is how some blocks are set apart.
type Frame = page.Frame

// Quoted has a bar at its side, Withheld a bar in the colour of secrets, and Boxed a tint.
const (
	Quoted   = page.Quoted
	Withheld = page.Withheld
	Boxed    = page.Boxed
)

// A Section is a line of the contents, and the lines under it.
type Section = page.Section

// Font is the lettering of the span's manner, as a TrueType file that has only the characters of its words.
// It is Alegreya, under the SIL Open Font License 1.1.
func (s Span) Font() []byte { return page.Font(s.face(), s.Words) }

// MissingLetters lists the characters of some words that no font on this computer has, each once. A PDF shows them as boxes.
func MissingLetters(words string) []rune {
	var shaper letter.Shaper
	used := slices.Compact(slices.Sorted(slices.Values([]rune(words))))
	return slices.DeleteFunc(used, func(r rune) bool { return unicode.IsSpace(r) || letter.Roman.Has(r) || !shaper.Lacks(r) })
}

func (s Span) face() letter.Face {
	switch {
	case s.Bold:
		return letter.Bold
	case s.Italic:
		return letter.Italic
	default:
		return letter.Roman
	}
}

// Heading adds a heading.
func (d *Document) Heading(h Heading) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) {
		s.Heading(page.Heading{Level: min(max(1, h.Level), 2), Words: h.Words, Note: d.inked(Text{h.Note}, false), Anchor: h.Anchor, NewPage: h.NewPage, Keep: h.Keep})
	})
}

// Contents adds a list of headings, with their pages.
func (d *Document) Contents(sections []Section) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) { s.Contents(sections) })
}

// Subheading adds a text that stays with what follows it.
func (d *Document) Subheading(t Text) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) { s.Subheading(d.inked(t, true)) })
}

// Rule adds a short line.
func (d *Document) Rule() { d.blocks = append(d.blocks, (*page.Typesetter).Rule) }

// Code adds lines that keep their spaces.
func (d *Document) Code(lines []string) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) { s.Code(lines) })
}

// Framed sets apart all that fill adds.
func (d *Document) Framed(frame Frame, fill func()) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) { s.OpenFrame(frame) })
	fill()
	d.blocks = append(d.blocks, (*page.Typesetter).Close)
}

// Item indents all that fill adds, beside a marker such as a bullet.
func (d *Document) Item(marker Span, fill func()) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) { s.OpenItem(d.inked(Text{{marker}}, true)) })
	fill()
	d.blocks = append(d.blocks, (*page.Typesetter).Close)
}

// Paragraph adds a text.
func (d *Document) Paragraph(t Text) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) { s.Paragraph(d.inked(t, false)) })
}

// Table adds rows of cells, under heads that come again on each page. With no heads it is a list, whose first column is of labels.
func (d *Document) Table(heads []string, rows [][]Text) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) {
		cells := make([][]page.Text, len(rows))
		for i, row := range rows {
			for column, cell := range row {
				cells[i] = append(cells[i], d.inked(cell, len(heads) == 0 && column == 0))
			}
		}
		s.Table(heads, cells)
	})
}

// Picture adds a JPEG or PNG file. A small one takes a third of a page at most.
func (d *Document) Picture(file []byte, caption string, small bool) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) { s.Picture(file, caption, small) })
}

// Plate adds a page that a wide picture fills, lying on its side.
func (d *Document) Plate(file []byte) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) { s.Plate(file) })
}

// WritePDF writes the pages, on paper that is measured in millimetres. The same document gives the same bytes.
// Its text can be selected. Any script that the lettering lacks is drawn from the system's fonts.
func (d *Document) WritePDF(w io.Writer, paperWidth, paperHeight float64) error {
	if !(min(paperWidth, paperHeight) >= 140 && max(paperWidth, paperHeight) <= 600) {
		return errors.New("a document needs paper of 140 to 600 mm a side")
	}
	footer := d.Title
	if d.Warning != "" {
		footer = d.Warning
	}
	margin, size := 58.0, 11.5
	if d.Compact {
		margin, size = 36, 10
	} else if d.Book {
		size = 10.5
	}
	s := page.New(encode.Paper{Width: paperWidth, Height: paperHeight}, d.Title, footer, margin, size)
	if d.Book {
		s.LabelWidth = 4.9
	}
	s.Title(d.Title, d.Subtitle, d.Warning, d.Book)
	for _, set := range d.blocks {
		set(s)
	}
	return s.Finish(w)
}

func (d *Document) inked(t Text, label bool) page.Text {
	lines := make(page.Text, len(t))
	for i, spans := range t {
		for _, span := range spans {
			inked := page.Span{Words: span.Words, Face: span.face(), Colour: page.Brown, Tight: span.Tight, Link: span.Link, Paged: d.Book && span.Link != 0}
			switch {
			case span.Secret:
				inked.Colour = page.Secret
			case label, span.Link != 0:
				inked.Colour = page.Accent
			case inked.Face == letter.Italic:
				inked.Colour = page.Soft
			}
			lines[i] = append(lines[i], inked)
		}
	}
	return lines
}
