// Package page sets headings, paragraphs, tables and pictures on the numbered pages of a PDF.
// It knows nothing of maps. Lengths and sizes of type are in points.
package page

import (
	"bytes"
	"io"
	"strconv"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"github.com/go-text/typesetting/segmenter"

	"pathcrawl/render/internal/encode"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
)

// The inks.
const (
	Brown  ink.Colour = 0x33241a
	Soft   ink.Colour = 0x6a5338
	Accent ink.Colour = 0x7a4a1e
	Secret ink.Colour = 0x7a2fa8

	ruled, tinted ink.Colour = 0xcdb98f, 0xf7f1e2
)

// leading is the height of a line, in ems.
const leading = 1.32

// A Typesetter fills pages from the top down.
type Typesetter struct {
	pdf *fpdf.Fpdf
	// size is that of the body's type.
	size                    float64
	left, width, top, floor float64
	y                       float64
	footer                  string
	// waiting are headings that go on the same page as what follows them.
	waiting []heading
	// widths are those of the pictures so far, in pixels.
	widths map[int]bool

	shaper   letter.Shaper
	splitter segmenter.Segmenter
	face     letter.Face
	faceSize float64
}

type heading struct {
	level int
	words string
	lines []line
	size  float64
}

// New starts the first page. Compact has smaller type and margins.
func New(paper encode.Paper, title, footer string, compact bool) *Typesetter {
	const perMM = 72 / encode.Inch
	width, height, margin, size := paper.Width*perMM, paper.Height*perMM, 58.0, 11.5
	if compact {
		margin, size = 36, 10
	}
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: width, Ht: height}})
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCatalogSort(true)
	pdf.SetProducer("Pathcrawl", false)
	pdf.SetTitle(replaceUnsupported(title), true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	for _, face := range []letter.Face{letter.Roman, letter.Italic, letter.Bold} {
		pdf.AddUTF8FontFromBytes(family, styleOf(face), face.File())
	}
	s := &Typesetter{pdf: pdf, size: size, left: margin, width: width - 2*margin, top: margin, floor: height - margin - 16, footer: footer, widths: map[int]bool{}}
	s.newPage()
	return s
}

// replaceUnsupported replaces the characters that fpdf cannot put in a title or a bookmark.
func replaceUnsupported(words string) string {
	return strings.Map(func(r rune) rune {
		if r > 0xffff {
			return '\ufffd'
		}
		return r
	}, words)
}

// newPage starts a page.
func (s *Typesetter) newPage() {
	const size = 9
	s.pdf.AddPage()
	y := s.floor + 14
	if lines := s.plain(s.footer, letter.Italic, Soft).wrapped((s.width - 40) / size); len(lines) > 0 {
		s.write(lines[0], s.left, y, size)
	}
	number := s.plain(strconv.Itoa(s.pdf.PageNo()), letter.Roman, Soft)[0]
	s.write(number, s.left+s.width-number.ems()*size, y, size)
	s.y = s.top
}

func (s *Typesetter) fill(x, y, width, height float64, colour ink.Colour) {
	s.pdf.SetFillColor(channels(colour))
	s.pdf.Rect(x, y, width, height, "F")
}

func channels(c ink.Colour) (r, g, b int) {
	return int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff)
}

// Title opens the document. Any warning stands above it.
func (s *Typesetter) Title(title, subtitle, warning string) {
	if warning != "" {
		top := s.y
		s.y += 3
		s.centre(s.plain(warning, letter.Bold, Secret), s.size)
		s.pdf.SetDrawColor(channels(Secret))
		s.pdf.Rect(s.left, top, s.width, s.y+3-top, "D")
		s.y += s.size
	}
	s.centre(s.plain(title, letter.Bold, Brown), 2.1*s.size)
	s.centre(s.plain(subtitle, letter.Italic, Soft), 1.15*s.size)
	const rule = 100
	for _, down := range [2]float64{7, 9} {
		s.fill(s.left+(s.width-rule)/2, s.y+down, rule, 0.6, Accent)
	}
	s.y += 10 + s.size
}

func (s *Typesetter) centre(t text, size float64) {
	for _, l := range t.wrapped(s.width / size) {
		s.reserve(leading * size)
		s.write(l, s.left+(s.width-l.ems()*size)/2, s.y, size)
		s.y += leading * size
	}
}

// Heading opens a section at level 1, and a part of one at level 2.
func (s *Typesetter) Heading(level int, words string) {
	size, colour := 1.45*s.size, Accent
	if level > 1 {
		size, colour = 1.15*s.size, Brown
	}
	s.waiting = append(s.waiting, heading{level, words, s.plain(words, letter.Bold, colour).wrapped(s.width / size), size})
}

// A heading has space above it, in its own ems, and below it, in points.
const above, below = 0.6, 5

// room is the height that is left on the page, under any headings that wait.
func (s *Typesetter) room() float64 {
	room := s.floor - s.y
	for _, h := range s.waiting {
		room -= (above+leading*float64(len(h.lines)))*h.size + below
	}
	return room
}

// reserve turns the page unless it has room for some height, and then sets the headings that wait.
func (s *Typesetter) reserve(height float64) {
	if height > s.room() && s.y > s.top {
		s.newPage()
	}
	for _, h := range s.waiting {
		if s.y > s.top {
			s.y += above * h.size
		}
		s.pdf.Bookmark(replaceUnsupported(h.words), h.level-1, s.y)
		for _, l := range h.lines {
			if s.y+leading*h.size > s.floor {
				s.newPage()
			}
			s.write(l, s.left, s.y, h.size)
			s.y += leading * h.size
		}
		if h.level == 1 {
			s.fill(s.left, s.y, s.width, 0.6, ruled)
			s.y += below
		}
	}
	s.waiting = nil
}

// Paragraph sets a text across the page.
func (s *Typesetter) Paragraph(t Text) {
	lines := s.measure(t).wrapped(s.width / s.size)
	for i, l := range lines {
		// A page neither ends with the first line nor starts with the last.
		if i == 0 || i == len(lines)-2 {
			s.reserve(2 * leading * s.size)
		}
		s.reserve(leading * s.size)
		s.write(l, s.left, s.y, s.size)
		s.y += leading * s.size
	}
	s.y += s.size / 3
}

// Finish writes the file, with no dates in it.
func (s *Typesetter) Finish(w io.Writer) error {
	s.reserve(0)
	var file bytes.Buffer
	if err := s.pdf.Output(&file); err != nil {
		return err
	}
	encode.PatchTrailer(file.Bytes())
	_, err := file.WriteTo(w)
	return err
}
