package campaign_test

import (
	"image/color"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
)

// withLairToTheSouth has a secret 20 miles south of the proving ground's frame, which runs from 0,0 to 120,90.
func withLairToTheSouth(t *testing.T, c *campaign.Campaign) *campaign.Campaign {
	t.Helper()
	c, _, err := c.Add(atlas.Feature{Kind: atlas.Lair, Tier: atlas.Major, Name: "Dragon", Secret: true, Point: orb.Point{30, -20}})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func playersSouthEdge(c *campaign.Campaign) float64 {
	return views.Players(c).Atlas.Sheet().Frame.Min[1]
}

func TestThePlayersFrameHoldsASecretOnlyWhileTheyKnowIt(t *testing.T) {
	t.Parallel()
	c := withLairToTheSouth(t, ct.ProvingGround())
	lair := ct.Named(c, "Dragon")
	playtest.WantEqual(t, "the GM's edge", c.Sheet().Frame.Min[1], -30)
	playtest.WantEqual(t, "their sheet", views.Players(c).Atlas.Sheet(), ct.ProvingGround().Sheet())
	revealed := ct.Must(disclose.Reveal(c, lair.ID))
	playtest.WantEqual(t, "once revealed", playersSouthEdge(revealed), -30)
	playtest.WantEqual(t, "concealed again", playersSouthEdge(ct.Must(disclose.Conceal(revealed, lair.ID))), 0)
	lair.Secret, lair.Known = false, atlas.KnownYes
	playtest.WantEqual(t, "made public", playersSouthEdge(ct.Must(c.Change(lair))), -30)
}

func TestThePlayersFrameHoldsTheirFlagAndNoMore(t *testing.T) {
	t.Parallel()
	c := ct.Must(play.PlaceParty(withLairToTheSouth(t, ct.ProvingGround()), route.Place{Point: orb.Point{100, -2}}))
	playtest.WantEqual(t, "their edge", playersSouthEdge(c), -12)
}

func TestGrowingTheFrameForARouteTellsNothingOfASecret(t *testing.T) {
	t.Parallel()
	plain := ct.ProvingGround()
	secret := withLairToTheSouth(t, plain)
	for _, end := range []orb.Point{{125, 40}, {30, -40}} {
		grown := func(c *campaign.Campaign) atlas.Sheet {
			return views.Players(ct.Must(c.GrowFrame(c.Sheet().Frame.Extend(end)))).Atlas.Sheet()
		}
		playtest.WantEqual(t, "their sheet", grown(secret), grown(plain))
	}
}

func TestTheFirstSeaTellsNothingOfASecretPastTheEdge(t *testing.T) {
	t.Parallel()
	plain := ct.Must(campaign.New(atlas.NewSheet("", atlas.Miles, orb.Bound{Max: orb.Point{120, 90}}, 6), 1))
	land := func(c *campaign.Campaign) orb.Bound {
		c = ct.Must(mapedit.Erase(c, geo.NewArea(orb.Bound{Min: orb.Point{10, 10}, Max: orb.Point{20, 20}}.ToPolygon()), atlas.Land))
		return views.Players(c).Atlas.Within(c.Sheet().Frame, atlas.Land)[0].Bound()
	}
	playtest.WantEqual(t, "their land", land(withLairToTheSouth(t, plain)), land(plain))
}

func TestAPrintedNumberGivenWithTheScaleOutlastsAnotherScale(t *testing.T) {
	t.Parallel()
	c := ct.Bought(ct.Picture(func(int, int) color.Color { return color.White }), atlas.RegionMap)
	from, to := orb.Point{20, 20}, orb.Point{20, 40}
	c = ct.Must(mapedit.WithScale(c, mapedit.Scale{From: from, To: to, Unit: atlas.Miles, Cells: 2, Distance: 5, Number: &hex.Number{Col: 13, Row: 13}}))
	playtest.WantEqual(t, "two hexes north of it", c.Sheet().CellName(orb.Point{10, 20}), "hex 1311")
	c = ct.Must(mapedit.WithScale(c, mapedit.Scale{From: orb.Point{10, 10}, To: orb.Point{10, 20}, Unit: atlas.Miles, Distance: 30}))
	playtest.WantEqual(t, "at three times the scale", c.Sheet().CellName(orb.Point{30, 60}), "hex 1311")
}
