package tool

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// A CarriedPiece is a piece of furniture that is being dragged.
type CarriedPiece struct {
	*render.Piece
	// Place is where it would be dropped.
	Place orb.Point
}

// DragsFurniture reports whether the tool in hand drags the title, the legend, the scale and the compass.
func (tb *Toolbox) DragsFurniture() bool { return tb.Has(Selects) }

// takesFurniture reports whether a press takes hold of furniture. A pennant or a handle lies over that.
func (tb *Toolbox) takesFurniture(p Pointer) bool {
	return p.Furniture != nil && tb.DragsFurniture() && !p.Shift && !p.OnPennant && gripAt(tb, p) == nil
}

// A furnitureGesture drags a piece of furniture. It stands in for the gesture of the tool in hand.
type furnitureGesture struct {
	drag    stroke
	held    Pointer
	carried CarriedPiece
	// lifted is the map without the piece.
	lifted *atlas.Atlas
}

func (g *furnitureGesture) busy() bool { return true }

func (g *furnitureGesture) press(tb *Toolbox, p Pointer) {
	g.held, g.carried.Piece = p, p.Furniture
	g.lifted = tb.Desk.Furniture.Without(p.Furniture.Name)
	g.move(tb, p, true)
}

func (g *furnitureGesture) move(_ *Toolbox, p Pointer, _ bool) {
	g.drag.add(p)
	g.carried.Place = g.carried.PlaceAfter(g.held.At, p.At)
}

func (g *furnitureGesture) release(tb *Toolbox, p Pointer) {
	tb.gesture = tb.spec.newGesture()
	if !g.drag.dragged {
		// A click is for whatever lies under the piece.
		tb.gesture.press(tb, g.held)
		tb.gesture.release(tb, p)
	} else if g.carried.BoxAt(g.carried.Place) != g.carried.Box {
		tb.Desk.Furniture.Move(g.carried.Name, g.carried.Place)
	}
}

func (g *furnitureGesture) preview() Preview {
	if !g.drag.dragged {
		return Preview{}
	}
	return Preview{Atlas: g.lifted, Furniture: g.carried}
}

func (g *furnitureGesture) hint(*Toolbox) string {
	return "Let go to put the " + g.carried.Name.String() + " there. A right click on it takes it off."
}
