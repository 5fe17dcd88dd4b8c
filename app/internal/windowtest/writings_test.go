package windowtest

import (
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	wt "pathcrawl/app/internal/contribute/contributetest"
	"pathcrawl/app/internal/keys"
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
		g.sees("Oops")
		g.clickBeside("Bo: gear", "Strike")
		g.sees("struck")
		g.saved("the strike", func(c *campaign.Campaign) bool { return c.Record.Torches() == 0 && len(pocket.WritingsIn(c)) == 2 })
		g.keys("ctrl+z")
		g.saved("the undoing", func(c *campaign.Campaign) bool { return c.Record.Torches() == 3 && len(pocket.WritingsIn(c)) == 3 })
	})
}

func TestAPlayersNoteInAHexDoesNotGiveThemWhatTheGMWritesThereLater(t *testing.T) {
	simulate(t, func(g *gm) {
		c := wt.Table()
		g.open("campaign", wt.Done(g, c, wt.Note(c, "wolves", 50, 40)))
		g.keys("F10")
		g.click("Keys")
		g.click("Hex 1109")
		g.sees("The key of hex 1109")
		g.write("A cairn.")
		c = g.saved("the words", func(c *campaign.Campaign) bool { return strings.Contains(c.Record.Keys[0].Notes, "A cairn.") })
		if theirs := keys.For(c, false).Marked(0); len(theirs) != 1 || theirs[0].Notes != "wolves — Ann" {
			g.Errorf("of %q the players have %+v", c.Record.Keys[0].Notes, theirs)
		}
	})
}
