package render

import (
	"image"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestACliffFallsToTheRightOfTheWayThatItWasDrawn(t *testing.T) {
	t.Parallel()
	scene := Scene{Atlas: atlasOf(atlas.Feature{Kind: atlas.Cliff, Line: geo.NewLine(orb.Point{20, 42}, orb.Point{100, 42})}), Style: Ink}
	img := middleOf(scene)
	inked := func(top int) (n int) {
		for at := range 80 * 4 {
			if img.RGBAAt(at%80, top+at/80).R < 200 {
				n++
			}
		}
		return n
	}
	if north, south := inked(32), inked(44); south < 30 || south < 3*north {
		t.Errorf("drawn eastward, it has %d pixels of ink to the north and %d to the south", north, south)
	}
}

func TestABarrierIsKeptClearOfTreesAndMarkedIfSecretAndWhereAPathCrosses(t *testing.T) {
	t.Parallel()
	trail := atlas.Feature{Kind: atlas.Path, Tier: atlas.Spotted, Line: geo.NewLine(orb.Point{60, 20}, orb.Point{60, 60})}
	for _, kind := range []atlas.Kind{atlas.Cliff, atlas.Canyon, atlas.GreatWall} {
		barrier := atlas.Feature{Kind: kind, Line: geo.NewLine(orb.Point{20, 42}, orb.Point{100, 42})}
		near := func(features ...atlas.Feature) *image.RGBA {
			return patch(Scene{Atlas: atlasOf(features...), Style: Ink}, orb.Point{60, 41.6}, 3)
		}
		if !alike(near(barrier), near(barrier, atlas.Feature{Kind: atlas.Forest, Area: blob(60, 42, 30, 30)})) {
			t.Errorf("trees stand on a %s", kind)
		}
		// A sight line is a hair's breadth, and what carries it is broader.
		beside := func(features ...atlas.Feature) *image.RGBA {
			return patch(Scene{Atlas: atlasOf(features...)}, orb.Point{60.6, 41.6}, 2)
		}
		if most, _ := difference(beside(barrier), beside(barrier, trail)); most < 50 {
			t.Errorf("beside a path, a %s changes by only %d", kind, most)
		}
		open := count(middleOf(Scene{Atlas: atlasOf(barrier)}), isViolet)
		barrier.Secret = true
		if secret := count(middleOf(Scene{Atlas: atlasOf(barrier)}), isViolet); open > 0 || secret < 80 {
			t.Errorf("a %s has %d violet pixels, and a secret one %d", kind, open, secret)
		}
	}
}
