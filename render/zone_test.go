package render

import (
	"image"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

func TestAZoneIsTintedInsideAndNotInItsHole(t *testing.T) {
	t.Parallel()
	area := geo.NewArea(orb.Polygon{oblong(10, 14, 110, 74), oblong(20, 24, 40, 44)})
	img, at := Overlay{Zones: []Zone{{Name: "Wolf Country", Area: area}}}.Draw(testZoom(), testView())
	for p, tinted := range map[image.Point]bool{{600, 100}: true, {180, 300}: false, {20, 20}: false} {
		if alpha := img.RGBAAt(p.X-at.Min.X, p.Y-at.Min.Y).A; alpha > 0 != tinted || alpha > 80 {
			t.Errorf("at %v the overlay's alpha is %d", p, alpha)
		}
	}
}

func TestGroupsThatStandTogetherShareAFlagAndHaveANameEach(t *testing.T) {
	t.Parallel()
	scene := Scene{Atlas: atlasOf(), Party: []orb.Point{{60, 42}, {60, 42}}, PartyNames: []string{"The party", "Scouts"}}
	// The foot of the pole is at 360, 252.
	for p, want := range map[image.Point][]int{{366, 236}: {0, 1}, {395, 235}: {0}, {395, 221}: {1}, {360, 252}: nil} {
		if got := scene.PartiesAt(testZoom(), p); !slices.Equal(got, want) {
			t.Errorf("at %v are %v, want %v", p, got, want)
		}
	}
}
