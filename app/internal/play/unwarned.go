package play

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// SetOutUnwarned is SetOut for a plan that the players have made on their own map. Water that they do not know of is no reason
// to refuse it: the party stops at the shore. Until it comes to such a surprise, they are told the days that they expect.
func SetOutUnwarned(pl *planning.Planner, c *campaign.Campaign, p planning.Plan) (*campaign.Campaign, error) {
	if c.Sheet().Setting != atlas.RegionMap {
		return SetOut(pl, c, p)
	}
	// It sets out on the players' own legs, whose ids mean nothing in the GM's atlas. The true ground then comes as an edit would.
	p.Request.Known, p.Start, p.Goals = false, route.Place{Point: p.Start.Point}, nil
	hopeful, err := SetOut(pl, c, p)
	if err != nil {
		return nil, err
	}
	return hopeful.ChangeParty(func(party *campaign.Party) error {
		party.Journey = hopeful.Timing().Remeasured(party.Journey, party.Today)
		return nil
	})
}
