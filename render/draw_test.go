package render

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestTilesMatchTheViewDrawnWhole(t *testing.T) {
	t.Parallel()
	origin := orb.Point{47.3, 44.1}
	for _, c := range []struct {
		style Style
		zoom  Zoom
	}{
		{Watercolour, Zoom{Origin: origin, Scale: 6, Ink: 1}},
		{Tracing, Zoom{Origin: orb.Point{40, 20}, Scale: 7.1, Ink: 1, Turn: 1}},
		{Watercolour, Zoom{Origin: orb.Point{44, 60}, Scale: 23, Ink: 2, Turn: 2}},
		{Tracing, Zoom{Origin: origin, Scale: 2.2, Ink: 1, Turn: 3}},
		{Watercolour, Zoom{Origin: orb.Point{103, 36}, Scale: 90, Ink: 1}},
		{Ink, Zoom{Origin: orb.Point{90, 40}, Scale: 9, Ink: 1.5}},
		{Watercolour, Zoom{Origin: orb.Point{92, 34}, Scale: 8.3, Ink: 1}},
		{Tracing, Zoom{Origin: orb.Point{92, 34}, Scale: 12, Ink: 3}},
		{GridOnly, Zoom{Origin: origin, Scale: 6, Ink: 1}},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			scene, view := region(t, c.style), image.Rect(-256, -256, 400, 256)
			if most, at := difference(Draw(scene, c.zoom, view), scene.painter(c.zoom).Paint(view).Image); most > 8 {
				t.Errorf("they differ by %d at %v", most, at.Add(view.Min))
			}
		})
	}
}

func TestASceneGivesTheSameBytesWhateverItsIDs(t *testing.T) {
	t.Parallel()
	scene := region(t, Tracing)
	first := Draw(scene, testZoom(), testView())
	if !bytes.Equal(first.Pix, Draw(scene, testZoom(), testView()).Pix) {
		t.Error("a second drawing differs")
	}
	features := slices.Collect(scene.Atlas.All())
	for i := range features {
		features[i].ID = 9000 - 37*features[i].ID
	}
	scene.Atlas = atlas.New(testSheet()).Put(features...)
	if most, at := difference(first, Draw(scene, testZoom(), testView())); most > 0 {
		t.Errorf("renumbering changed %v by %d", at, most)
	}
}

func TestReshapingAForestLeavesItsFarTreesWhereTheyWere(t *testing.T) {
	t.Parallel()
	forest := func(right float64) Scene {
		return Scene{Atlas: atlasOf(atlas.Feature{Kind: atlas.Forest, Area: geo.NewArea(orb.Polygon{oblong(10, 10, right, 70)})})}
	}
	if most, _ := difference(patch(forest(70), orb.Point{15, 40}, 60), patch(forest(100), orb.Point{15, 40}, 60)); most > 1 {
		t.Errorf("the far edge changed by %d", most)
	}
}

func TestOverlappingAreasAreDrawnAsTheirUnion(t *testing.T) {
	t.Parallel()
	for _, kind := range []atlas.Kind{atlas.Land, atlas.Lake, atlas.Desert, atlas.Mountains} {
		part := func(left, right float64) atlas.Feature {
			return atlas.Feature{Kind: kind, Area: geo.NewArea(orb.Polygon{oblong(left, 10, right, 70)})}
		}
		whole := patch(Scene{Atlas: atlasOf(part(10, 100))}, orb.Point{55, 40}, 60)
		for _, overlap := range []float64{0, 4} {
			halves := patch(Scene{Atlas: atlasOf(part(10, 55+overlap), part(55, 100))}, orb.Point{55, 40}, 60)
			if most, _ := difference(whole, halves); most > 0 {
				t.Errorf("%s in two parts that overlap by %v shows a join, of %d", kind, overlap, most)
			}
		}
	}
}

func TestTerrainStopsAtTheCoastAtLakesAndAtHoles(t *testing.T) {
	t.Parallel()
	scene := Scene{Atlas: atlasOf(
		atlas.Feature{Kind: atlas.Land, Area: geo.NewArea(orb.Polygon{oblong(0, 0, 90, 84)})},
		atlas.Feature{Kind: atlas.Forest, Area: geo.NewArea(orb.Polygon{oblong(0, 0, 120, 84), oblong(10, 50, 40, 80)})},
		atlas.Feature{Kind: atlas.Lake, Area: blob(60, 20, 10, 10)},
	)}
	const pixels = 24 * 24
	for _, c := range []struct {
		place       string
		at          orb.Point
		green, blue bool
	}{
		{"the forest", orb.Point{60, 60}, true, false},
		{"the hole", orb.Point{25, 65}, false, false},
		{"the lake", orb.Point{60, 20}, false, true},
		{"the sea", orb.Point{94, 40}, false, true},
	} {
		img := patch(scene, c.at, 12)
		if green, blue := count(img, isGreen) > pixels/2, count(img, isBlue) == pixels; green != c.green || blue != c.blue {
			t.Errorf("%s is green: %v, blue: %v", c.place, green, blue)
		}
	}
}

func TestNoShoreIsInkedWhereSightEnded(t *testing.T) {
	t.Parallel()
	lake, err := geo.NewArea(orb.Polygon{oblong(30, 10, 110, 70)}).Cut(geo.NewLine(orb.Point{10, 40}, orb.Point{90, 40}), 3)
	if err != nil {
		t.Fatal(err)
	}
	scene := Scene{Atlas: atlasOf(atlas.Feature{Kind: atlas.Lake, Area: lake}), Style: Tracing}
	if count(patch(scene, orb.Point{30, 40}, 8), isDark) == 0 {
		t.Error("the true shore has no ink")
	}
	middle := patch(scene, orb.Point{60, 40}, 30)
	if count(middle, isDark) > 0 || count(middle, isBlue) == 0 {
		t.Error("the corridor should be blue, with no ink along its sides")
	}
}

func TestWhatIsSecretIsInkedInViolet(t *testing.T) {
	t.Parallel()
	line := geo.NewLine(orb.Point{40, 40}, orb.Point{80, 40})
	for _, f := range []atlas.Feature{
		{Kind: atlas.Lair, Tier: atlas.Spotted, Point: orb.Point{60, 40}},
		{Kind: atlas.Label, Point: orb.Point{60, 40}, Name: "Doom"},
		{Kind: atlas.Path, Tier: atlas.Major, Line: line},
		{Kind: atlas.Path, Tier: atlas.Spotted, Line: line},
		{Kind: atlas.River, Line: line},
		{Kind: atlas.Swamp, Area: blob(60, 40, 4, 4)},
	} {
		for _, f.Secret = range []bool{false, true} {
			if violet := count(patch(Scene{Atlas: atlasOf(f)}, orb.Point{60, 40}, 40), isViolet); violet > 0 != f.Secret {
				t.Errorf("a %s, secret: %v, has %d violet pixels", f.Word(), f.Secret, violet)
			}
		}
	}
}

func TestEveryKindAndStandingOfSiteLooksDifferent(t *testing.T) {
	t.Parallel()
	drawn := map[string]string{}
	for _, kind := range atlas.BuiltInKinds().Sites() {
		for _, standing := range []atlas.Standing{atlas.Charted, atlas.Rumoured, atlas.Seen, atlas.Visited} {
			site := atlas.Feature{Kind: kind, Tier: atlas.Local, Standing: standing, Point: orb.Point{60, 40}}
			pixels, what := string(patch(Scene{Atlas: atlasOf(site), Style: Tracing}, site.Point, 24).Pix), fmt.Sprint(kind, "/", standing)
			if twin, ok := drawn[pixels]; ok {
				t.Errorf("%s looks like %s", what, twin)
			}
			drawn[pixels] = what
		}
	}
}

func TestNothingIsDrawnOutsideTheFrame(t *testing.T) {
	t.Parallel()
	beside := Draw(region(t, Watercolour), testZoom(), image.Rect(-40, 0, 0, 256))
	if !bytes.Equal(beside.Pix, bytes.Repeat(beside.Pix[:4], 40*256)) {
		t.Error("the desk is not plain")
	}
}

func TestTheGridAloneHasAClearGroundAndNothingOfTheMap(t *testing.T) {
	t.Parallel()
	grid := Draw(region(t, GridOnly), testZoom(), testView())
	if inked := count(grid, func(_, _, _, a int) bool { return a > 0 }); inked == 0 || inked > len(grid.Pix)/4/3 {
		t.Errorf("%d pixels are inked", inked)
	}
	if !bytes.Equal(grid.Pix, Draw(Scene{Atlas: atlasOf(), Style: GridOnly}, testZoom(), testView()).Pix) {
		t.Error("the features changed the grid")
	}
}

func TestOddZoomsAndNamesAreDrawn(t *testing.T) {
	t.Parallel()
	scene := region(t, Watercolour)
	for i, name := range []string{" ", "\x00\n\xff", "\u0301", "京都 القاهرة 🏰", strings.Repeat("Long ", 400)} {
		id, at := atlas.ID(100+4*i), orb.Point{60, 40}
		scene.Atlas = scene.Atlas.Put(
			atlas.Feature{ID: id, Kind: atlas.Inn, Tier: atlas.Major, Point: at, Name: name},
			atlas.Feature{ID: id + 1, Kind: atlas.Label, Point: at, Name: name},
			atlas.Feature{ID: id + 2, Kind: atlas.Hills, Area: blob(60, 40, 9, 9), Name: name},
			atlas.Feature{ID: id + 3, Kind: atlas.River, Line: geo.NewLine(at, orb.Point{9e6, 41}), Name: name},
		)
	}
	for _, scale := range []float64{1e-9, 0.01, 6, 1e4, 1e7} {
		img := Draw(scene, Zoom{Origin: orb.Point{60, 40}, Scale: scale}, image.Rect(-20, -20, 20, 20))
		if opaque := count(img, func(_, _, _, a int) bool { return a == 255 }); opaque != 40*40 {
			t.Errorf("at scale %v only %d pixels are drawn", scale, opaque)
		}
	}
}

func TestAZoomTurnsClockwiseAndBack(t *testing.T) {
	t.Parallel()
	north := orb.Point{10, 23}
	for turn, want := range [][2]float64{{0, -6}, {6, 0}, {0, 6}, {-6, 0}} {
		zoom := Zoom{Origin: orb.Point{10, 20}, Scale: 2, Turn: turn}
		if x, y := zoom.ToPixel(north); math.Hypot(x-want[0], y-want[1]) > 1e-9 {
			t.Errorf("turn %d puts north at %v, %v, want %v", turn, x, y, want)
		}
		if back := zoom.FromPixel(want[0], want[1]); geo.Distance(back, north) > 1e-9 {
			t.Errorf("turn %d brings north back to %v", turn, back)
		}
	}
}
