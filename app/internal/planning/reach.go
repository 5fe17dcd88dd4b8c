package planning

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
)

// A Reach is how far the party can get by the evening of each of its next days.
type Reach [3][]*geo.Line

// Reach works out how far the party can get, from where it believes that it
// is. The first day is what is left of today, if any is. Of the request, only the
// choice of ways and the boat count.
func (pl *Planner) Reach(c *campaign.Campaign, r Request) (reach Reach) {
	party, placed := c.Party()
	if !placed {
		return reach
	}
	a, network, options := c.Atlas(), &pl.Gm, c.Timing().RouteOptions()
	options.Boat = r.Boat || pl.Afloat(c)
	options.Mooring = party.MooredAt()
	if r.Known {
		a, network = r.atlasIn(c), &pl.players
	} else if r.KnownWays {
		options.Choosing = pl.known.of(c.Tracing())
	}
	left := marchLeft(c)
	copy(reach[:], network.Reach(a, party.Believed(), []float64{left, left + 1, left + 2}, options))
	return reach
}

// marchLeft is what is left of the party's march today, or if nothing is, all of tomorrow's.
func marchLeft(c *campaign.Campaign) float64 {
	party, _ := c.Party()
	if left := party.Today.Left(c.Rules); c.Rules.WholeDays(left) > 0 {
		return left
	}
	return 1
}
