package mapview

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"pathcrawl/render"
)

// A TileLayer shows tiles. It moves what it has and uploads only what is new:
// refreshing a container would upload every tile again.
type TileLayer struct {
	Object *fyne.Container
	shown  map[*image.RGBA]*canvas.Image
	// spare pictures are used again, because Fyne keeps a dropped one's texture for a minute.
	spare        []*canvas.Image
	translucency float64
}

// NewTileLayer makes an empty layer. A translucency of 0 is opaque.
func NewTileLayer(translucency float64) *TileLayer {
	return &TileLayer{Object: container.NewWithoutLayout(), translucency: translucency}
}

// Show lays tiles out for a view that starts at a pixel of the renderer's plane.
func (l *TileLayer) Show(tiles []render.Tile, corner image.Point, density float64) {
	shown := make(map[*image.RGBA]*canvas.Image, len(tiles))
	for _, t := range tiles {
		if picture := l.shown[t.Image]; picture != nil {
			shown[t.Image] = picture
			delete(l.shown, t.Image)
		}
	}
	for _, picture := range l.shown {
		l.spare = append(l.spare, picture)
	}
	objects := make([]fyne.CanvasObject, len(tiles))
	var fresh []*canvas.Image
	for i, t := range tiles {
		picture := shown[t.Image]
		if picture == nil {
			picture = l.sparePicture()
			picture.Image, shown[t.Image], fresh = t.Image, picture, append(fresh, picture)
		}
		placePicture(picture, t.At.Sub(corner), density)
		picture.Translucency, objects[i] = l.translucency, picture
	}
	l.shown, l.Object.Objects = shown, objects
	for _, picture := range fresh {
		picture.Refresh()
	}
}

// Fade takes effect in the next frame, and uploads nothing.
func (l *TileLayer) Fade(translucency float64) {
	l.translucency = translucency
	for _, picture := range l.shown {
		picture.Translucency = translucency
	}
}

func (l *TileLayer) sparePicture() *canvas.Image {
	if last := len(l.spare) - 1; last >= 0 {
		picture := l.spare[last]
		l.spare = l.spare[:last]
		return picture
	}
	return &canvas.Image{ScaleMode: canvas.ImageScaleFastest}
}

// placePicture puts a picture over some of the screen's pixels.
func placePicture(picture *canvas.Image, at image.Rectangle, density float64) {
	d := float32(density)
	picture.Move(fyne.NewPos(float32(at.Min.X)/d, float32(at.Min.Y)/d))
	if size := fyne.NewSize(float32(at.Dx())/d, float32(at.Dy())/d); size != picture.Size() {
		picture.Resize(size)
	}
}
