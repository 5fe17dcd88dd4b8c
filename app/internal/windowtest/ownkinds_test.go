package windowtest

import (
	"os"
	"path/filepath"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
)

// pack writes a folder of two symbols and a damaged file.
func (g *gm) pack() string {
	folder := g.TempDir()
	for name, body := range map[string]string{"spire.svg": `<path d="M5 0L8 10H2z"/></svg>`, "orb.svg": `<circle cx="5" cy="5" r="4"/></svg>`, "torn.svg": `<path`} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(`<svg viewBox="0 0 10 10">`+body), 0o644); err != nil {
			g.Fatal(err)
		}
	}
	return folder
}

func hasKind(want atlas.OwnKind, symbols int) func(*campaign.Campaign) bool {
	return func(c *campaign.Campaign) bool {
		got, _ := c.Kinds().OwnKind(want.Name)
		count := len(got.Symbols)
		got.Symbols = nil
		return got.Equal(want) && count == symbols
	}
}

func TestATerrainThatTheSearchLacksIsMadeOnTheSpotAndDrawn(t *testing.T) {
	simulate(t, func(g *gm) {
		g.start()
		g.newMap("North")
		g.do("Choose a terrain…")
		g.enter("crystal swamp")
		g.click("Make your own…")
		g.sees("Swamp…")
		g.click("Usual")
		g.click("Violet")
		g.click("Nothing grows")
		g.click("0.5, as swamp. Open plains are 1")
		g.enter("slow")
		g.sees(`"slow" is not a speed*`)
		g.retype("1/4")
		g.ring(60, 48, 12)
		g.saved("the terrain", hasOne("crystal swamp"))
		g.saved("its kind", hasKind(atlas.OwnKind{Name: "crystal swamp", Like: atlas.Swamp, Colour: "#74489c", Speed: 0.25, Barren: new(true)}, 0))

		g.rightClickMap(60, 48)
		g.click("Change every crystal swamp…")
		g.click("Remove it")
		g.saved("a swamp", hasOne("swamp"))
		g.keys("ctrl+z")
		g.saved("the terrain again", hasOne("crystal swamp"))
	})
}

func TestAPackGivesASitesSymbolATerrainsScatterAndAnOrnament(t *testing.T) {
	simulate(t, func(g *gm) {
		folder := g.pack()
		g.start()
		g.newMap("North")
		g.do("Your own terrains and sites…")
		g.click("New site…")
		g.write("obelisk")
		g.click("From a pack…")
		g.click("Add a pack…")
		g.enter(folder)
		g.click("torn")
		g.sees("*save it again")
		g.click("spire")
		g.click("Make it")
		g.clickMap(60, 48)
		g.saved("the site", hasOne("obelisk"))
		g.saved("its symbol", hasKind(atlas.OwnKind{Name: "obelisk", Like: atlas.Landmark}, 1))

		g.do("Your own terrains and sites…")
		g.click("New terrain…")
		g.write("orb wood")
		g.click("From a pack…")
		g.sees("orb")
		g.click("Use all of these")
		g.sees("Some of it is left out")
		g.click("Close")
		g.click("Make it")
		g.saved("two symbols", hasKind(atlas.OwnKind{Name: "orb wood", Like: atlas.Forest}, 2))

		// With the pack gone, what the campaign holds can still be stamped.
		if err := os.RemoveAll(folder); err != nil {
			g.Fatal(err)
		}
		g.do("Stamp an ornament…")
		g.sees("*no such folder")
		g.click("Forget it")
		g.click("Symbol 2")
		g.clickMap(30, 30)
		g.saved("an ornament", hasOne("ornament"))
	})
}

func TestKindsAreCopiedFromAnotherCampaign(t *testing.T) {
	simulate(t, func(g *gm) {
		kind, other := atlas.OwnKind{Name: "ash waste", Like: atlas.Desert, Speed: 0.4}, filepath.Join(g.TempDir(), "south.pathcrawl")
		if err := store.Save(other, ct.WithKinds(ct.ProvingGround(), kind)); err != nil {
			g.Fatal(err)
		}
		g.start()
		g.newMap("North")
		g.do("Your own terrains and sites…")
		g.click("From another campaign…")
		g.enter(other)
		g.sees("Added 1 kind: ash waste.")
		g.click("Close")
		g.saved("the kind", hasKind(kind, 0))
	})
}
