//go:build window

package windowtest

import (
	"image"
	"testing"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/zones"
)

// atTheSkarnmark opens a copy of that sample, whose party stands at the top of the map.
func atTheSkarnmark(t *testing.T) *gm {
	g := &gm{screen: newScreen(t)}
	g.file = g.path("skarnmark.pathcrawl")
	c, err := store.OpenSample("skarnmark", 1)
	g.check(err)
	g.check(store.Save(g.file, c))
	g.start(g.file)
	return g
}

// underTabs is a point of the Play panel, measured down from the middle of its lit
// tab. That is the highest thing in the panel with the colour of the GM button.
func (g *gm) underTabs(x, down int) image.Point {
	const halfButton = 13
	// A button under the pointer has another colour.
	g.do(g.moveTo(hexesButton)...)
	picture := g.still()
	lit := picture.At(gmButton.X, gmButton.Y-halfButton+2)
	for y := mapArea.Min.Y; y < mapArea.Max.Y; y++ {
		if picture.At(1030, y) == lit || picture.At(1073, y) == lit {
			return image.Pt(x, y+halfButton+down)
		}
	}
	g.Fatal("no tab of the Play panel is lit")
	return image.Point{}
}

func TestThePartyIsKeptSplitAndJoinedInItsTab(t *testing.T) {
	g := atTheSkarnmark(t)
	g.click(g.underTabs(1073, 0))
	rations, eskil, newMember := g.underTabs(1112, 35), g.underTabs(1060, 87), g.underTabs(1150, 229)
	g.click(rations)
	g.keys("ctrl+a")
	g.enter("30")
	g.click(rations.Add(image.Pt(35, 0)))
	g.click(eskil)
	g.still()
	g.enter("Eskil Longsight")
	g.still()
	g.click(newMember)
	g.enter("Ulf")
	g.enter("ULF")
	g.keys("ctrl+a")
	g.enter("Una")
	g.keys("Escape")
	g.saved("31 rations, a new name and two more members", func(c *campaign.Campaign) bool {
		company := c.Parties[0].Company
		return company.Rations == 31 && company.Index("Eskil Longsight") == 1 && len(company.Members) == 9 && company.Index("Una") == 8
	})
	g.keys("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z")
	g.saved("all five edits undone", func(c *campaign.Campaign) bool {
		company := c.Parties[0].Company
		return company.Rations == 46 && company.Index("Eskil") == 1 && len(company.Members) == 7
	})

	g.click(g.underTabs(1086, 262))
	g.still()
	g.click(image.Pt(716, 258))
	g.keys("Return")
	g.saved("Eskil gone scouting", func(c *campaign.Campaign) bool {
		return len(c.Parties) == 2 && c.Active == 1 && c.Parties[1].Company.Index("Eskil") == 0 && len(c.Parties[0].Company.Members) == 6
	})
	for group, tag := range []image.Point{{678, 140}, {672, 126}} {
		g.click(tag)
		g.saved("a group chosen by the name on its pennant", func(c *campaign.Campaign) bool { return c.Active == group })
	}
	g.click(g.underTabs(1161, 158))
	g.still()
	g.keys("Return")
	g.saved("one party again", func(c *campaign.Campaign) bool {
		return len(c.Parties) == 1 && c.Parties[0].Name == "The party" && len(c.Parties[0].Company.Members) == 7
	})
	g.quit()
}

func TestAZoneIsLassoedAndShowsOnlyToTheGMWithItsToolInHand(t *testing.T) {
	g := atTheSkarnmark(t)
	sea := image.Rect(150, 420, 300, 560)
	gms := g.still()
	g.keys("F4")
	players := g.still()
	g.keys("F4", "z")
	g.drag(sea.Min, image.Pt(sea.Max.X, sea.Min.Y), sea.Max, image.Pt(sea.Min.X, sea.Max.Y), sea.Min.Add(image.Pt(0, 6)))
	g.still()
	g.enter("Kraken Deep")
	g.saved("the zone", func(c *campaign.Campaign) bool {
		z, ok := zones.Find(c, "Kraken Deep")
		return ok && z.Area != nil
	})
	g.until("the zone to be tinted", func() bool { return differing(gms, g.shot(), sea) > sea.Dx()*sea.Dy()/2 })
	g.keys("F4")
	g.until("the players' view to be as it was", func() bool { return differing(players, g.shot(), mapArea) == 0 })
	g.keys("F4", "v")
	g.until("the zone to go with its tool", func() bool { return differing(gms, g.shot(), sea) == 0 })
	g.keys("shift+e")
	g.until("the list of tables to dim the map", func() bool { return differing(gms, g.shot(), sea) > 0 })
	g.keys("Escape", "z")
	g.still()
	g.click(sea.Min.Add(image.Pt(40, 40)))
	g.keys("Delete")
	g.saved("the sample's three zones alone", func(c *campaign.Campaign) bool {
		_, ok := zones.Find(c, "Kraken Deep")
		return !ok && len(zones.Areas(c)) == 3
	})
	g.quit()
}
