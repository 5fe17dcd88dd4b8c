package play_test

import (
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestADesertIsDryUnlessThereIsWaterNearOrTheGMSaysSo(t *testing.T) {
	river := func(x float64, secret bool) atlas.Feature {
		return atlas.Feature{Kind: atlas.River, Secret: secret, Line: geo.NewLine(orb.Point{x, 50}, orb.Point{x, 150})}
	}
	desert := playtest.Prairie(playtest.NoEncounters("pathcrawl"), atlas.Feature{Kind: atlas.Desert, Area: ct.Box(0, 0, 300, 300)})
	zoned := func(all ...campaign.Zone) *campaign.Campaign {
		c := desert
		for _, z := range all {
			next, _, err := zones.Put(c, z)
			c = ct.Must(next, err)
		}
		return c
	}
	here := campaign.Zone{Area: ct.Box(90, 90, 110, 110)}
	for name, c := range map[string]struct {
		campaign *campaign.Campaign
		dry      bool
	}{
		"as it is":                {desert, true},
		"after an encounter":      {zoned(campaign.Zone{Ground: "desert", Met: 1}), true},
		"under a plain zone":      {zoned(here), true},
		"four miles from a river": {ct.With(desert, river(96, false)), true},
		"by a secret river":       {ct.With(desert, river(98, true)), true},
		"by a river":              {ct.With(desert, river(98, false)), false},
		"by a lake":               {ct.With(desert, atlas.Feature{Kind: atlas.Lake, Area: ct.Box(90, 90, 99, 110)}), false},
		"at a village":            {ct.With(desert, atlas.Feature{Kind: atlas.Village, Tier: atlas.Local, Point: orb.Point{100, 100}}), false},
		"at a well":               {ct.With(desert, atlas.Feature{Kind: "well", Tier: atlas.Local, Point: orb.Point{100, 100}}), false},
		"at a secret well":        {ct.With(desert, atlas.Feature{Kind: "well", Tier: atlas.Local, Secret: true, Point: orb.Point{100, 100}}), true},
		"at a statue":             {ct.With(desert, atlas.Feature{Kind: "statue", Tier: atlas.Local, Point: orb.Point{100, 100}}), true},
		"in an oasis":             {zoned(here.WithWater(campaign.WaterFound)), false},
		"where deserts are not":   {zoned(zones.Defaults(desert, "desert").WithWater(campaign.WaterFound)), false},
		"by a salt river":         {ct.With(zoned(here.WithWater(campaign.NoWater)), river(98, false)), true},
	} {
		rested := playtest.Ordered(t, playtest.Reopened(playtest.Eastward(c.campaign, 9, playtest.Seeker())), play.Rest)
		playtest.WantEqual(t, name, playtest.PartyOf(rested).Company.Members[0].Parched == 1, c.dry)
	}
}
