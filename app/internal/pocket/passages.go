package pocket

import (
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/entrances"
	"pathcrawl/geo/atlas"
)

// A passage is a spot at which a group has come from another map, or gone to one.
type passage struct {
	campaign.Spot
	beyond campaign.MapID
}

// passagesIn lists both ends of each way between maps that the players have taken.
func passagesIn(c *campaign.Campaign) (all []passage) {
	// arrived has where each group came into a map, until the log tells where it was before.
	arrived := map[string]campaign.Spot{}
	for e := range c.Log.Backward() {
		if !e.PlacesTheParty() && e.Kind != campaign.Placed {
			continue
		}
		here := campaign.Spot{Map: e.Map, At: e.At}
		if there, waits := arrived[e.Party]; waits && there.Map != here.Map {
			all = append(all, passage{here, there.Map}, passage{there, here.Map})
		}
		delete(arrived, e.Party)
		if e.Kind == campaign.Entered {
			arrived[e.Party] = here
		}
	}
	return all
}

// beyond is the map that a site on the open map leads to, if the players have been through it. Until then that is the GM's secret.
func beyond(c *campaign.Campaign, s site, passages []passage) (campaign.MapID, bool) {
	if len(passages) == 0 || !s.shown.IsPlace() {
		return 0, false
	}
	f, _ := c.Atlas().Get(s.source)
	to, leads := entrances.Beyond(c, f)
	reach := c.Sheet().Ranges.Join
	if f.Kind == atlas.Stairs {
		reach = c.Sheet().RumourRadius()
	}
	return to, leads && s.shown.Roughly == 0 && slices.ContainsFunc(passages, func(p passage) bool {
		return p.Map == c.Open && p.beyond == to && s.shown.Bound().Pad(reach).Contains(p.At)
	})
}
