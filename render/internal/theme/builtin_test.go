package theme

import (
	"errors"
	"strings"
	"testing"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/letter"
)

func TestNoTwoBuiltInThemesShareAHandABorderALetteringOrAPaper(t *testing.T) {
	var seen []*Style
	for _, name := range Names() {
		theme, _ := Named(strings.ToUpper(name))
		if theme.Name != name || theme.About == "" {
			t.Errorf("%s calls itself %q, %q", name, theme.Name, theme.About)
		}
		gm := theme.GM
		for _, s := range []*Style{gm, theme.Players, theme.Print} {
			if s.Hand != gm.Hand || s.Relief.Hand != gm.Hand || s.Plants.Hand != gm.Hand {
				t.Errorf("%s is not all in one hand", name)
			}
		}
		for i, other := range seen {
			if other.Hand == gm.Hand || other.Border == gm.Border || other.Lettering == gm.Lettering || other.Medium.Stock == gm.Medium.Stock {
				t.Errorf("%s is too like %s", name, Names()[i])
			}
		}
		seen = append(seen, gm)
	}
}

func TestAThemeKeepsWhatItDoesNotChangeOfItsBase(t *testing.T) {
	theme := parsed(t, "based_on = \"Desert\"\nborder = \"double\"\n[gm]\nink = \"#010203\"")
	for key, want := range map[string]string{
		"border": "double", "gm.ink": "#010203", "buildings": "domed", "lettering.family": "messiri", "gm.secret": "#7a2fa8", "print.terrain.forest": "#ffffff",
	} {
		if got, ok := theme.Setting(key); !ok || got != want {
			t.Errorf("%s is %q, want %q", key, got, want)
		}
	}
	if _, ok := theme.Setting("gm.water.fill"); ok || theme.Name != "" {
		t.Errorf("a trait reads as a colour, or the name %q is inherited", theme.Name)
	}
}

func TestAClimateChangesColoursByItsStrengthAndLeavesBlackInk(t *testing.T) {
	theme := parsed(t, `gm.ground.meadow = "#c8c8c8"
		gm.terrain.forest = "#006400"
		climate.strength = 0.4
		climate.cold = { "ground.meadow" = "#000000", "terrain.forest" = "#000000" }`)
	cold := theme.In(atlas.Cold)
	if cold.GM.Ground.Meadow != 0x787878 || cold.GM.TerrainColours["forest"] != 0x003c00 || cold.Print.Ground.Meadow != 0xffffff {
		t.Errorf("cold meadow is %06x, and forest %06x", cold.GM.Ground.Meadow, cold.GM.TerrainColours["forest"])
	}
	if theme.GM.TerrainColours["forest"] != 0x006400 || cold.In(atlas.Temperate).GM != theme.GM || theme.In(atlas.Cold).GM != cold.GM {
		t.Error("the temperate style has changed, or a style has moved")
	}
}

func TestAMistakeInTheBaseTheLetteringOrAClimateNamesItsLine(t *testing.T) {
	font := letter.Roman.File()
	source := func(path string) ([]byte, error) {
		if file, ok := map[string][]byte{"notes.ttf": []byte("not a font at all"), "half.ttf": font[:len(font)/2], "empty.ttf": {}}[path]; ok {
			return file, nil
		}
		return nil, errors.New("there is no such file")
	}
	for text, want := range map[string]string{
		`based_on = "oils"`:                  "watercolour, engraving",
		`border = "lace"`:                    "chequered, double",
		`buildings = "brick"`:                "tiled, domed",
		`buildings = 2`:                      "in quotes",
		`name = 3`:                           "in quotes",
		`lettering.family = "comic"`:         "alegreya, fell",
		`lettering.font = "lost.ttf"`:        "no such file",
		`lettering.font = "notes.ttf"`:       "notes.ttf: it is not a TrueType",
		`lettering.font = "empty.ttf"`:       "damaged",
		`lettering.font = "half.ttf"`:        "damaged",
		`climate.strength = 2`:               "from 0 to 1",
		`climate.hot."terrain.wood" = "own"`: `no colour called "terrain.wood"`,
		`dye.site."water.fill" = "own"`:      `no colour called "water.fill"`,
	} {
		_, err := Parse("# A comment.\n"+text, source)
		if err == nil || !strings.HasPrefix(err.Error(), "line 2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want line 2 and %q", text, err, want)
		}
	}
}
