package chronicle

import (
	"fmt"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
)

// WritingWords say what a player wrote or did. They are the same for both sides.
func WritingWords(w campaign.Writing) string {
	switch {
	case w.Kind == campaign.CarrierWriting && w.Text == "":
		return "Nobody carries " + w.Name
	case w.Kind == campaign.CarrierWriting:
		return w.Text + " carries " + w.Name
	case w.Kind == campaign.OrderWriting:
		return fmt.Sprintf("%s is number %d in the marching order", w.Name, w.Number)
	case w.Kind == campaign.WatchWriting && w.Number == 0:
		return w.Name + " keeps no watch"
	case w.Kind == campaign.WatchWriting:
		return fmt.Sprintf("%s keeps watch %d", w.Name, w.Number)
	default:
		return w.Text
	}
}

// WritingFacts tell the GM what kind of writing it is, or for a note where it is, and its day: "gear, day 3".
func WritingFacts(c *campaign.Campaign, w campaign.Writing) string {
	facts := string(w.Kind)
	if w.Effect.Key != nil {
		if e, found := keys.For(c, true).Entry(*w.Effect.Key); found {
			facts = phrase.OneLine(e.Title)
		}
	}
	if w.Day > 0 {
		facts += fmt.Sprint(", day ", w.Day)
	}
	return facts
}
