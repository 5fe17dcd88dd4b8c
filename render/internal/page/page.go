// Package page sets headings, paragraphs, tables and pictures on the numbered pages of a PDF.
// It knows nothing of maps. Lengths and sizes of type are in points.
package page

import (
	"bytes"
	"crypto/sha256"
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

// leading is the height of a line, and baseline how far down it the letters stand, in ems.
const leading, baseline = 1.32, 0.96

// A Typesetter fills pages from the top down.
type Typesetter struct {
	// LabelWidth is the least for the labels of a list, in ems, so that many short lists line up.
	LabelWidth float64

	pdf *fpdf.Fpdf
	// size is that of the body's type.
	size float64
	// margin and full are the page's own left and width, of which any insets leave less.
	margin, full            float64
	left, width, top, floor float64
	y                       float64
	footer                  string
	insets                  []inset
	// waiting are headings that go on the same page as what follows them.
	waiting []heading
	// widths are those of the pictures so far, in pixels, and stored has each one's by its fingerprint.
	widths map[int]bool
	stored map[[sha256.Size]byte]int
	// anchors are the places that have been linked to or set, and references the page numbers that wait for them.
	anchors    map[Anchor]*anchor
	references []reference

	shaper   letter.Shaper
	splitter segmenter.Segmenter
	face     letter.Face
	faceSize float64
}

// New starts the first page, with a margin and a size of type.
func New(paper encode.Paper, title, footer string, margin, size float64) *Typesetter {
	const perMM = 72 / encode.Inch
	width, height := paper.Width*perMM, paper.Height*perMM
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
	s := &Typesetter{
		pdf: pdf, size: size, margin: margin, full: width - 2*margin, top: margin, floor: height - margin - 16, footer: footer,
		widths: map[int]bool{}, stored: map[[sha256.Size]byte]int{}, anchors: map[Anchor]*anchor{},
	}
	s.left, s.width = s.margin, s.full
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
	for i := range s.insets {
		s.decorate(&s.insets[i])
	}
	s.pdf.AddPage()
	y := s.floor + 14
	if lines := s.plain(s.footer, letter.Italic, Soft).wrapped((s.full - 40) / size); len(lines) > 0 {
		s.write(lines[0], s.margin, y, size)
	}
	number := s.plain(strconv.Itoa(s.pdf.PageNo()), letter.Roman, Soft)[0]
	s.write(number, s.margin+s.full-number.ems()*size, y, size)
	s.y = s.top
}

func (s *Typesetter) fill(x, y, width, height float64, colour ink.Colour) {
	s.pdf.SetFillColor(channels(colour))
	s.pdf.Rect(x, y, width, height, "F")
}

func channels(c ink.Colour) (r, g, b int) {
	return int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff)
}

// Title opens the document. Any warning stands above it. On a cover it is larger, and lower.
func (s *Typesetter) Title(title, subtitle, warning string, cover bool) {
	if warning != "" {
		top := s.y
		s.y += 3
		s.centre(s.plain(warning, letter.Bold, Secret), s.size)
		s.pdf.SetDrawColor(channels(Secret))
		s.pdf.Rect(s.left, top, s.width, s.y+3-top, "D")
		s.y += s.size
	}
	large, small := 2.1, 1.15
	if cover {
		large, small = 3.8, 1.6
		s.y += 5 * s.size
	}
	s.centre(s.plain(title, letter.Bold, Brown), large*s.size)
	s.centre(s.plain(subtitle, letter.Italic, Soft), small*s.size)
	const rule = 100
	for _, down := range [2]float64{7, 9} {
		s.fill(s.left+(s.width-rule)/2, s.y+down, rule, 0.6, Accent)
	}
	s.y += 10 + s.size
	if cover {
		s.y += 2 * s.size
	}
}

func (s *Typesetter) centre(t text, size float64) {
	for _, l := range t.wrapped(s.width / size) {
		s.reserve(leading * size)
		s.write(l, s.left+(s.width-l.ems()*size)/2, s.y, size)
		s.y += leading * size
	}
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

// Subheading sets a line or two that stay on the page of what follows.
func (s *Typesetter) Subheading(t Text) {
	s.reserve(3.5 * leading * s.size)
	s.Paragraph(t)
	s.y -= s.size / 4
}

// Rule sets a short line between two paragraphs.
func (s *Typesetter) Rule() {
	s.reserve(s.size)
	s.fill(s.left+s.width/3, s.y+s.size/3, s.width/3, 0.6, ruled)
	s.y += s.size
}

// Code sets lines in letters of one width. Only plain ASCII has such letters, so any other lines, and long ones, are a paragraph.
func (s *Typesetter) Code(lines []string) {
	const letterWidth, smallest = 0.6, 6
	size, asText := 0.85*s.size, Text{}
	for _, l := range lines {
		size = min(size, s.width/(letterWidth*float64(len(l)+1)))
		if strings.ContainsFunc(l, func(r rune) bool { return r < ' ' || r > '~' }) {
			size = 0
		}
		asText = append(asText, []Span{{Words: l, Colour: Soft}})
	}
	if size < smallest {
		s.Paragraph(asText)
		return
	}
	for _, l := range lines {
		s.reserve(leading * size)
		s.pdf.SetFont("Courier", "", size)
		s.pdf.SetTextColor(channels(Brown))
		s.pdf.Text(s.left, s.y+size, l)
		s.y, s.faceSize = s.y+leading*size, 0
	}
	s.y += s.size / 2
}

// Finish writes the file, with no dates in it.
func (s *Typesetter) Finish(w io.Writer) error {
	s.reserve(0)
	s.fillReferences()
	var file bytes.Buffer
	if err := s.pdf.Output(&file); err != nil {
		return err
	}
	encode.PatchTrailer(file.Bytes())
	_, err := file.WriteTo(w)
	return err
}
