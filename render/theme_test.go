package render

import (
	"fmt"
	"image"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/themes"
)

func inTheme(t testing.TB, scene Scene, name string, climate atlas.Climate) Scene {
	t.Helper()
	theme, ok := themes.BuiltIn(name)
	if !ok {
		t.Fatalf("there is no theme called %s", name)
	}
	sheet := scene.Atlas.Sheet()
	sheet.Climate = climate
	scene.Theme, scene.Atlas = theme, scene.Atlas.WithSheet(sheet)
	return scene
}

// halfKnownRange is region, with only as much of its mountains as was seen from a walk along their foot, and a road through them.
func halfKnownRange(t testing.TB, style Style) Scene {
	t.Helper()
	scene := region(t, style)
	peaks := scene.Atlas.Named("The High Teeth")[0]
	var err error
	if peaks.Area, err = peaks.Area.Cut(winding(orb.Point{10, 50}, orb.Point{56, 56}), 14); err != nil || !peaks.Area.Partial() {
		t.Fatalf("the range is not half known: %v", err)
	}
	scene.Atlas = scene.Atlas.Put(peaks, atlas.Feature{ID: 900, Kind: atlas.Path, Tier: atlas.Local, Line: winding(orb.Point{46, 50}, orb.Point{50, 68})})
	return scene
}

func TestTilesMatchTheViewDrawnWholeInEveryThemeAndStyle(t *testing.T) {
	t.Parallel()
	// Four tiles meet at each zoom's origin.
	view := image.Rect(-150, -130, 170, 130)
	cases := []struct {
		name  string
		scene func(testing.TB, Style) Scene
		zoom  Zoom
	}{
		{"range", region, Zoom{Origin: orb.Point{33, 59}, Scale: 6}},
		{"half-known range", halfKnownRange, Zoom{Origin: orb.Point{44, 65}, Scale: 13, Turn: 1}},
		{"coast", region, Zoom{Origin: orb.Point{94, 34}, Scale: 9, Ink: 1.5, Turn: 2}},
		{"corner", region, Zoom{Origin: orb.Point{14, 76}, Scale: 7.3}},
	}
	for i, name := range themes.Names() {
		for j, style := range []Style{Watercolour, Tracing, Ink} {
			for k, c := range cases {
				climate := atlas.Climates()[(i+j+k)%len(atlas.Climates())]
				t.Run(fmt.Sprint(name, "/", style, "/", c.name, "/", climate.Word()), func(t *testing.T) {
					scene := inTheme(t, c.scene(t, style), name, climate)
					if most, at := difference(Draw(scene, c.zoom, view), scene.painter(c.zoom).Paint(view).Image); most > 8 {
						t.Errorf("they differ by %d at %v", most, at.Add(view.Min))
					}
				})
			}
		}
	}
}

// themeView is a part of testView with mountains, woods, water, sites and the border.
func themeView() image.Rectangle { return image.Rect(300, 0, 720, 300) }

func TestEachThemeMatchesItsReferencePicture(t *testing.T) {
	t.Parallel()
	for _, name := range themes.Names() {
		t.Run(name, func(t *testing.T) {
			scene := inTheme(t, region(t, Watercolour), name, atlas.Temperate)
			scene.Hexes = false
			wantReference(t, "theme-"+name, Draw(scene, testZoom(), themeView()))
		})
	}
}

func TestBlackInkHasNoColourInAnyThemeOrClimate(t *testing.T) {
	t.Parallel()
	for i, name := range themes.Names() {
		scene := inTheme(t, region(t, Ink), name, atlas.Climates()[i%len(atlas.Climates())])
		if coloured := count(Draw(scene, testZoom(), themeView()), func(r, g, b, _ int) bool { return r != g || g != b }); coloured > 0 {
			t.Errorf("%s has %d coloured pixels", name, coloured)
		}
	}
}

func TestAChangeOfThemeOrClimateRedrawsTheWindowAndShowsNoOldTile(t *testing.T) {
	t.Parallel()
	scene, view, w := region(t, Watercolour), image.Rect(0, 0, 256, 256), openWindow(t)
	first := w.settle(scene, testZoom(), view)
	before := first
	for _, next := range []Scene{inTheme(t, scene, "engraving", atlas.Temperate), inTheme(t, scene, "engraving", atlas.Cold), scene} {
		if meanwhile, complete := w.Show(next, testZoom(), view); complete || shared(meanwhile, before)+shared(meanwhile, first) > 0 {
			t.Error("a tile of another look was kept")
		}
		after := w.settle(next, testZoom(), view)
		if most, _ := difference(assemble(after, view), assemble(before, view)); most == 0 {
			t.Error("the change does not show")
		}
		if most, at := difference(assemble(after, view), Draw(next, testZoom(), view)); most > 0 {
			t.Errorf("the view differs from a cold one by %d at %v", most, at)
		}
		before = after
	}
}

func TestASiteIsPickedAndPicturedByTheSymbolThatItsThemeGivesIt(t *testing.T) {
	t.Parallel()
	theme, err := themes.Parse("[site.hut]\nsymbol = \"city\"\n", nil)
	if err != nil {
		t.Fatal(err)
	}
	hut := atlas.Feature{Kind: "hut", Tier: atlas.Local, Point: orb.Point{60, 40}}
	want := SiteSymbol(hut.As(atlas.City), atlasOf(), nil, 0.2)
	if got := SiteSymbol(hut, atlasOf(), theme, 0.2); got != want || SiteSymbol(hut, atlasOf(), nil, 0.2) == want {
		t.Errorf("a hut that is drawn as a city covers %v, want %v", got, want)
	}
	picture := func(kind atlas.Kind, look Look) (drawn *image.RGBA) {
		for _, p := range KindPictures(atlas.BuiltInKinds(), []atlas.Kind{kind}, look, 1) {
			drawn = p
		}
		return drawn
	}
	if most, _ := difference(picture("hut", Look{}), picture("hut", Look{Theme: theme})); most == 0 {
		t.Error("the gallery's hut is not in the theme")
	}
	if most, _ := difference(picture(atlas.Forest, Look{}), picture(atlas.Forest, Look{Climate: atlas.Dry})); most == 0 {
		t.Error("the gallery's forest is not in the climate")
	}
}
