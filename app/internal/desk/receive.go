package desk

import (
	"errors"
	"fmt"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/contribute"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/pocket"
)

// Receive does a player's act, and disturbs nothing that the GM is doing. The news and the error are for that player to read.
// A roll or a spending is an undo step, played in Day.Manner. A writing is none.
func (d *Desk) Receive(act pocket.Act) (news string, err error) {
	if contribute.IsOfTheDay(act) {
		return d.Day.TakeTurn(act)
	}
	before := d.Campaign()
	next, news, err := contribute.Do(before, act, d.Day.Manner)
	if err != nil || next == before {
		return news, err
	}
	if d.Admit(next) != nil {
		return "", errors.New("the campaign is too large to take any more: tell the GM")
	}
	if n := d.Notice(); !n.Problem && !n.Secret && !d.Day.Alarmed() {
		d.Announce(noticeOf(next, act))
	}
	return news, nil
}

// noticeOf tells the GM of a writing that has come, or that has been withdrawn.
func noticeOf(c *campaign.Campaign, act pocket.Act) edit.Notice {
	id, did := act.ID, "wrote"
	if act.Kind == pocket.Withdraw {
		id, did = act.Name, "withdrew"
	}
	w := c.Record.Writings[c.Record.WritingWithID(id)]
	if w.Kind == campaign.PersonWriting && w.Effect.Was != "" {
		return edit.Notice{Text: fmt.Sprintf("%s made a card for %s. Your secret one is now %s", w.By, w.Effect.Subject, w.Effect.Was), Secret: true}
	}
	const longest = 70
	words := []rune(phrase.OneLine(chronicle.WritingWords(w)))
	if len(words) > longest {
		words = append(words[:longest], '…')
	}
	return edit.Notice{Text: fmt.Sprintf("%s %s: %s", w.By, did, string(words))}
}
