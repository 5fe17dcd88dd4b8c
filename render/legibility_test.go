package render

import (
	"image"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestTheGridHasAPaleCasingOverForestAndNoneAtSea(t *testing.T) {
	t.Parallel()
	for kind, cased := range map[atlas.Kind]bool{atlas.Forest: true, atlas.Lake: false} {
		scene := Scene{Atlas: atlasOf(atlas.Feature{Kind: kind, Area: blob(60, 42, 40, 40)})}
		bare := patch(scene, orb.Point{60, 42}, 50)
		scene.Hexes = true
		ruled, paler := patch(scene, orb.Point{60, 42}, 50), 0
		for i := 0; i < len(bare.Pix); i += 4 {
			if int(ruled.Pix[i]) > int(bare.Pix[i])+15 {
				paler++
			}
		}
		// There are about 550 pixels of line.
		if cased && paler < 550 || !cased && paler > 0 {
			t.Errorf("over a %s the grid makes %d pixels paler", kind, paler)
		}
	}
}

func TestAStubStandsClearOfItsRoadOnTheWholeSheet(t *testing.T) {
	t.Parallel()
	road, north := geo.NewLine(orb.Point{0, 40}, orb.Point{120, 40}), geo.NewLine(orb.Point{60, 40}, orb.Point{60, 41.5})
	for _, stub := range []atlas.Feature{
		{Tier: atlas.Local, Line: north, CutEnd: true},
		{Tier: atlas.Spotted, Line: north.Reverse(), CutStart: true},
		{Tier: atlas.Local, Line: geo.NewLine(orb.Point{60, 38.5}, orb.Point{60, 41.5}), CutStart: true, CutEnd: true},
	} {
		stub.Kind = atlas.Path
		scene := Scene{Atlas: atlasOf(atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: road}, stub), Style: Tracing}
		for _, scale := range []float64{2, 4} {
			zoom := Zoom{Origin: north.Start(), Scale: scale}
			above, below := count(Draw(scene, zoom, image.Rect(-8, -30, 8, -6)), isDark), count(Draw(scene, zoom, image.Rect(-8, 6, 8, 30)), isDark)
			if above < 5 || below > 0 != (stub.CutStart && stub.CutEnd) {
				t.Errorf("at scale %v a %s has %d dark pixels north of the road and %d south", scale, stub.Word(), above, below)
			}
		}
	}
}

func TestInAWideViewOnlyALongPathCarriesItsDistance(t *testing.T) {
	t.Parallel()
	zoom, view := Zoom{Origin: orb.Point{0, 84}, Scale: 1.5}, image.Rect(0, 0, 180, 126)
	for miles, want := range map[float64]bool{60: true, 6: false} {
		road := atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(orb.Point{30, 40}, orb.Point{30 + miles, 40})}
		most, _ := difference(Draw(Scene{Atlas: atlasOf(road)}, zoom, view), Draw(Scene{Atlas: atlasOf(road), Distances: true}, zoom, view))
		if most > 0 != want {
			t.Errorf("a road of %v miles shows its distance: %v", miles, most > 0)
		}
	}
}
