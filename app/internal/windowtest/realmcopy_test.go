package windowtest

import (
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
)

func TestARealmThatIsCutAndPastedKeepsItsEncounters(t *testing.T) {
	c := ct.With(ct.ProvingGround(), atlas.Feature{Kind: atlas.Realm, Name: "Aldmark", Area: ct.Box(30, 12, 50, 20)})
	z := zones.Realms(c)[0]
	z.Encounters = "a patrol"
	c, _, err := zones.Put(c, z)
	simulate(t, func(g *gm) {
		g.open("campaign", ct.Must(c, err))
		g.rightClickMap(40, 12)
		g.click("Cut")
		g.rightClickMap(60, 12)
		g.click("Paste")
		g.saved("the realm moved, with its table", func(c *campaign.Campaign) bool {
			realms := zones.Realms(c)
			return len(realms) == 1 && realms[0].ID != z.ID && realms[0].Encounters == "a patrol"
		})
	})
}
