package store_test

import (
	"bytes"
	"context"
	"encoding/json"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"golang.org/x/text/encoding/unicode"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/render/backdrop"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func withMaps(t *testing.T) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "version-1-maps.pathcrawl"))
	must(t, err)
	return data
}

func noisyPNG(t *testing.T) []byte {
	noise := image.NewGray(image.Rect(0, 0, 120, 90))
	_, err := rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	must(t, err)
	var file bytes.Buffer
	must(t, png.Encode(&file, noise))
	return file.Bytes()
}

func TestAFileWithAPictureATownAndADungeonOpensWhole(t *testing.T) {
	c := ct.Must(store.Decode(withMaps(t)))
	if names := c.MapNames(); !slices.Equal(names, []string{"Vale", "Oakford", "Crypt", "Deeps"}) || len(c.KnownMapNames()) != 3 {
		t.Errorf("the maps are %v, and the players know %v", names, c.KnownMapNames())
	}
	party, _ := c.Party()
	if want := []campaign.Spot{{Map: 0, At: orb.Point{20, 20}}, {Map: 1, At: orb.Point{150, 150}}}; party.Map != 2 || !slices.Equal(party.Doorsteps, want) {
		t.Errorf("the party is on map %d, by %v", party.Map, party.Doorsteps)
	}
	if s := c.Sheet(); s.Setting != atlas.DungeonMap || s.Grid.Shape != hex.Squares {
		t.Errorf("the open sheet is %+v", s)
	}
	if hall, theirs := ct.Named(c, "Hall"), c.Tracing().Players().Named("Hall"); hall.Number != 7 || len(theirs) != 1 || theirs[0].Number != 1 {
		t.Errorf("the hall is number %d, and to the players %+v", hall.Number, theirs)
	}
	if b := c.Map(0).Backdrop; b.Picture.Size() != image.Pt(12, 8) || b.Picture.(*backdrop.Picture).Load() != nil || !b.PlayedOn() || !b.Masks.Contains(orb.Point{22, 22}) {
		t.Errorf("the backdrop is %+v", b)
	}
}

func TestAPictureSurvivesEditorsAndJSONTools(t *testing.T) {
	clean := withMaps(t)
	var compact, indented bytes.Buffer
	must(t, json.Compact(&compact, clean))
	must(t, json.Indent(&indented, clean, "", "  "))
	wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(clean)
	for name, data := range map[string][]byte{
		"one line": compact.Bytes(), "indents": indented.Bytes(), "UTF-16": wide, "CRLF": bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n")),
		"escapes": bytes.Replace(clean, []byte(`"iVBOR`), []byte(`"\u0069VBOR`), 1),
	} {
		if c, err := store.Decode(data); err != nil || !bytes.Equal(encode(t, c), resaved(t, clean)) {
			t.Errorf("with %s it differs: %v", name, err)
		}
	}
}

func TestACampaignDrawsTheSameAfterItsPicturesOriginalIsDeleted(t *testing.T) {
	folder := t.TempDir()
	original, path := filepath.Join(folder, "bought.png"), filepath.Join(folder, "a.pathcrawl")
	must(t, os.WriteFile(original, noisyPNG(t), 0o600))
	picture, err := importer.ReadPicture(original)
	must(t, err)
	bare := ct.ProvingGround()
	c := ct.Must(mapedit.WithPicture(bare, picture, bare.Sheet().Frame, true))
	for _, at := range []orb.Point{{40, 40}, {42, 43}} {
		c = ct.Must(mapedit.AddMask(c, geo.NewArea(at.Bound().Pad(4).ToPolygon())))
	}
	c = ct.Travelled(c, "Oakford", "to Highkeep", 2)
	must(t, store.Save(path, c))
	must(t, os.Remove(original))

	opened := ct.Must(store.Open(path))
	if diff := difference(c, opened); diff != "" {
		t.Errorf("opened differently:\n%s", diff)
	}
	for _, view := range []export.View{export.Player, export.GM} {
		draw := func(c *campaign.Campaign) []byte {
			job, err := export.Prepare(c, export.Choices{View: view})
			must(t, err)
			drawn, err := job.Preview(context.Background(), image.Pt(300, 300))
			must(t, err)
			return drawn.Pix
		}
		if got := draw(opened); !bytes.Equal(got, draw(c)) || bytes.Equal(got, draw(ct.Must(mapedit.WithPicture(c, nil, orb.Bound{}, false)))) {
			t.Errorf("the %s view has changed, or has no picture", view)
		}
	}
}

func TestAPictureThatNoMapUsesIsNotWritten(t *testing.T) {
	c := ct.Must(mapedit.WithPicture(ct.Must(store.Decode(withMaps(t))).WithOpen(0), nil, orb.Bound{}, false))
	if data := encode(t, c); bytes.Contains(data, []byte("picture")) {
		t.Errorf("it is saved as\n%s", data)
	}
}

func TestADamagedPictureIsRefusedWithItsPathAndCause(t *testing.T) {
	path, whole := filepath.Join(t.TempDir(), "bought.png"), noisyPNG(t)
	must(t, os.WriteFile(path, whole[:len(whole)/2], 0o600))
	if _, err := importer.ReadPicture(path); err == nil || !strings.HasPrefix(err.Error(), path) || !strings.Contains(err.Error(), "cut off") {
		t.Errorf("got %v", err)
	}
}

func TestAFileCutOffInItsPictureSaysSo(t *testing.T) {
	data := bytes.TrimSpace(withMaps(t))
	for length := bytes.Index(data, []byte(`"pictures"`)); length < len(data); length++ {
		if _, err := store.Decode(data[:length]); err == nil || !strings.Contains(err.Error(), "cut off") {
			t.Fatalf("cut to %d bytes: %v", length, err)
		}
	}
}

func TestDamageAmongTheMapsIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{`"setting":"town"`, `"setting":"ship"`, `"ship" is not a setting`},
		{`"shape":"square"`, `"shape":"round"`, "not a shape of grid"},
		{`{"name":"Deeps"`, `{"name":"VALE"`, "another map has the same name"},
		{`"doorsteps":[{"map":0`, `"doorsteps":[{"map":4`, "doorstep 1 is on a map that does not exist"},
		{`"clock":0,"map":0`, `"clock":0,"map":-1`, "of the log is on map -1"},
		{`"number":7`, `"number":-7`, "its number is -7"},
		{`"bound":[0,0,60,40]`, `"bound":[60,0,0,40]`, "its backdrop's bound"},
		{`,"feature":1`, ``, "is not the feature of the map's backdrop"},
		{`"kind":"picture"`, `"kind":"forest"`, "no such feature of kind picture"},
		{`"masks":[`, `"masks":[[[[1,1]]],`, "a mask on its backdrop has no area"},
		{`"picture":"`, `"picture":"../`, "not a SHA-256"},
		{`"sha256":"`, `"sha256":"0`, "is not in the file"},
		{`"iVBOR`, `"iV*OR`, "base64 is broken at character 3"},
		{`"iVBOR`, `"aVBOR`, "does not match its sha256"},
		{`h6acQ`, `h7acQ`, "does not match its sha256"},
	} {
		data := bytes.Replace(withMaps(t), []byte(c[0]), []byte(c[1]), 1)
		if _, err := store.Decode(data); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestALinkToNoMapIsKept(t *testing.T) {
	data := bytes.Replace(withMaps(t), []byte(`"leads_to":"Deeps"`), []byte(`"leads_to":"Nowhere"`), 1)
	if bytes.Equal(data, withMaps(t)) || !bytes.Contains(resaved(t, data), []byte(`"leads_to":"Nowhere"`)) {
		t.Error("the link is lost")
	}
}
