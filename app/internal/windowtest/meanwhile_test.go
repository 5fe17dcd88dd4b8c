package windowtest

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	pt "pathcrawl/app/internal/campaign/playtest"
	wt "pathcrawl/app/internal/contribute/contributetest"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/store"
)

func TestTheJourneysDialogKeepsASpendingThatComesWhileItIsOpen(t *testing.T) {
	c, _ := pt.Played(t, wt.Table().WithRules(pt.NoEncounters("isla-grande")), play.Order{}, play.Manner{Pause: true, Overrules: map[int]int{0: 12, 1: 12, 2: 12}})
	simulateInRealTime(t, func(g *gm) {
		ana := g.withAPhone(c)
		ana.post("join", `"name": "Ana", "character": "Ansa"`)
		morning := ana.copy().Today.Mornings[0]
		g.do("Days and difficulty…")
		ana.post("act", fmt.Sprintf(`"act": {"id": "0123456789abcdef", "kind": "spend", "name": %q}`, morning.Offers[0].ID))
		g.click("Keep the number of days from the players")
		g.click("Change")
		party := g.saved("the change", func(c *campaign.Campaign) bool { return c.PartyInPlay().Journey.Concealed }).PartyInPlay()
		if got, want := party.Company.Members[0].Vitality, morning.Left-morning.Offers[0].Cost; got != want {
			g.Errorf("Ansa has %d vitality, want %d", got, want)
		}
	})
}

func TestAWritingThatComesWhileABackupIsOfferedIsNotLostUnasked(t *testing.T) {
	simulateInRealTime(t, func(g *gm) {
		ana := g.withAPhone(atOakford())
		other := g.path("other" + store.Extension)
		g.check(store.Save(other, ct.ProvingGround()))
		g.check(store.Save(other, ct.ProvingGround()))
		g.check(os.WriteFile(other, []byte("{"), 0o600))
		g.keys("ctrl+o")
		g.enter(other)
		g.sees("Open the last good copy")
		ana.jot("One last thing")
		g.click("Open the last good copy")
		g.sees("The players wrote some of them*")
		g.click("Save")
		g.until("the other campaign", func() bool { return strings.Contains(g.title(), "other") })
		if !strings.Contains(g.reportOf(g.file), "One last thing") {
			g.Error("the line was not saved")
		}
	})
}
