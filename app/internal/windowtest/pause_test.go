package windowtest

import (
	"image"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestAPrivatePauseTellsTheGMAndLeavesThePlayersScreenAlone(t *testing.T) {
	simulate(t, func(g *gm) {
		den := atlas.Feature{Kind: atlas.Ruin, Tier: atlas.Local, Name: "Den", Secret: true, Point: orb.Point{23, 63}}
		c := ct.With(ct.ProvingGround().WithRules(playtest.NoEncounters("pathcrawl")), den)
		g.open("campaign", ct.Must(ct.SetOut(c, "Oakford", "to Highkeep")))
		g.openPlayers()
		before := g.playersSee("the map", hasMap)

		g.keys("ctrl+Return")
		g.sees("Secret in sight: Den, 2 mi north")
		g.keys("F9")
		g.saved("the pause", play.Paused)
		if now := g.playersShot(); differing(before, now, now.Bounds()) > 0 {
			g.Error("the players' window changed at a private pause")
		}

		g.click("Stop here openly")
		g.saved("the stop", func(c *campaign.Campaign) bool { return geo.Distance(playtest.PartyOf(c).At, orb.Point{23, 61}) < 0.01 })
		g.keys("F9")
		g.playersSee("the march", func(got *image.RGBA) bool { return differing(before, got, got.Bounds()) > 0 })
	})
}
