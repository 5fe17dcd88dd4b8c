package render

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/fogleman/gg"
	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/paint"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/tile"
)

func isRed(r, g, b, _ int) bool    { return r > g+60 && r > b+60 }
func isTinted(r, g, b, _ int) bool { return r != g || g != b }

// withKind is a scene with one feature of a kind of the GM's own, in the middle of the sheet.
func withKind(t *testing.T, style Style, kind atlas.OwnKind) Scene {
	t.Helper()
	kind.Name = "mine own"
	f := atlas.Feature{Kind: kind.Name, Tier: atlas.Major, Point: orb.Point{60, 42}}
	if kind.Class() == atlas.TerrainClass {
		f.Area = blob(60, 42, 30, 30)
	}
	return Scene{Atlas: atlasOf(f).WithKinds(tableOf(t, kind)), Style: style}
}

func middleOf(scene Scene) *image.RGBA { return patch(scene, orb.Point{60, 42}, 40) }

func alike(a, b *image.RGBA) bool {
	most, _ := difference(a, b)
	return most == 0
}

func TestTilesOfTheGMsOwnWorldMatchTheViewDrawnWhole(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		style Style
		zoom  Zoom
	}{
		{Watercolour, Zoom{Origin: orb.Point{51, 43}, Scale: 6, Ink: 1}},
		{Tracing, Zoom{Origin: orb.Point{32, 76}, Scale: 7.1, Ink: 1.2}},
		{Ink, Zoom{Origin: orb.Point{31, 24}, Scale: 9, Ink: 1}},
		{Watercolour, Zoom{Origin: orb.Point{76, 74}, Scale: 14, Ink: 2, Turn: 1}},
		{Watercolour, Zoom{Origin: orb.Point{106, 45}, Scale: 8, Ink: 1, Turn: 2}},
		{Watercolour, Zoom{Origin: orb.Point{73, 29.5}, Scale: 90, Ink: 1}},
		{Tracing, Zoom{Origin: orb.Point{47, 10}, Scale: 1.5, Ink: 1}},
		{Watercolour, Zoom{Origin: orb.Point{110, 70}, Scale: 1e6, Ink: 1}},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			scene, view := ownWorld(t, c.style), image.Rect(-360, -256, 400, 256)
			if most, at := difference(Draw(scene, c.zoom, view), scene.painter(c.zoom).Paint(view).Image); most > 8 {
				t.Errorf("they differ by %d at %v", most, at.Add(view.Min))
			}
		})
	}
}

func TestTheTracingOfTheGMsOwnWorldDependsOnNoIDAndNoUnusedKind(t *testing.T) {
	t.Parallel()
	scene := ownWorld(t, Tracing)
	first, features := Draw(scene, testZoom(), testView()), slices.Collect(scene.Atlas.All())
	for i := range features {
		features[i].ID = 9000 - 37*features[i].ID
	}
	more := append(scene.Atlas.Kinds().Own(), atlas.OwnKind{Name: "ashwood", Like: atlas.Forest, Colour: "#404040"}, atlas.OwnKind{Name: "altar", Like: atlas.Shrine})
	scene.Atlas = atlas.New(testSheet()).WithKinds(tableOf(t, more...)).Put(features...)
	if most, at := difference(first, Draw(scene, testZoom(), testView())); most > 0 {
		t.Errorf("it changed by %d at %v", most, at)
	}
}

func TestTheGMsOwnWorldHasNoColourInBlackInk(t *testing.T) {
	t.Parallel()
	if n := count(Draw(ownWorld(t, Ink), testZoom(), testView()), isTinted); n > 0 {
		t.Errorf("%d pixels are coloured", n)
	}
}

func TestEveryTerrainTakesAColourAndShowsThatItHasOneInBlackInk(t *testing.T) {
	t.Parallel()
	for _, like := range append(atlas.BuiltInKinds().LandTerrains(), atlas.Plains) {
		blue := atlas.OwnKind{Like: like, Colour: "#3050d0"}
		if n := count(middleOf(withKind(t, Watercolour, blue)), isBlue); n < 80*80*6/10 {
			t.Errorf("blue %s has %d blue pixels of 6400", like, n)
		}
		if alike(middleOf(withKind(t, Ink, blue)), middleOf(withKind(t, Ink, atlas.OwnKind{Like: like}))) {
			t.Errorf("in black ink, blue %s looks like any other", like)
		}
	}
}

func TestAPictureIsTintedAsSuitsItsColours(t *testing.T) {
	t.Parallel()
	grey, blue := crystal(t, 300, 240, "#ffffff", "#eeeeee"), crystal(t, 300, 240, "#2040e0", "#2040e0")
	for _, c := range []struct {
		what               string
		like               atlas.Kind
		picture            *atlas.Symbol
		colour             string
		red, blue, outline bool
	}{
		{"a red silhouette", atlas.Ruin, cactus(t), "#f02020", true, false, false},
		{"a plain silhouette", atlas.Ruin, cactus(t), "", false, false, true},
		{"red greys", atlas.Ruin, grey, "#f02020", true, false, true},
		{"a blue site", atlas.Ruin, blue, "", false, true, true},
		{"a blue site made red", atlas.Ruin, blue, "#f02020", false, false, true},
		{"blue pictures on red ground", atlas.Desert, blue, "#f02020", true, true, true},
	} {
		img := middleOf(withKind(t, Watercolour, atlas.OwnKind{Like: c.like, Colour: c.colour, Symbols: []*atlas.Symbol{c.picture}}))
		red, blue := count(img, isRed) > 60, count(img, func(r, _, b, _ int) bool { return b > r+100 }) > 60
		outline := count(img, func(r, g, b, _ int) bool { return max(r, g, b) < 125 }) > 15
		if red != c.red || blue != c.blue || outline != c.outline {
			t.Errorf("%s is red: %v, blue: %v, dark in places: %v", c.what, red, blue, outline)
		}
	}
}

func TestASitesPictureOfAnyShapeFillsTheBoxByWhichItIsPicked(t *testing.T) {
	t.Parallel()
	for _, size := range []image.Point{{1024, 1024}, {900, 300}, {300, 500}, {16, 16}} {
		block := drawnSymbol(t, size.X, size.Y, func(c *gg.Context) { polygon(c, "#000000", 0, 0, 1, 0, 1, 1, 0, 1) })
		scene := withKind(t, Watercolour, atlas.OwnKind{Like: atlas.Ruin, Colour: "#f02020", Symbols: []*atlas.Symbol{block}})
		site, _ := scene.Atlas.Get(1)
		box := SiteSymbol(site, scene.Atlas, nil, 1/testZoom().Scale)
		picked := (box.Right() - box.Left()) * (box.Top() - box.Bottom()) * 36
		if drawn := float64(count(middleOf(scene), isRed)); !box.Contains(site.Point) || math.Abs(drawn/picked-1) > 0.2 || drawn < 300 || drawn > 800 {
			t.Errorf("a picture of %v covers %v pixels, and its box %v covers %v", size, drawn, box, picked)
		}
	}
}

func TestADamagedPictureGivesWayToTheBuiltInDrawing(t *testing.T) {
	t.Parallel()
	for _, like := range []atlas.Kind{atlas.Forest, atlas.Mountains, atlas.Landmark} {
		broken := atlas.OwnKind{Like: like, Symbols: []*atlas.Symbol{damaged(t)}}
		got, want := count(middleOf(withKind(t, Ink, broken)), isDark), count(middleOf(withKind(t, Ink, atlas.OwnKind{Like: like})), isDark)
		if got != want || want == 0 {
			t.Errorf("a %s has %d dark pixels, want %d", like, got, want)
		}
	}
}

func TestChangingAKindRedrawsTheTilesAndAddingOneKeepsThem(t *testing.T) {
	t.Parallel()
	w, view := openWindow(t), image.Rect(256, 0, 512, 256)
	scene := withKind(t, Tracing, atlas.OwnKind{Like: atlas.Forest, Colour: "#3050d0"})
	before, kind := w.settle(scene, testZoom(), view), scene.Atlas.Kinds().Own()[0]
	scene.Atlas = scene.Atlas.WithKinds(tableOf(t, kind, atlas.OwnKind{Name: "altar", Like: atlas.Shrine}))
	if tiles, complete := w.Show(scene, testZoom(), view); !complete || shared(tiles, before) != 1 {
		t.Error("a new kind that is not on the map cost the tile")
	}
	for what, change := range map[string]func(){
		"colour": func() { kind.Colour = "#d03020" }, "likeness": func() { kind.Like = atlas.Hills },
		"drawing": func() { kind.Drawing = atlas.Moor }, "pictures": func() { kind.Symbols = []*atlas.Symbol{cactus(t)} },
	} {
		change()
		scene.Atlas = scene.Atlas.WithKinds(tableOf(t, kind))
		if !alike(assemble(w.settle(scene, testZoom(), view), view), Draw(scene, testZoom(), view)) {
			t.Errorf("the tile did not follow a change of %s", what)
		}
	}
}

func TestAnOrnamentHasItsWidthAndTurnsAnticlockwise(t *testing.T) {
	t.Parallel()
	// Only the right half of the picture is drawn.
	half := drawnSymbol(t, 400, 100, func(c *gg.Context) {
		c.SetLineWidth(0)
		polygon(c, "#000000", 0.5, 0, 1, 0, 1, 1, 0.5, 1)
	})
	scene := Scene{Atlas: atlasOf(atlas.Feature{Kind: atlas.Ornament, Point: orb.Point{60, 42}, Style: atlas.Style{Symbol: half, Width: 20, Angle: 90, Colour: "#f02020"}})}
	// Ten miles by five is 60 pixels by 30.
	if north, all := count(patch(scene, orb.Point{60, 47}, 30), isRed), count(patch(scene, orb.Point{60, 42}, 90), isRed); north != 1800 || all != 1800 {
		t.Errorf("it covers %d pixels north of its point and %d in all, want 1800", north, all)
	}
	scene.Hidden = atlas.Ornaments
	if n := count(middleOf(scene), isRed); n > 0 {
		t.Errorf("with its layer hidden it covers %d pixels", n)
	}
}

// BenchmarkOwnTerrains draws a screen of forty patches: of the built-in terrains, of as many kinds like those, and of kinds with pictures.
func BenchmarkOwnTerrains(b *testing.B) {
	builtIn, picture := atlas.BuiltInKinds().LandTerrains(), crystal(b, 300, 240, "#ffffff", "#999999")
	for _, name := range []string{"built-in", "coloured", "pictures"} {
		var own []atlas.OwnKind
		var features []atlas.Feature
		for i := range 40 {
			kind := atlas.OwnKind{Name: atlas.Kind(fmt.Sprint("kind ", i)), Like: builtIn[i%len(builtIn)], Colour: fmt.Sprintf("#%06x", 0x406080+i*0x030201)}
			f := atlas.Feature{Kind: kind.Name, Area: blob(7+15*float64(i%8), 9+16*float64(i/8), 8, 9)}
			switch name {
			case "built-in":
				f.Kind = kind.Like
			case "pictures":
				kind.Symbols = []*atlas.Symbol{picture}
			}
			own, features = append(own, kind), append(features, f)
		}
		benchmarkPaint(b, name, Scene{Atlas: atlasOf(features...).WithKinds(tableOf(b, own...))})
	}
}

// benchmarkPaint paints the tiles of the whole test sheet, 1440 pixels wide, on one core. Sprites are kept from one time to the next, as in the window.
func benchmarkPaint(b *testing.B, name string, scene Scene) {
	b.Run(name, func(b *testing.B) {
		var cache paint.Cache
		zoom := Zoom{Origin: orb.Point{0, 84}, Scale: 12}.plane()
		for b.Loop() {
			painter := cache.Painter(stage.New(scene.staged(), zoom))
			for square := range tile.Squares(zoom, image.Rect(0, 0, 1440, 1008)) {
				painter.Paint(square)
			}
		}
	})
}
