package tool

import (
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/desk"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// Grid drags the grid over the map, or picks a cell to number.
const Grid Name = "Grid"

func gridSpec() Spec {
	return Spec{
		Name: Grid, Key: "I",
		icon:       `<path d="M5 4h5l2.5 4.3-2.5 4.3H5L2.5 8.3zM12.5 8.3h5l2.5 4.3-2.5 4.4h-5L10 12.6M5 12.6L2.5 17 5 21.3h5l2.5-4.3" stroke="#9c8768"/>`,
		hint:       "Click a hex to give it a number, such as a module's. Drag to move the grid: nothing drawn moves.",
		Traits:     OpensHexes | NamesNothing,
		Controls:   GridBar,
		newGesture: func() gesture { return &gridGesture{} },
	}
}

type gridGesture struct {
	drag stroke
	// grid is the grid as it was at the press.
	grid hex.Grid
	at   orb.Point
}

func (g *gridGesture) busy() bool { return g.drag.points != nil }

func (g *gridGesture) press(tb *Toolbox, p Pointer) {
	g.grid = tb.Desk.Campaign().Sheet().Grid
	g.move(tb, p, true)
}

func (g *gridGesture) move(_ *Toolbox, p Pointer, down bool) {
	if down {
		g.drag.add(p)
		g.at = p.At
	}
}

func (g *gridGesture) moved() hex.Grid {
	grid, from := g.grid, g.drag.points[0]
	grid.Origin = geo.Round(orb.Point{grid.Origin[0] + g.at[0] - from[0], grid.Origin[1] + g.at[1] - from[1]})
	return grid
}

func (g *gridGesture) release(tb *Toolbox, _ Pointer) {
	if g.drag.dragged && g.at != g.drag.points[0] {
		tb.Desk.Maps.ChangeSheet("move the grid", func(s *atlas.Sheet) { s.Grid = g.moved() })
	}
	if !g.drag.dragged && g.grid.Shape != hex.None {
		tb.Desk.Ask(desk.NumberCell{At: g.at})
	}
	*g = gridGesture{}
}

// preview is the hex that was pressed on, where it would land.
func (g *gridGesture) preview() Preview {
	if !g.busy() {
		return Preview{}
	}
	corners := g.moved().Corners(g.grid.At(g.drag.points[0]))
	return Preview{Stroke: append(corners, corners[0])}
}
