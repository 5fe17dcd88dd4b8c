//go:build window

package windowtest

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/store"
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
func moduleInks(picture image.Image) (green, blue, secret int) {
	near := func(r, g, b int) int {
		return count(picture.Bounds(), func(x, y int) bool {
			c := color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)
			return math.Abs(float64(int(c.R)-r))+math.Abs(float64(int(c.G)-g))+math.Abs(float64(int(c.B)-b)) < 90
		})
	}
	return near(0, 200, 0), near(0, 0, 220), near(255, 0, 255)
}

func TestABoughtMapIsDroppedScaledMaskedAndPlayedOn(t *testing.T) {
	forestButton := image.Pt(1093, 253)
	g := &gm{screen: newScreen(t)}
	g.file = g.path("campaign.pathcrawl")
	original := g.path("lost isle.png")
	g.check(os.WriteFile(original, module(), 0o600))
	g.start()
	g.drop(original)
	g.keys("Return")
	g.until("the picture", func() bool { green, _, _ := moduleInks(g.shot()); return green > 100000 })

	// The picture is 876 pixels wide in the window, with its secret at (422, 364).
	g.click(image.Pt(200, 200))
	g.click(image.Pt(784, 200))
	g.still()
	g.enter("100")
	g.still()
	g.drag(image.Pt(402, 344), image.Pt(442, 384))
	g.openPlayers()
	g.keys("shift+F9", "y")
	g.click(image.Pt(360, 364))
	g.click(image.Pt(490, 364))
	g.still()
	g.click(forestButton)
	g.keys("ctrl+shift+p", "ctrl+shift+Return")
	g.still()
	if green, _, _ := moduleInks(g.playersShot()); green > 0 {
		t.Fatal("with live updates, the picture did not wait for Show players")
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
		t.Fatalf("%s is %.1f miles wide, and the walk took %d days", c.Sheet().Name, width, c.Days)
	}
	g.keys("F4")
	if green, _, _ := moduleInks(g.still()); green > 0 {
		t.Fatal("in the Players view, the picture did not wait for Show players")
	}
	g.keys("F4", "F9")
	shown := g.playersSee("the picture", func(now image.Image) bool { green, _, _ := moduleInks(now); return green > 3000 })
	if _, blue, secret := moduleInks(shown); blue+secret > 0 {
		t.Fatalf("the players see %d pixels of the unknown east, and %d of the secret", blue, secret)
	}

	g.keys("shift+m")
	g.click(image.Pt(422, 364))
	if _, _, secret := moduleInks(g.playersShot()); secret > 0 {
		t.Fatal("lifting the mask did not wait for Show players")
	}
	g.keys("F9")
	g.playersSee("the secret", func(now image.Image) bool { _, _, secret := moduleInks(now); return secret > 300 })
	g.saved("no mask", func(c *campaign.Campaign) bool { return c.Backdrop().Masks == nil })
	g.quit()

	g.check(os.Remove(original))
	g.start(g.file)
	g.until("the picture, with its original gone", func() bool { _, blue, _ := moduleInks(g.shot()); return blue > 100000 })
	g.quit()
}

func TestADamagedPictureThatIsDroppedIsRefusedAndChangesNothing(t *testing.T) {
	g := &gm{screen: newScreen(t)}
	g.file = g.path("campaign.pathcrawl")
	g.check(store.Save(g.file, ct.ProvingGround()))
	g.check(os.WriteFile(g.path("cut.png"), module()[:2000], 0o600))
	g.start(g.file)
	before := g.still()
	g.drop(g.path("cut.png"))
	g.until("the refusal", func() bool { return differing(before, g.shot(), mapArea) > 50000 })
	g.keys("Escape")
	g.until("the map as it was", func() bool { return differing(before, g.shot(), mapArea) == 0 })
	if strings.HasPrefix(g.title(), "*") {
		t.Error("the campaign changed")
	}
	g.quit()
}

func TestACellarIsSketchedAndRevealedARoomAtATime(t *testing.T) {
	goOutButton := image.Pt(800, 86)
	g := &gm{screen: newScreen(t)}
	g.file = g.path("campaign.pathcrawl")
	quiet := ct.ProvingGround().WithRules(ct.Rules("pathcrawl", "day.encounter_on", "0"))
	g.check(store.Save(g.file, ct.Travelled(quiet, "Oakford", "to Wayside Inn", 0)))
	g.start(g.file)
	g.openPlayers()
	g.keys("shift+F9")
	region := g.playersSee("the region", hasMap)

	g.keys("shift+c")
	g.still()
	g.keys("Return")
	g.still()
	// The stairs end at (562, 374), and a square is 21 pixels.
	g.drag(image.Pt(562, 322), image.Pt(668, 426))
	g.drag(image.Pt(640, 374), image.Pt(760, 374), image.Pt(760, 270))
	g.drag(image.Pt(720, 195), image.Pt(826, 280))
	g.drag(image.Pt(562, 258), image.Pt(646, 320))
	g.click(image.Pt(593, 322))
	g.still()
	g.click(image.Pt(593, 322))
	stairs := g.playersSee("the stairs", unlike(region))

	rooms := func(a *atlas.Atlas) int { return words(a)["room"] }
	g.keys("g")
	g.click(image.Pt(615, 350))
	g.keys("space")
	first := g.playersSee("the first room", unlike(stairs))
	c := g.saved("one room shown", func(c *campaign.Campaign) bool { return rooms(views.Players(c).Atlas) == 1 })
	if all := words(c.Atlas()); c.Sheet().Name != "Under Wayside Inn" || all["room"] != 3 || all["corridor"] != 1 || all["door"] != 3 || words(views.Players(c).Atlas)["door"] != 1 {
		t.Fatalf("%s has %v, and the players %v", c.Sheet().Name, all, words(views.Players(c).Atlas))
	}
	g.click(image.Pt(770, 230))
	g.keys("ctrl+shift+Return")
	if violet(g.playersSee("the second room", unlike(first))) > 0 {
		t.Error("the secret door shows")
	}
	c = g.saved("two rooms shown", func(c *campaign.Campaign) bool { return rooms(views.Players(c).Atlas) == 2 })
	if party, _ := c.Party(); party.Today.Turns != 3 {
		t.Errorf("30 feet and then 140 took %d turns", party.Today.Turns)
	}

	g.click(goOutButton)
	g.saved("the party at the inn", func(c *campaign.Campaign) bool { return c.PartyMap() == 0 && len(play.Entrances(c)) == 1 })
	g.click(goOutButton)
	g.saved("the party in the cellar again", func(c *campaign.Campaign) bool { return c.PartyMap() == 1 })
	g.quit()
}

func TestLookingAtAnUnvisitedDungeonShowsThePlayersNothing(t *testing.T) {
	g := onTheRoad(t, ct.WithCrypt(ct.ProvingGround()).WithOpen(0))
	g.keys("shift+F9")
	region, own := g.playersSee("the region", hasMap), g.still()
	g.keys("Next")
	g.until("the dungeon", func() bool { return differing(own, g.shot(), mapArea) > 50000 })
	g.keys("F9")
	if !like(region)(g.playersShot()) || strings.HasPrefix(g.title(), "*") {
		t.Error("the players' screen or the campaign changed")
	}
	g.quit()
}
