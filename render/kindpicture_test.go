package render

import (
	"image"
	"slices"
	"testing"

	"pathcrawl/geo/atlas"
)

func TestEachKindHasAWholePictureOfItsOwn(t *testing.T) {
	table := ownWorld(t, Watercolour).Atlas.Kinds()
	kinds := slices.Concat(table.Terrains(), table.Sites(), []atlas.Kind{atlas.Plains, atlas.Land, atlas.Lake, atlas.Label, atlas.Room},
		[]atlas.Kind{atlas.Realm, atlas.Cliff, atlas.Canyon, atlas.GreatWall})
	for density, size := range map[float64]image.Point{1: {96, 62}, 1.5: {144, 93}} {
		owners := map[string]atlas.Kind{}
		for kind, picture := range KindPictures(table, kinds, Look{}, density) {
			if picture.Rect.Size() != size || !picture.Opaque() {
				t.Errorf("at a density of %v the picture of %s is %v, and opaque: %v", density, kind, picture.Rect, picture.Opaque())
			}
			if other, taken := owners[string(picture.Pix)]; taken {
				t.Errorf("%s looks just like %s", kind, other)
			}
			owners[string(picture.Pix)] = kind
		}
		if len(owners) != len(kinds) {
			t.Errorf("%d kinds have %d pictures", len(kinds), len(owners))
		}
	}
}
