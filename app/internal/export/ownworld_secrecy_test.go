package export_test

import (
	"encoding/base64"
	"image/color"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// ownWorld is the proving ground with a terrain and a realm that the first of journeys passes through.
func ownWorld() *campaign.Campaign {
	c := ct.WithKinds(ct.ProvingGround(), atlas.OwnKind{Name: "mirror grass", Like: atlas.Plains, Colour: "#8fb0c0", Speed: 0.8125})
	return ct.With(c,
		atlas.Feature{Kind: "mirror grass", Area: ct.Box(20, 10, 80, 50)},
		atlas.Feature{Kind: atlas.Realm, Name: "Southmark", Area: ct.Box(10, 5, 100, 40), Style: atlas.Style{Colour: "#2850a0"}})
}

// withUnmet adds one of each new thing, in the far north-east, where the party has not been.
func withUnmet(c *campaign.Campaign) (*campaign.Campaign, []atlas.ID) {
	tree, idol, kraken := ct.Symbol(color.NRGBA{R: 200, A: 255}), ct.Symbol(color.NRGBA{G: 200, A: 255}), ct.Symbol(color.NRGBA{B: 200, A: 255})
	c = ct.WithKinds(c,
		atlas.OwnKind{Name: "bone forest", Like: atlas.Forest, Symbols: []*atlas.Symbol{tree}},
		atlas.OwnKind{Name: "idol", Like: atlas.Shrine, Symbols: []*atlas.Symbol{idol}},
		atlas.OwnKind{Name: "never drawn", Like: atlas.Hills, Colour: "#ff00ff"})
	c, ids, err := c.AddAsGiven([]atlas.Feature{
		{Kind: "bone forest", Area: ct.Box(90, 76, 104, 86)},
		{Kind: "idol", Tier: atlas.Major, Point: orb.Point{84, 84}, Known: atlas.KnownNo},
		{Kind: atlas.Ornament, Point: orb.Point{72, 84}, Known: atlas.KnownNo, Style: atlas.Style{Symbol: kraken, Width: 6}},
		{Kind: atlas.Realm, Name: "The Hollow Crown", Area: ct.Box(60, 70, 106, 88), Secret: true, Style: atlas.Style{Colour: "#a03c28"}},
		{Kind: atlas.Canyon, Name: "The Rift", Line: geo.NewLine(orb.Point{60, 78}, orb.Point{88, 76})},
	})
	return ct.Must(c, err), ids
}

func TestKindsSymbolsAndRealmsThatThePlayersHaveNotMetAreInNoHandout(t *testing.T) {
	t.Parallel()
	tb, j := table{t, t.TempDir()}, journeys()[0]
	want := tb.playersFiles(t, ct.Travelled(ownWorld(), j[0], j[1], 0), everyHandout()...)
	if !strings.Contains(want["map.geojson"], "mirror grass") || !strings.Contains(want["map.geojson"], "Southmark") || strings.Contains(want["map.geojson"], "0.8125") {
		t.Fatalf("the players should have the terrain and the realm that they crossed, but not its speed:\n%.900s", want["map.geojson"])
	}
	c, unmet := withUnmet(ownWorld())
	c = ct.Travelled(c, j[0], j[1], 0)
	wantSame(t, tb.playersFiles(t, c, everyHandout()...), want)

	// Each shows once it is revealed, so the test above can fail. Concealed again, it leaves nothing behind.
	for _, id := range unmet {
		f, _ := c.Atlas().Get(id)
		revealed := ct.Must(disclose.Reveal(c, id))
		got := tb.playersFiles(t, revealed, "map.geojson", "ink.jpg")
		if got["ink.jpg"] == want["ink.jpg"] || !strings.Contains(got["map.geojson"], `"`+string(f.Kind)+`"`) {
			t.Errorf("the %s does not show once it is revealed", f.Kind)
		}
		for _, symbol := range c.Symbols() {
			own := symbol.Equal(f.Symbol) || len(c.Kinds().Row(f.Kind).Symbols) > 0 && c.Kinds().Row(f.Kind).Symbols[0].Equal(symbol)
			if strings.Contains(got["map.geojson"], base64.StdEncoding.EncodeToString(symbol.Data())) != own {
				t.Errorf("revealing the %s should give the players its own symbol, and no other", f.Kind)
			}
		}
		wantSame(t, tb.playersFiles(t, ct.Must(disclose.Conceal(revealed, id)), "map.geojson", "ink.jpg"), want)
	}
}
