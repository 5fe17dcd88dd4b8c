package render

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/render/internal/sheet"
)

// PictureOptions says how to lay a map out as a picture.
type PictureOptions struct {
	// Width is in pixels. Zero picks one that prints well.
	Width int
	// Turn is quarter turns clockwise, 0 to 3.
	Turn int
	// Progress, if set, is told after each band how many rows are written.
	Progress func(done, total int)
}

const (
	defaultWidth = 2400
	leastSide    = 16
	mostSide     = 32768
	// bandHeight is a whole number of tiles at any zoom.
	bandHeight = 512
)

// WritePNG writes the map's frame, edge to edge. It writes nothing if the size is refused.
func WritePNG(ctx context.Context, w io.Writer, scene Scene, o PictureOptions) error {
	zoom, size, err := o.layOut(scene)
	if err != nil {
		return err
	}
	png, err := sheet.NewPNG(w, size, scene.Style != GridOnly)
	if err != nil {
		return fmt.Errorf("writing the picture: %w", err)
	}
	painter := scene.painter(zoom)
	for top := 0; top < size.Y; top += bandHeight {
		if err := ctx.Err(); err != nil {
			return err
		}
		band := image.Rect(0, top, size.X, min(top+bandHeight, size.Y))
		if err := png.Add(drawView(painter, zoom, band)); err != nil {
			return fmt.Errorf("writing the picture: %w", err)
		}
		if o.Progress != nil {
			o.Progress(band.Max.Y, size.Y)
		}
	}
	if err := png.Finish(); err != nil {
		return fmt.Errorf("writing the picture: %w", err)
	}
	return nil
}

// layOut finds the zoom that puts the frame's top left corner, once turned, at
// pixel (0,0), and the size of the picture.
func (o PictureOptions) layOut(scene Scene) (Zoom, image.Point, error) {
	s := scene.Atlas.Sheet()
	s.Frame = cmp.Or(scene.Crop, s.Frame)
	frame := Zoom{Scale: 1, Turn: o.Turn}.plane().ToBox(s.Frame)
	shape := frame.Size().Y / frame.Size().X
	width := float64(o.Width)
	if o.Width == 0 {
		width = math.Floor(min(max(defaultWidth, leastSide/shape+1), mostSide/shape, mostSide))
	}
	height := math.Round(width * shape)
	if !(min(width, height) >= leastSide && max(width, height) <= mostSide) {
		return Zoom{}, image.Point{}, fmt.Errorf(
			"the picture would be %.0f by %.0f pixels, and each side must be from %d to %d: choose another width",
			width, height, leastSide, mostSide)
	}
	corners := [4]orb.Point{s.Frame.LeftTop(), s.Frame.Min, s.Frame.RightBottom(), s.Frame.Max}
	zoom := Zoom{Origin: corners[o.Turn&3], Scale: width / frame.Size().X, Turn: o.Turn}
	zoom.Ink = pictureInk(math.Sqrt(width*height), zoom.Scale*s.Grid.Size)
	return zoom, image.Pt(int(width), int(height)), nil
}

// pictureInk spends more pixels partly on finer lines and partly on more detail.
// Where hexes are tiny it spends them all on detail, so that a continent's lesser
// sites appear.
func pictureInk(side, hexPixels float64) float64 {
	const screenSide, roomyHex, mostInk = 1050, 36, 8
	return min(max(1, min(math.Pow(side/screenSide, 0.8), hexPixels/roomyHex)), mostInk)
}
