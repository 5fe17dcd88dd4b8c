// Package textpage shows keys and the manual: wrapped text with links, tables and pictures, in a page that scrolls. It knows nothing of what
// a click on a link should do. Fyne's RichText has no tables, and where a style changes at a line's end it gives each letter a line of its own.
package textpage

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/markup"
	"pathcrawl/render/backdrop"
)

// A Tone sets a section apart by who it is for.
type Tone int

// ForPlayers lies on a tinted card, and ForGM has a violet rule beside it.
const (
	Plain Tone = iota
	ForPlayers
	ForGM
)

// A Section is some paragraphs in one tone.
type Section struct {
	Tone       Tone
	Paragraphs []Paragraph
}

// A Paragraph is a block of Markdown, or a line that a panel has made itself.
type Paragraph struct {
	Kind markup.BlockKind
	Runs []Run
	// Level, Depth, Marker and Quoted are as in markup.Block.
	Level, Depth int
	Marker       string
	Quoted       bool
	// Tight leaves no gap above it.
	Tight   bool
	Rows    [][][]Run
	Picture campaign.Picture
}

// A Run is some text in one style.
type Run struct {
	Text string
	markup.Style
	// Colour is empty for the usual one, which for a run with Do is that of a link.
	Colour fyne.ThemeColorName
	// Do, if set, is what a click on it does.
	Do func()
}

// Paragraphs sets out some blocks. One function gives the runs for a span, and the other a block's picture, or nil if it is missing.
func Paragraphs(blocks []markup.Block, runsOf func(markup.Span) []Run, pictureOf func(markup.Block) campaign.Picture) (all []Paragraph) {
	runs := func(spans []markup.Span) (all []Run) {
		for _, s := range spans {
			all = append(all, runsOf(s)...)
		}
		return all
	}
	for _, b := range blocks {
		p := Paragraph{Kind: b.Kind, Runs: runs(b.Spans), Level: b.Level + 1, Depth: b.Depth, Marker: b.Marker, Quoted: b.Quoted}
		if b.Kind == markup.Picture {
			p.Picture = pictureOf(b)
		}
		for _, row := range b.Rows {
			var cells [][]Run
			for _, cell := range row {
				cells = append(cells, runs(cell))
			}
			p.Rows = append(p.Rows, cells)
		}
		all = append(all, p)
	}
	return all
}

// Line is a paragraph of some runs.
func Line(runs ...Run) Paragraph { return Paragraph{Runs: runs} }

// Faint is a run of lesser words.
func Faint(text string) Run { return Run{Text: text, Colour: theme.ColorNamePlaceHolder} }

// A Page is a widget that shows some sections.
type Page struct {
	widget.BaseWidget
	sections []Section
	sheet    *fyne.Container
	scroll   *container.Scroll
	// width is the one that the sheet was set for, and tops are where its sections start.
	width float32
	tops  []float32
	// pixels has the decoded pictures of the sections, by their hashes.
	pixels map[string]image.Image
}

// New makes an empty page.
func New() *Page {
	p := &Page{sheet: container.New(fixed{})}
	p.scroll = container.NewVScroll(p.sheet)
	p.ExtendBaseWidget(p)
	return p
}

// Set replaces the sections, and stays scrolled as it was.
func (p *Page) Set(sections []Section) {
	p.sections = sections
	p.setType()
}

// ScrollTo puts the section with an index at the top, or as near to it as the page's length allows.
func (p *Page) ScrollTo(section int) {
	if section < len(p.tops) {
		p.scroll.ScrollToOffset(fyne.NewPos(0, p.tops[section]))
	}
}

// ScrollBy goes down the page, or with a negative distance up it.
func (p *Page) ScrollBy(distance float32) {
	p.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -distance}})
}

func (p *Page) setType() {
	if p.width <= 0 {
		return
	}
	before := p.pixels
	p.pixels = map[string]image.Image{}
	s := setter{pixels: func(picture campaign.Picture) image.Image {
		pixels, known := before[picture.Hash()]
		if !known {
			pixels = decoded(picture)
		}
		p.pixels[picture.Hash()] = pixels
		return pixels
	}}
	p.tops = nil
	for _, section := range p.sections {
		p.tops = append(p.tops, s.y)
		s.section(section, p.width-theme.ScrollBarSmallSize()-theme.Padding())
	}
	p.sheet.Objects, p.sheet.Layout = s.objects, fixed{s.y}
	p.scroll.Refresh()
}

// decoded is nil for a damaged picture.
func decoded(picture campaign.Picture) image.Image {
	const longestSide = 1200
	if file, ok := picture.(*backdrop.Picture); ok {
		if pixels, err := file.Reduced(longestSide); err == nil {
			return pixels
		}
	}
	return nil
}

// fixed leaves objects where they were put, on a sheet of some height.
type fixed struct{ height float32 }

func (fixed) Layout([]fyne.CanvasObject, fyne.Size)   {}
func (f fixed) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, f.height) }

// CreateRenderer is part of fyne.Widget.
func (p *Page) CreateRenderer() fyne.WidgetRenderer { return pageRenderer{p} }

type pageRenderer struct{ page *Page }

func (r pageRenderer) Layout(size fyne.Size) {
	r.page.scroll.Resize(size)
	if size.Width != r.page.width {
		r.page.width = size.Width
		r.page.setType()
	}
}

// Refresh sets the type again, since the theme or the size of text may have changed.
func (r pageRenderer) Refresh()                     { r.page.setType() }
func (r pageRenderer) MinSize() fyne.Size           { return r.page.scroll.MinSize() }
func (r pageRenderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{r.page.scroll} }
func (r pageRenderer) Destroy()                     {}
