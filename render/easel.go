package render

import (
	"image"
	"image/color"

	"pathcrawl/render/internal/paint"
	"pathcrawl/render/internal/tile"
)

// An Easel draws one tile at a time, on its caller's goroutine alone. It remembers where it has placed the names of its
// latest scenes and zooms, and keeps no pictures. The zero value is ready for any number of goroutines.
type Easel struct{ easel tile.Easel }

// A Basis is all that a tile's picture depended on. It keeps the tile's scene in memory. The zero Basis is that of no picture.
type Basis = tile.Basis

// Draw draws a part of a zoom's plane just as the function Draw would. If the picture that was drawn on
// an old basis is still just the same, it draws nothing and the image is nil.
func (e *Easel) Draw(scene Scene, zoom Zoom, part image.Rectangle, old Basis) (*image.RGBA, Basis) {
	return e.easel.Draw(scene.staged(), zoom.plane(), part, old)
}

// Grounds are the colours of the scene's bare sheet, and of all that lies outside its frame.
func (s Scene) Grounds() (paper, desk color.NRGBA) {
	return s.Style.inTheme(s.Theme.In(s.Atlas.Sheet().Climate)).Paper.Alpha(1), paint.DeskColour.Alpha(1)
}
