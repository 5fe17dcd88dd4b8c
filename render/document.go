package render

import (
	"errors"
	"io"

	"pathcrawl/render/internal/encode"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/page"
)

// A Document is headings, paragraphs, tables and pictures, to be set on numbered pages in the lettering of the maps.
type Document struct {
	// Any Warning stands above the title, and at the foot of every page.
	Title, Subtitle, Warning string
	// Compact has smaller type and margins.
	Compact bool

	blocks []func(*page.Typesetter)
}

// A Text is some lines. Each is of spans, with a space between them, and is wrapped if it must be.
type Text [][]Span

// A Span is some words in one manner. Bold overrides Italic, and Secret is the colour of secrets.
type Span struct {
	Words                string
	Bold, Italic, Secret bool
}

// Font is the lettering of the span's manner, as a TrueType file that has only the characters of its words.
// It is Alegreya, under the SIL Open Font License 1.1.
func (s Span) Font() []byte { return page.Font(s.face(), s.Words) }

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

// Heading opens a section at level 1, and a part of the last section at level 2.
func (d *Document) Heading(level int, words string) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) { s.Heading(min(max(1, level), 2), words) })
}

// Paragraph adds a text.
func (d *Document) Paragraph(t Text) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) { s.Paragraph(t.inked(false)) })
}

// Table adds rows of cells, under heads that come again on each page. With no heads it is a list, whose first column is of labels.
func (d *Document) Table(heads []string, rows [][]Text) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) {
		cells := make([][]page.Text, len(rows))
		for i, row := range rows {
			for column, cell := range row {
				cells[i] = append(cells[i], cell.inked(len(heads) == 0 && column == 0))
			}
		}
		s.Table(heads, cells)
	})
}

// Picture adds a JPEG file.
func (d *Document) Picture(jpeg []byte, caption string) {
	d.blocks = append(d.blocks, func(s *page.Typesetter) { s.Picture(jpeg, caption) })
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
	s := page.New(encode.Paper{Width: paperWidth, Height: paperHeight}, d.Title, footer, d.Compact)
	s.Title(d.Title, d.Subtitle, d.Warning)
	for _, set := range d.blocks {
		set(s)
	}
	return s.Finish(w)
}

func (t Text) inked(label bool) page.Text {
	lines := make(page.Text, len(t))
	for i, spans := range t {
		for _, span := range spans {
			inked := page.Span{Words: span.Words, Face: span.face(), Colour: page.Brown}
			switch {
			case span.Secret:
				inked.Colour = page.Secret
			case label:
				inked.Colour = page.Accent
			case inked.Face == letter.Italic:
				inked.Colour = page.Soft
			}
			lines[i] = append(lines[i], inked)
		}
	}
	return lines
}
