package windowtest

import (
	"image"
	"testing"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

func TestAGMProposesPathsSeesTheReachAndKeepsAShortcut(t *testing.T) {
	simulate(t, func(g *gm) {
		g.start()
		g.newMap("Country")
		g.way(atlas.Major, 10, 30, 75, 30, 140, 30)
		g.site(atlas.Local, "Farm", 40, 55)
		g.site(atlas.Spotted, "Spire", 110, 40)
		paths := func(trails, sightLines int) func(*campaign.Campaign) bool {
			return func(c *campaign.Campaign) bool {
				drawn := words(c.Atlas())
				return drawn["road"] == 1 && drawn["trail"] == trails && drawn["sight line"] == sightLines
			}
		}
		g.saved("a road alone", paths(0, 0))
		g.do("Propose trails and sight lines")
		g.until("the paths to be added", g.unsaved)
		g.saved("a trail and a sight line", paths(1, 1))
		g.keys("ctrl+z")
		g.saved("one undo to take both back", paths(0, 0))
		g.keys("ctrl+shift+z", "Escape")

		// On plains, a day from Farm ends 24 miles east of it.
		contour := func() bool {
			return count(g.shot(), image.Rect(-5, -5, 5, 5).Add(g.at(64, 55)), func(r, g, b int) bool { return r >= 0xe0 && g >= 0xd0 && b < 0x80 }) > 5
		}
		g.keys("y")
		g.clickMap(40, 55)
		g.do("Three days' reach")
		g.until("the first day's contour", contour)
		g.keys("F4")
		g.until("the players' view to hide it", func() bool { return !contour() })
		g.keys("F4")
		g.until("the GM's view to show it again", contour)
		g.do("Three days' reach")
		g.until("the key to turn it off", func() bool { return !contour() })

		g.keys("ctrl+g")
		g.enter("across to @60,30")
		g.until("the party to arrive", func() bool {
			g.keys("ctrl+Return")
			c := g.saved("a day", func(*campaign.Campaign) bool { return true })
			party, _ := c.Party()
			return party.Journey == nil && party.At[0] > 59
		})
		g.do("Keep the shortcut as a trail")
		g.saved("a second trail, which the players know", func(c *campaign.Campaign) bool {
			return paths(2, 1)(c) && c.Tracing().Whole(c.Map(0).LastID)
		})
		g.quit()
	})
}
