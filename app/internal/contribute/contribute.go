// Package contribute does what the players ask from their phones, and keeps what they write through the GM's undo.
// No answer of its differs by anything that they do not know. It knows nothing of servers.
package contribute

import (
	"errors"
	"fmt"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/pocket"
)

// A kind is how one kind of writing takes effect, and how that is taken back.
// Both are given the campaign open at the party's map.
type kind struct {
	// apply fills in the writing's Effect, and gives the news for its author.
	apply func(*campaign.Campaign, *campaign.Writing) (next *campaign.Campaign, news string, err error)
	// revert leaves alone whatever has been changed since.
	revert func(*campaign.Campaign, campaign.Writing) (*campaign.Campaign, error)
}

func kinds() map[campaign.WritingKind]kind {
	return map[campaign.WritingKind]kind{
		campaign.NoteWriting:    {writeNote, eraseNote},
		campaign.EntryWriting:   {writeEntry, eraseEntry},
		campaign.PersonWriting:  {meetPerson, forgetPerson},
		campaign.GearWriting:    {stowGear, unstowGear},
		campaign.CarrierWriting: {handGear, handBack},
		campaign.OrderWriting:   {moveMember, moveBack},
		campaign.WatchWriting:   {setWatch, resetWatch},
	}
}

// Do does a player's act. The news and the error are for that player to read. The manner is how a day goes on after their dice.
// An act that has been done already gives the same campaign.
func Do(c *campaign.Campaign, act pocket.Act, manner play.Manner) (next *campaign.Campaign, news string, err error) {
	switch {
	case IsOfTheDay(act):
		turn, err := PlayOn(c, act, manner)
		return turn.After, turn.News, err
	case act.Kind == pocket.Withdraw:
		return withdraw(c, act)
	}
	if i := c.Record.WritingWithID(act.ID); i >= 0 {
		if c.Record.Writings[i].By != plain(act.By) {
			return nil, "", errors.New("another writing has that id: send it again")
		}
		return c, "That has been written already.", nil
	}
	w, err := writingOf(c, act)
	if err != nil {
		return nil, "", err
	}
	return add(c, w)
}

// add has a writing take effect, and lists it.
func add(c *campaign.Campaign, w campaign.Writing) (*campaign.Campaign, string, error) {
	w.State, w.Effect = campaign.Stands, campaign.Effect{}
	next, news, err := kinds()[w.Kind].apply(pocket.AtParty(c), &w)
	if err != nil {
		return nil, "", err
	}
	return listed(next.WithOpen(c.Open), w), news, nil
}

// listed is the campaign with one more writing at the end of its list.
func listed(c *campaign.Campaign, w campaign.Writing) *campaign.Campaign {
	next := c.Draft()
	next.Record.Writings = append(slices.Clip(c.Record.Writings), w)
	return next
}

func withdraw(c *campaign.Campaign, act pocket.Act) (*campaign.Campaign, string, error) {
	i := c.Record.WritingWithID(act.Name)
	if i < 0 || c.Record.Writings[i].By != plain(act.By) {
		return nil, "", errors.New("you can withdraw only what you wrote yourself")
	}
	return removed(c, i, campaign.Withdrawn), "That is withdrawn.", nil
}

// Strike takes a writing from the players, and takes back as much of its effect as nobody has changed since.
func Strike(c *campaign.Campaign, id string) (*campaign.Campaign, error) {
	i := c.Record.WritingWithID(id)
	if i < 0 {
		return nil, fmt.Errorf("no writing has the id %q", id)
	}
	return removed(c, i, campaign.Struck), nil
}

// removed is the campaign with a writing struck or withdrawn. One that is withdrawn stays so.
func removed(c *campaign.Campaign, index int, state campaign.WritingState) *campaign.Campaign {
	w := c.Record.Writings[index]
	if w.State == state || w.State == campaign.Withdrawn {
		return c
	}
	next := c.Draft()
	next.Record.Writings = slices.Clone(c.Record.Writings)
	next.Record.Writings[index].State, next.Record.Writings[index].Effect = state, campaign.Effect{}
	if w.State != campaign.Stands {
		return next
	}
	reverted, err := kinds()[w.Kind].revert(pocket.AtParty(next), w)
	if err != nil {
		// What it acted on has gone, or has no room for what it took.
		return next
	}
	return reverted.WithOpen(c.Open)
}
