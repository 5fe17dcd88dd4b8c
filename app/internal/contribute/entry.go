package contribute

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/record"
)

func writeEntry(c *campaign.Campaign, w *campaign.Writing) (*campaign.Campaign, string, error) {
	w.Effect.Line = markup.Unlinked(signed(w.Text, w))
	// The day and the hour of a private pause would give it away.
	unpaused := c.Draft()
	for i := range unpaused.Parties {
		unpaused.Parties[i].Pause = nil
	}
	next, err := record.AddEntry(unpaused, w.Effect.Line, false)
	if err != nil {
		return nil, "", err
	}
	next = next.Draft()
	next.Parties = c.Parties
	return next, "That is in the report.", nil
}

// eraseEntry empties the entry, as the GM's Delete does, so that no other moves in the log.
func eraseEntry(c *campaign.Campaign, w campaign.Writing) (*campaign.Campaign, error) {
	index := c.Log.Len()
	for e := range c.Log.Backward() {
		index--
		if e.Kind == campaign.Noted && e.Words == w.Effect.Line {
			return c.ChangeEvents([]int{index}, func(e *campaign.Event) { e.Words = "" }), nil
		}
	}
	return c, nil
}
