package mapedit_test

import (
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestAReefIsPaintedOnlyWhereThereIsWater(t *testing.T) {
	band := func(kind atlas.Kind, west, east float64) atlas.Feature {
		return atlas.Feature{Kind: kind, Area: geo.NewArea(orb.Bound{Min: orb.Point{west, 0}, Max: orb.Point{east, 50}}.ToPolygon())}
	}
	sheet := atlas.NewSheet("Coast", atlas.Miles, orb.Bound{Max: orb.Point{100, 50}}, 6)
	c := ct.With(ct.Must(campaign.New(sheet, 1)), band(atlas.Land, 0, 60), band(atlas.Lake, 10, 20))
	for _, west := range []float64{12, 57, 80} {
		if _, _, err := mapedit.Paint(c, band(atlas.Reef, west, west+6), orb.Point{west, 9}); err != nil {
			t.Errorf("at %v: %v", west, err)
		}
	}
	if _, _, err := mapedit.Paint(c, band(atlas.Reef, 30, 36), orb.Point{30, 9}); err == nil || !strings.Contains(err.Error(), "all dry land") {
		t.Errorf("inland gave %v", err)
	}
}
