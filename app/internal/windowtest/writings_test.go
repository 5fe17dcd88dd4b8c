package windowtest

import (
	"testing"

	"pathcrawl/app/internal/campaign"
	wt "pathcrawl/app/internal/contribute/contributetest"
	"pathcrawl/app/internal/pocket"
)

func TestTheGMFindsWhatThePlayersWroteStrikesOneAndUndoesThat(t *testing.T) {
	simulate(t, func(g *gm) {
		c, slip := wt.Table(), wt.Line(pocket.WriteEntry, "Oops")
		torches := pocket.Act{ID: "t", By: "Bo", Kind: pocket.StowGear, Text: "3 torches"}
		g.open("campaign", wt.Done(g, c, wt.Note(c, "Wolves howl here after dark, and the well is dry.", 50, 40), slip, wt.Withdrawal(slip),
			wt.Line(pocket.MeetPerson, "Tam: rows the ferry"), torches))
		g.keys("F10")
		g.click("What the players wrote (4)")
		g.sees("Ann: person")
		g.sees("withdrawn")
		g.clickBeside("Bo: gear", "Strike")
		g.sees("struck")
		g.saved("the strike", func(c *campaign.Campaign) bool { return c.Record.Torches() == 0 && len(pocket.WritingsIn(c)) == 2 })
		g.keys("ctrl+z")
		g.saved("the undoing", func(c *campaign.Campaign) bool { return c.Record.Torches() == 3 && len(pocket.WritingsIn(c)) == 3 })
	})
}
