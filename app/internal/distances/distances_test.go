package distances_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/distances"
	"pathcrawl/app/internal/output"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func blank(features ...atlas.Feature) *campaign.Campaign {
	return ct.With(ct.Must(campaign.New(campaign.BlankSheet("Blank", atlas.Miles, 6), 1)), features...)
}

func town(name string, tier atlas.Tier, x, y float64) atlas.Feature {
	return atlas.Feature{Kind: atlas.Town, Tier: tier, Name: name, Point: orb.Point{x, y}}
}

func line(kind atlas.Kind, x0, y0, x1, y1 float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Tier: atlas.Major, Line: geo.NewLine(orb.Point{x0, y0}, orb.Point{x1, y1})}
}

func saved(t *testing.T, c *campaign.Campaign, choices distances.Choices, name string) string {
	t.Helper()
	table, err := distances.New(c, choices)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), name)
	if err := errors.Join(table.Measure(t.Context(), func(int, int) {}), table.Save(output.File{Path: path}, 210, 297)); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestASpreadsheetHasEachDirectionAndKeepsNamesAsText(t *testing.T) {
	c := blank(line(atlas.River, 10, 10, 46, 10), line(atlas.Path, 10, 90, 20, 90),
		town("=1+1", atlas.Major, 10, 10), town(`Ford, "Low"`, atlas.Major, 46, 10), town("Lone", atlas.Major, 10, 90))
	rows := strings.Split(saved(t, c, distances.Choices{Boat: true}, "t.csv"), "\n")
	for _, want := range []string{"\u200b" + `=1+1,"Ford, ""Low""",36,mi,6,1,1,`, `"Ford, ""Low""",` + "\u200b" + `=1+1,36,mi,6,2,2,`, `Lone,` + "\u200b" + `=1+1,,,,,,no way`} {
		if !slices.Contains(rows, want) {
			t.Errorf("no row is %s in %q", want, rows)
		}
	}
}

func TestThePlayersTableIsTheSameWhateverTheyDoNotKnow(t *testing.T) {
	shortcut := line(atlas.Path, 14, 61, 106, 16)
	shortcut.Tier = atlas.Local
	plain, more := ct.ProvingGround(), ct.With(ct.ProvingGround(), shortcut, town("Hidden", atlas.Local, 20, 61))
	for _, name := range []string{"t.csv", "t.pdf"} {
		if known := (distances.Choices{Known: true}); saved(t, plain, known, name) != saved(t, more, known, name) {
			t.Errorf("the players' %s changed", name)
		}
	}
	if saved(t, plain, distances.Choices{}, "t.csv") == saved(t, more, distances.Choices{}, "t.csv") {
		t.Error("the GM's table did not change")
	}
}

func TestTooManySitesAreNarrowedOrRefused(t *testing.T) {
	var sites []atlas.Feature
	for i := range 60 {
		sites = append(sites, town(fmt.Sprintf("T%02d", i), []atlas.Tier{atlas.Major, atlas.Local}[i%2], float64(2*i), 10))
	}
	c := blank(sites...)
	if table, err := distances.New(c, distances.Choices{}); err != nil || len(table.Sites) != 30 || table.Narrowed == "" {
		t.Errorf("by default: %v, %v", table, err)
	}
	if table, err := distances.New(c, distances.Choices{Near: &orb.Point{120, 10}}); err != nil || len(table.Sites) != 40 || table.Sites[0].Name != "T20" {
		t.Errorf("near the east: %v, %v", table, err)
	}
	if _, err := distances.New(c, distances.Choices{Tier: atlas.Local}); !errors.Is(err, distances.TooManyError{Sites: 60}) {
		t.Errorf("with tier 2 asked for: %v", err)
	}
}

func TestMeasuringCanBeStopped(t *testing.T) {
	table, _ := distances.New(ct.ProvingGround(), distances.Choices{})
	ctx, stop := context.WithCancel(t.Context())
	rows := 0
	if err := table.Measure(ctx, func(int, int) { rows++; stop() }); !errors.Is(err, context.Canceled) || rows != 1 {
		t.Errorf("after %d rows: %v", rows, err)
	}
}
