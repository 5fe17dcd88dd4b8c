package render

import (
	"context"
	"fmt"
	"image"
	"io"
	"math"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/render/internal/encode"
)

// PrintOptions says how to lay a map out on paper. The pages depend only on these,
// the map's sheet and the scene's crop, so a GridOnly scene fits over any other.
type PrintOptions struct {
	// PaperWidth and PaperHeight are in millimetres. The paper is turned whichever way takes less of it.
	PaperWidth, PaperHeight float64
	// HexSize is in millimetres from flat to flat. Zero fits the map on one page.
	HexSize float64
	// Turn is quarter turns clockwise, 0 to 3.
	Turn int
	// Progress, if set, is told after each page how many are drawn.
	Progress func(done, total int)
}

const mostPages = 200

// WritePDF writes the map at a true scale, on overlapping pages that say how to
// join them. The same scene gives the same bytes. It writes nothing if the size is refused.
func WritePDF(ctx context.Context, w io.Writer, scene Scene, o PrintOptions) error {
	l, err := o.LayOut(scene)
	if err != nil {
		return err
	}
	s, paper := scene.Atlas.Sheet(), o.paper()
	if l.Landscape {
		paper = paper.Turned()
	}
	pdf := encode.NewPDF(encode.Poster{
		Paper: paper, Pages: l.Pages, Title: s.Name, Grey: scene.Style == Ink || scene.Style == GridOnly,
		Scale: scaleWords(s, l.HexSize),
	})
	parts, done := pdf.Parts(), 0
	for picture, err := range l.drawParts(ctx, parts) {
		if err == nil {
			err = pdf.Add(picture)
		}
		if err != nil {
			return fmt.Errorf("writing the pages: %w", err)
		}
		if done++; o.Progress != nil {
			o.Progress(done, len(parts))
		}
	}
	if err := pdf.Finish(w); err != nil {
		return fmt.Errorf("writing the pages: %w", err)
	}
	return nil
}

// scaleWords says how large a map is printed, if a cell is so many millimetres.
func scaleWords(s atlas.Sheet, mm float64) string {
	format := "A hex is %.6g %s, and %s from flat to flat"
	switch s.Grid.Shape {
	case hex.Squares:
		format = "A square is %.6g %s, and %s a side"
	case hex.None:
		format = "%.6g %s is %s on the paper"
	default:
	}
	return fmt.Sprintf(format, s.Grid.Size, s.Unit, printedLength(mm))
}

// cellWords names what a printed size is the size of: one of them, and several.
func cellWords(s atlas.Sheet) (one, many string) {
	if s.Grid.Shape == hex.None {
		return fmt.Sprintf("length of %.6g %s", s.Grid.Size, s.Unit), "lengths"
	}
	return s.Grid.Shape.Words()
}

// printedLength gives a length in inches if it is a whole number of quarters, and otherwise in millimetres.
func printedLength(mm float64) string {
	if quarters := 4 * mm / encode.Inch; math.Abs(quarters-math.Round(quarters)) < 1e-9 {
		return fmt.Sprintf("%.4g in", quarters/4)
	}
	return fmt.Sprintf("%.4g mm", mm)
}

func (o PrintOptions) paper() encode.Paper {
	return encode.Paper{Width: min(o.PaperWidth, o.PaperHeight), Height: max(o.PaperWidth, o.PaperHeight)}
}

// LayOut finds the pages, and draws nothing.
func (o PrintOptions) LayOut(scene Scene) (Layout, error) {
	const leastPaper, mostPaper = 140, 600
	upright, cell := o.paper(), scene.Atlas.Sheet().Grid.Size
	one, many := cellWords(scene.Atlas.Sheet())
	if !(upright.Width >= leastPaper && upright.Height <= mostPaper) {
		return Layout{}, fmt.Errorf("each side of the paper must be from %d to %d mm", leastPaper, mostPaper)
	}
	if !(o.HexSize >= 0 && o.HexSize <= mostPaper) {
		return Layout{}, fmt.Errorf("a printed %s must be more than nothing, and %d mm at most", one, mostPaper)
	}
	zoom := Zoom{Scale: 1, Turn: o.Turn & 3}
	shown := scene.shown(zoom).Size()
	// orient finds the size in pixels, and the orientation of the paper that takes fewer pages or else suits the shape.
	orient := func(hexSize float64) (size image.Point, paper encode.Paper, pages int) {
		scale := hexSize * encode.PixelsPerMM / cell
		size, paper = image.Pt(int(math.Round(shown.X*scale)), int(math.Round(shown.Y*scale))), upright
		tall, wide := upright.Count(size), upright.Turned().Count(size)
		if wide < tall || wide == tall && shown.X > shown.Y {
			paper = upright.Turned()
		}
		return size, paper, min(tall, wide)
	}
	hexSize := o.HexSize
	if hexSize == 0 {
		for _, room := range []image.Point{upright.Room(), upright.Turned().Room()} {
			hexSize = max(hexSize, min(float64(room.X)/shown.X, float64(room.Y)/shown.Y)*cell/encode.PixelsPerMM)
		}
	}
	size, paper, pages := orient(hexSize)
	if pages > mostPages {
		advice := "print a smaller part of the map, or fit it on one page"
		for smaller := math.Floor(hexSize); smaller >= 1; smaller-- {
			if _, _, n := orient(smaller); n <= mostPages {
				advice = fmt.Sprintf("use %s of %.0f mm or less, %s", many, smaller, advice)
				break
			}
		}
		return Layout{}, fmt.Errorf("at %s to a %s the map would take %d pages, and the most is %d: %s", printedLength(hexSize), one, pages, mostPages, advice)
	}
	if min(size.X, size.Y) < leastSide {
		return Layout{}, fmt.Errorf("the map would be too thin to see on paper: use larger %s, or another part of the map", many)
	}
	zoom.Scale, zoom.Ink = hexSize*encode.PixelsPerMM/cell, printInk(hexSize)
	l := scene.layOutAt(zoom, scene.shown(zoom).Min, size)
	l.Pages, l.Landscape, l.HexSize = paper.Tile(size), paper != upright, hexSize
	return l, nil
}

// printInk keeps the least lettering legible in the hand, and makes it larger on
// a poster, which is read from across a table.
func printInk(hexSize float64) float64 {
	const least, most, handHex = 2.5, 5, 12
	return min(max(least, least*math.Sqrt(hexSize/handHex)), most)
}
