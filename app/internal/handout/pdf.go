package handout

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"pathcrawl/app/internal/export"
	"pathcrawl/render"
)

func (d document) writePDF(w io.Writer, paper export.Paper) error {
	pages := &render.Document{Title: d.Title, Subtitle: d.Subtitle, Warning: d.Warning, Compact: d.Compact, Book: d.Book}
	setBlocks(pages, d.Cover())
	if d.Book {
		pages.Heading(render.Heading{Level: 1, Words: "Contents", NewPage: true})
		pages.Contents(d.sections())
		pages.Paragraph(aside.of("A small number after a name is its page.").forPDF())
		// A wide map is too small on the cover to be played from.
		if cover := d.Cover()[0].Picture; cover != nil && cover.Width > cover.Height {
			pages.Plate(cover.File)
		}
	}
	setBlocks(pages, d.Body())
	width, height := paper.Millimetres()
	return pages.WritePDF(w, width, height)
}

// warnOfMissingLetters names the first few characters that a PDF of the document shows as boxes, if there are any.
func (d document) warnOfMissingLetters(warn func(string)) {
	const most = 12
	missing := render.MissingLetters(d.words())
	if len(missing) == 0 {
		return
	}
	named := strings.Join(strings.Split(string(missing[:min(len(missing), most)]), ""), " ")
	if len(missing) > most {
		named += fmt.Sprintf(" and %d more", len(missing)-most)
	}
	warn("the PDF has boxes for letters that no font on this computer has (" + named + "): install a font that has them, or write a web page instead")
}

func setBlocks(pages *render.Document, blocks []block) {
	for i, b := range blocks {
		switch {
		case b.Heading != nil:
			h := b.Heading
			set := render.Heading{Level: h.Level, Words: h.Words, Note: text{h.Note}.forPDF()[0], Anchor: h.Anchor, NewPage: h.NewPage}
			if pages.Book && h.Level > 1 {
				set.Keep = linesToKeep(blocks[i+1:])
			}
			pages.Heading(set)
		case b.Subheading != nil:
			pages.Subheading(b.Subheading.forPDF())
		case b.Picture != nil:
			pages.Picture(b.Picture.File, b.Picture.Caption, b.Picture.OfKey)
		case b.Table != nil:
			rows := make([][]render.Text, len(b.Table.Rows))
			for i, row := range b.Table.Rows {
				for _, cell := range row {
					rows[i] = append(rows[i], cell.forPDF())
				}
			}
			pages.Table(b.Table.Heads, rows)
		case b.List != nil:
			rows := make([][]render.Text, len(b.List))
			for i, e := range b.List {
				rows[i] = []render.Text{{{e.Label.forPDF()}}, e.Text.forPDF()}
			}
			pages.Table(nil, rows)
		case b.Items != nil:
			for _, it := range b.Items {
				pages.Item(it.Marker.forPDF(), func() { setBlocks(pages, it.Blocks) })
			}
		case b.Frame != nil:
			frames := map[frameKind]render.Frame{quoted: render.Quoted, readAloud: render.Boxed, withheld: render.Withheld}
			pages.Framed(frames[b.Frame.Kind], func() { setBlocks(pages, b.Frame.Labelled()) })
		case b.Code != nil:
			pages.Code(b.Code)
		case b.Rule:
			pages.Rule()
		default:
			pages.Paragraph(b.Paragraph.forPDF())
		}
	}
}

// linesToKeep guesses the length of an article, which runs to the next heading. Of one that is too long
// to be kept on one page, it counts only as far as a picture near its top, if there is one.
func linesToKeep(blocks []block) (lines float64) {
	const lettersALine, longestText, longestWithPicture = 95, 14, 27
	longest, toPicture := float64(longestText), 0.0
	if end := slices.IndexFunc(blocks, func(b block) bool { return b.Heading != nil }); end >= 0 {
		blocks = blocks[:end]
	}
	count := func(t text) {
		for _, l := range t {
			lines += float64(1 + len(l.words())/lettersALine)
		}
	}
	for b := range walk(blocks) {
		if b.Table != nil {
			return toPicture
		}
		if b.Picture != nil {
			lines, longest = lines+linesOf(b.Picture), longestWithPicture
			if toPicture == 0 && lines <= longest {
				toPicture = lines
			}
		}
		lines += 0.45 + float64(len(b.Code))
		count(b.Paragraph)
		count(b.Subheading)
		for _, e := range b.List {
			lines += 0.4
			count(e.Text)
		}
	}
	if lines > longest {
		return toPicture
	}
	return lines
}

// linesOf guesses the height of a key's picture, with its caption.
func linesOf(p *picture) float64 {
	const tallest, across, pixelsALine = 17, 35, 23
	return 2 + min(tallest, across*float64(p.Height)/float64(p.Width), float64(p.Height)/pixelsALine)
}

func (t text) forPDF() render.Text {
	lines := make(render.Text, len(t))
	for i, l := range t {
		for _, s := range l {
			lines[i] = append(lines[i], s.forPDF())
		}
	}
	return lines
}

func (s span) forPDF() render.Span {
	bold, italic := s.emphasis()
	return render.Span{Words: s.Words, Bold: bold, Italic: italic, Secret: s.Style == secret, Tight: s.Tight, Link: s.Link}
}
