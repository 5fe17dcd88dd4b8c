package textmapper_test

import (
	"fmt"
	"testing"

	"pathcrawl/app/internal/importer/format"
	"pathcrawl/geo/atlas"
)

func TestWordsPickTheSortOfWoodOrWaste(t *testing.T) {
	for words, want := range map[string]atlas.Kind{
		"fir-forest": atlas.Conifers, "firs": atlas.Conifers, "fir-hill": atlas.Hills, "fir": atlas.Plains,
		"dead trees": atlas.DeadForest, "forest dead": atlas.DeadForest, "mushroom-forest": atlas.FungalForest,
		"fields": atlas.Farmland, "savanna": atlas.Steppe, "heath": atlas.Moor, "badlands": atlas.Badlands,
		"glacier": atlas.Glacier, "lava": atlas.Lava, "playa": atlas.SaltFlat,
	} {
		m := mustImport(t, fmt.Sprintf("0101 grass\n0102 %s\n0201 grass\n0202 grass\n", words), format.Options{})
		if got := m.ground("0102", 0, 0); got != want {
			t.Errorf("%q is %s, want %s", words, got, want)
		}
	}
}

func TestAReefLiesInItsOwnHexesOfTheSea(t *testing.T) {
	m := mustImport(t, "0101 grass\n0102 grass\n0201 reef\n0202 reef\n0301 sea\n0302 sea\n", format.Options{})
	reefs := m.all("reef")
	if len(reefs) != 1 || m.ground("0201", 0, 0) != atlas.Sea {
		t.Fatalf("there are %d reefs, in %s", len(reefs), m.ground("0201", 0, 0))
	}
	for hex, want := range map[string]bool{"0201": true, "0202": true, "0101": false, "0302": false} {
		if reefs[0].Area.Covers(m.centre(hex)) != want {
			t.Errorf("reef in %s should be %v", hex, want)
		}
	}
}
