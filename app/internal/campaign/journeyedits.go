package campaign

import (
	"pathcrawl/app/internal/travel"
	"pathcrawl/geo/atlas"
)

// HeedingGround is the campaign with every journey measured against the map as it is.
func (c *Campaign) HeedingGround() *Campaign {
	for i := range c.Parties {
		c = c.heed(i)
	}
	return c
}

// heedingEdits is HeedingGround for the journeys that the changes since an older atlas of the open map can bear on.
func (c *Campaign) heedingEdits(old *atlas.Atlas) *Campaign {
	for i, party := range c.Parties {
		if party.Journey == nil || party.Map != c.Open {
			continue
		}
		for change := range c.Atlas().Since(old) {
			if join := c.Sheet().Ranges.Join; party.Journey.Passes(change.Old, join) || party.Journey.Passes(change.New, join) {
				c = c.heed(i)
				break
			}
		}
	}
	return c
}

// heed measures one party's journey again.
func (c *Campaign) heed(index int) *Campaign {
	party := c.Parties[index]
	if party.Journey == nil {
		return c
	}
	timing := travel.Timing{Rules: c.Rules, Mobility: party.Mobility, Tracing: c.Map(party.Map).Tracing, Count: c.Count}
	j := timing.Remeasured(party.Journey, party.Today)
	if j == party.Journey {
		return c
	}
	next := c.Draft()
	next.Parties[index].Journey = j
	return next
}
