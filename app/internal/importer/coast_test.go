package importer_test

import (
	"fmt"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
)

// allLand has no coast, and one town, in hex 0604.
func allLand() *campaign.Campaign {
	c := ct.Must(campaign.New(atlas.NewSheet("Vale", atlas.Miles, box(0, 0, 60, 40), 6), 1))
	return ct.With(c, atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: "Oakford", Point: orb.Point{26, 19}})
}

func adding(c *campaign.Campaign, text string) (importer.Result, error) {
	source := format.Source{Name: "more", Data: []byte(text)}
	return importer.As(format.HoldsMap, source).Into(importer.OpenMapOf(c), format.Options{Coordinates: format.Planar})
}

func TestAddedHexesOfSeaMakeSeaOfThoseHexesAlone(t *testing.T) {
	c := allLand()
	for _, text := range []string{"0102 ocean\n0202 forest", "0905 sea\n0906 sea island"} {
		r, err := adding(c, text)
		if err != nil {
			t.Fatal(err)
		}
		c = r.Campaign
	}
	for number, want := range map[hex.Number]atlas.Kind{
		{Col: 1, Row: 2}: atlas.Sea, {Col: 2, Row: 2}: atlas.Forest, {Col: 1, Row: 3}: atlas.Plains,
		{Col: 6, Row: 4}: atlas.Plains, {Col: 9, Row: 5}: atlas.Sea, {Col: 9, Row: 6}: atlas.Plains,
	} {
		grid := c.Sheet().Grid
		if got := route.GroundAt(c.Atlas(), grid.Centre(grid.Numbered(number))).Kind(); got != want {
			t.Errorf("hex %v is %s, want %s", number, got, want)
		}
	}
}

func TestAnImportThatWouldPutATownInTheSeaIsRefused(t *testing.T) {
	for _, text := range []string{"0604 ocean", collection(square(`"kind":"land"`)), collection(square(""))} {
		_, err := adding(allLand(), text)
		wantWords(t, fmt.Sprint(err), "would cover Oakford", "a map of its own")
	}
}

func TestLandThatHoldsAllThatIsThereBecomesTheCoast(t *testing.T) {
	r, err := adding(allLand(), collection(feature(`"kind":"land"`, "Polygon", "[[[20,10],[40,10],[40,30],[20,30],[20,10]]]")))
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, r.Summary, "first coast")
	if got := route.GroundAt(r.Campaign.Atlas(), orb.Point{5, 5}).Kind(); got != atlas.Sea {
		t.Errorf("the corner is %s", got)
	}
}

func TestSeaThatIsAddedPastTheFrameLeavesTheMapAllLand(t *testing.T) {
	if r, err := adding(allLand(), "4040 ocean\n4140 forest"); err != nil || r.Campaign.Atlas().HasLand() {
		t.Errorf("got %q, %v", r.Summary, err)
	}
}
