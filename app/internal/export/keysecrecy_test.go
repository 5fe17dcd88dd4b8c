package export_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/keys"
)

func TestWhatALinkOrAnUnvisitedHexHidesChangesNoByteOfThePlayersMap(t *testing.T) {
	t.Parallel()
	tb, ground := table{t, t.TempDir()}, ct.ProvingGround()
	linkedTo := func(hidden string, hex orb.Point) outputs {
		c := ct.Must(keys.Put(ground,
			campaign.Key{Place: campaign.FeaturePlace(0, ct.Named(ground, "Oakford").ID), Notes: "From [[Highkeep]] to [[" + hidden + "]].", Marked: true},
			campaign.Key{Place: keys.CellAt(ground, campaign.Spot{At: hex}), Notes: hidden, Withheld: true}))
		return tb.playersFiles(t, c, "map.geojson", "map.png")
	}
	want := linkedTo("Wyrm Lair", orb.Point{20, 20})
	if !strings.Contains(want["map.geojson"], `"notes":"From [[Highkeep]] to (unknown)."`) {
		t.Errorf("their key is not in %s", want["map.geojson"])
	}
	for _, hidden := range []string{"Old Mill", "Smugglers' Way", "Nowhere"} {
		if !cmp.Equal(want, linkedTo(hidden, orb.Point{70, 40})) {
			t.Errorf("a link to %s shows", hidden)
		}
	}
}
