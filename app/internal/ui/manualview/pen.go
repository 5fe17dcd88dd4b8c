package manualview

import (
	"bytes"
	"image"
	_ "image/jpeg" // the manual's pictures
	"math"
	"net/url"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/manual"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/docs"
)

// A pen turns the blocks of one page into widgets. Fyne's own Markdown has no tables, and no links within a program.
type pen struct {
	manual manual.Manual
	page   string
	visit  func(topic int)
	// sought are the words to pick out, in lower case.
	sought []string
}

func margins() fyne.Layout { return layout.NewCustomPaddedLayout(0, 12, 12, 16) }

func (p pen) finds(text string) bool {
	return slices.ContainsFunc(p.sought, func(word string) bool { return strings.Contains(strings.ToLower(text), word) })
}

func (p pen) block(b manual.Block) (object fyne.CanvasObject) {
	const indent = 28
	switch {
	case b.Picture != "":
		object = picture(b.Picture)
	case b.Rows != nil:
		object = p.table(b.Rows)
	case b.Code != "":
		object = container.NewHScroll(&widget.Label{Text: b.Code, TextStyle: fyne.TextStyle{Monospace: true}, Selectable: true})
	default:
		object = p.text(b.Text)
	}
	if b.Depth == 0 {
		return object
	}
	marker := &widget.Label{Text: b.Marker, Alignment: fyne.TextAlignTrailing}
	return container.NewBorder(nil, nil, kit.AtLeast(float32(indent*b.Depth), 0, marker), nil, object)
}

func (p pen) text(text manual.Text) fyne.CanvasObject {
	var pieces []fyne.CanvasObject
	for _, span := range text {
		if link := p.link(span); link != nil {
			pieces = append(pieces, link)
			continue
		}
		for word := range strings.SplitAfterSeq(span.Words, " ") {
			piece := canvas.NewText(word, theme.Color(theme.ColorNameForeground))
			piece.TextStyle = fyne.TextStyle{Bold: span.Bold, Italic: span.Italic, Monospace: span.Code}
			if p.finds(word) {
				piece.Color, piece.TextStyle.Bold = theme.Color(theme.ColorNameError), true
			}
			pieces = append(pieces, piece)
		}
	}
	return container.New(&flow{}, pieces...)
}

// link is nil for a span that leads neither to a topic nor to the web.
func (p pen) link(span manual.Span) *widget.Hyperlink {
	if span.Link == "" {
		return nil
	}
	if to := p.manual.Follow(p.page, span.Link); to >= 0 {
		return &widget.Hyperlink{Text: span.Words, OnTapped: func() { p.visit(to) }}
	}
	if address, err := url.Parse(span.Link); err == nil && address.Scheme == "https" {
		return widget.NewHyperlink(span.Words, address)
	}
	return nil
}

// table gives each column a width that grows with its longest cell, but more slowly.
func (p pen) table(rows [][]manual.Text) fyne.CanvasObject {
	widths := make(shares, len(rows[0]))
	lines := container.New(layout.NewCustomPaddedVBoxLayout(0))
	for i, row := range rows {
		line, words := container.New(widths), ""
		for column, cell := range row {
			widths[column] = max(widths[column], float32(math.Pow(float64(len(cell.String())+4), 0.6)))
			// A word cannot be broken, so a long one needs more.
			for word := range strings.FieldsSeq(cell.String()) {
				widths[column] = max(widths[column], 0.55*float32(len(word)))
			}
			line.Objects, words = append(line.Objects, p.text(cell)), words+cell.String()
		}
		if i > 0 || words != "" {
			lines.Objects = append(lines.Objects, line, widget.NewSeparator())
		}
	}
	return lines
}

// shares lays out a row of a table, and divides its width in these proportions.
type shares []float32

func (s shares) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	var whole, x float32
	for _, share := range s {
		whole += share
	}
	for i, cell := range cells {
		cell.Move(fyne.NewPos(x, 0))
		cell.Resize(fyne.NewSize(size.Width*s[i]/whole, size.Height))
		x += cell.Size().Width
	}
}

func (s shares) MinSize(cells []fyne.CanvasObject) (least fyne.Size) {
	for _, cell := range cells {
		least.Height = max(least.Height, cell.MinSize().Height)
	}
	return least
}

func picture(path string) fyne.CanvasObject {
	data, _ := docs.Files.ReadFile(path) // with none there is nothing to decode
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return kit.Paragraph("The picture " + path + " is missing.")
	}
	size := decoded.Bounds().Size()
	return container.NewPadded(container.New(fitted{Width: float32(size.X), Height: float32(size.Y)}, canvas.NewImageFromImage(decoded)))
}

// fitted lays out a picture of this size, or a smaller one of its shape if the page is narrower.
type fitted fyne.Size

func (f fitted) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := min(size.Width, f.Width)
	objects[0].Resize(fyne.NewSize(width, width*f.Height/f.Width))
}

func (f fitted) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, objects[0].Size().Height)
}
