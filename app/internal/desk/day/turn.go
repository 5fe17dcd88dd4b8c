package day

import (
	"pathcrawl/app/internal/contribute"
	"pathcrawl/app/internal/pocket"
)

// TakeTurn plays a player's roll or spending as one of the GM's own orders, which can be undone and overruled.
// It leaves the draft, the gesture and the open map alone. The news and the error are for that player to read.
func (d *Day) TakeTurn(act pocket.Act) (news string, err error) {
	d.editor.Settle()
	c := d.editor.Campaign()
	turn, err := contribute.PlayOn(c, act, d.Manner)
	if err != nil || turn.After == c {
		return turn.News, err
	}
	partyMap := pocket.AtParty(c).Open
	d.record(givenOrder{before: c.WithOpen(partyMap), order: turn.Order, manner: turn.Manner, report: turn.Report}, turn.After.WithOpen(partyMap))
	return turn.News, nil
}

// Alarmed reports whether the last order came to an encounter or to the dark, and the GM has done nothing since.
func (d *Day) Alarmed() bool {
	report, fresh := d.Played()
	return fresh && (len(report.Encounters()) > 0 || lastTorchWentOut(report))
}
