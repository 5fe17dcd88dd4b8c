package render

import (
	"image"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/furniture"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/paint"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/themes"
)

// Arranged is the furniture of the scene's sheet, with a place Kept for each piece that shows and had none: the one that it has at a zoom.
func (s Scene) Arranged(zoom Zoom) atlas.Furniture {
	return furniture.Arrange(stage.New(s.staged(), zoom.plane())).Furniture
}

// A Piece is the title, the legend, the scale bar or the compass, as one view has it.
type Piece struct {
	Name atlas.Furnishing
	// Box is in the pixels of the zoom.
	Box image.Rectangle
	// Picture is as large as Box, and must not be changed.
	Picture func() *image.RGBA

	room plane.Box
	zoom plane.Zoom
}

// PlaceAfter is the place, as atlas.Placing has it, to which a drag between two points of the map takes the piece. It stops at the border.
func (p Piece) PlaceAfter(from, to orb.Point) orb.Point {
	// The middle of the corner pixel is safe from rounding.
	corner := plane.PointOf(p.Box.Min).Add(plane.XY(0.5, 0.5)).Add(p.zoom.ToPixel(to).Sub(p.zoom.ToPixel(from)))
	gone, free := corner.Sub(p.room.Min), p.room.Size().Sub(plane.PointOf(p.Box.Size()))
	share := func(gone, free float64) float64 { return min(max(gone/max(free, 1), 0), 1) }
	rounded := func(share float64) float64 { return math.Round(share*1e5) / 1e5 }
	return orb.Point{rounded(share(gone.X, free.X)), rounded(1 - share(gone.Y, free.Y))}
}

// BoxAt is the box that the piece would have at a place.
func (p Piece) BoxAt(place orb.Point) image.Rectangle {
	corner := furniture.Fit(p.room, plane.PointOf(p.Box.Size()), place).Min.Pixel()
	return p.Box.Add(corner.Sub(p.Box.Min))
}

// A PieceFinder finds the furniture of views. It remembers the last, so it may be asked at each move of the pointer.
// The zero value is ready for one goroutine to use.
type PieceFinder struct {
	shaper   letter.Shaper
	swatches paint.Cache
	view     furnishedView
	markers  []Marker
	pieces   []Piece
}

// A furnishedView is, with the markers, all that furniture depends on.
type furnishedView struct {
	atlas, marks      *atlas.Atlas
	zoom              Zoom
	theme             *themes.Theme
	style             Style
	hidden            atlas.Layers
	crop              orb.Bound
	furniture, legend bool
}

// Pieces lists a view's furniture from back to front, just as Show and Draw place it.
func (f *PieceFinder) Pieces(scene Scene, zoom Zoom) []Piece {
	view := furnishedView{scene.Atlas, scene.Marks, zoom, scene.Theme, scene.Style, scene.Hidden, scene.Crop, scene.Furniture, scene.Legend}
	if view == f.view && slices.Equal(scene.Markers, f.markers) {
		return f.pieces
	}
	f.view, f.markers, f.pieces = view, scene.Markers, nil
	furnished := furniture.New(stage.New(scene.staged(), zoom.plane()), &f.shaper, func(swatch *stage.Stage) *image.RGBA {
		return f.swatches.Painter(swatch).Paint(swatch.Frame.Rounded()).Image
	})
	for _, p := range furnished.Pieces() {
		f.pieces = append(f.pieces, Piece{p.Name, p.Box, p.Sprite, p.Room, zoom.plane()})
	}
	return f.pieces
}
