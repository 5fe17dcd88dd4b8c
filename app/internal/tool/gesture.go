package tool

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// A Pointer is the mouse over the map.
type Pointer struct {
	At orb.Point
	// Pixel is the size of a screen pixel in map units. Hit margins are in pixels.
	Pixel float64
	// Shift adds to a selection, or makes a route go straight. Free turns snapping off.
	Shift, Free bool
	// Double marks the second press of a double click.
	Double bool
	// On is the name under the pointer, if any. Only a press needs it.
	On PlacedName
	// OnPennant is set if the party's pennant is under it. Only a press needs it.
	OnPennant bool
	// Furniture is the piece of furniture under it, if any. Only a press needs it.
	Furniture *render.Piece
}

// A PlacedName is a feature's name as the view has placed it.
type PlacedName struct {
	Feature atlas.ID
	Middle  orb.Point
}

// A Preview is what a gesture in progress shows.
type Preview struct {
	Stroke []orb.Point
	// Width is that of the brush, in map units. A stroke of one point then shows the brush where it hovers.
	Width float64
	// Snaps are the points that the gesture has snapped to, or would.
	Snaps []orb.Point
	// Ghosts stand in for the selection while it is dragged.
	Ghosts []atlas.Feature
	// Atlas, if set, is drawn in place of the map: it has the name that is being dragged.
	Atlas *atlas.Atlas
	// Furniture has a piece if one is being dragged.
	Furniture CarriedPiece
}

// A gesture is a tool's state machine. It changes the campaign only when it ends,
// so to cancel one is just to replace it with a new one.
type gesture interface {
	press(*Toolbox, Pointer)
	// move is called with the button up or down.
	move(tb *Toolbox, p Pointer, down bool)
	release(*Toolbox, Pointer)
	// busy reports whether the gesture has begun and not yet ended.
	busy() bool
	preview() Preview
}

// A finisher is a gesture that can last over several clicks, until it is told to finish.
type finisher interface{ finish(*Toolbox) }

// A hinter is a gesture whose hint depends on the moment. It returns "" for the one in its tool's spec.
type hinter interface{ hint(*Toolbox) string }

// A picker is a gesture that picks something other than features. Delete, Rename and Esc go to it before the selection.
type picker interface {
	deletePicked(*Toolbox)
	// editPicked and dropPicked report whether anything was picked.
	editPicked(*Toolbox) bool
	dropPicked(*Toolbox) bool
}

// noGesture does nothing. A simple gesture embeds it, for the methods that it does not need.
type noGesture struct{}

func (noGesture) press(*Toolbox, Pointer) {}

func (noGesture) move(*Toolbox, Pointer, bool) {}

func (noGesture) release(*Toolbox, Pointer) {}

func (noGesture) busy() bool { return false }

func (noGesture) preview() Preview { return Preview{} }
