package windowtest

import (
	"bytes"
	"os"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
)

// pink counts the pixels of the highlight on tracing that waits.
func (g *gm) pink() int {
	return count(g.still(), g.mapArea(), func(r, g, b int) bool { return r >= 0xe0 && r > g+0x38 && b > g-0x08 })
}

// travelOn plays on past any private pause, until the party has moved and the GM's window has settled.
func (g *gm) travelOn() {
	for paused := true; paused; paused = g.layout().shows("Stop here openly") {
		g.keys("ctrl+Return")
		g.still()
	}
}

func TestNewTracingWaitsUntilItIsShownOrUpdatesAreLive(t *testing.T) {
	simulate(t, func(g *gm) {
		g.onTheRoad(ct.ProvingGround())
		first, plain := g.playersSee("the map", hasMap), g.pink()
		g.travelOn()
		g.until("the highlight", func() bool { return g.pink() > plain+500 })
		if !like(first)(g.playersShot()) {
			g.Fatal("the day's tracing did not wait")
		}
		g.keys("F9")
		shown := g.playersSee("the day's march", unlike(first))
		g.until("the highlight to go", func() bool { return g.pink() < plain+100 })

		g.keys("ctrl+z")
		if !like(shown)(g.playersShot()) {
			g.Fatal("an undo reached the players")
		}
		g.do("Live updates")
		undone := g.playersSee("the undo, once updates are live", unlike(shown))
		g.travelOn()
		g.playersSee("a day with no showing", unlike(undone))
		g.saved("the day", func(*campaign.Campaign) bool { return true })
		g.quit()
	})
}

func TestUnshownTracingStillWaitsAfterReopeningAndThePNGFollowsEachShowing(t *testing.T) {
	simulate(t, func(g *gm) {
		g.onTheRoad(ct.ProvingGround())
		path := g.path("players.png")
		picture := func() []byte { data, _ := os.ReadFile(path); return data }
		g.do("Write a PNG at each showing…")
		g.enter(path)
		g.until("the first PNG", func() bool { return picture() != nil })
		first := picture()
		g.travelOn()
		g.saved("the day", (*campaign.Campaign).InPlay)
		g.quit()

		g.start(g.file)
		g.openPlayers()
		if hasMap(g.playersShot()) || !bytes.Equal(picture(), first) {
			g.Fatal("the players were shown the day that was waiting")
		}
		g.keys("F9")
		g.playersSee("the map", hasMap)
		g.until("the next PNG", func() bool { return !bytes.Equal(picture(), first) })
		g.quit()
	})
}

// onTheRoad opens a campaign whose party has set out along the King's Road, and the players' window.
func (g *gm) onTheRoad(c *campaign.Campaign) {
	g.open("campaign", ct.Must(ct.SetOut(c, "Oakford", "to Highkeep")))
	g.openPlayers()
}
