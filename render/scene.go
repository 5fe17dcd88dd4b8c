// Package render turns an atlas into pixels: the GM's map
// and the players' tracing. The window, the players' window and export all use
// the same tiles. It draws only the atlas that it is handed, and knows nothing
// of rules, files or windows.
package render

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"
	"pathcrawl/render/internal/paint"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/theme"
	"pathcrawl/render/themes"
)

// A Style is one of a theme's manners of drawing.
type Style uint8

// The styles.
const (
	// Watercolour is the GM's map, in full colour.
	Watercolour Style = iota
	// Tracing is the players' map.
	Tracing
	// GridOnly is the hexes and their numbers alone, on a transparent ground.
	GridOnly
	// Ink is black ink on white paper, for cheap printing.
	Ink
)

// inTheme returns the one of a theme's styles that s stands for.
func (s Style) inTheme(t theme.Theme) *theme.Style {
	switch s {
	case Tracing:
		return t.Players
	case Ink, GridOnly:
		return t.Print
	default:
		return t.GM
	}
}

// A Scene is all that a picture shows.
type Scene struct {
	// Atlas is the GM's atlas or the players'.
	Atlas *atlas.Atlas
	// Marks holds the party's track and camps. It may be nil.
	Marks *atlas.Atlas
	// Party is where each party stands.
	Party []orb.Point
	// PartyNames, if it has a name for each of Party, puts them on the pennants.
	PartyNames []string
	// Markers stand for notes that are keyed to places.
	Markers []Marker
	// Theme has the Style, and is adapted to the climate of the atlas's sheet. Nil stands for the usual theme.
	Theme *themes.Theme
	Style Style
	// Hexes lays the numbered grid over the map.
	Hexes bool
	// HideNumbers leaves the hexes unnumbered.
	HideNumbers bool
	// Distances writes each path's length in hexes beside it.
	Distances bool
	// Furniture adds the title, compass, scale bar and border, as the sheet has them.
	Furniture bool
	// Legend adds a key to the symbols that the map uses, even if its sheet has none. It needs Furniture.
	Legend bool
	// Crop, if not zero, stands in for the sheet's frame: the picture, its border
	// and its furniture keep within it. The hexes keep their numbers.
	Crop orb.Bound
	// Hidden layers are drawn as if absent. Hiding Names leaves distances, hex numbers and furniture.
	Hidden atlas.Layers
	// Flow puts arrowheads along the rivers, pointing downstream.
	Flow bool
	// Backdrop is the bought map that lies under all the rest, if any.
	Backdrop backdrop.Layer
}

// A Marker is a note's number or letter, beside a place.
type Marker struct {
	At   orb.Point
	Mark string
	// GMOnly draws it in the colour of secrets.
	GMOnly bool
}

// staged is the scene as the renderer's parts take it.
func (s Scene) staged() stage.Scene {
	staged := stage.Scene{
		Atlas: s.Atlas, Marks: s.Marks, Party: s.Party, PartyNames: s.PartyNames, Style: s.Style.inTheme(s.Theme.In(s.Atlas.Sheet().Climate)),
		GridOnly: s.Style == GridOnly, Hexes: s.Hexes, Distances: s.Distances, Furniture: s.Furniture,
		HideNumbers: s.HideNumbers, Legend: s.Legend || s.Atlas.Sheet().Furniture.Has(atlas.Legend), Crop: s.Crop, Hidden: s.Hidden, Flow: s.Flow, Backdrop: s.Backdrop,
	}
	for _, m := range s.Markers {
		staged.Markers = append(staged.Markers, stage.Marker(m))
	}
	return staged
}

// painter makes a painter that shares nothing with any other.
func (s Scene) painter(z Zoom) *paint.Painter {
	return new(paint.Cache).Painter(stage.New(s.staged(), z.plane()))
}
