//go:build window

package windowtest

import (
	"os"
	"regexp"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/tray"
	"pathcrawl/app/internal/zones"
)

func TestInARealWindowAHexMapComesInByTheMenuAndATableByADropAndUndoTakesEachBack(t *testing.T) {
	t.Parallel()
	g, _ := atRealScreen(t)
	g.check(os.WriteFile(g.path("vale.txt"), []byte("0101 forest\n0201 soil town \"Ham\"\n0102 hill\n0202 soil village \"Rye\"\n0201-0202 road\n"), 0o600))
	g.check(os.WriteFile(g.path("moor.csv"), []byte("Roll;Encounter\r\n1-5;A pedlar\r\n6;The wyrm\r\n"), 0o600))
	g.open("marches", ct.ProvingGround())
	imported := func() {
		g.until("the import", g.unsaved)
		g.still()
		g.keys("Escape")
	}

	g.do("Import a map or tables…")
	g.still()
	g.enter("vale.txt")
	g.still()
	g.enter("5")
	imported()
	c := g.saved("a second map", func(c *campaign.Campaign) bool { return len(c.MapIDs()) == 2 })
	if c.Sheet().Grid.Size != 5 || c.Sheet().CellName(ct.Named(c, "Rye").Point) != "hex 0202" {
		t.Errorf("hexes are %v, and Rye is in %s", c.Sheet().Grid.Size, c.Sheet().CellName(ct.Named(c, "Rye").Point))
	}

	g.drop(g.path("moor.csv"))
	imported()
	g.saved("the table", func(c *campaign.Campaign) bool { return len(c.Shelf.Tables()) == 1 })

	g.keys("ctrl+z", "ctrl+z")
	g.saved("the campaign as it was", func(c *campaign.Campaign) bool { return len(c.MapIDs()) == 1 && len(c.Shelf.Tables()) == 0 })
	g.quit()
}

func TestInARealWindowAGMPastesATableFromASpreadsheetAndUsesItForAZone(t *testing.T) {
	t.Parallel()
	g, s := atRealScreen(t)
	g.atTheSkarnmark()
	g.do("Encounter tables…")
	g.still()
	g.click("Paste, type or open a table…")
	g.still()
	s.paste("Moor road\t\r\nd6\tEncounter\r\n1–4\t2d6 wolves\r\n5–6\tA naïve pedlar\r\n")
	g.clickBeside("Use for the encounters of", "*")
	g.still()
	g.click(zones.Areas(ct.Must(store.Open(g.file)))[0].Name + "*")
	g.still()
	g.click("Save")
	c := g.saved("the table, in use", func(c *campaign.Campaign) bool { return zones.Areas(c)[0].Encounters == "[Moor road]" })
	entry := regexp.MustCompile(`^(Moor road: )?(\d+ wolves|A naïve pedlar)( \(GM alone\))?$`)
	for _, e := range zones.Upcoming(c, zones.Areas(c)[0], 20)[len(zones.Areas(c)[0].Listed):] {
		if !entry.MatchString(e.What) {
			t.Errorf("the zone has %q", e.What)
		}
	}
	g.keys("ctrl+shift+d")
	g.enter("moor")
	g.saved("a roll on it", func(c *campaign.Campaign) bool { return entry.MatchString(tray.LastRoll(c)) })
	g.keys("ctrl+z", "ctrl+z")
	g.saved("one undo to take back the table and its use", func(c *campaign.Campaign) bool {
		_, kept := c.FindTable("Moor road")
		return !kept && zones.Areas(c)[0].Encounters != "[Moor road]"
	})
	g.quit()
}
