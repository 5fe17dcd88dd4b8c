package export_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/output"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/pocket/pockettest"
	"pathcrawl/app/internal/webmap"
)

func (tb table) webPage(c *campaign.Campaign) string {
	file := output.File{Path: filepath.Join(tb.folder, "map.html")}
	if err := webmap.Write(tb.Context(), file, pocket.Of(c, true), nil); err != nil {
		tb.Fatal(err)
	}
	data, err := os.ReadFile(file.Path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// A page takes seconds to draw, so each twin has many changes.
func TestNothingUnknownChangesAByteOfTheWebPageAndADaysTravelDoes(t *testing.T) {
	t.Parallel()
	tb, j := table{t, t.TempDir()}, journeys()[1]
	keyed := func(days int, link string) *campaign.Campaign {
		c := ct.Travelled(ct.ProvingGround(), j[0], j[1], days)
		return ct.Must(keys.Put(c,
			campaign.Key{Place: campaign.FeaturePlace(0, ct.Named(c, "Oakford").ID), Notes: "Eels are sold here. See [[" + link + "]].", Marked: true},
			campaign.Key{Place: keys.CellAt(c, campaign.Spot{At: orb.Point{20, 20}}), Notes: link, Withheld: true}))
	}
	want := tb.webPage(keyed(0, "Wyrm Lair"))
	if !strings.Contains(want, "Eels are sold here.") {
		t.Error("the page lacks their key")
	}

	emptied := keyed(0, "Nowhere")
	for _, f := range unknown(emptied) {
		emptied = ct.Must(emptied.Delete(f.ID))
	}
	seed := rand.IntN(1e6)
	meddled := rapid.Custom(func(t *rapid.T) *campaign.Campaign {
		c := keyed(0, "Smugglers' Way")
		for range 30 {
			c = hiddenChange(t, c)
		}
		return c
	}).Example(seed)
	for name, twin := range map[string]*campaign.Campaign{
		"deleting all that is unknown": emptied, "changing it": meddled, "a dungeon that they have not found": ct.WithCrypt(keyed(0, "The Crypt")),
	} {
		if tb.webPage(twin) != want {
			t.Errorf("%s changed the page (seed %d)", name, seed)
		}
	}
	if tb.webPage(keyed(1, "Wyrm Lair")) == want {
		t.Error("the page is the same after one day as at the journey's end")
	}
}

func TestTwinCampaignsInPlayHaveTheSameWebPage(t *testing.T) {
	t.Parallel()
	tb, seed := table{t, t.TempDir()}, rand.IntN(1e6)
	twins := rapid.Custom(func(t *rapid.T) [2]*campaign.Campaign {
		plain, secretive := pockettest.Twins(t)
		for range 30 {
			secretive = pockettest.WithSecret(t, secretive)
		}
		return [2]*campaign.Campaign{plain, secretive}
	}).Example(seed)
	if tb.webPage(twins[0]) != tb.webPage(twins[1]) {
		t.Errorf("their pages differ (seed %d)", seed)
	}
}
