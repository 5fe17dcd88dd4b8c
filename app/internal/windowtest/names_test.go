package windowtest

import (
	"image"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

func TestAGMDragsANameAndPutsItBack(t *testing.T) {
	simulate(t, func(g *gm) {
		g.start()
		g.newMap("Names")
		g.site(atlas.Major, "Ashby Magna", 70, 50)
		g.keys("v", "Escape")
		site := g.at(70, 50)
		below, above := site.Add(image.Pt(20, 16)), site.Add(image.Pt(20, -34))
		inked := func(p image.Point) bool {
			return count(g.shot(), image.Rect(0, -6, 18, 6).Add(p), func(r, g, b int) bool { return r+g+b < 3*0x70 }) > 15
		}
		showsAt := func(what string, here, notThere image.Point) {
			g.Helper()
			g.until(what, func() bool { return inked(here) && !inked(notThere) })
		}
		shifted := func(want func(orb.Point) bool) func(*campaign.Campaign) bool {
			return func(c *campaign.Campaign) bool {
				found := c.Atlas().Named("Ashby Magna")
				return len(found) == 1 && want(found[0].NameShift)
			}
		}
		automatic := shifted(func(p orb.Point) bool { return p == orb.Point{} })
		north := shifted(func(p orb.Point) bool { return p[1] > 2 })
		showsAt("the name under the site", below, above)

		g.hold(below, above)
		showsAt("the name to follow the pointer", above, below)
		g.keys("Escape")
		g.release()
		showsAt("Esc to send it back", below, above)
		point := g.saved("no change", automatic).Atlas().Named("Ashby Magna")[0].Point

		g.drag(below, above)
		if now := g.saved("a moved name", north).Atlas().Named("Ashby Magna")[0].Point; now != point {
			g.Errorf("the site moved from %v to %v", point, now)
		}
		showsAt("the name to stay", above, below)
		g.do("Put the name back")
		g.saved("the name put back", automatic)
		showsAt("the name under the site again", below, above)
		g.keys("ctrl+z")
		g.saved("undo to move it again", north)
		g.quit()
	})
}
