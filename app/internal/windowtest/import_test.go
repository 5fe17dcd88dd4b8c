//go:build window

package windowtest

import (
	"os"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
)

func TestAHexMapComesInByTheMenuAndATableByADropAndUndoTakesEachBack(t *testing.T) {
	g := &gm{screen: newScreen(t)}
	g.file = g.path("marches.pathcrawl")
	g.check(store.Save(g.file, ct.ProvingGround()))
	g.check(os.WriteFile(g.path("vale.txt"), []byte("0101 forest\n0201 soil town \"Ham\"\n0102 hill\n0202 soil village \"Rye\"\n0201-0202 road\n"), 0o600))
	g.check(os.WriteFile(g.path("moor.csv"), []byte("Roll;Encounter\r\n1-5;A pedlar\r\n6;The wyrm\r\n"), 0o600))
	g.start(g.file)
	imported := func() {
		g.until("the import", func() bool { return strings.HasPrefix(g.title(), "*") })
		g.still()
		g.keys("Escape")
	}

	g.keys("ctrl+i")
	g.still()
	g.enter("vale.txt")
	g.still()
	g.enter("5")
	imported()
	c := g.saved("a second map", func(c *campaign.Campaign) bool { return len(c.Maps) == 2 })
	if c.Sheet().Grid.Size != 5 || c.Sheet().CellName(ct.Named(c, "Rye").Point) != "hex 0202" {
		t.Errorf("hexes are %v, and Rye is in %s", c.Sheet().Grid.Size, c.Sheet().CellName(ct.Named(c, "Rye").Point))
	}

	g.drop(g.path("moor.csv"))
	imported()
	g.saved("the table", func(c *campaign.Campaign) bool { return len(c.Shelf.Tables()) == 1 })

	g.keys("ctrl+z", "ctrl+z")
	g.saved("the campaign as it was", func(c *campaign.Campaign) bool { return len(c.Maps) == 1 && len(c.Shelf.Tables()) == 0 })
	g.quit()
}
