package tool

import (
	"errors"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
)

// GrowFrame widens the frame to hold a draft that was refused for leaving it.
func (d *Desk) GrowFrame() {
	if outside, ok := errors.AsType[*route.FrameError](d.PlanProblem()); ok {
		d.Do("grow the frame", func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.GrowFrame(outside.Need) })
	}
}

// ChangeSheet makes one step of a change to the map's name or grid.
func (d *Desk) ChangeSheet(name string, change func(*atlas.Sheet)) {
	d.Do(name, func(c *campaign.Campaign) (*campaign.Campaign, error) {
		sheet := c.Sheet()
		if change(&sheet); d.GridLocked && sheet.Grid != c.Sheet().Grid {
			return nil, errors.New("the hexes are locked: unlock them under Layers")
		}
		if old := c.Sheet(); sheet.Grid.Size != old.Grid.Size || sheet.Grid.Pointy != old.Grid.Pointy {
			sheet.Grid = old.WithCells(sheet.Grid).Grid
		}
		return c.WithSheet(sheet)
	})
}

// TakeNumbering returns, once, a point in a cell whose number the GM should now be asked for.
func (d *Desk) TakeNumbering() (at orb.Point, ok bool) {
	g, inHand := d.tool.(*gridder)
	if !inHand || !g.clicked {
		return orb.Point{}, false
	}
	g.clicked = false
	return g.at, true
}

// The gridder drags the grid over the map, or picks a cell to number.
type gridder struct {
	trail stroke
	grid  hex.Grid
	at    orb.Point
	// clicked is set if the last press, which was at that point, was no drag.
	clicked bool
}

func (g *gridder) busy() bool { return g.trail.points != nil }

func (g *gridder) press(d *Desk, p Pointer) {
	g.grid = d.Campaign().Sheet().Grid
	g.move(d, p, true)
}

func (g *gridder) move(_ *Desk, p Pointer, down bool) {
	if down {
		g.trail.add(p)
		g.at = p.At
	}
}

func (g *gridder) moved() hex.Grid {
	grid, from := g.grid, g.trail.points[0]
	grid.Origin = geo.Round(orb.Point{grid.Origin[0] + g.at[0] - from[0], grid.Origin[1] + g.at[1] - from[1]})
	return grid
}

func (g *gridder) release(d *Desk, _ Pointer) {
	if g.trail.dragged && g.at != g.trail.points[0] {
		d.ChangeSheet("move the grid", func(s *atlas.Sheet) { s.Grid = g.moved() })
	}
	*g = gridder{at: g.at, clicked: g.busy() && !g.trail.dragged && g.grid.Shape != hex.None}
}

// preview is the hex that was taken hold of, where it would land.
func (g *gridder) preview() Preview {
	if !g.busy() {
		return Preview{}
	}
	corners := g.moved().Corners(g.grid.At(g.trail.points[0]))
	return Preview{Stroke: append(corners, corners[0])}
}

func (g *gridder) hint(*Desk) string {
	return "Click a hex to give it a number, such as a module's. Drag to move the grid: nothing drawn moves."
}
