package export_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/export"
	"pathcrawl/geo/atlas"
)

// smallExport is the file that some choices give. A picture is just wide enough for furniture and path lengths.
func smallExport(t *testing.T, c *campaign.Campaign, choices export.Choices) []byte {
	t.Helper()
	choices.Width, choices.Style = 600, export.Ink
	job, err := export.Prepare(c, choices)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "map")
	if err := job.Write(t.Context(), path, nil); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func withFurniture(t *testing.T, c *campaign.Campaign, furniture atlas.Furniture) *campaign.Campaign {
	t.Helper()
	sheet := c.Sheet()
	sheet.Furniture = furniture
	c, err := c.WithSheet(sheet)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestEachViewHeedsTheFurnitureButOnlyTheGMsHeedsAKeptPlace(t *testing.T) {
	t.Parallel()
	c, middle := ct.ProvingGround(), orb.Point{0.5, 0.5}
	for _, view := range []export.View{export.GM, export.Player, export.Blank} {
		plain := smallExport(t, c, export.Choices{View: view})
		for placing, shows := range map[atlas.Placing]bool{
			{Off: true}:                     true,
			{By: atlas.Dragged, At: middle}: true,
			{By: atlas.Kept, At: middle}:    view == export.GM,
		} {
			got := smallExport(t, withFurniture(t, c, atlas.Furniture{atlas.Compass: placing}), export.Choices{View: view})
			if bytes.Equal(got, plain) == shows {
				t.Errorf("in the %s view, a compass with %+v should show: %v", view, placing, shows)
			}
		}
	}
}

func TestTheChoicesDoToAnExportWhatTheSheetWould(t *testing.T) {
	t.Parallel()
	c := ct.ProvingGround()
	legend := withFurniture(t, c, atlas.Furniture{atlas.Legend: {On: true}})
	bare := withFurniture(t, c, atlas.Furniture{atlas.Title: {Off: true}, atlas.Compass: {Off: true}})
	kept := withFurniture(t, c, atlas.Furniture{atlas.Title: {By: atlas.Kept, At: orb.Point{0.5, 0.5}}})
	part := export.Choices{View: export.GM, Part: export.InBox, Box: orb.Bound{Max: orb.Point{80, 60}}}
	for what, pair := range map[string][2][]byte{
		"with a legend":       {smallExport(t, c, export.Choices{Legend: true}), smallExport(t, legend, export.Choices{})},
		"without it":          {smallExport(t, c, export.Choices{}), smallExport(t, legend, export.Choices{Without: []atlas.Furnishing{atlas.Legend}})},
		"without two":         {smallExport(t, c, export.Choices{Without: []atlas.Furnishing{atlas.Title, atlas.Compass}}), smallExport(t, bare, export.Choices{})},
		"with a legend added": {smallExport(t, c, export.Choices{View: export.GM, Legend: true}), smallExport(t, kept, export.Choices{View: export.GM, Legend: true})},
		"of a part":           {smallExport(t, c, part), smallExport(t, kept, part)},
	} {
		if !bytes.Equal(pair[0], pair[1]) {
			t.Errorf("the pictures %s differ", what)
		}
	}
}

func TestLengthsAndHiddenLayersAreLeftOffAPictureButGeoJSONLosesNothing(t *testing.T) {
	t.Parallel()
	c := ct.ProvingGround()
	for _, kind := range []export.Type{export.PNG, export.GeoJSON} {
		whole := smallExport(t, c, export.Choices{View: export.GM, Type: kind})
		for _, less := range []export.Choices{{NoLengths: true}, {Hidden: atlas.Roads}} {
			less.View, less.Type = export.GM, kind
			if same := bytes.Equal(whole, smallExport(t, c, less)); same != (kind == export.GeoJSON) {
				t.Errorf("with %+v, the file is the same: %v", less, same)
			}
		}
	}
}
