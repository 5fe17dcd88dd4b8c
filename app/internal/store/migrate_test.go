package store_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
)

// leaves flattens JSON into its plain values, each under its path.
func leaves(path string, value json.RawMessage, into map[string]string) {
	var object map[string]json.RawMessage
	var list []json.RawMessage
	switch {
	case json.Unmarshal(value, &object) == nil:
		for key, member := range object {
			leaves(path+"."+key, member, into)
		}
	case json.Unmarshal(value, &list) == nil:
		for i, item := range list {
			leaves(fmt.Sprintf("%s[%d]", path, i), item, into)
		}
	default:
		into[path] = string(value)
	}
}

func TestEveryValueInAKeptFileIsStillThereOnceItIsSavedAgain(t *testing.T) {
	files, _ := filepath.Glob("testdata/version-*.pathcrawl")
	if len(files) < 5 {
		t.Fatalf("the kept files are only %v", files)
	}
	for _, file := range files {
		old, err := os.ReadFile(file)
		must(t, err)
		c, err := store.Decode(old)
		must(t, err)
		saved := encode(t, c)
		before, after := map[string]string{}, map[string]string{}
		leaves("", old, before)
		leaves("", saved, after)
		before[".version"] = "2"
		for path, value := range before {
			// A site's keyed note is joined to its own notes, so its words may have moved, and it needs no point.
			moved := strings.HasSuffix(path, "notes") && bytes.Contains(saved, []byte(strings.Trim(value, `"`)))
			ofSite := strings.HasPrefix(path, ".keyed_notes") && before[strings.SplitAfter(path, "]")[0]+".of"] != ""
			if after[path] != value && !moved && (!ofSite || strings.HasSuffix(path, "notes")) {
				t.Errorf("%s: %s was %s, and is saved as %q", file, path, value, after[path])
			}
		}
		if !bytes.Equal(resaved(t, saved), saved) {
			t.Errorf("%s changes again when it is opened in the present format", file)
		}
	}
}

// resaved is a file as it is after being opened and saved.
func resaved(t *testing.T, data []byte) []byte {
	t.Helper()
	c, err := store.Decode(data)
	must(t, err)
	return encode(t, c)
}

func TestAFormatOneEventOnADeletedMapKeepsItsWordsAndNoPlace(t *testing.T) {
	old := bytes.Replace(versionOne(t), []byte(`{"kind":"camped",`), []byte(`{"kind":"camped","mapless":true,`), 1)
	c, err := store.Decode(resaved(t, old))
	must(t, err)
	var mapless []bool
	for _, e := range chronicle.Entries(c, 0, c.Log.Len(), true) {
		if strings.Contains(e.Text, "miles") {
			mapless = append(mapless, e.Mapless && !strings.Contains(e.Tally, "hex"))
		}
	}
	if len(mapless) != 2 || !mapless[0] || mapless[1] {
		t.Errorf("of the camps, these have no place: %v", mapless)
	}
}

func TestDeletingAMapChangesNoOtherMapsIDAndItsOwnIsNotGivenAgain(t *testing.T) {
	c := ct.Must(store.Decode(withMaps(t)))
	c = ct.Must(c.WithOpen(1).DeleteMap())
	c = ct.Must(ct.Must(store.Decode(encode(t, c))).AddMap(campaign.NewSheet("Attic", atlas.DungeonMap, "")))
	if ids := c.MapIDs(); !slices.Equal(ids, []campaign.MapID{0, 2, 3, 4}) || c.Parties[0].Map != 2 || c.MapName(2) != "Crypt" {
		t.Errorf("the ids are %v, and the party is on %d", ids, c.Parties[0].Map)
	}
}
