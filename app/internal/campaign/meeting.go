package campaign

import (
	"slices"

	"pathcrawl/rules"
)

// Meeting is the notes of the encounter that the log ends with, the creatures
// first. It is empty once anything but a roll from the tray has followed that.
func (c *Campaign) Meeting() []rules.Note {
	var notes []rules.Note
	for e := range c.Log.Backward() {
		switch e.Note.Kind {
		case rules.Met, rules.Soon, rules.Outside:
			notes = append(notes, e.Note)
			slices.Reverse(notes)
			return notes
		case rules.Alert, rules.Startled, rules.FreeRound, rules.BothStartled, rules.Distance, rules.Reacted, rules.Obvious, rules.Stalked:
			notes = append(notes, e.Note)
		default:
			if e.Kind != Rolled {
				return nil
			}
		}
	}
	return nil
}
