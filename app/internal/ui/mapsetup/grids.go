package mapsetup

import (
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// A GridShape is a shape of cell, and which way up it is.
type GridShape struct {
	Shape  hex.Shape
	Pointy bool
}

// GridShapes lists the choices, with no grid last.
func GridShapes() []GridShape {
	return []GridShape{{hex.Hexes, false}, {hex.Hexes, true}, {hex.Squares, false}, {hex.None, false}}
}

// String is the label of the choice.
func (g GridShape) String() string {
	return map[GridShape]string{{hex.Hexes, false}: "Flat tops", {hex.Hexes, true}: "Pointy tops", {hex.Squares, false}: "Squares", {hex.None, false}: "No grid"}[g]
}

// SetGrid changes the open map's grid, and shows it.
func SetGrid(shell kit.Shell, g GridShape) {
	shell.Display().Hexes = true
	shell.Desk().Maps.ChangeSheet("change the grid", func(s *atlas.Sheet) {
		*s = s.WithShape(g.Shape)
		s.Grid.Pointy = g.Pointy
	})
}
