package azgaar_test

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/geo/atlas"
)

// tollan is an island of square cells, 20 pixels and 10 miles wide, on a map of 280 by 200 pixels.
//
//go:embed testdata/tollan.json
var tollan string

const realFiles = "../../../../../shared/data/azgaar/"

func realFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(realFiles + name)
	if err != nil {
		t.Skip("the generator's exports are not in ../shared/data/azgaar beside the checkout")
	}
	return data
}

func importing(data []byte, o format.Options) (format.Map, error) {
	return importer.ReadMap([]format.Source{{Name: "world.json", Data: data}}, o)
}

// An imported is a map, and the file that it was made from.
type imported struct {
	format.Map
	*atlas.Atlas
	source []byte
}

func mustImport(t *testing.T, data []byte, o format.Options) imported {
	t.Helper()
	r, err := importing(data, o)
	if err != nil {
		t.Fatal(err)
	}
	features := slices.Clone(r.Features)
	for i := range features {
		features[i].ID = atlas.ID(i + 1)
	}
	return imported{r, atlas.New(r.Sheet).Put(features...), data}
}

// imports keeps each real map, which takes seconds to read.
var imports sync.Map

func realMap(t *testing.T, name string) imported {
	t.Helper()
	if testing.Short() && name == "seed-7" {
		t.Skip("the continent is slow to read under the race detector")
	}
	if m, ok := imports.Load(name); ok {
		return m.(imported)
	}
	packed := realFile(t, name+".json.gz")
	m := mustImport(t, packed, format.Options{})
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		m.source, err = io.ReadAll(unpacked)
	}
	if err != nil {
		t.Fatal(err)
	}
	imports.Store(name, m)
	return m
}

func onEveryMap(t *testing.T, test func(*testing.T, imported)) {
	t.Run("tollan", func(t *testing.T) { test(t, mustImport(t, []byte(tollan), format.Options{})) })
	for _, name := range []string{"seed-7", "mones"} {
		t.Run(name, func(t *testing.T) { test(t, realMap(t, name)) })
	}
}

// edited is Tollan with some of its text replaced.
func edited(t *testing.T, pairs ...string) []byte {
	t.Helper()
	text := tollan
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("the fixture has no %s", pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return []byte(text)
}

func (m imported) all(word string) []atlas.Feature {
	return slices.DeleteFunc(slices.Collect(m.All()), func(f atlas.Feature) bool { return f.Word() != word })
}

func (m imported) one(t *testing.T, name string) atlas.Feature {
	t.Helper()
	named := m.Named(name)
	if len(named) != 1 {
		t.Fatalf("%d features are named %s", len(named), name)
	}
	return named[0]
}

func (m imported) offShore(p orb.Point) float64 {
	least := math.Inf(1)
	for _, f := range m.Features {
		if f.Kind.HasShore() {
			for _, ring := range f.Area.Rings() {
				_, d := ring.Nearest(p)
				least = min(least, d)
			}
		}
	}
	return least
}

func wantNear(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v within %v", what, got, want, within)
	}
}

func wantWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q lacks %q", text, word)
		}
	}
}
