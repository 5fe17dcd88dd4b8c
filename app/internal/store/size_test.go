package store_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestAnEditOrASaveThatCouldNotBeOpenedAgainIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds campaigns at the limits")
	}
	zigzag := make([]orb.Point, 50_000)
	for i := range zigzag {
		zigzag[i] = orb.Point{float64(i) / 500, float64(i % 2)}
	}
	stroke := atlas.Feature{Kind: atlas.Pen, Line: geo.NewLine(zigzag...), Known: atlas.KnownNo}
	cave := atlas.Feature{Kind: atlas.Cave, Tier: atlas.Spotted, Point: orb.Point{5, 5}}
	caves := make([]atlas.Feature, 200_000)
	for i := range caves {
		caves[i] = cave
		caves[i].Point = orb.Point{float64(i%500) / 5, float64(i/500) / 5}
	}
	wordy := cave
	wordy.GMNotes = strings.Repeat("a", 1<<20)
	for limit, c := range map[string]struct {
		full []atlas.Feature
		more atlas.Feature
	}{
		"200001 features, over the limit of 200000": {caves, cave},
		"5000001 points, over the limit of 5000000": {slices.Repeat([]atlas.Feature{stroke}, 100), cave},
		"257 MB, over the limit of 256":             {slices.Repeat([]atlas.Feature{wordy}, 255), wordy},
	} {
		blank := ct.Must(campaign.New(campaign.BlankSheet("Blank", atlas.Miles, 6), 1))
		full := ct.With(blank, c.full...)
		over := ct.With(full, c.more)
		d := desk.New(blank, func() edit.SizeCheck { return new(store.SizeChecker).Check })
		for _, next := range []*campaign.Campaign{full, over} {
			d.Do("add", func(*campaign.Campaign) (*campaign.Campaign, error) { return next, nil })
		}
		if d.Campaign() != full || !strings.Contains(d.Notice().Text, limit) {
			t.Errorf("%s: the desk holds %d features, and says %q", limit, d.Campaign().Atlas().Len(), d.Notice().Text)
		}
		if d.Undo(); !d.Do("add", func(now *campaign.Campaign) (*campaign.Campaign, error) { return ct.With(now, c.more), nil }) {
			t.Errorf("%s: after an undo there is still no room: %s", limit, d.Notice().Text)
		}

		path := filepath.Join(t.TempDir(), "map.pathcrawl")
		if err := store.Save(path, blank); err != nil {
			t.Fatal(err)
		}
		before, _ := os.ReadFile(path)
		err := store.Save(path, over)
		if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), limit) || !bytes.Equal(before, after) {
			t.Errorf("%s: the save gave %v", limit, err)
		}
	}
}
