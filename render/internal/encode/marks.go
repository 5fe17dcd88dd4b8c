package encode

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// A page is one page of a poster, on which the marks for joining it are drawn.
type page struct {
	*PDF
	row, column int
	// part is its share of the picture, and shift leads from there to the paper's pixels.
	part  image.Rectangle
	shift image.Point
}

const (
	markGrey = 70
	hairline = 0.12
	// rulerLength is a little more than both 50 mm and two inches.
	rulerLength = 58
)

// at is where a pixel of the picture lies on the paper.
func (p page) at(pixel image.Point) (x, y float64) {
	pixel = pixel.Add(p.shift)
	return millimetres(pixel.X), millimetres(pixel.Y)
}

// number is that of the page so many columns and rows away, or zero if there is none.
func (p page) number(right, down int) int {
	row, column := p.row+down, p.column+right
	if row < 0 || row >= len(p.Pages) || column < 0 || column >= len(p.Pages[0]) {
		return 0
	}
	return row*len(p.Pages[0]) + column + 1
}

func (p page) mark() {
	p.doc.SetDrawColor(markGrey, markGrey, markGrey)
	p.doc.SetFillColor(markGrey, markGrey, markGrey)
	p.doc.SetTextColor(markGrey, markGrey, markGrey)
	p.doc.SetLineWidth(hairline)
	p.doc.SetFont("Helvetica", "", 6.5)
	for _, side := range []image.Point{{X: -1}, {Y: -1}, {X: 1}, {Y: 1}} {
		if neighbour := p.number(side.X, side.Y); neighbour != 0 {
			p.seam(side, neighbour)
		}
	}
	p.caption(p.overview())
	p.ruler()
}

// seam marks the middle of the strip that the page shares with a neighbour: with
// ticks in the margin to cut by, and two crosses that both pages have.
func (p page) seam(side image.Point, neighbour int) {
	const gap, tick, crossIn = 0.6, 3.4, 2 * overlap
	from, to, along := p.part.Min, p.part.Max, image.Pt(side.Y*side.Y, side.X*side.X)
	switch inner := p.part.Inset(overlap / 2); side {
	case image.Point{X: -1}:
		from.X, to.X = inner.Min.X, inner.Min.X
	case image.Point{X: 1}:
		from.X, to.X = inner.Max.X, inner.Max.X
	case image.Point{Y: -1}:
		from.Y, to.Y = inner.Min.Y, inner.Min.Y
	default:
		from.Y, to.Y = inner.Max.Y, inner.Max.Y
	}
	inset := along.Mul(min(crossIn, (to.X-from.X+to.Y-from.Y)/4))
	p.cross(from.Add(inset))
	p.cross(to.Sub(inset))

	x0, y0 := p.at(from)
	x1, y1 := p.at(to)
	dx, dy := float64(along.X), float64(along.Y)
	p.doc.Line(x0-gap*dx, y0-gap*dy, x0-tick*dx, y0-tick*dy)
	p.doc.Line(x1+gap*dx, y1+gap*dy, x1+tick*dx, y1+tick*dy)

	words := fmt.Sprintf("page %d lies over this edge", neighbour)
	if side.X+side.Y < 0 {
		words = fmt.Sprintf("cut off this edge through the two crosses, and lay the cut over page %d", neighbour)
	}
	out := millimetres(overlap/2) + 2.2
	x, y := (x0+x1)/2+out*float64(side.X), (y0+y1)/2+out*float64(side.Y)
	p.doc.TransformBegin()
	p.doc.TransformRotate(-90*float64(side.X), x, y)
	p.centred(x, y+0.8, words)
	p.doc.TransformEnd()
}

// cross is cased in white, so that it shows on a forest.
func (p page) cross(pixel image.Point) {
	const radius, arm = 1.1, 2
	x, y := p.at(pixel)
	for _, pen := range []struct {
		grey  int
		width float64
	}{{255, 0.45}, {markGrey, hairline}} {
		p.doc.SetDrawColor(pen.grey, pen.grey, pen.grey)
		p.doc.SetLineWidth(pen.width)
		p.doc.Circle(x, y, radius, "D")
		p.doc.Line(x-arm, y, x+arm, y)
		p.doc.Line(x, y-arm, x, y+arm)
	}
}

func (p page) centred(x, y float64, words string) {
	p.doc.Text(x-p.doc.GetStringWidth(words)/2, y, words)
}

// overview draws a small diagram of all the pages, with this one filled, and returns where the caption may start.
func (p page) overview() (right float64) {
	const height, widest = 7.0, 20.0
	rows, columns := float64(len(p.Pages)), float64(len(p.Pages[0]))
	if rows*columns == 1 {
		return margin
	}
	scale := min(height/(rows*p.Paper.Height), widest/(columns*p.Paper.Width))
	across, down := scale*p.Paper.Width, scale*p.Paper.Height
	for row := range p.Pages {
		for column := range p.Pages[row] {
			style := "D"
			if row == p.row && column == p.column {
				style = "FD"
			}
			p.doc.Rect(margin+float64(column)*across, p.Paper.Height-13.5+float64(row)*down, across, down, style)
		}
	}
	return margin + columns*across + 2.5
}

func (p page) caption(left float64) {
	heading := ""
	if last := len(p.Pages) * len(p.Pages[0]); last > 1 {
		heading = fmt.Sprintf("Page %d of %d: row %d, column %d", p.number(0, 0), last, p.row+1, p.column+1)
	}
	p.doc.Text(left, p.Paper.Height-7, p.Scale+". Print at 100%, and check the ruler.")
	p.doc.SetFont("Helvetica", "B", 8)
	// The built-in fonts are Western. A title that they cannot spell, or that is too long, is left to the map.
	if title, err := charmap.Windows1252.NewEncoder().String(strings.Join(strings.Fields(p.Title), " ")); err == nil {
		if both := strings.TrimSpace(heading + "    " + title); left+p.doc.GetStringWidth(both) < p.Paper.Width-margin-rulerLength-3 {
			heading = both
		}
	}
	p.doc.Text(left, p.Paper.Height-10.6, heading)
}

// ruler has centimetres above its line and inches below.
func (p page) ruler() {
	left, y := p.Paper.Width-margin-rulerLength, p.Paper.Height-10
	p.doc.SetFont("Helvetica", "", 5.5)
	p.doc.Line(left, y, left+2*Inch, y)
	for _, rule := range []struct {
		unit           string
		length, toward float64
		count, parts   int
	}{{"cm", 10, -1, 5, 2}, {"in", Inch, 1, 2, 4}} {
		baseline := y + 0.7 + 2.7*rule.toward
		for i := 0; i <= rule.count*rule.parts; i++ {
			x, reach := left+rule.length*float64(i)/float64(rule.parts), 0.8
			if i%rule.parts == 0 {
				reach = 1.5
				p.centred(x, baseline, strconv.Itoa(i/rule.parts))
			}
			p.doc.Line(x, y, x, y+reach*rule.toward)
		}
		p.doc.Text(left+2*Inch+1.6, baseline, rule.unit)
	}
}
