package windowtest

import (
	"image"
	"testing"

	"github.com/paulmach/orb"
)

func TestAGMDragsThePartyAndLeavesTheRoadWithOneClick(t *testing.T) {
	simulate(t, func(g *gm) {
		onTheFlag := image.Pt(6, -16)
		g.start("--sample", "greywater")
		g.newMap("Crook")
		g.site(1, "Aston", 20, 20)
		g.site(1, "Brill", 100, 80)
		g.way(1, 20, 20, 60, 20, 100, 20, 100, 50, 100, 80)
		g.keys("y")
		g.clickMap(50, 60)
		g.drag(g.at(50, 60).Add(onTheFlag), g.at(35, 40), g.at(20, 20))
		if c := g.saved("the party at Aston", partyNear(orb.Point{20, 20})); c.InPlay() {
			g.Fatal("time has passed")
		}

		g.changes("the line of a glance", 500, func() { g.moveTo(g.at(100, 80)) })
		g.changes("the route by the road", 1000, func() { g.clickMap(100, 80) })
		g.changes("the straight route", 5000, func() { g.click("Straight*") })
		g.do("Pause for decisions")
		g.keys("ctrl+Return")
		// Brill is 80 east and 60 north, and a day over plains is 24 of those 100 miles.
		g.saved("a day's march straight at Brill", partyNear(orb.Point{20 + 0.8*24, 20 + 0.6*24}))
	})
}
