package store_test

import (
	"bytes"
	"encoding/base64"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
)

const letteredTheme = "# Mine\nborder = 'double'\n[lettering]\nfont = 'mono.ttf'\n"

// themedFile has two themes with one font, a map in the second of them, and a cold map in a built-in one.
func themedFile(t *testing.T) string {
	t.Helper()
	c := ct.ProvingGround().WithOwnTheme(ct.OwnTheme("Dawn", letteredTheme+"# and unused")).WithOwnTheme(ct.OwnTheme("Dusk", letteredTheme))
	c = ct.Must(c.AddMap(campaign.NewSheet("Cellar", atlas.DungeonMap, "")))
	data, err := store.Encode(ct.Must(c.WithTheme("woodcut").WithClimate(atlas.Cold)))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestThemesComeBackFromTheFileWithTheirFontWhichIsWrittenOnce(t *testing.T) {
	file := themedFile(t)
	c := ct.Must(store.Decode([]byte(file)))
	dusk := views.Theme(c.WithOpen(0))
	if dusk.Text() != letteredTheme || !bytes.Equal(dusk.Font().Data, ct.Font()) || len(c.OwnThemes) != 2 {
		t.Errorf("of %d themes, the first map's is %q, with a font of %d bytes", len(c.OwnThemes), dusk.Text(), len(dusk.Font().Data))
	}
	if views.Theme(c).Name() != "woodcut" || c.Sheet().Climate != atlas.Cold {
		t.Errorf("the cellar is in %s, and %s", views.Theme(c).Name(), c.Sheet().Climate.Word())
	}
	if n := strings.Count(file, base64.StdEncoding.EncodeToString(ct.Font())); n != 1 {
		t.Errorf("the font is written %d times", n)
	}
	if again, _ := store.Encode(c); string(again) != file {
		t.Error("saving it again changes it")
	}
}

func TestADamagedThemeOrFontInTheFileIsRefusedByName(t *testing.T) {
	file, font := themedFile(t), base64.StdEncoding.EncodeToString(ct.Font())
	for _, c := range []struct{ old, damaged, want string }{
		{"'double'", "'treble'", `its theme "Dawn": line 2: "treble" is not one of`},
		{font[:40], strings.Repeat("A", 40), `its theme "Dawn": line 4: its font has changed since it was saved`},
		{font, font[:len(font)/2] + "!", `its theme "Dawn": line 4: its font has changed since it was saved`},
		{`"font":"`, `"font":"0`, `its theme "Dawn": line 4: its font is not in the file`},
		{`"name":"Dawn"`, `"name":"Survey"`, `its theme "Survey" needs a name of its own`},
		{`"name":"Dawn"`, `"name":"dusk"`, `its theme "Dusk" needs a name of its own`},
		{`"theme":"woodcut"`, `"theme":"linocut"`, `map "Cellar": its theme is "linocut", which is neither built in nor in the file`},
		{`"climate":"cold"`, `"climate":"damp"`, `map "Cellar": "damp" is not a climate`},
	} {
		if _, err := store.Decode([]byte(strings.Replace(file, c.old, c.damaged, 1))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("it says %v, want %s", err, c.want)
		}
	}
}
