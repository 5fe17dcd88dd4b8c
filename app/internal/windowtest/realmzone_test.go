package windowtest

import (
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
)

func TestARealmIsGivenEncountersByARightClickAndListedWithTheZones(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", ct.With(ct.ProvingGround(), atlas.Feature{Kind: atlas.Realm, Name: "Aldmark", Area: ct.Box(25, 5, 65, 25)}))
		g.rightClickMap(40, 12)
		g.click("Encounters in Aldmark…")
		g.click("Your own, then Enter")
		g.enter("the king's tax collector")
		g.click("Save")
		g.saved("the realm's encounter", func(c *campaign.Campaign) bool {
			listed := zones.Realms(c)[0].Listed
			return len(listed) == 1 && listed[0].What == "the king's tax collector"
		})
		g.do("Encounter tables…")
		g.click("Aldmark")
		g.click("Back to the ground's tables")
		g.saved("no zone", func(c *campaign.Campaign) bool { return len(c.Map(c.Open).Zones) == 0 })
	})
}
