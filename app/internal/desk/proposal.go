package desk

import (
	"errors"
	"slices"

	"github.com/paulmach/orb/planar"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/pocket"
)

// TakeRoute sets the group at the start of a route that the players propose out on it, as one undo step, and turns to its map.
// It is planned on their map alone, and the days that follow walk it over the true ground.
func (d *Desk) TakeRoute(proposed pocket.Route) bool {
	d.tools.CancelGesture()
	taken := d.ChangeGroups("take the players' route", func(c *campaign.Campaign) (*campaign.Campaign, error) {
		c, err := atStartOf(c, proposed)
		if err != nil {
			return nil, err
		}
		if _, waiting := play.Wanted(c); waiting {
			return nil, errors.New("the day is waiting for a roll: take the route after that")
		}
		plan, err := d.planner.Plan(c, planning.Request{Route: proposed.Words, Known: true})
		if err != nil {
			return nil, err
		}
		return play.SetOutUnwarned(&d.planner, c, plan)
	})
	if taken {
		d.tools.StopMeasuring()
	}
	return taken
}

// atStartOf is the campaign open at a route's map, with the group that stands at its start active, and any private pause ended.
func atStartOf(c *campaign.Campaign, proposed pocket.Route) (*campaign.Campaign, error) {
	open, known := pocket.MapIn(c, proposed.Map)
	if !known || len(proposed.Legs) == 0 || len(proposed.Legs[0].Line) == 0 {
		return nil, errors.New("that route is on no map that the players have now")
	}
	c = c.WithOpen(open)
	// The players' copy of a point is rounded.
	start, near := proposed.Legs[0].Line[0], c.Sheet().Grid.Size/100
	groups, active := c.Groups()
	if active >= 0 {
		groups = slices.Insert(groups, 0, active)
	}
	for _, group := range groups {
		stopped := play.StopAtPause(c.WithActive(group))
		if planar.Distance(stopped.Parties[group].Believed(), start) <= near {
			return stopped, nil
		}
	}
	return nil, errors.New("the party has moved since that route was planned: show the players where it is, and ask for another")
}
