package windowtest

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/themes"
)

func drawnIn(theme string, climate atlas.Climate) func(*campaign.Campaign) bool {
	return func(c *campaign.Campaign) bool { return c.Map(c.Open).Theme == theme && c.Sheet().Climate == climate }
}

// seesEachTheme wants each built-in theme to be named under a picture like no other's.
func (g *gm) seesEachTheme() {
	g.Helper()
	var names []atlas.Kind
	for _, name := range themes.Names() {
		g.sees(phrase.Sentence(name))
		names = append(names, atlas.Kind(name))
	}
	g.seesPicturesOf(names)
}

func TestAThemeAndAClimateArePickedByPictureAsOneStepThatThePlayersSee(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", ct.ProvingGround())
		g.openPlayers()
		theirs := g.playersShot()
		g.do("Theme and climate…")
		g.seesEachTheme()
		g.click("Survey")
		g.keys("Escape")
		if g.unsaved() {
			g.Error("cancelling changed the campaign")
		}
		g.changes("the map in the theme", 100000, func() {
			g.do("Theme and climate…")
			g.click("Engraving")
			g.click("Cold")
			g.click("Woodcut")
			g.click("Apply")
		})
		g.saved("a cold woodcut", drawnIn("woodcut", atlas.Cold))
		g.playersSee("the theme", unlike(theirs))
		g.keys("ctrl+z")
		g.saved("the usual look", drawnIn("", atlas.Temperate))
		g.playersSee("the usual look", like(theirs))
	})
}

func TestAThemeIsChangedBesideItsPictureSavedAsAFileAndOpenedAgain(t *testing.T) {
	simulate(t, func(g *gm) {
		magenta := func(picture *image.RGBA) int { return count(picture, picture.Rect, near(color.RGBA{R: 0xff, B: 0xff})) }
		g.check(os.WriteFile(g.path("mono.ttf"), ct.Font(), 0o644))
		g.check(os.WriteFile(g.path("wrong.toml"), []byte("\nborder = 'frilly'\n"), 0o644))
		g.check(os.Mkdir(g.path("out"), 0o755))
		g.open("campaign", ct.ProvingGround())
		g.do("Theme and climate…")
		g.click("Change it…")
		g.click("Deep water")
		g.clickBeside("Or type it", "#*")
		g.keys("ctrl+a")
		g.write("magenta")
		g.until("the preview to follow", func() bool { return magenta(g.still()) > 1000 })
		g.clickBeside("Border", "Chequered")
		g.click("Knotwork")
		g.click("A font file…")
		g.enter(g.path("mono.ttf"))
		g.click("Done")
		g.sees("My watercolour")
		g.click("Save as a file…")
		g.retype(g.path("out/mine.toml"))
		g.click("Cancel") // which must not lose a theme that is done
		isMine := func(c *campaign.Campaign) bool {
			theme := views.Theme(c)
			return theme.Setting("gm.water.deeps") == "#ff00ff" && theme.Setting("border") == "knotwork" && bytes.Equal(theme.Font().Data, ct.Font())
		}
		g.saved("the changed theme", isMine)

		g.do("Theme and climate…")
		g.click("Remove it")
		g.click("Apply")
		g.saved("no theme of the GM's", func(c *campaign.Campaign) bool { return len(c.OwnThemes) == 0 })
		g.do("Theme and climate…")
		g.click("Open a file…")
		g.enter(g.path("wrong.toml"))
		g.sees("Wrong.toml: line 2:*")
		g.retype(g.path("out/mine.toml"))
		g.click("Apply")
		g.saved("the theme from its file", isMine)
	})
}

func TestANewMapIsGivenAClimateAndASampleShowsTheThemesWhileItIsEmpty(t *testing.T) {
	simulate(t, func(g *gm) {
		g.start()
		g.keys("ctrl+n")
		g.click("Dry")
		g.click("Start drawing")
		g.file = g.path("campaign.pathcrawl")
		g.keys("ctrl+s")
		g.enter(g.file)
		g.do("Theme and climate…")
		g.sees("Your map is empty*")
		g.seesEachTheme()
		g.click("Desert")
		g.keys("Return")
		g.saved("an empty map in the theme", func(c *campaign.Campaign) bool { return drawnIn("desert", atlas.Dry)(c) && c.Atlas().Len() == 0 })
	})
}

func TestARealmsBuildingsAreSetInTheInspector(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", ct.With(ct.ProvingGround(), atlas.Feature{Kind: atlas.Realm, Name: "Aldmark", Area: ct.Box(25, 5, 65, 25)}))
		g.clickMap(40, 5)
		g.clickBeside("Buildings", "As the theme has them")
		g.click("Flat roofs and domes")
		g.saved("a realm of domes", func(c *campaign.Campaign) bool { return ct.Named(c, "Aldmark").Buildings == atlas.Domed })
	})
}
