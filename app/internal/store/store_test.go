package store_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/paulmach/orb"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/dice"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/travel"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
	"pathcrawl/rules"
	samples "pathcrawl/sample-maps"
)

// difference compares two campaigns field by field, with no help from the file format.
func difference(a, b *campaign.Campaign) string {
	type sheetAndFeatures struct {
		Sheet    atlas.Sheet
		Features []atlas.Feature
	}
	type parts struct {
		GM, Players, Marks *atlas.Atlas
		Pieces             []tracing.Piece
	}
	return cmp.Diff(a, b, cmp.AllowUnexported(dice.Stream{}, campaign.Campaign{}), cmpopts.IgnoreUnexported(travel.Lost{}), cmpopts.IgnoreFields(campaign.Campaign{}, "lastTable"), cmpopts.EquateEmpty(),
		cmp.Transformer("picture", func(p campaign.Picture) string {
			if p == nil {
				return ""
			}
			return string(p.Data())
		}),
		cmp.Transformer("log", campaign.Log.Events),
		cmp.Transformer("tables", campaign.Shelf.Tables),
		cmp.Transformer("rules", func(s *rules.Set) string { return s.Name() + s.Own() }),
		cmp.Transformer("atlas", func(a *atlas.Atlas) sheetAndFeatures { return sheetAndFeatures{a.Sheet(), slices.Collect(a.All())} }),
		cmp.Transformer("tracing", func(t *tracing.Tracing) parts {
			return parts{t.GM(), t.Players(), t.Marks(), slices.Collect(t.Pieces())}
		}))
}

func encode(t rapid.TB, c *campaign.Campaign) []byte {
	data, err := store.Encode(c)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestSavingAndOpeningChangesNothing(t *testing.T) {
	first := ct.ProvingGround()
	rapid.Check(t, func(t *rapid.T) {
		c := first
		for range rapid.IntRange(0, 15).Draw(t, "changes") {
			c = ct.Change(t, c)
		}
		opened, err := store.Decode(encode(t, c))
		if err != nil {
			t.Fatal(err)
		}
		if diff := difference(c, opened); diff != "" {
			t.Fatalf("opened differently:\n%s", diff)
		}
		if next, _, err := play.TravelDay(c, false); err == nil {
			other, _, _ := play.TravelDay(opened, false)
			if diff := difference(next, other); diff != "" {
				t.Fatalf("the next day went differently:\n%s", diff)
			}
		}
	})
}

func TestOneEditChangesOneLineOfTheFile(t *testing.T) {
	c := ct.Travelled(ct.ProvingGround(), "Oakford", "to Highkeep", 2)
	inn := ct.Named(c, "Wayside Inn")
	inn.GMNotes = "The cellar floods."
	before, after := strings.Split(string(encode(t, c)), "\n"), strings.Split(string(encode(t, ct.Must(c.Change(inn)))), "\n")
	if changed := slices.DeleteFunc(after, func(line string) bool { return slices.Contains(before, line) }); len(changed) != 1 {
		t.Errorf("these lines changed: %q", changed)
	}
}

func versionOne(t *testing.T) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "version-1.pathcrawl"))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAFileOfFormatOneOpensWhole(t *testing.T) {
	c, err := store.Decode(versionOne(t))
	if err != nil {
		t.Fatal(err)
	}
	party, _ := c.Party()
	if c.Days != 2 || c.Atlas().Len() != 21 || geo.Round(party.At) != (orb.Point{44, 34}) || party.Journey == nil || c.Rules.Name() != "house" {
		t.Errorf("day %d, %d features, rules %s, party %+v", c.Days, c.Atlas().Len(), c.Rules.Name(), party)
	}
	for name, known := range map[string]bool{"Mirk": true, "Old Mill": true, "Smugglers' Way": true, "Highkeep": false, "Wyrm Lair": false} {
		if c.Tracing().Knows(ct.Named(c, name).ID) != known {
			t.Errorf("the players know %s: %v", name, !known)
		}
	}
}

func TestAFileResavedByATextEditorOpensTheSame(t *testing.T) {
	clean := versionOne(t)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(clean)
	for name, data := range map[string][]byte{
		"byte-order mark": append([]byte("\uFEFF"), clean...), "CRLF": bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n")), "UTF-16": wide,
	} {
		if c, err := store.Decode(data); err != nil || !bytes.Equal(encode(t, c), resaved(t, clean)) {
			t.Errorf("with %s it differs: %v", name, err)
		}
	}
}

func TestAFileCutOffAnywhereSaysSo(t *testing.T) {
	data := bytes.TrimSpace(versionOne(t))
	for length := 1; length < len(data); length += 7 {
		if _, err := store.Decode(data[:length]); err == nil || !strings.Contains(err.Error(), "cut off") {
			t.Fatalf("cut to %d bytes: %v", length, err)
		}
	}
}

func TestADamagedFileNamesTheDamage(t *testing.T) {
	for _, c := range [][3]string{
		{`"version":1`, `"version":3`, "a newer Pathcrawl"},
		{`"secret":true`, `"secert":true`, `unknown field "secert"`},
		{`"secret":true`, `"secret":"yes"`, `"secret" cannot be a string`},
		{`"kind":"forest"`, `"kind":"frest"`, `feature 2 (Mirk): "frest" is not a kind`},
		{`"id":2,`, `"id":1,`, "used twice"},
		{`"point":[14,61]`, `"point":[14]`, "a point must be two numbers"},
		{`"name":"Mirk"`, "\"name\":\"M\xe9rk\"", "line 7 is not UTF-8"},
		{`"name":"Mirk",`, `"name":"Mirk",,`, "line 7"},
		{`{"format"`, "// My notes\n{\"format\"", "line 1: invalid character '/'"},
		{`"size":6`, `"size":0`, "hex size"},
		{`"how":"traced","of":2`, `"how":"traced","of":99`, "feature 99"},
		{`"pace":"laden"`, `"pace":"brisk"`, `no pace named "brisk"`},
		{`"leg":1`, `"leg":41`, "a leg that its journey does not have"},
		{`"open_map":0`, `"open_map":3`, "open_map 3"},
	} {
		data := bytes.Replace(versionOne(t), []byte(c[0]), []byte(c[1]), 1)
		if _, err := store.Decode(data); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestEverySampleHasAllEightStepsAndSecrets(t *testing.T) {
	for _, name := range samples.Names() {
		c := ct.Must(store.OpenSample(name, 1))
		has := map[string]int{}
		for f := range c.Atlas().All() {
			has[f.Word()]++
			if f.IsSite() {
				has["tier "+string('0'+rune(f.Tier))]++
			}
			if f.Secret {
				has["secret"]++
			}
		}
		for _, want := range []string{"land", "forest", "mountains", "river", "tier 1", "road", "tier 2", "trail", "tier 3", "sight line", "secret"} {
			if has[want] == 0 {
				t.Errorf("%s has no %s", name, want)
			}
		}
	}
}
