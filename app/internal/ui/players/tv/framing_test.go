package tv

import (
	"image"
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
)

func TestASiteJustShownIsFoundForThePlayersScreenToTakeIn(t *testing.T) {
	first := ct.ProvingGround()
	told := ct.Must(disclose.Reveal(first, ct.Named(first, "Old Mill").ID, ct.Named(first, "Mirk").ID))
	if got := newSites(views.Players(first).Atlas, views.Players(told).Atlas); len(got) != 1 || got[0] != (orb.Point{44, 79}) {
		t.Errorf("the new sites are at %v", got)
	}
}

func TestThePlayersScreenKeepsEveryGroupInViewAndMovesOnlyWhenItMust(t *testing.T) {
	sheet := atlas.NewSheet("", atlas.Miles, orb.Bound{Max: orb.Point{1200, 900}}, 6)
	for _, f := range []Framing{{Aim: AimParty}, {Aim: AimParty, UpsideDown: true}} {
		follow := func(last mapview.Camera, groups ...orb.Point) mapview.Camera {
			c := f.camera(last, sheet, groups, image.Pt(1920, 1020), 1)
			for _, at := range groups {
				if view := c.Bound(); !view.Contains(at) || view.Min[0] < -1 || view.Min[1] < -1 {
					t.Errorf("%v is not in %v, or that runs off the map", at, view)
				}
			}
			return c
		}
		first := follow(mapview.Camera{Density: 1}, orb.Point{600, 450})
		if hexes := (first.Bound().Max[1] - first.Bound().Min[1]) / 6; hexes < 8 || hexes > 12 {
			t.Errorf("%v hexes are in view from north to south, want about 10", hexes)
		}
		if follow(first, orb.Point{624, 450}) != first {
			t.Error("a day's march moved the map")
		}
		follow(first, orb.Point{1, 1})
		follow(first, orb.Point{600, 450}, orb.Point{800, 300})
		_, north := first.PixelOf(orb.Point{600, 460})
		if _, south := first.PixelOf(orb.Point{600, 440}); north > south != f.UpsideDown {
			t.Errorf("upside down is %v, and north is at y = %v", f.UpsideDown, north)
		}
	}
}
