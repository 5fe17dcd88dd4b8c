package record

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
)

// AddEntry writes a line into the report, where the party is. In a line for the players, anyone who is named appears in the mission.
func AddEntry(c *campaign.Campaign, line string, forGM bool) (*campaign.Campaign, error) {
	e := c.NewEvent(campaign.Noted, campaign.Everyone)
	if e.Words = phrase.OneLine(line); e.Words == "" {
		return c, nil
	}
	next := c.Draft()
	if forGM {
		e.Audience, e.At = campaign.GMOnly, c.PartyInPlay().At
	}
	if next.Log = c.Log.With(e); forGM || c.Mission() == 0 {
		return next, nil
	}
	text := atlas.Identity(e.Words)
	return next.ChangeRecord(func(r *campaign.Record) error {
		for i, p := range r.People {
			if !p.Secret && mentions(text, atlas.Identity(p.Name)) {
				r.People[i] = p.In(c.Mission())
			}
		}
		return nil
	})
}
