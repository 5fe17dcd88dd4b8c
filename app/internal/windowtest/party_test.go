package windowtest

import (
	"image"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/zones"
)

func TestThePartyIsKeptSplitAndJoinedInItsTab(t *testing.T) {
	simulate(t, func(g *gm) {
		g.atTheSkarnmark()
		g.click("Party")
		g.clickBeside("Rations", "46")
		g.retype("30")
		g.clickBeside("30", "*")
		g.click("Eskil")
		g.enter("Eskil Longsight")
		g.click("Add a member*")
		g.enter("Ulf")
		g.enter("ULF")
		g.retype("Una")
		g.keys("Escape")
		g.saved("31 rations, a new name and two more members", func(c *campaign.Campaign) bool {
			company := c.Parties[0].Company
			return company.Rations == 31 && company.Index("Eskil Longsight") == 1 && len(company.Members) == 9 && company.Index("Una") == 8
		})
		g.keys("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z")
		g.saved("all five edits undone", func(c *campaign.Campaign) bool {
			company := c.Parties[0].Company
			return company.Rations == 46 && company.Index("Eskil") == 1 && len(company.Members) == 7
		})

		g.click("Split…")
		g.click("Eskil*")
		g.keys("Return")
		g.saved("Eskil gone scouting", func(c *campaign.Campaign) bool {
			return len(c.Parties) == 2 && c.Active == 1 && c.Parties[1].Company.Index("Eskil") == 0 && len(c.Parties[0].Company.Members) == 6
		})
		for group, tag := range []image.Point{g.at(94.6, 88.5), g.at(93.6, 90.9)} {
			g.clickAt(tag)
			g.saved("a group chosen by the name on its pennant", func(c *campaign.Campaign) bool { return c.Active == group })
		}
		g.click("Join…")
		g.keys("Return")
		g.saved("one party again", func(c *campaign.Campaign) bool {
			return len(c.Parties) == 1 && c.Parties[0].Name == "The party" && len(c.Parties[0].Company.Members) == 7
		})
		g.quit()
	})
}

func TestAZoneIsLassoedAndShowsOnlyToTheGMWithItsToolInHand(t *testing.T) {
	simulate(t, func(g *gm) {
		g.atTheSkarnmark()
		sea := image.Rectangle{g.at(4, 40), g.at(30, 17)}
		gms := g.still()
		g.keys("F4")
		players := g.still()
		g.keys("F4", "z")
		g.drag(sea.Min, image.Pt(sea.Max.X, sea.Min.Y), sea.Max, image.Pt(sea.Min.X, sea.Max.Y), sea.Min.Add(image.Pt(0, 6)))
		g.enter("Kraken Deep")
		g.saved("the zone", func(c *campaign.Campaign) bool {
			z, ok := zones.Find(c, "Kraken Deep")
			return ok && z.Area != nil
		})
		g.until("the zone to be tinted", func() bool { return differing(gms, g.shot(), sea) > sea.Dx()*sea.Dy()/2 })
		g.keys("F4")
		g.until("the players' view to be as it was", func() bool { return differing(players, g.shot(), g.mapArea()) == 0 })
		g.keys("F4", "v")
		g.until("the zone to go with its tool", func() bool { return differing(gms, g.shot(), sea) == 0 })
		g.do("Encounter tables…")
		g.until("the list of tables to dim the map", func() bool { return differing(gms, g.shot(), sea) > 0 })
		g.keys("Escape", "z")
		g.clickMap(11, 34)
		g.keys("Delete")
		g.saved("the sample's three zones alone", func(c *campaign.Campaign) bool {
			_, ok := zones.Find(c, "Kraken Deep")
			return !ok && len(zones.Areas(c)) == 3
		})
		g.quit()
	})
}

// atTheSkarnmark opens a copy of that sample.
func (g *gm) atTheSkarnmark() { g.open("skarnmark", ct.Must(store.OpenSample("skarnmark", 1))) }
