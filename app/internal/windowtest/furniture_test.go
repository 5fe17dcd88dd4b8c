package windowtest

import (
	"bytes"
	"image"
	"os"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/geo/atlas"
)

// plaqueAt waits for the paper of a title, a legend or a scale to lie round a pixel, or not to.
func (g *gm) plaqueAt(what string, p image.Point, want bool) {
	g.Helper()
	g.until(what, func() bool {
		paper := count(g.shot(), image.Rect(-12, -12, 12, 12).Add(p), func(r, g, b int) bool { return r > 0xf0 && g > 0xe6 && b > 0xd0 })
		return paper > 200 == want
	})
}

func furnished(want func(atlas.Furniture) bool) func(*campaign.Campaign) bool {
	return func(c *campaign.Campaign) bool { return want(c.Sheet().Furniture) }
}

func TestAGMDragsTheTitleTakesItOffAndPutsItBack(t *testing.T) {
	simulate(t, func(g *gm) {
		g.start()
		g.newMap("The Furnished Vale")
		frame := g.saved("a new map", furnished(func(f atlas.Furniture) bool { return f == atlas.Furniture{} })).Sheet().Frame
		corner := g.at(frame.Min[0], frame.Max[1]).Add(image.Pt(60, 30))
		middle := corner.Add(image.Pt(300, 200))
		g.keys("v")
		g.plaqueAt("the title in its corner", corner, true)

		g.hold(corner, middle)
		g.plaqueAt("the title to follow the pointer", middle, true)
		g.plaqueAt("the title to leave its corner", corner, false)
		g.keys("Escape")
		g.release()
		g.plaqueAt("Esc to send it back", corner, true)
		g.plaqueAt("nothing to be left behind", middle, false)
		if g.unsaved() {
			g.Error("a drag that was given up changed the map")
		}

		g.drag(corner, middle)
		g.saved("a dragged title", furnished(func(f atlas.Furniture) bool { return f[atlas.Title].By == atlas.Dragged }))
		g.plaqueAt("the title to stay", middle, true)
		g.simulation().rightDrag(middle)
		g.click("Take off the title")
		g.plaqueAt("the title to go", middle, false)
		g.do("Show the title")
		g.plaqueAt("the title to come back where it was", middle, true)
		g.simulation().rightDrag(middle)
		g.click("Put it back in a corner")
		g.plaqueAt("the title in its corner again", corner, true)
		g.keys("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z")
		g.saved("four steps undone", furnished(func(f atlas.Furniture) bool { return f == atlas.Furniture{} }))
		g.quit()
	})
}

func TestTheTitleStaysPutWhileTheGMDrawsUnderIt(t *testing.T) {
	simulate(t, func(g *gm) {
		g.start()
		g.newMap("The Furnished Vale")
		frame := g.saved("a new map", func(*campaign.Campaign) bool { return true }).Sheet().Frame
		corner := g.at(frame.Min[0], frame.Max[1]).Add(image.Pt(60, 30))
		g.site(atlas.Major, "Ashby", frame.Min[0]+12, frame.Max[1]-7)
		c := g.saved("the site", func(c *campaign.Campaign) bool { return len(c.Atlas().Named("Ashby")) == 1 })
		g.still()
		g.plaqueAt("the title to stay", corner, true)
		if got := c.Tracing().PlayersSheet().Furniture; got != (atlas.Furniture{}) {
			g.Errorf("the players' sheet has %v", got)
		}
		g.keys("ctrl+z")
		g.saved("one step undone", func(c *campaign.Campaign) bool {
			return c.Atlas().Len() == 0 && c.Sheet().Furniture == atlas.Furniture{}
		})
		g.keys("ctrl+shift+z")
		g.do("Put the furniture in the corners")
		g.plaqueAt("the title to leave the site", corner, false)
		g.keys("ctrl+s")
		g.quit()
	})
}

func TestTheExportHeedsWhatTheWindowShows(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", ct.ProvingGround())
		const picture = "campaign-gm.png"
		exportWith := func(controls ...string) {
			g.check(os.RemoveAll(g.path(picture)))
			g.do("Export the GM's map…")
			for _, control := range controls {
				g.click(control)
			}
			g.clickBefore("pixels wide")
			g.retype("700")
			g.keys("Return")
		}
		g.do("Path lengths")
		g.do("Show the legend")
		g.do("Show the compass")
		g.saved("a legend and no compass", furnished(func(f atlas.Furniture) bool { return f.Has(atlas.Legend) && !f.Has(atlas.Compass) }))
		exportWith()
		g.exportedAs(picture, "--view", "gm", "--width", "700", "--no-lengths")
		flags := []string{"--view", "gm", "--width", "700", "--without", "legend"}
		exportWith("Legend", "Path lengths")
		g.exportedAs(picture, flags...)
		whole, _ := os.ReadFile(g.path(picture))

		g.do("Show names")
		exportWith()
		g.sees("*without the hidden layers")
		if nameless, err := os.ReadFile(g.path(picture)); err != nil || bytes.Equal(nameless, whole) {
			g.Errorf("hiding the names changed nothing: %v", err)
		}
		exportWith("Hidden layers")
		g.exportedAs(picture, flags...)

		g.do("Title, scale and compass")
		exportWith()
		g.exportedAs(picture, append(flags, "--bare")...)
		g.quit()
	})
}
