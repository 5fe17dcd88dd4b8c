package windowtest

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
)

// module is a bought map: green in the west and blue in the east, with a magenta secret in the green.
func module() []byte {
	picture := image.NewRGBA(image.Rect(0, 0, 1500, 1000))
	for _, part := range []struct {
		image.Rectangle
		ink color.RGBA
	}{
		{picture.Rect, color.RGBA{0, 200, 0, 255}}, {image.Rect(900, 0, 1500, 1000), color.RGBA{0, 0, 220, 255}}, {image.Rect(490, 480, 530, 520), color.RGBA{255, 0, 255, 255}},
	} {
		draw.Draw(picture, part.Rectangle, image.NewUniform(part.ink), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer takes anything
	return file.Bytes()
}

// moduleInks counts the pixels of the module's green, its blue and its secret.
func moduleInks(picture *image.RGBA) (green, blue, secret int) {
	ink := func(r, g, b uint8) int { return count(picture, picture.Rect, near(color.RGBA{R: r, G: g, B: b})) }
	return ink(0, 200, 0), ink(0, 0, 220), ink(255, 0, 255)
}

func TestABoughtMapIsDroppedScaledMaskedAndPlayedOn(t *testing.T) {
	simulate(t, func(g *gm) {
		g.file = g.path("campaign.pathcrawl")
		original := g.path("lost isle.png")
		g.check(os.WriteFile(original, module(), 0o600))
		g.start()
		g.drop(original)
		g.keys("Return")
		g.until("the picture", func() bool { green, _, _ := moduleInks(g.shot()); return green > 100000 })

		// The picture is 150 by 100, so its secret is at (51, 50).
		g.clickMap(13, 78)
		g.clickMap(113, 78)
		g.enter("100")
		g.stroke(47.5, 53.5, 54.5, 46.5)
		g.openPlayers()
		g.do("Live updates")
		g.keys("y")
		g.clickMap(40, 50)
		g.clickMap(62.5, 50)
		g.click("Forest")
		g.do("Pause for decisions")
		g.keys("ctrl+shift+Return")
		if green, _, _ := moduleInks(g.playersShot()); green > 0 {
			g.Fatal("with live updates, the picture did not wait for Show players")
		}
		g.keys("ctrl+s")
		g.enter(g.file)
		arrived := func(c *campaign.Campaign) bool { party, _ := c.Party(); return party.Journey == nil && c.Days > 0 }
		c := g.saved("a campaign", func(*campaign.Campaign) bool { return true })
		for range 8 {
			// An encounter stops the party.
			if !arrived(c) {
				g.travelOn()
				c = g.saved("more travel", func(now *campaign.Campaign) bool { return len(now.Log.Events()) > len(c.Log.Events()) })
			}
		}
		// It walked 22 miles of forest, at 12 a day.
		if width := c.Sheet().Frame.Max[0]; math.Abs(width-150) > 1 || c.Days != 2 || c.Sheet().Name != "Lost Isle" {
			g.Fatalf("%s is %.1f miles wide, and the walk took %d days", c.Sheet().Name, width, c.Days)
		}
		g.keys("F4")
		if green, _, _ := moduleInks(g.still()); green > 0 {
			g.Fatal("in the Players view, the picture did not wait for Show players")
		}
		g.keys("F4", "F9")
		shown := g.playersSee("the picture", func(now *image.RGBA) bool { green, _, _ := moduleInks(now); return green > 3000 })
		if _, blue, secret := moduleInks(shown); blue+secret > 0 {
			g.Fatalf("the players see %d pixels of the unknown east, and %d of the secret", blue, secret)
		}

		g.do("Mask a secret")
		g.clickMap(51, 50)
		if _, _, secret := moduleInks(g.playersShot()); secret > 0 {
			g.Fatal("lifting the mask did not wait for Show players")
		}
		g.keys("F9")
		g.playersSee("the secret", func(now *image.RGBA) bool { _, _, secret := moduleInks(now); return secret > 300 })
		g.saved("no mask", func(c *campaign.Campaign) bool { return c.Backdrop().Masks == nil })
		g.quit()

		g.check(os.Remove(original))
		g.start(g.file)
		g.until("the picture, with its original gone", func() bool { _, blue, _ := moduleInks(g.shot()); return blue > 100000 })
		g.quit()
	})
}

func TestADamagedPictureThatIsDroppedIsRefusedAndChangesNothing(t *testing.T) {
	simulate(t, func(g *gm) {
		g.check(os.WriteFile(g.path("cut.png"), module()[:2000], 0o600))
		g.open("campaign", ct.ProvingGround())
		before := g.still()
		g.drop(g.path("cut.png"))
		g.until("the refusal", func() bool { return differing(before, g.shot(), g.mapArea()) > 50000 })
		g.keys("Escape")
		g.until("the map as it was", func() bool { return differing(before, g.shot(), g.mapArea()) == 0 })
		if g.unsaved() {
			g.Error("the campaign changed")
		}
		g.quit()
	})
}

func TestACellarIsSketchedAndRevealedARoomAtATime(t *testing.T) {
	simulateEvenIfShort(t, func(g *gm) {
		quiet := ct.ProvingGround().WithRules(ct.Rules("pathcrawl", "day.encounter_on", "0"))
		g.open("campaign", ct.Travelled(quiet, "Oakford", "to Wayside Inn", 0))
		g.openPlayers()
		g.do("Live updates")
		region := g.playersSee("the region", hasMap)

		g.do("Add a town or a dungeon…")
		g.keys("Return")
		// The stairs end at (200, 135), in feet.
		g.stroke(200, 160, 248, 112)
		g.stroke(235, 136, 290, 136, 290, 183)
		g.stroke(272, 217, 320, 179)
		g.stroke(200, 189, 238, 160)
		g.clickMap(214, 160)
		g.clickMap(214, 160)
		stairs := g.playersSee("the stairs", unlike(region))

		rooms := func(a *atlas.Atlas) int { return words(a)["room"] }
		g.keys("g")
		g.clickMap(224, 147)
		g.keys("space")
		first := g.playersSee("the first room", unlike(stairs))
		c := g.saved("one room shown", func(c *campaign.Campaign) bool { return rooms(views.Players(c).Atlas) == 1 })
		if all := words(c.Atlas()); c.Sheet().Name != "Under Wayside Inn" || all["room"] != 3 || all["corridor"] != 1 || all["door"] != 3 || words(views.Players(c).Atlas)["door"] != 1 {
			g.Fatalf("%s has %v, and the players %v", c.Sheet().Name, all, words(views.Players(c).Atlas))
		}
		g.clickMap(295, 201)
		g.keys("ctrl+shift+Return")
		if violet(g.playersSee("the second room", unlike(first))) > 0 {
			g.Error("the secret door shows")
		}
		c = g.saved("two rooms shown", func(c *campaign.Campaign) bool { return rooms(views.Players(c).Atlas) == 2 })
		if party, _ := c.Party(); party.Today.Turns != 3 {
			g.Errorf("30 feet and then 140 took %d turns", party.Today.Turns)
		}

		g.click("Go out")
		g.saved("the party at the inn", func(c *campaign.Campaign) bool { return c.PartyMap() == 0 && len(play.Entrances(c)) == 1 })
		g.click("Go into*")
		g.saved("the party in the cellar again", func(c *campaign.Campaign) bool { return c.PartyMap() == 1 })
		g.quit()
	})
}

func TestLookingAtAnUnvisitedDungeonShowsThePlayersNothing(t *testing.T) {
	simulate(t, func(g *gm) {
		g.onTheRoad(ct.WithCrypt(ct.ProvingGround()).WithOpen(0))
		g.do("Live updates")
		region, own := g.playersSee("the region", hasMap), g.still()
		g.keys("Next")
		g.until("the dungeon", func() bool { return differing(own, g.shot(), g.mapArea()) > 50000 })
		g.keys("F9")
		if !like(region)(g.playersShot()) || g.unsaved() {
			g.Error("the players' screen or the campaign changed")
		}
		g.quit()
	})
}
