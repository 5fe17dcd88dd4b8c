package contribute

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
)

// The limits on what players write. Lengths are in characters.
const (
	LongestText = 1000
	// LongestName is that of a player, a person or an item, and of an act's id.
	LongestName = 80
	// MostLines is how many of theirs one key, card or item holds.
	MostLines = 30
	// MostWritings counts those that have been struck or withdrawn too.
	MostWritings = 10_000
)

// plain is a typed text on one line, without the characters that would steer a terminal or turn the text round.
func plain(text string) string {
	return phrase.OneLine(strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Noncharacter_Code_Point) {
			return -1
		}
		return r
	}, text))
}

// signed is some words with their author's name.
func signed(words string, w *campaign.Writing) string { return words + " — " + w.By }

func checkLength(what, text string, longest int) error {
	if n := utf8.RuneCountInString(text); n > longest {
		return fmt.Errorf("%s has %d characters, and may have %d: shorten it", what, n, longest)
	}
	return nil
}

// writingOf is the writing that an act asks for, with only the fields that its kind uses.
func writingOf(c *campaign.Campaign, act pocket.Act) (w campaign.Writing, err error) {
	w = campaign.Writing{ID: act.ID, By: plain(act.By), Kind: campaign.WritingKind(act.Kind), Day: pocket.AtParty(c).Today()}
	switch w.Kind {
	case campaign.NoteWriting, campaign.EntryWriting, campaign.PersonWriting, campaign.GearWriting:
		if w.Text = plain(act.Text); w.Text == "" {
			return w, errors.New("write something first")
		}
	case campaign.CarrierWriting:
		w.Name, w.Text = act.Name, plain(act.Text)
	case campaign.OrderWriting, campaign.WatchWriting:
		w.Name, w.Number = act.Name, act.Number
	default:
		return w, fmt.Errorf("%.40q is nothing that a player can do", act.Kind)
	}
	switch {
	case w.ID == "" || w.ID != plain(w.ID) || len(w.ID) > LongestName:
		return w, fmt.Errorf("a writing needs an id of 1 to %d plain characters: load the page again", LongestName)
	case w.By == "":
		return w, errors.New("give your name first")
	case len(c.Record.Writings) >= MostWritings:
		return w, fmt.Errorf("the campaign has %d writings, which is all that it holds: ask the GM to write it", MostWritings)
	case w.Kind == campaign.NoteWriting:
		w.Spot, err = spotOf(c, act)
	}
	if err != nil {
		return w, err
	}
	if err := checkLength("your name", w.By, LongestName); err != nil {
		return w, err
	}
	return w, checkLength("that", w.Text, LongestText)
}

// spotOf is where a note is to go. It must be inside the players' frame, since the GM's may reach out to a secret.
func spotOf(c *campaign.Campaign, act pocket.Act) (*campaign.Spot, error) {
	id, found := pocket.MapIn(c, act.Map)
	if !found || c.Map(id).Unknown {
		return nil, errors.New("that is not one of your maps")
	}
	frame := views.Players(c.WithOpen(id)).Atlas.Sheet().Frame
	within := func(axis int) bool { return frame.Min[axis] <= act.At[axis] && act.At[axis] <= frame.Max[axis] }
	if !within(0) || !within(1) {
		return nil, errors.New("that is off the edge of the map: put the note inside it")
	}
	return &campaign.Spot{Map: id, At: geo.Round(act.At)}, nil
}

// checkRoom refuses one more line for a key, a card or an item that has all that it holds.
func checkRoom(what string, lines []campaign.Writing) error {
	if len(lines) >= MostLines {
		return fmt.Errorf("that %s has %d lines from players, which is all that it holds: withdraw one first", what, MostLines)
	}
	return nil
}
