package mapedit

import (
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// AddFloor draws a room, a corridor or a building, and returns its id. A room takes the next number,
// except on a bought map, which has its own.
// Floors never overlap: a room cuts back the corridors that the players do not know, and otherwise
// the new floor gives way. A corridor has a doorway wherever its middle line meets another floor.
func AddFloor(c *campaign.Campaign, floor atlas.Feature, middle *geo.Line) (*campaign.Campaign, atlas.ID, error) {
	var err error
	var cut []atlas.Feature
	for _, other := range Touching(c, floor.Area, atlas.Kind.IsFloor) {
		if floor.Kind == atlas.Room && other.Kind == atlas.Corridor && !c.Tracing().Knows(other.ID) {
			cut = append(cut, other)
		} else if floor.Area, err = floor.Area.Difference(other.Area); err != nil {
			return nil, 0, err
		} else if floor.Area == nil {
			break
		}
	}
	parts := floorParts(c, floor)
	if len(parts) == 0 {
		return nil, 0, fmt.Errorf("there is no space for a %s there: draw it over bare ground", floor.Word())
	}
	if floor.Kind != atlas.Corridor {
		parts = []atlas.Feature{slices.MaxFunc(parts, func(a, b atlas.Feature) int { return bySize(a.Area, b.Area) })}
	}
	if floor.Kind == atlas.Room && !c.Backdrop().PlayedOn() {
		parts[0].Number = NextNumber(c)
	}
	for _, corridor := range cut {
		if c, err = cutBack(c, corridor, parts[0].Area); err != nil {
			return nil, 0, err
		}
	}
	c, ids, err := c.Add(parts...)
	for i := 0; err == nil && i < len(parts); i++ {
		parts[i].ID = ids[i]
		if c, _, err = c.Add(doorwaysFor(c, parts[i], middle)...); err == nil {
			c, _, err = c.Add(stairOpenings(c, c.Atlas().Fittings(parts[i])...)...)
		}
	}
	if err != nil {
		return nil, 0, err
	}
	return c, ids[0], nil
}

// AddStairs draws stairs along a line, with an opening in any wall that they come to from outside.
func AddStairs(c *campaign.Campaign, line *geo.Line) (*campaign.Campaign, atlas.ID, error) {
	stairs := atlas.Feature{Kind: atlas.Stairs, Line: line}
	next, ids, err := c.Add(append([]atlas.Feature{stairs}, stairOpenings(c, stairs)...)...)
	if err != nil {
		return nil, 0, err
	}
	return next, ids[0], nil
}

// stairOpenings returns the openings that are missing where stairs among the features run through rock to a wall.
func stairOpenings(c *campaign.Campaign, features ...atlas.Feature) (openings []atlas.Feature) {
	join := c.Sheet().Ranges.Join
	for _, f := range features {
		if _, onFloor := c.Atlas().FloorAt(f.Middle()); f.Kind != atlas.Stairs || onFloor {
			continue
		}
		for _, end := range [2]orb.Point{f.Line.Start(), f.Line.End()} {
			_, taken := DoorwayAt(c, end, join)
			if door, ok := DoorFor(c, end, join); ok && !taken && !f.Secret {
				openings = append(openings, door.As(atlas.Opening))
			}
		}
	}
	return openings
}

// floorParts makes a floor of each of a floor's polygons, leaving out the tiny ones.
func floorParts(c *campaign.Campaign, floor atlas.Feature) (parts []atlas.Feature) {
	for _, floor.Area = range campaign.PartsOf(floor.Area) {
		if floor.Area.Size() > math.Pow(doorWidth(c)/4, 2) {
			parts = append(parts, floor)
		}
	}
	return parts
}

// NextNumber is one more than the highest on any floor of the open map.
func NextNumber(c *campaign.Campaign) (next int) {
	for f := range c.Atlas().All() {
		next = max(next, f.Number)
	}
	return next + 1
}

// cutBack takes a room out of a corridor, with the doorways that would then stand in the middle of the room.
func cutBack(c *campaign.Campaign, corridor atlas.Feature, room *geo.Area) (*campaign.Campaign, error) {
	swallowed := slices.DeleteFunc(c.Atlas().Fittings(corridor), func(f atlas.Feature) bool {
		at := f.Middle()
		return !f.Kind.IsDoorway() || !room.Contains(at) || geo.Distance(room.NearestEdge(at), at) < c.Sheet().Ranges.Join
	})
	var err error
	if corridor.Area, err = corridor.Area.Difference(room); err != nil {
		return nil, err
	}
	parts := floorParts(c, corridor)
	if len(parts) == 0 {
		return c.WithAtlas(c.Atlas().Delete(append(IDsOf(swallowed), corridor.ID)...))
	}
	if c, _, err = divide(c, parts[0], parts[1:]...); err != nil {
		return nil, err
	}
	return c.Delete(IDsOf(swallowed)...)
}

// IDsOf lists the ids of some features.
func IDsOf(features []atlas.Feature) (ids []atlas.ID) {
	for _, f := range features {
		ids = append(ids, f.ID)
	}
	return ids
}

// doorWidth is a cell, or on a coarser grid, ten feet.
func doorWidth(c *campaign.Campaign) float64 {
	if sheet := c.Sheet(); sheet.Setting == atlas.TownMap {
		return min(sheet.Grid.Size, atlas.Feet.To(sheet.Unit, 10))
	}
	return c.Sheet().Grid.Size
}

// doorwaysFor returns the doorways that a new floor needs: where a corridor's end lies against a wall, and where its middle
// line goes through one.
func doorwaysFor(c *campaign.Campaign, floor atlas.Feature, middle *geo.Line) (doorways []atlas.Feature) {
	width := doorWidth(c)
	for _, other := range c.Atlas().Within(floor.Bound().Pad(width / 100)) {
		if !other.Kind.IsFloor() || other.ID == floor.ID || floor.Kind != atlas.Corridor && other.Kind != atlas.Corridor {
			continue
		}
		for _, wall := range sharedWalls(floor.Area, other.Area, width/1000) {
			for _, line := range gapsIn(wall, middle, width) {
				doorway := atlas.Feature{Kind: atlas.Door, Line: geo.Chain(line.Map(geo.Round)).Plain()}
				// A door would be drawn over whatever a bought map has there.
				if floor.Kind == other.Kind || len(doorway.Line.Points()) > 2 || c.Backdrop().PlayedOn() {
					doorway.Kind = atlas.Opening
				}
				if _, taken := DoorwayAt(c, doorway.Middle(), width/4); !taken {
					doorways = append(doorways, doorway)
				}
			}
		}
	}
	return doorways
}

// gapsIn returns the stretches of a wall that two floors share by which a corridor goes through it.
// With no middle line, that is all of a wall that is about as long as a corridor is wide.
func gapsIn(wall, middle *geo.Line, width float64) (gaps []*geo.Line) {
	if wall.Length() < 0.3*width {
		return nil
	}
	if wall.Length() <= 1.7*width {
		meets := middle == nil || len(middle.Crossings(wall)) > 0
		if meets || len(wall.Near(geo.NewLine(middle.Start()), 0.6*width))+len(wall.Near(geo.NewLine(middle.End()), 0.6*width)) > 0 {
			return []*geo.Line{wall}
		}
		return nil
	}
	if middle != nil {
		for _, c := range wall.Crossings(middle) {
			gaps = append(gaps, wall.Slice(c.Along-width/2, c.Along+width/2))
		}
	}
	return gaps
}

// sharedWalls returns the stretches of one area's outline that lie on another's.
func sharedWalls(a, b *geo.Area, slack float64) (walls []*geo.Line) {
	for _, ring := range a.Rings() {
		for _, other := range b.Rings() {
			spans := ring.Near(other, slack)
			if len(spans) > 1 && spans[0].From == 0 {
				// One stretch may lie across the ring's start.
				ring = ring.StartingAt((spans[0].To + spans[1].From) / 2)
				spans = ring.Near(other, slack)
			}
			for _, span := range spans {
				if span.Length() > 2*slack {
					walls = append(walls, ring.Slice(span.From+slack, span.To-slack))
				}
			}
		}
	}
	return walls
}

// DoorwayAt finds a door or an opening within reach of a point.
func DoorwayAt(c *campaign.Campaign, at orb.Point, reach float64) (atlas.Feature, bool) {
	for _, f := range c.Atlas().Within(at.Bound().Pad(reach)) {
		if f.Kind.IsDoorway() && campaign.DistanceTo(f, at) <= reach {
			return f, true
		}
	}
	return atlas.Feature{}, false
}

// DoorFor is the door that would stand in the wall nearest to a point, if one is within reach. On squares it keeps to the grid.
func DoorFor(c *campaign.Campaign, at orb.Point, reach float64) (door atlas.Feature, ok bool) {
	grid, width := c.Sheet().Grid, doorWidth(c)
	for _, f := range c.Atlas().Within(at.Bound().Pad(reach)) {
		if !f.Kind.IsFloor() {
			continue
		}
		for _, ring := range f.Area.Rings() {
			wall := ring.Plain()
			along, gap := wall.Nearest(at)
			if gap >= reach {
				continue
			}
			reach, ok = gap, true
			door = atlas.Feature{Kind: atlas.Door, Line: wall.Slice(along-width/2, along+width/2)}
			for s := range wall.Segments(wall.At(along).Bound().Pad(geo.Epsilon)) {
				if straight := geo.NewLine(s.A, s.B); straight.Length() >= width-geo.Epsilon {
					// A door does not go round a corner.
					along -= s.From
					if grid.Shape == hex.Squares {
						along, _ = straight.Nearest(grid.Centre(grid.At(at)))
					}
					along = min(max(along, width/2), straight.Length()-width/2)
					door.Line = straight.Slice(along-width/2, along+width/2)
					break
				}
			}
			door.Line = door.Line.Map(geo.Round)
		}
	}
	return door, ok
}
