package campaign

import (
	"errors"
	"fmt"
	"slices"
)

// A Writing is something that a player has put in the record. What it does is in the record's other lists, like the GM's own
// changes. The writing itself says who wrote it, and is enough to do it again after an undo, or to take it back.
type Writing struct {
	// ID is made by the player's phone, and By is the player's name.
	ID, By string
	Kind   WritingKind
	Day    int
	// Text, Name and Number are as its kind says. Spot is a note's, unless its map has been deleted.
	Text, Name string
	Number     int
	Spot       *Spot

	State WritingState
	// Effect is zero unless the writing stands.
	Effect Effect
}

// A WritingKind says what a writing does.
type WritingKind string

// The kinds of writing.
const (
	// NoteWriting adds Text to the key at Spot, and EntryWriting adds it to the report.
	NoteWriting  WritingKind = "note"
	EntryWriting WritingKind = "entry"
	// PersonWriting has Text like "Old Meg: sells eels", and GearWriting like "3 torches".
	PersonWriting WritingKind = "person"
	GearWriting   WritingKind = "gear"
	// CarrierWriting gives the item of that Name to the carrier in Text.
	CarrierWriting WritingKind = "carrier"
	// OrderWriting puts the member of that Name at place Number among the living, from 1. WatchWriting gives them watch Number.
	OrderWriting WritingKind = "order"
	WatchWriting WritingKind = "watch"
)

// A WritingState says what has become of a writing.
type WritingState string

// The states of a writing.
const (
	Stands WritingState = "stands"
	// Lapsed is for one that the GM's undo has left nothing to act on. Its words are still listed.
	Lapsed WritingState = "lapsed"
	// Struck is by the GM, and Withdrawn by its author. The players see neither.
	Struck    WritingState = "struck"
	Withdrawn WritingState = "withdrawn"
)

// An Effect is what a writing changed. It is the GM's alone.
type Effect struct {
	// Line is the one that it added to a key, a card, an item's notes or the report.
	Line string
	// Key is the place of that key. Subject names the card, the item, or the group that got the supplies.
	Key     *Place
	Subject string
	// Made is set if it, or another writing that then stood, made that card or item, or put that key's slip on the map.
	Made bool
	// Was is the carrier before, or the name that a secret card was given to make way.
	Was string
	// Number is the place or the watch before, or the mission that got the coin.
	Number int
}

// IsRemoved reports whether the writing has been struck or withdrawn.
func (w Writing) IsRemoved() bool { return w.State == Struck || w.State == Withdrawn }

// WritingWithID is the index of a writing, or -1.
func (r Record) WritingWithID(id string) int {
	return slices.IndexFunc(r.Writings, func(w Writing) bool { return w.ID == id })
}

// NotesAt lists the players' notes that stand in the key of a place.
func (r Record) NotesAt(p Place) (notes []Writing) {
	for _, w := range r.Writings {
		if w.Effect.Key != nil && *w.Effect.Key == p {
			notes = append(notes, w)
		}
	}
	return notes
}

// CheckWritings says what is wrong with the players' writings, or returns nil.
func (c *Campaign) CheckWritings() error {
	taken := map[string]bool{"": true}
	for i, w := range c.Record.Writings {
		err := c.checkWriting(w)
		if taken[w.ID] {
			err = errors.New("its id is missing, or is another's")
		}
		if err != nil {
			return fmt.Errorf("writing %d: %w", i+1, err)
		}
		taken[w.ID] = true
	}
	return nil
}

func (c *Campaign) checkWriting(w Writing) error {
	kinds := []WritingKind{NoteWriting, EntryWriting, PersonWriting, GearWriting, CarrierWriting, OrderWriting, WatchWriting}
	switch {
	case !slices.Contains(kinds, w.Kind):
		return fmt.Errorf("its kind is %q, which is not understood", w.Kind)
	case w.State != Stands && w.State != Lapsed && !w.IsRemoved():
		return fmt.Errorf("its state is %q: use stands, lapsed, struck or withdrawn", w.State)
	case w.State != Stands && w.Effect != Effect{}:
		return fmt.Errorf("it is %s, and so can have no effect", w.State)
	case w.Effect.Key != nil && c.checkSpot(w.Effect.Key.Spot, true) != nil:
		return errors.New("its key is on no map")
	case w.Spot != nil:
		return c.checkSpot(*w.Spot, true)
	default:
		return nil
	}
}

// moved is a copy of a spot or a place, once it has been moved. It is nil if there was none, or if it is not kept.
func moved[T Spot | Place](old *T, move func(*T) bool) *T {
	if old == nil {
		return nil
	}
	if now := new(*old); move(now) {
		return now
	}
	return nil
}
