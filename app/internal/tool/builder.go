package tool

import (
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// A Build is what a drag of the Room tool draws.
type Build uint8

// A drag that starts well inside a floor draws a corridor in place of any of the first three.
const (
	Box Build = iota
	Round
	Cave
	Corridor
	Stairs
)

// Builds lists those that suit a setting. In a town they are buildings, and a Corridor is one at any slant.
func Builds(setting atlas.Setting) []Build {
	if setting == atlas.TownMap {
		return []Build{Box, Round, Cave, Corridor}
	}
	return []Build{Box, Round, Cave, Corridor, Stairs}
}

// The builder draws floors and stairs with a drag, and doors with a click.
type builder struct {
	trail stroke
	at    Pointer
	plan  draughting
	// door is the one that a click would make or change.
	door atlas.Feature
}

func (b *builder) busy() bool { return b.trail.points != nil }

func (b *builder) press(d *Desk, p Pointer) {
	sheet := d.Campaign().Sheet()
	b.plan = draughting{build: d.Options.Build, grid: sheet.Grid, town: sheet.Setting == atlas.TownMap}
	if floor, ok := d.Campaign().Atlas().FloorAt(p.At); ok && !b.plan.town && b.plan.build < Corridor {
		if geo.Distance(floor.Area.NearestEdge(p.At), p.At) > sheet.Grid.Size/5 {
			b.plan.build, b.plan.winding = Corridor, b.plan.build == Cave
		}
	}
	b.move(d, p, true)
}

func (b *builder) move(d *Desk, p Pointer, down bool) {
	if b.at, b.door = p, (atlas.Feature{}); down {
		b.trail.add(p)
	}
	// The grid may not lie on the one that is printed on a bought map.
	b.plan.free = p.Free || b.plan.grid.Shape != hex.Squares || d.Campaign().Backdrop().PlayedOn()
	if c := d.Campaign(); !b.trail.dragged {
		reach := min(lineMargin*p.Pixel, c.Sheet().Grid.Size/3)
		var ok bool
		if b.door, ok = mapedit.DoorwayAt(c, p.At, reach); !ok {
			b.door, _ = mapedit.DoorFor(c, p.At, reach)
		}
	}
}

func (b *builder) release(d *Desk, p Pointer) {
	points, plan, door, preview := b.trail.upTo(p.At), b.plan, b.door, b.preview()
	dragged := b.trail.dragged
	*b = builder{}
	floor := atlas.Feature{Kind: plan.kind()}
	switch {
	case !d.mayDraw(floor):
	case !dragged:
		d.clickPlan(door, p)
	case floor.Kind == atlas.Stairs:
		d.doAside("draw stairs", preview, func(c *campaign.Campaign) (*campaign.Campaign, []atlas.ID, error) {
			next, id, err := mapedit.AddStairs(c, geo.NewLine(plan.stairs(points)...))
			return next, []atlas.ID{id}, err
		})
	default:
		d.doAside("draw a "+floor.Word(), preview, func(c *campaign.Campaign) (*campaign.Campaign, []atlas.ID, error) {
			var middle *geo.Line
			var err error
			if floor.Area, middle, err = plan.floor(points, p.Pixel, c.Sheet().Seed); err != nil {
				return nil, nil, err
			}
			next, id, err := mapedit.AddFloor(c, floor, middle)
			return next, []atlas.ID{id}, err
		})
	}
}

// clickPlan puts a door in a wall, turns one into a secret door and then an opening, or selects a floor.
func (d *Desk) clickPlan(door atlas.Feature, p Pointer) {
	now := "a secret door"
	switch {
	case door.Line == nil:
		d.SelectOnly()
		if f, ok := d.hit(p); ok {
			if d.SelectOnly(f.ID); p.Double {
				d.askName(f.ID)
			}
		}
		return
	case door.ID == 0:
		d.add("draw a door", door)
		d.SelectOnly()
		return
	case door.Kind == atlas.Opening:
		door.Kind, door.Secret, now = atlas.Door, false, "a door"
	case door.Secret:
		door.Kind, door.Secret, now = atlas.Opening, false, "an opening"
	default:
		door.Secret = true
	}
	if d.Do("make "+now, func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.Change(door) }) {
		d.SelectOnly()
		d.Tell("It is now " + now + ". Click again for the next kind")
	}
}

func (b *builder) preview() Preview {
	switch {
	case b.trail.dragged:
		return b.plan.preview(b.trail.upTo(b.at.At))
	case b.door.Line != nil:
		return Preview{Stroke: b.door.Line.Points(), Snaps: []orb.Point{b.door.Middle()}}
	default:
		return Preview{}
	}
}

func (b *builder) hint(d *Desk) string {
	switch town, build := d.Campaign().Sheet().Setting == atlas.TownMap, d.Options.Build; {
	case town && build == Corridor:
		return "Drag along the ridge of a building, at any slant. The Path tool draws streets."
	case town:
		return "Drag out a building. One with a name takes a number. The Path tool draws streets."
	case build == Stairs:
		return "Drag from the top of the stairs to their foot. Select them to make them lead to another map."
	case build == Corridor:
		return "Drag along the corridor: it gets a door at each wall. Ctrl leaves the grid."
	default:
		return "Drag out a room. Drag from inside one for a corridor. Click a wall for a door, again for a secret one."
	}
}
