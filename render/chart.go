package render

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io"

	"pathcrawl/render/internal/encode"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
)

// A Chart is a table with the same names down its side and along its top, as in a road atlas.
type Chart struct {
	Title, Note string
	Names       []string
	// Cell gives the two short lines at a row and a column. A cell with neither is shaded.
	Cell func(row, column int) (upper, lower string)
}

// A chart's measures, in pixels at 300 to the inch.
const (
	chartCellWidth, chartCellHeight = 140, 86
	chartNames, chartHeading        = 400, 170
	chartText                       = 36
)

// WritePDF writes the chart on as many pages as it needs, each with its names.
// The paper is in millimetres, and is turned whichever way takes less of it.
func (c Chart) WritePDF(w io.Writer, paperWidth, paperHeight float64) error {
	paper := PrintOptions{PaperWidth: paperWidth, PaperHeight: paperHeight}.paper()
	if len(c.Names) == 0 || !(paper.Width >= 140 && paper.Height <= 600) {
		return errors.New("a chart needs some names, and paper of 140 to 600 mm a side")
	}
	if len(c.blocks(paper.Turned())) < len(c.blocks(paper)) {
		paper = paper.Turned()
	}
	blocks := c.blocks(paper)
	poster := encode.Poster{Paper: paper, Grey: true, Plain: true}
	for range blocks {
		poster.Pages = append(poster.Pages, []image.Rectangle{{Max: paper.Room()}})
	}
	pdf := encode.NewPDF(poster)
	var shaper letter.Shaper
	for i, part := range pdf.Parts() {
		page := chartPage{c, image.NewRGBA(part), &shaper}
		page.fill(part, 0xff)
		page.heading(float64(paper.Room().X), fmt.Sprintf("page %d of %d", i+1, len(blocks)))
		page.table(blocks[i])
		if err := pdf.Add(page.image); err != nil {
			return fmt.Errorf("writing the pages: %w", err)
		}
	}
	return pdf.Finish(w)
}

// blocks shares the columns and rows evenly among pages.
func (c Chart) blocks(paper encode.Paper) []image.Rectangle {
	n, room := len(c.Names), paper.Room()
	across := (n-1)/((room.X-chartNames-2)/chartCellWidth) + 1
	down := (n-1)/((room.Y-chartNames-chartHeading-2)/chartCellHeight) + 1
	var blocks []image.Rectangle
	for y := range down {
		for x := range across {
			blocks = append(blocks, image.Rect(n*x/across, n*y/down, n*(x+1)/across, n*(y+1)/down))
		}
	}
	return blocks
}

type chartPage struct {
	Chart
	image  *image.RGBA
	shaper *letter.Shaper
}

func (p chartPage) fill(r image.Rectangle, grey uint8) {
	draw.Draw(p.image, r, image.NewUniform(color.Gray{Y: grey}), image.Point{}, draw.Src)
}

// set makes words smaller if they must be to fit a width.
func (p chartPage) set(words string, face letter.Face, size, width float64) letter.Setting {
	s := letter.Setting{Text: p.shaper.Shape(words, face), Size: size}
	if s.Width() > width {
		s.Size *= width / s.Width()
	}
	return s
}

func (p chartPage) write(l letter.Lettering, colour ink.Colour) {
	l.Draw(p.image, letter.Pen{Colour: colour, Opacity: 1})
}

func (p chartPage) heading(width float64, number string) {
	folio := p.set(number, letter.Italic, chartText, width)
	title, note := p.set(p.Title, letter.Bold, 66, width-folio.Width()-40), p.set(p.Note, letter.Italic, chartText, width-8)
	p.write(title.At(plane.XY(4+title.Width()/2, 44)), 0)
	p.write(folio.At(plane.XY(width-4-folio.Width()/2, 50)), 0x555555)
	p.write(note.At(plane.XY(4+note.Width()/2, 120)), 0x333333)
}

func (p chartPage) table(block image.Rectangle) {
	const gap, rule = 16, 0xa0
	corner := image.Pt(chartNames, chartHeading+chartNames)
	end := corner.Add(image.Pt(block.Dx()*chartCellWidth, block.Dy()*chartCellHeight))
	for row := block.Min.Y; row < block.Max.Y; row++ {
		top := corner.Y + (row-block.Min.Y)*chartCellHeight
		if (row-block.Min.Y)%2 == 0 {
			p.fill(image.Rect(0, top, end.X, top+chartCellHeight), 0xf1)
		}
		name := p.set(p.Names[row], letter.Bold, chartText+2, chartNames-2*gap)
		p.write(name.At(plane.XY(chartNames-gap-name.Width()/2, float64(top+chartCellHeight/2))), 0)
		for column := block.Min.X; column < block.Max.X; column++ {
			left := corner.X + (column-block.Min.X)*chartCellWidth
			p.cell(image.Rect(left, top, left+chartCellWidth, top+chartCellHeight), row, column)
		}
	}
	for column := block.Min.X; column <= block.Max.X; column++ {
		left := corner.X + (column-block.Min.X)*chartCellWidth
		if p.fill(image.Rect(left, corner.Y-3*gap, left+2, end.Y), rule); column < block.Max.X {
			name := p.set(p.Names[column], letter.Bold, chartText+2, chartNames-2*gap)
			middle := plane.XY(float64(left+chartCellWidth/2), float64(corner.Y-gap)-name.Width()/2)
			p.write(name.Along(func(x float64) plane.Point { return middle.Sub(plane.XY(0, x)) }), 0)
		}
	}
	p.fill(image.Rect(0, corner.Y-2, end.X+2, corner.Y+1), 0)
	p.fill(image.Rect(0, end.Y-1, end.X+2, end.Y+2), 0)
}

func (p chartPage) cell(box image.Rectangle, row, column int) {
	upper, lower := p.Cell(row, column)
	middle := plane.BoxOf(box).Middle()
	switch room := float64(chartCellWidth - 14); {
	case upper == "" && lower == "":
		p.fill(box, 0xc8)
	case lower == "":
		p.write(p.set(upper, letter.Italic, chartText-3, room).At(middle), 0x555555)
	default:
		p.write(p.set(upper, letter.Roman, chartText-3, room).At(middle.Sub(plane.XY(0, 19))), 0x333333)
		p.write(p.set(lower, letter.Bold, chartText, room).At(middle.Add(plane.XY(0, 19))), 0)
	}
}
