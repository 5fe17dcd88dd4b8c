package handout

import (
	"io"

	"pathcrawl/app/internal/export"
	"pathcrawl/render"
)

func (d document) writePDF(w io.Writer, paper export.Paper) error {
	pages := render.Document{Title: d.Title, Subtitle: d.Subtitle, Warning: d.Warning, Compact: d.Compact}
	for _, b := range d.Blocks {
		switch {
		case b.Heading != nil:
			pages.Heading(b.Heading.Level, b.Heading.Words)
		case b.Picture != nil:
			pages.Picture(b.Picture.JPEG, b.Picture.Caption)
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
				rows[i] = []render.Text{text{{e.Label}}.forPDF(), e.Text.forPDF()}
			}
			pages.Table(nil, rows)
		default:
			pages.Paragraph(b.Paragraph.forPDF())
		}
	}
	width, height := paper.Millimetres()
	return pages.WritePDF(w, width, height)
}

func (t text) forPDF() render.Text {
	lines := make(render.Text, len(t))
	for i, l := range t {
		for _, s := range l {
			lines[i] = append(lines[i], render.Span{Words: s.Words, Bold: s.Style == strong, Italic: s.Style == aside || s.Style == secret, Secret: s.Style == secret})
		}
	}
	return lines
}
