package edit

import (
	"errors"
	"fmt"

	"pathcrawl/geo/atlas"
)

// Layers says which parts of a map the GM has put out of reach.
type Layers struct {
	// Hidden layers are not shown, and neither they nor Locked ones can be changed.
	Hidden, Locked atlas.Layers
	GridLocked     bool
}

// ErrNamesLocked refuses a change to a name.
var ErrNamesLocked = errors.New("the names are locked: unlock them under Layers")

// NamesLocked reports whether names can be neither changed nor moved.
func (l Layers) NamesLocked() bool { return l.Locked.Has(atlas.Names) }

// Frozen reports whether a feature cannot be selected or changed: its layer is hidden
// or locked, or it is a bought map, which only the Picture tool changes.
func (l Layers) Frozen(f atlas.Feature) bool {
	return (l.Hidden | l.Locked).Has(f.Layer()) || f.Kind == atlas.Picture
}

// PrepareLayer shows the layer that a feature is about to be drawn on. If the layer
// is locked, it gives notice and returns false.
func (e *Editor) PrepareLayer(f atlas.Feature) bool {
	if e.Layers.Locked.Has(f.Layer()) {
		e.Refuse(fmt.Errorf("the layer for the %s is locked: unlock it under Layers", f.Word()))
		return false
	}
	e.Layers.Hidden &^= f.Layer()
	return true
}
