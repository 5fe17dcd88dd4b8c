package route

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// floorExits lists the doorways and stairs of the floor that a point is on.
func (p *planner) floorExits(at orb.Point) (exits []Exit) {
	floor, indoors := p.atlas.FloorAt(at)
	if !indoors {
		return nil
	}
	for _, by := range p.passages(floor) {
		first := Lead{Ways: []atlas.Feature{by}}
		first.To, first.End = p.beyond(by, floor)
		exit := Exit{By: by, Bearing: sideOfFloor(floor, by), Leads: []Lead{first}}
		// A corridor is only the way to the rooms that open off it.
		for i := 0; i < len(exit.Leads) && len(exit.Leads) < mostLeads; i++ {
			through := exit.Leads[i]
			if through.To.Kind != atlas.Corridor {
				continue
			}
			for _, next := range p.passages(through.To) {
				to, _ := p.beyond(next, through.To)
				if to.ID != 0 && to.ID != floor.ID && !slices.ContainsFunc(exit.Leads, func(l Lead) bool { return l.To.ID == to.ID }) {
					exit.Leads = append(exit.Leads, Lead{To: to, Ways: append(slices.Clip(through.Ways), next)})
				}
			}
		}
		exits = append(exits, exit)
	}
	return exits
}

// passages are a floor's doorways, and the stairs that lie in it or lead to it.
func (p *planner) passages(floor atlas.Feature) []atlas.Feature {
	fittings := p.atlas.Fittings(floor)
	return slices.DeleteFunc(p.atlas.Within(floor.Bound().Pad(p.sheet.Grid.Size)), func(f atlas.Feature) bool {
		if f.Kind == atlas.Stairs {
			if top, foot := p.landings(f); top != nil && top.floor == floor.ID || foot != nil && foot.floor == floor.ID {
				return false
			}
		}
		return !f.Kind.IsDoorway() && f.Kind != atlas.Stairs || !slices.ContainsFunc(fittings, func(own atlas.Feature) bool { return own.ID == f.ID })
	})
}

// beyond is the floor on the far side of a doorway or stairs. Stairs to no other floor are a place in themselves.
func (p *planner) beyond(by, floor atlas.Feature) (atlas.Feature, End) {
	var sides []*floorPoint
	if by.Kind == atlas.Stairs {
		sides = linkFloors(p.landings(by))
	} else {
		sides = p.doorwaySides(by)
	}
	for _, side := range sides {
		if side.floor != floor.ID {
			other, _ := p.atlas.Get(side.floor)
			return other, ""
		}
	}
	switch {
	case by.Kind == atlas.Stairs:
		return by, ""
	case p.sheet.Setting != atlas.DungeonMap:
		return atlas.Feature{}, Outside
	default:
		return atlas.Feature{}, DeadEnd
	}
}

// sideOfFloor is the way that a doorway faces out of a floor, or where in the floor stairs are.
func sideOfFloor(floor, by atlas.Feature) string {
	middle := by.Middle()
	if by.Kind == atlas.Stairs {
		return Bearing(floor.Spot(), middle)
	}
	a, b := by.Line.Start(), by.Line.End()
	across := orb.Point{a[1] - b[1], b[0] - a[0]}
	one, other := ahead(middle, across, 0.1), ahead(middle, across, -0.1)
	outside := func(at orb.Point) float64 {
		distance := geo.Distance(at, floor.Area.NearestEdge(at))
		if floor.Area.Covers(at) {
			return -distance
		}
		return distance
	}
	if outside(one) > outside(other) {
		return Bearing(other, one)
	}
	return Bearing(one, other)
}
