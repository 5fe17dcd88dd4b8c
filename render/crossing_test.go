package render

import (
	"image"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// groundShift is how far the ground's tint may change with how crowded a place is. A mark that moves by a pixel changes by over 100.
const groundShift = 6

func TestEachCrossingHasItsOwnMarkWhichLiesAlongTheWay(t *testing.T) {
	t.Parallel()
	river := atlas.Feature{Kind: atlas.River, Tier: atlas.Major, Line: geo.NewLine(orb.Point{60, 84}, orb.Point{60, 0})}
	road := atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(orb.Point{20, 42}, orb.Point{100, 42})}
	for _, style := range []Style{Watercolour, Tracing, Ink} {
		drawn := map[atlas.Kind]*image.RGBA{"the usual bridge": middleOf(Scene{Atlas: atlasOf(river, road), Style: style})}
		for _, kind := range []atlas.Kind{atlas.Bridge, atlas.Ford, atlas.Ferry} {
			site := atlas.Feature{Kind: kind, Tier: atlas.Local, Point: orb.Point{60, 42}}
			img := middleOf(Scene{Atlas: atlasOf(river, road, site), Style: style})
			for other, seen := range drawn {
				if most, _ := difference(img, seen); most < 120 {
					t.Errorf("in %v a %s differs from %s by %d", style, kind, other, most)
				}
			}
			drawn[kind] = img
			// Within Join of the river, the mark lies on the crossing wherever the site's point is.
			site.Point[1] += 0.25
			if most, _ := difference(img, middleOf(Scene{Atlas: atlasOf(river, road, site), Style: style})); most > groundShift {
				t.Errorf("in %v a %s follows its point off the road, and differs by %d", style, kind, most)
			}
		}
	}
}

func TestAFerryIsARoadAshoreAndNotAfloat(t *testing.T) {
	t.Parallel()
	lake := atlas.Feature{Kind: atlas.Lake, Area: blob(60, 42, 20, 20)}
	road := atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(orb.Point{5, 42}, orb.Point{115, 42})}
	ferry, lane := road, road
	ferry.Ferry, lane.Boat = true, true
	at := func(x float64, way atlas.Feature) *image.RGBA {
		return patch(Scene{Atlas: atlasOf(lake, way)}, orb.Point{x, 42}, 20)
	}
	if most, _ := difference(at(20, ferry), at(20, road)); most > groundShift {
		t.Errorf("ashore it differs from a road by %d", most)
	}
	if alike(at(50, ferry), at(50, road)) || alike(at(50, ferry), at(50, lane)) {
		t.Error("afloat it looks like a road or a sea route")
	}
	if beside, middle := count(at(50, ferry), isRed), count(at(60, ferry), isRed); middle <= beside {
		t.Errorf("the ferryman's coat adds %d red pixels half way over", middle-beside)
	}
}
