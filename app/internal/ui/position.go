package ui

import (
	"fyne.io/fyne/v2"
	"github.com/paulmach/orb"
)

// PositionOf is where a point of the map lies in the view. The window tests know the map by this method.
func (v *mapView) PositionOf(p orb.Point) fyne.Position { return v.positionOf(p) }
