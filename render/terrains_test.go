package render

import (
	"fmt"
	"image"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// everyTerrain has each terrain overlapping its neighbours, a reef off the coast, and a road through them.
func everyTerrain(style Style) Scene {
	features := []atlas.Feature{
		{Kind: atlas.Land, Area: geo.NewArea(orb.Polygon{oblong(-5, -5, 106, 90)})},
		{Kind: atlas.Reef, Area: blob(110, 42, 9, 30)},
		{Kind: atlas.Mountains, Area: blob(40, 70, 40, 12)},
		{Kind: atlas.Path, Tier: atlas.Major, Line: winding(orb.Point{0, 10}, orb.Point{100, 74})},
	}
	for i, kind := range atlas.BuiltInKinds().LandTerrains() {
		features = append(features, atlas.Feature{Kind: kind, Area: blob(10+17*float64(i%6), 68-26*float64(i/6), 11, 16)})
	}
	return Scene{Atlas: atlasOf(features...), Style: style}
}

func TestTilesOfEveryTerrainMatchTheViewDrawnWhole(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		style Style
		zoom  Zoom
	}{
		{Watercolour, Zoom{Origin: orb.Point{42, 43}, Scale: 6, Ink: 1}},
		{Tracing, Zoom{Origin: orb.Point{45, 68}, Scale: 7.1, Ink: 1.2}},
		{Ink, Zoom{Origin: orb.Point{62, 40}, Scale: 6, Ink: 1}},
		{Watercolour, Zoom{Origin: orb.Point{109, 18}, Scale: 5, Ink: 1}},
		{Watercolour, Zoom{Origin: orb.Point{27, 66}, Scale: 14, Ink: 2, Turn: 1}},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			scene, view := everyTerrain(c.style), image.Rect(-360, -256, 460, 256)
			if most, at := difference(Draw(scene, c.zoom, view), scene.painter(c.zoom).Paint(view).Image); most > 8 {
				t.Errorf("they differ by %d at %v", most, at.Add(view.Min))
			}
		})
	}
}

func TestNoTwoTerrainsLookAlikeInBlackInk(t *testing.T) {
	t.Parallel()
	drawn := map[string]atlas.Kind{}
	for _, kind := range append(atlas.BuiltInKinds().LandTerrains(), atlas.Plains) {
		scene := Scene{Atlas: atlasOf(atlas.Feature{Kind: kind, Area: blob(60, 42, 30, 30)}), Style: Ink}
		pixels := string(patch(scene, orb.Point{60, 42}, 50).Pix)
		if twin, ok := drawn[pixels]; ok {
			t.Errorf("%s looks like %s", kind, twin)
		}
		drawn[pixels] = kind
	}
}

func TestAReefShowsOnlyInTheWater(t *testing.T) {
	t.Parallel()
	lake, reef := atlas.Feature{Kind: atlas.Lake, Area: blob(90, 42, 20, 30)}, atlas.Feature{Kind: atlas.Reef, Area: blob(60, 42, 45, 20)}
	for _, style := range []Style{Watercolour, Tracing, Ink} {
		change := func(at orb.Point) int {
			most, _ := difference(patch(Scene{Atlas: atlasOf(lake), Style: style}, at, 40), patch(Scene{Atlas: atlasOf(lake, reef), Style: style}, at, 40))
			return most
		}
		if dry, wet := change(orb.Point{40, 42}), change(orb.Point{88, 42}); dry > 0 || wet < 50 {
			t.Errorf("in %v it changes the land by %d and the lake by %d", style, dry, wet)
		}
	}
}
