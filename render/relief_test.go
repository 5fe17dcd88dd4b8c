package render

import (
	"image"
	"math"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/paint"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/themes"
)

func mountains(ring orb.Ring) atlas.Feature {
	return atlas.Feature{Kind: atlas.Mountains, Area: geo.NewArea(orb.Polygon{ring})}
}

// longRange runs east across testSheet, four hexes broad.
func longRange() atlas.Feature { return mountains(oblong(-60, 30, 180, 54)) }

// inkIn is how many dark pixels a rectangle of a map has in black ink, less the feeder streams that a range gives its rivers.
func inkIn(a *atlas.Atlas, r image.Rectangle) int {
	scene := Scene{Atlas: a, Style: Ink}.staged()
	scene.Bare = true
	return count(new(paint.Cache).Painter(stage.New(scene, testZoom().plane())).Paint(r).Image, isDark)
}

func TestARoadHasAPassAndARiverAValley(t *testing.T) {
	t.Parallel()
	north, east := geo.NewLine(orb.Point{60, 0}, orb.Point{60, 84}), geo.NewLine(orb.Point{0, 42}, orb.Point{120, 42})
	for name, c := range map[string]struct {
		way atlas.Feature
		// bed is the pixels that the way takes, where it crosses the heart of the range.
		bed image.Rectangle
	}{
		"a road across":   {atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: north}, image.Rect(358, 200, 362, 300)},
		"a road along":    {atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: east}, image.Rect(200, 250, 500, 254)},
		"a river through": {atlas.Feature{Kind: atlas.River, Tier: atlas.Major, Line: north}, image.Rect(356, 200, 364, 300)},
	} {
		// The way's own ink is the same with and without the range, so any more is a mountain's.
		way, blocked := inkIn(atlasOf(c.way), c.bed), inkIn(atlasOf(longRange()), c.bed)
		if both := inkIn(atlasOf(c.way, longRange()), c.bed); blocked < 30 || both != way {
			t.Errorf("%s has %d dark pixels alone and %d in a range, which has %d there without it", name, way, both, blocked)
		}
		if beside := inkIn(atlasOf(c.way, longRange()), c.bed.Inset(-30)) - inkIn(atlasOf(c.way), c.bed.Inset(-30)); beside < 200 {
			t.Errorf("%s has only %d dark pixels of mountain beside it", name, beside)
		}
	}
}

func TestANarrowRangeBesideARoadHasPeaksAllAlongIt(t *testing.T) {
	t.Parallel()
	road := atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(orb.Point{0, 42}, orb.Point{120, 42})}
	// The road takes the spine's place, and leaves a strip one hex broad on each side.
	a := atlasOf(road, mountains(oblong(-60, 36, 180, 48)))
	for x := 120; x < 600; x += 60 {
		for _, strip := range []image.Rectangle{image.Rect(x, 214, x+60, 246), image.Rect(x, 258, x+60, 290)} {
			if dark := inkIn(a, strip); dark < 50 {
				t.Errorf("the range has only %d dark pixels in %v", dark, strip)
			}
		}
	}
}

func TestAnEditFarAlongARangeLeavesATileAlone(t *testing.T) {
	t.Parallel()
	tile := image.Rect(256, 128, 512, 384)
	draw := func(east float64) *image.RGBA {
		return Scene{Atlas: atlasOf(mountains(oblong(-60, 30, east, 54)))}.painter(testZoom()).Paint(tile).Image
	}
	if most, at := difference(draw(400), draw(460)); most > 0 {
		t.Errorf("moving the end of the range, 50 hexes off, changes the tile by %d at %v", most, at)
	}
	if most, _ := difference(draw(400), draw(90)); most == 0 {
		t.Error("ending the range beside the tile leaves it as it was")
	}
}

func TestASiteFarAlongARangeDoesNotRedrawItsTiles(t *testing.T) {
	t.Parallel()
	scene, view, w := Scene{Atlas: atlasOf(longRange())}, image.Rect(0, 0, 256, 256), openWindow(t)
	before := w.settle(scene, testZoom(), view)
	scene.Atlas = scene.Atlas.Put(atlas.Feature{ID: 9, Kind: atlas.Inn, Tier: atlas.Local, Point: orb.Point{112, 42}})
	if kept := shared(w.settle(scene, testZoom(), view), before); kept != 1 {
		t.Error("the tile was drawn again for an inn 11 hexes off")
	}
}

func TestAHalfKnownRangeDoesNotChangeWithItsUnknownPart(t *testing.T) {
	t.Parallel()
	walk := geo.NewLine(orb.Point{20, 28}, orb.Point{100, 28})
	var gm, players [2]*image.RGBA
	for i, north := range []float64{54, 70} {
		whole := mountains(oblong(-60, 30, 180, north))
		known, err := whole.Area.Cut(walk, 14)
		if err != nil {
			t.Fatal(err)
		}
		gm[i] = Draw(Scene{Atlas: atlasOf(whole)}, testZoom(), image.Rect(200, 250, 500, 330))
		players[i] = Draw(Scene{Atlas: atlasOf(atlas.Feature{Kind: atlas.Mountains, Area: known}), Style: Tracing}, testZoom(), testView())
	}
	if most, _ := difference(gm[0], gm[1]); most == 0 {
		t.Error("the GM's mountains in the known part should move with the spine")
	}
	if most, at := difference(players[0], players[1]); most > 0 || count(players[0], isDark) < 500 {
		t.Errorf("the players' range differs by %d at %v, or is not there", most, at)
	}
}

func TestSnowLiesLowInTheColdAndNeverInTheHeat(t *testing.T) {
	t.Parallel()
	snow := func(climate atlas.Climate) int {
		sheet := testSheet()
		sheet.Climate = climate
		f := longRange()
		f.ID = 1
		img := Draw(Scene{Atlas: atlas.New(sheet).Put(f)}, testZoom(), image.Rect(200, 190, 500, 300))
		return count(img, func(r, g, b, _ int) bool { return min(r, g, b) > 228 })
	}
	cold, temperate, hot, dry := snow(atlas.Cold), snow(atlas.Temperate), snow(atlas.Hot), snow(atlas.Dry)
	if temperate < 200 || cold < 3*temperate/2 || hot > 0 || dry > 0 {
		t.Errorf("white pixels: %d cold, %d temperate, %d hot, %d dry", cold, temperate, hot, dry)
	}
}

func TestReliefInTilesAfterEditsEqualsAWholePicture(t *testing.T) {
	t.Parallel()
	w, view := openWindow(t), image.Rect(-256, -256, 256, 256)
	rapid.Check(t, func(t *rapid.T) {
		theme, ok := themes.BuiltIn(rapid.SampledFrom(themes.Names()).Draw(t, "theme"))
		if !ok {
			t.Fatal("a built-in theme is missing")
		}
		sheet := testSheet()
		sheet.Climate = rapid.SampledFrom(atlas.Climates()).Draw(t, "climate")
		scene := Scene{Theme: theme, Style: rapid.SampledFrom([]Style{Watercolour, Tracing, Ink}).Draw(t, "style"), Atlas: atlas.New(sheet).Put(
			atlas.Feature{ID: 1, Kind: atlas.Mountains, Area: blob(55, 48, 45, rapid.SampledFrom([]float64{5, 14, 40}).Draw(t, "breadth"))},
			atlas.Feature{ID: 2, Kind: atlas.Hills, Area: blob(70, 32, 25, 10)},
			atlas.Feature{ID: 3, Kind: atlas.Forest, Area: blob(50, 36, 14, 9)},
			atlas.Feature{ID: 4, Kind: atlas.Lake, Area: blob(72, 46, 4, 3)},
			atlas.Feature{ID: 5, Kind: atlas.Path, Tier: atlas.Major, Line: winding(orb.Point{58, 10}, orb.Point{64, 80})},
		)}
		zoom := Zoom{
			Origin: orb.Point{float64(rapid.IntRange(40, 80).Draw(t, "x")), float64(rapid.IntRange(34, 52).Draw(t, "y"))},
			Scale:  math.Pow(2, float64(rapid.IntRange(-1, 7).Draw(t, "doublings"))),
			Turn:   rapid.IntRange(0, 3).Draw(t, "turn"),
		}
		w.settle(scene, zoom, view)
		scene.Atlas = reshape(t, scene.Atlas)
		if most, at := difference(assemble(w.settle(scene, zoom, view), view), scene.painter(zoom).Paint(view).Image); most > 2 {
			t.Fatalf("they differ by %d at %v", most, at)
		}
	})
}
