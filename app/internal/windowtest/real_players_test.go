//go:build window

package windowtest

import (
	"image"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestInARealWindowThePlayersWindowIsTheSameWhateverTheSecretsAndItsKeysDoNothing(t *testing.T) {
	t.Parallel()
	bare := ct.ProvingGround()
	bare = ct.Must(bare.Delete(ct.Named(bare, "Wyrm Lair").ID, ct.Named(bare, "Smugglers' Way").ID, ct.Named(bare, "Reedmarsh").ID))
	full := ct.With(ct.ProvingGround(),
		atlas.Feature{Kind: atlas.City, Tier: atlas.Major, Name: "Undercity", Secret: true, Point: orb.Point{20, 61}},
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, Name: "Thieves' Run", Secret: true, Line: geo.NewLine(orb.Point{17, 61}, orb.Point{17, 50})})
	var want *image.RGBA
	for _, c := range []*campaign.Campaign{bare, full} {
		g, _ := atRealScreen(t)
		g.onTheRoad(c)
		first := g.playersSee("the map", hasMap)
		g.travelOn()
		g.keys("F9")
		g.playersSee("the day's march", unlike(first))
		g.saved("the day", (*campaign.Campaign).InPlay)
		g.atPlayers(func() {
			g.keys("F4", "ctrl+z", "ctrl+Return", "ctrl+a", "Delete", "ctrl+r", "ctrl+q", "F8", "F9", "Escape")
			g.drag(playersMap.Max.Div(3), playersMap.Max.Div(2))
		})
		if want == nil {
			want = g.playersShot()
		}
		g.playersSee("the same in both campaigns", func(got *image.RGBA) bool { return differing(want, got, got.Bounds()) == 0 })
		if g.unsaved() {
			t.Error("the players' window changed the campaign")
		}
		g.atPlayers(func() { g.keys("alt+F4") })
		g.until("the players' window to close", func() bool { return !g.playersWindowIsOpen() })
		g.quit()
	}
}
