package chronicle

import (
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/rules"
)

// Meeting is the notes of the encounter that the log ends with, the creatures
// first. It is empty once anything but a roll from the tray or a note has followed that.
func Meeting(c *campaign.Campaign) []rules.Note {
	var notes []rules.Note
	for e := range c.Log.Backward() {
		switch kind := e.Note.Kind; {
		case kind == rules.Met || kind == rules.Soon || kind == rules.Outside:
			notes = append(notes, e.Note)
			slices.Reverse(notes)
			return notes
		case kind == rules.Greeted:
			// The note of the reaction has the same dice.
		case slices.Contains(meetingKinds(), kind):
			notes = append(notes, e.Note)
		case e.Kind != campaign.Rolled && e.Kind != campaign.Noted:
			return nil
		}
	}
	return nil
}

// meetingKinds are the notes that say how an encounter begins.
func meetingKinds() []rules.NoteKind {
	return []rules.NoteKind{rules.Alert, rules.Startled, rules.FreeRound, rules.BothStartled, rules.Distance, rules.Greeted, rules.Reacted, rules.Obvious, rules.Stalked}
}
