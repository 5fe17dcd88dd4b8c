package mapview

import (
	"image"
	"image/draw"
	"slices"

	"fyne.io/fyne/v2/canvas"

	"pathcrawl/app/internal/tool"
	"pathcrawl/render"
)

// A furnitureLayer finds the furniture under the pointer, and shows a piece that is being dragged, so that no tile need follow it.
type furnitureLayer struct {
	finder  render.PieceFinder
	picture *canvas.Image
	// drags, if set, reports whether a press would take hold of a piece.
	drags func() bool
	// carried is the piece on show, and zoom the one that it was drawn for.
	carried tool.CarriedPiece
	zoom    render.Zoom
}

func newFurnitureLayer() *furnitureLayer {
	l := &furnitureLayer{picture: &canvas.Image{ScaleMode: canvas.ImageScaleFastest}}
	l.picture.Hide()
	return l
}

// DragFurnitureWhen tells the view when a press would take hold of furniture, so that the pointer can show it.
func (v *View) DragFurnitureWhen(drags func() bool) { v.furniture.drags = drags }

// ShowsFurniture reports whether any piece of furniture is in view.
func (v *View) ShowsFurniture() bool {
	return slices.ContainsFunc(v.pieces(), func(p render.Piece) bool { return p.Box.Overlaps(v.camera.Rect) })
}

func (v *View) pieces() []render.Piece {
	if v.content.Scene.Atlas == nil || !v.content.Scene.Furniture || v.camera.Rect.Empty() {
		return nil
	}
	return v.furniture.finder.Pieces(v.content.Scene, v.camera.Zoom())
}

// pieceAt finds the furniture under a pixel of the view. It returns nil if there is none.
func (v *View) pieceAt(x, y float64) *render.Piece {
	pixel := v.camera.Rect.Min.Add(image.Pt(int(x), int(y)))
	for _, piece := range slices.Backward(v.pieces()) {
		if pixel.In(piece.Box) {
			return &piece
		}
	}
	return nil
}

// offersDrag reports whether a piece is in hand, or would be after a press at a pixel of the view.
func (v *View) offersDrag(x, y float64, pressed bool) bool {
	if pressed {
		return v.content.Preview.Furniture.Piece != nil
	}
	return v.furniture.drags != nil && v.furniture.drags() && v.pieceAt(x, y) != nil
}

func (l *furnitureLayer) draw(v *View) {
	switch carried := v.content.Preview.Furniture; {
	case carried.Piece != nil:
		if carried.Piece != l.carried.Piece {
			l.picture.Image, l.zoom = packed(carried.Picture()), v.camera.Zoom()
			defer l.picture.Refresh()
		}
		l.carried = carried
	case l.carried.Piece != nil && (v.sharp || v.content.Scene.Atlas.Sheet().Furniture[l.carried.Name].At != l.carried.Place || v.content.Scene.Style != render.Watercolour):
		// A piece that was dropped stays on show only until the tiles have it, and never over the players' view.
		l.carried = tool.CarriedPiece{}
	}
	l.picture.Hidden = l.carried.Piece == nil || l.zoom != v.camera.Zoom()
	if !l.picture.Hidden {
		v.placePicture(l.picture, l.carried.BoxAt(l.carried.Place))
	}
}

// packed is a copy of a picture whose bounds start at (0,0), as Fyne needs.
func packed(picture *image.RGBA) *image.RGBA {
	moved := image.NewRGBA(picture.Rect.Sub(picture.Rect.Min))
	draw.Draw(moved, moved.Rect, picture, picture.Rect.Min, draw.Src)
	return moved
}
