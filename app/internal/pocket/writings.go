package pocket

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
)

// WritingsIn lists what the players have written and nobody has struck, the oldest first.
func WritingsIn(c *campaign.Campaign) []Writing {
	writings := []Writing{}
	for _, w := range c.Record.Writings {
		if !w.IsRemoved() {
			writings = append(writings, Writing{ID: w.ID, By: w.By, Kind: ActKind(w.Kind), Day: w.Day, Words: chronicle.WritingWords(w)})
		}
	}
	return writings
}
