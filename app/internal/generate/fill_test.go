package generate_test

import (
	"bytes"
	"context"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/generate"
	gt "pathcrawl/app/internal/generate/generatetest"
	"pathcrawl/app/internal/generate/land"
	"pathcrawl/app/internal/handout"
	"pathcrawl/app/internal/pocket/pockettest"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	samples "pathcrawl/sample-maps"
)

// fill fills a map in, and checks what holds of every filling.
func fill(t rapid.TB, before *campaign.Campaign, f generate.Filling) (*campaign.Campaign, generate.Filled) {
	t.Helper()
	after, filled, err := generate.Fill(context.Background(), before, f)
	if err != nil {
		t.Fatal(err)
	}
	gt.WantWorkKept(t, before, after)
	if !filled.Grown {
		gt.WantWithin(t, before, after, f.Within)
	}
	if len(filled.Added) != after.Atlas().Len()-before.Atlas().Len() || (after == before) != strings.HasPrefix(filled.Summary, "Nothing") {
		t.Fatalf("%d features became %d, and the account is %+v", before.Atlas().Len(), after.Atlas().Len(), filled)
	}
	if _, err := store.Decode(savedBytes(t, after)); err != nil {
		t.Fatal(err)
	}
	return after, filled
}

func anyFilling(t *rapid.T) generate.Filling {
	f := generate.Filling{Seed: rapid.Uint64().Draw(t, "seed"), Within: gt.Lasso(t)}
	if rapid.IntRange(0, 2).Draw(t, "some steps") == 2 {
		f.Only = rapid.SliceOfN(rapid.SampledFrom(generate.Steps()), 1, 4).Draw(t, "steps")
	}
	return f
}

func TestAnySketchIsFilledInTheSameWayTwiceAndKept(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		sketch := ct.Must(campaign.New(ct.ProvingGround().Sheet(), 1))
		for range rapid.IntRange(0, 10).Draw(t, "strokes") {
			sketch = ct.With(sketch, ct.Feature(t))
		}
		f := anyFilling(t)
		first, _ := fill(t, sketch, f)
		if second, _ := fill(t, sketch, f); !bytes.Equal(savedBytes(t, first), savedBytes(t, second)) {
			t.Fatal("the same seed filled it in another way")
		}
	})
}

func TestFillingInDuringAnyPlayShowsThePlayersNothing(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		before := pockettest.InPlay(t).WithOpen(0)
		if !before.InPlay() {
			t.Skip("the party never set out")
		}
		after, _ := fill(t, before, anyFilling(t))
		gt.WantUnseen(t, before, after)
	})
}

// playersFiles is the bytes of the players' picture, features, blank sheet, gazetteer and narrative.
func playersFiles(t *testing.T, c *campaign.Campaign) map[string]string {
	t.Helper()
	folder := t.TempDir()
	for name, choices := range map[string]export.Choices{
		"map.png": {Hexes: true, Legend: true, Width: 500}, "map.geojson": {Type: export.GeoJSON}, "blank.geojson": {View: export.Blank, Type: export.GeoJSON},
	} {
		prepared, err := export.Prepare(c, choices)
		if err == nil {
			err = prepared.Write(t.Context(), filepath.Join(folder, name), nil)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for name, choices := range map[string]handout.Choices{"narrative.md": {}, "gazetteer.md": {Kind: handout.Gazetteer}} {
		prepared, err := handout.Prepare(c, choices)
		if err == nil {
			err = prepared.Write(t.Context(), filepath.Join(folder, name), nil)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	files := map[string]string{}
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		files[strings.TrimPrefix(path, folder)] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func wantSameFiles(t *testing.T, before, after *campaign.Campaign) {
	t.Helper()
	if !maps.Equal(playersFiles(t, before), playersFiles(t, after)) {
		t.Error("the players' files changed")
	}
}

func TestASampleInPlayThatHasLostItsUnknownSitesGetsOthersUnseen(t *testing.T) {
	t.Parallel()
	for _, name := range samples.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := ct.Must(store.OpenSample(name, 1))
			towns := slices.DeleteFunc(c.Atlas().SitesWithin(c.Sheet().Frame), func(f atlas.Feature) bool { return f.Kind != atlas.Town || f.Secret })
			c = ct.Travelled(c, towns[0].Name, "to "+towns[1].Name, 2)
			for f := range c.Atlas().All() {
				if (f.IsSite() || f.Kind == atlas.Path) && !c.Tracing().Knows(f.ID) {
					c = ct.Must(c.Delete(f.ID))
				}
			}
			after, filled := fill(t, c, generate.Filling{Seed: 2})
			if !slices.ContainsFunc(after.Features(filled.Added), atlas.Feature.IsSite) {
				t.Errorf("no site was added: %s", filled.Summary)
			}
			gt.WantUnseen(t, c, after)
			wantSameFiles(t, c, after)
		})
	}
}

func TestAPartyThatWalksOffTheEdgeTwiceFindsNewCountryEachTime(t *testing.T) {
	t.Parallel()
	c := ct.With(blank(), atlas.Feature{Kind: atlas.Forest, Area: ct.Blob(rand.New(rand.NewPCG(1, 2)), orb.Point{190, 100}, 20, 24)})
	c = ct.Travelled(c, "@180,70", "straight to @185,70", 1)
	if _, atEdge := generate.Beyond(c); atEdge {
		t.Error("there is country beyond a party 15 miles from the edge")
	}
	for _, edge := range []float64{200, 272} {
		before := ct.Travelled(c, route.Coordinates(orb.Point{edge - 8, 70}), "straight to "+route.Coordinates(orb.Point{edge, 70}), 1)
		var filled generate.Filled
		c, filled = fill(t, before, generate.Filling{Seed: 1})
		if want := (orb.Bound{Max: orb.Point{edge + 72, 140}}); c.Sheet().Frame != want {
			t.Fatalf("the GM's frame is %v, want 12 more hexes to the east: %v", c.Sheet().Frame, want)
		}
		if sites := c.Atlas().SitesWithin(orb.Bound{Min: orb.Point{edge, 0}, Max: orb.Point{edge + 72, 140}}); len(sites) < 5 {
			t.Errorf("there are %d sites past %v: %s", len(sites), edge, filled.Summary)
		}
		gt.WantUnseen(t, before, c)
		wantSameFiles(t, before, c)
	}
}

func TestLandThatEndsAtTheEdgeGoesOnPastAPartyThatStandsThere(t *testing.T) {
	t.Parallel()
	before := ct.Travelled(ct.With(blank(), atlas.Feature{Kind: atlas.Land, Area: ct.Box(50, 0, 200, 140)}), "@192,70", "straight to @200,70", 1)
	after, _ := fill(t, before, generate.Filling{Seed: 1})
	for _, east := range []float64{200.1, 202, 204, 208} {
		at := orb.Point{east, 70}
		if !slices.ContainsFunc(after.Atlas().Within(at.Bound(), atlas.Land), func(f atlas.Feature) bool { return f.Area.Covers(at) }) {
			t.Errorf("there is sea at %v", at)
		}
	}
	wantSameFiles(t, before, after)
}

func TestNewCountryBeyondAGeneratedRegionIsUnseenFromItsEdge(t *testing.T) {
	t.Parallel()
	before := ct.Travelled(region(t, generate.Choices{Seed: 2, Land: land.Inland}), "@199,70", "straight to @200,70", 1)
	beyond, _ := generate.Beyond(before)
	after, filled := fill(t, before, generate.Filling{Seed: 1, Within: beyond})
	for _, f := range after.Features(filled.Added) {
		if box := f.Bound(); box.Min[0] < 163.9 || !box.Intersects(after.Sheet().Frame) {
			t.Errorf("the new %s lies in %v, want it on the map, and at most 6 hexes west of the old edge", f.Title(), box)
		}
	}
	if !filled.Grown || len(filled.Added) < 10 {
		t.Error(filled.Summary)
	}
	gt.WantUnseen(t, before, after)
}

func TestFillingAFinishedRegionAddsNextToNothing(t *testing.T) {
	t.Parallel()
	for i, shape := range land.Shapes() {
		c := region(t, generate.Choices{Seed: uint64(i), Land: shape})
		if _, filled := fill(t, c, generate.Filling{Seed: 9}); len(filled.Added) > c.Atlas().Len()/10 {
			t.Errorf("%s, with %d features: %s", shape, c.Atlas().Len(), filled.Summary)
		}
	}
}
