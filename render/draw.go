package render

import (
	"image"
	"image/draw"
	"runtime"
	"sync"

	"pathcrawl/render/internal/paint"
	"pathcrawl/render/internal/tile"
)

// Draw draws a view at once, on all cores, from the same tiles as Tiles would
// show. The result's bounds start at (0,0).
func Draw(scene Scene, zoom Zoom, view image.Rectangle) *image.RGBA {
	return drawView(scene.painter(zoom), zoom, view)
}

func drawView(painter *paint.Painter, zoom Zoom, view image.Rectangle) *image.RGBA {
	img := image.NewRGBA(view.Sub(view.Min))
	squares := make(chan image.Rectangle)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for square := range squares {
				draw.Draw(img, square.Sub(view.Min), painter.Paint(square).Image, image.Point{}, draw.Src)
			}
		})
	}
	for square := range tile.Squares(zoom.plane(), view) {
		squares <- square
	}
	close(squares)
	workers.Wait()
	return img
}
