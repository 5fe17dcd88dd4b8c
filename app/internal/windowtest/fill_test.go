package windowtest

import (
	"maps"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// sketch is a coast, a range and a river, on a sheet of 150 miles by 105.
func sketch() *campaign.Campaign {
	return ct.With(ct.Must(campaign.New(campaign.BlankSheet("Sketch", atlas.Miles, 6), 1)),
		atlas.Feature{Kind: atlas.Land, Area: ct.Box(0, 0, 130, 105)},
		atlas.Feature{Kind: atlas.Mountains, Area: ct.Box(10, 70, 60, 95)},
		atlas.Feature{Kind: atlas.River, Name: "Wend", Line: geo.NewLine(orb.Point{40, 72}, orb.Point{70, 45}, orb.Point{131, 40})})
}

func sitesOf(c *campaign.Campaign) map[orb.Point]atlas.Tier {
	sites := map[orb.Point]atlas.Tier{}
	for f := range c.Atlas().All() {
		if f.IsSite() {
			sites[f.Point] = f.Tier
		}
	}
	return sites
}

func TestASketchIsFilledInAsOneStepWhichAnotherReplaces(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", sketch())
		g.keys("r")
		g.click("Fill in…")
		g.click("Fill")
		g.sees("Added *")
		first := sitesOf(g.now())
		g.click("Another")
		second := sitesOf(g.now())
		if len(first) == 0 || len(second) == 0 || maps.Equal(first, second) {
			g.Fatalf("the sites were %v, and then %v", first, second)
		}
		g.keys("ctrl+z")
		g.saved("the bare sketch", func(c *campaign.Campaign) bool { return c.Atlas().Len() == 3 })
		g.wantWords(false, "Added *")
		g.keys("ctrl+z")
		g.sees("There is nothing to undo")
		g.keys("ctrl+shift+z", "Escape")
		g.wantWords(false, "Another", "Done")
		g.wantWords(true, "Winding") // the River tool is in hand again

		g.site(atlas.Major, "Mine Own", 5, 5)
		mine := sitesOf(g.now())
		g.do("Fill in…")
		g.click("Another")
		if !maps.Equal(sitesOf(g.now()), mine) {
			g.Error("Another changed the map after the GM's own work")
		}
	})
}

func TestALassoOrARightClickFillsInOnlyThatPartAndOnlyTheChosenStep(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", sketch())
		g.do("Fill in…")
		g.click("Everything")
		g.click("Major sites")
		g.ring(90, 45, 35)
		g.sees("in this part")
		c := g.now()
		lassoed := sitesOf(c)
		if len(lassoed) == 0 || words(c.Atlas())["road"] > 0 {
			g.Fatalf("the map has %v", words(c.Atlas()))
		}
		for at, tier := range lassoed {
			if tier != atlas.Major || !ct.Box(50, 5, 130, 85).Covers(at) {
				g.Errorf("a site of tier %v was put at %v", tier, at)
			}
		}
		g.click("Done")
		g.rightClickMap(26, 30)
		g.click("Fill in round here")
		g.sees("Added *")
		for at := range sitesOf(g.now()) {
			if _, old := lassoed[at]; !old && geo.Distance(at, orb.Point{26, 30}) > 25 {
				g.Errorf("a site was put at %v, over four hexes from the click", at)
			}
		}
	})
}

func TestALassoThatStraysOverTheEdgeLeavesTheFrameAlone(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", sketch())
		g.do("Fill in…")
		g.keys("minus")
		g.ring(15, 30, 25)
		g.sees("Added *")
		if frame := g.now().Sheet().Frame; frame != (orb.Bound{Max: orb.Point{150, 105}}) {
			g.Errorf("the frame became %v", frame)
		}
	})
}

func TestFillingInAddsNothingToALockedLayerAndSaysWhy(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", sketch())
		g.click("Layers")
		g.clickBeside("Major sites", "Lock*")
		g.do("Fill in major sites")
		g.sees("*a locked layer.")
		if g.unsaved() {
			g.Error("something was added")
		}
	})
}

func TestAPartyAtTheEdgeIsOfferedNewCountryOfWhichThePlayersSeeNothing(t *testing.T) {
	simulate(t, func(g *gm) {
		const offer = "New country beyond the edge"
		c := ct.With(sketch(), atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: "Aston", Point: orb.Point{20, 30}})
		g.open("campaign", ct.Travelled(c, "Aston", "straight to @16,30", 0))
		g.wantWords(false, offer)
		g.quit()

		g.open("campaign", ct.Travelled(c, "Aston", "straight to @2,30", 0))
		g.openPlayers()
		g.click("Live updates")
		theirs := g.playersSee("the map", hasMap)
		g.keys("F4")
		g.wantWords(false, offer)
		g.keys("F4")
		g.click(offer)
		g.sees("Widened the frame*")
		g.saved("a map that has grown westward", func(c *campaign.Campaign) bool { return c.Sheet().Frame.Left() < 0 })
		if n := differing(theirs, g.playersShot(), theirs.Rect); n > 0 {
			g.Errorf("%d pixels of the players' screen changed", n)
		}
		g.keys("F4")
		g.wantWords(false, "Widened the frame*", "Another", "Fill in*", "Draw round a part*")
		g.keys("F4")
		g.click("Done")
		g.wantWords(false, offer)
		g.wantWords(true, "Reach") // the Route tool is in hand again
	})
}
