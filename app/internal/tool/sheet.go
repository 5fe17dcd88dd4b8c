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

// Renumbered is the notice for a frame that has grown to the north or west.
const Renumbered = "The frame has grown. No hex has moved, but they have new numbers"

// GrowFrame widens the frame to hold a draft that was refused for leaving it.
func (d *Desk) GrowFrame() {
	if outside, ok := errors.AsType[*route.FrameError](d.PlanProblem()); ok {
		d.GrowFrameTo(outside.Need)
	}
}

// GrowFrameTo widens the frame to hold a box, and says if that renumbered the hexes.
func (d *Desk) GrowFrameTo(hold orb.Bound) {
	var renumbered bool
	if d.Do("grow the frame", func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, renumbered, err = c.GrowFrame(hold)
		return next, err
	}) && renumbered {
		d.Tell(Renumbered)
	}
}

// ChangeSheet makes one step of a change to the map's name or grid.
func (d *Desk) ChangeSheet(name string, change func(*atlas.Sheet)) {
	d.Do(name, func(c *campaign.Campaign) (*campaign.Campaign, error) {
		sheet := c.Sheet()
		if change(&sheet); d.GridLocked && sheet.Grid != c.Sheet().Grid {
			return nil, errors.New("the hexes are locked: unlock them under Layers")
		}
		return c.WithSheet(sheet)
	})
}

// The gridder drags the grid over the map.
type gridder struct {
	trail stroke
	grid  hex.Grid
	at    orb.Point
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
	*g = gridder{}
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
	return "Drag to move the grid, or set its size above. It is only a ruler: nothing drawn moves."
}
