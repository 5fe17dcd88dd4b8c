package furniture

import (
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

func TestTheLegendExplainsOnlyWhatShows(t *testing.T) {
	frame := orb.Bound{Max: orb.Point{120, 84}}
	line := geo.NewLine(orb.Point{10, 10}, orb.Point{50, 10})
	whole := stage.Scene{Furniture: true, Legend: true, Atlas: atlas.New(atlas.NewSheet("", atlas.Miles, frame, 6)).Put(
		atlas.Feature{ID: 1, Kind: atlas.Town, Tier: atlas.Major, Point: orb.Point{10, 10}},
		atlas.Feature{ID: 2, Kind: atlas.Lair, Tier: atlas.Spotted, Point: orb.Point{100, 70}, Secret: true},
		atlas.Feature{ID: 3, Kind: atlas.Path, Tier: atlas.Local, Line: line, Boat: true},
		atlas.Feature{ID: 4, Kind: atlas.Forest, Area: geo.NewArea(frame.ToPolygon())},
		atlas.Feature{ID: 5, Kind: atlas.City, Tier: atlas.Major, Point: orb.Point{500, 10}},
	)}
	cropped, bare := whole, whole
	cropped.Crop, bare.Hidden = orb.Bound{Max: orb.Point{60, 40}}, atlas.Geography|atlas.Trails
	for name, c := range map[string]struct {
		scene stage.Scene
		scale float64
		want  []string
	}{
		"whole":              {whole, 8, []string{"town", "lair", "secret", "sea route", "forest"}},
		"cropped":            {cropped, 8, []string{"town", "sea route", "forest"}},
		"with layers hidden": {bare, 8, []string{"town", "lair", "secret"}},
		"from afar":          {whole, 0.5, []string{"town", "forest"}},
	} {
		var got []string
		for _, e := range Arrange(stage.New(c.scene, plane.Zoom{Origin: frame.LeftTop(), Scale: c.scale, Ink: 1})).key.entries() {
			got = append(got, e.words)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s, it lists %q, not %q", name, got, c.want)
		}
	}
}
