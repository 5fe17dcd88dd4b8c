package encode

import "image"

// Lengths on paper are in millimetres, and pictures are printed at 300 pixels to the inch.
const (
	Inch        = 25.4
	PixelsPerMM = 300 / Inch
)

const (
	// margin is wider than what a home printer cannot reach. The foot also holds the caption.
	margin, foot = 10, 19
	// overlap is in pixels: about a centimetre.
	overlap = 120
)

// A Paper is the size of a page, in the orientation in which it is printed.
type Paper struct{ Width, Height float64 }

// Turned is the paper on its side.
func (p Paper) Turned() Paper { return Paper{p.Height, p.Width} }

// Room is the largest picture that one page holds, in pixels.
func (p Paper) Room() image.Point {
	return image.Pt(int((p.Width-2*margin)*PixelsPerMM), int((p.Height-margin-foot)*PixelsPerMM))
}

// Count is how many pages a picture takes.
func (p Paper) Count(size image.Point) int {
	return pagesAlong(size.X, p.Room().X) * pagesAlong(size.Y, p.Room().Y)
}

func pagesAlong(length, room int) int { return max(1, (length-overlap-1)/(room-overlap)+1) }

// Tile shares a picture evenly among its pages, row by row, so that none holds a sliver.
func (p Paper) Tile(size image.Point) [][]image.Rectangle {
	columns, rows := pagesAlong(size.X, p.Room().X), pagesAlong(size.Y, p.Room().Y)
	start := func(column, row int) image.Point {
		return image.Pt((size.X-overlap)*column/columns, (size.Y-overlap)*row/rows)
	}
	pages := make([][]image.Rectangle, rows)
	for row := range pages {
		for column := range columns {
			pages[row] = append(pages[row], image.Rectangle{Min: start(column, row), Max: start(column+1, row+1).Add(image.Pt(overlap, overlap))})
		}
	}
	return pages
}
