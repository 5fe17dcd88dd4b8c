package render

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"
)

func bought(t testing.TB, img image.Image) *backdrop.Picture {
	t.Helper()
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	p, err := backdrop.New(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func noise(size image.Point, seed uint64) *image.RGBA {
	img, dice := image.NewRGBA(image.Rectangle{Max: size}), rand.New(rand.NewPCG(seed, 1))
	for i := range img.Pix {
		if img.Pix[i] = uint8(dice.Uint32()); i%4 == 3 {
			img.Pix[i] = 255
		}
	}
	return img
}

var teal = color.RGBA{40, 150, 140, 255}

// flat is a picture of one colour that fills testView pixel for pixel.
func flat(c color.RGBA) *image.RGBA {
	img := image.NewRGBA(testView())
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

func box(left, bottom, right, top float64) *geo.Area {
	return geo.NewArea(orb.Polygon{oblong(left, bottom, right, top)})
}

// onPicture lays a picture over all of testSheet, and reveals some areas of it.
func onPicture(p *backdrop.Picture, use backdrop.Use, revealed ...*geo.Area) Scene {
	scene := Scene{Atlas: atlasOf(), Backdrop: backdrop.Layer{Picture: p, Bound: testSheet().Frame, Use: use}}
	if use == backdrop.Revealed {
		scene.Style = Tracing
	}
	if len(revealed) > 0 {
		scene.Atlas = atlasOf(atlas.Feature{Kind: atlas.Picture, Area: geo.Overlay(revealed...)})
	}
	return scene
}

func wantSame(t interface {
	Helper()
	Errorf(string, ...any)
}, what string, a, b *image.RGBA) {
	t.Helper()
	if most, at := difference(a, b); most > 0 {
		t.Errorf("%s differ by %d at %v", what, most, at)
	}
}

func TestAPictureTurnsWithTheMap(t *testing.T) {
	t.Parallel()
	img := noise(testView().Size(), 1)
	scene := onPicture(bought(t, img), backdrop.Whole)
	for turn, place := range []func(x, y int) image.Point{
		image.Pt,
		func(x, y int) image.Point { return image.Pt(503-y, x) },
		func(x, y int) image.Point { return image.Pt(719-x, 503-y) },
		func(x, y int) image.Point { return image.Pt(y, 719-x) },
	} {
		zoom := testZoom()
		zoom.Turn = turn
		got := Draw(scene, zoom, scene.shown(zoom).Rounded())
		for i := 0; i < 720*504; i += 11 {
			if at := place(i%720, i/720); got.RGBAAt(at.X, at.Y) != img.RGBAAt(i%720, i/720) {
				t.Fatalf("at turn %d, the pixel at %v is astray", turn, at)
			}
		}
	}
}

func TestFineLinesShrinkToGreyAndAnEdgeEnlargesSmoothly(t *testing.T) {
	t.Parallel()
	stripes := image.NewGray(testView())
	for i := range stripes.Pix {
		stripes.Pix[i] = uint8(i % 2 * 255)
	}
	scene, zoom := onPicture(bought(t, stripes), backdrop.Whole), testZoom()
	for _, zoom.Scale = range []float64{3.2, 2.9, 1.3, 0.4} {
		if n := count(Draw(scene, zoom, image.Rect(4, 4, 28, 28)), func(r, _, _, _ int) bool { return r < 112 || r > 143 }); n > 0 {
			t.Errorf("at scale %v, %d pixels are not mid grey", zoom.Scale, n)
		}
	}
	zoom.Scale = 6 * 40
	ramp := Draw(scene, zoom, image.Rect(100, 0, 140, 1))
	for x := 1; x < 40; x++ {
		if rise := int(ramp.RGBAAt(x, 0).R) - int(ramp.RGBAAt(x-1, 0).R); rise < 0 || rise > 12 || ramp.RGBAAt(39, 0).R < 250 {
			t.Fatalf("from black to white, step %d is %d", x, rise)
		}
	}
}

func TestThePlayersSeeThePictureFadeInsideWhatIsRevealedButNotAtItsBorder(t *testing.T) {
	t.Parallel()
	p := bought(t, flat(teal))
	// The band is one hex wide: rows 234 to 269.
	got, bare := Draw(onPicture(p, backdrop.Revealed, box(0, 39, 60, 45)), testZoom(), testView()), Draw(onPicture(p, backdrop.Revealed), testZoom(), testView())
	for _, x := range []int{0, 100, 256, 300} {
		full, soft := 0, 0
		for y := range 504 {
			switch c := got.RGBAAt(x, y); {
			case c == bare.RGBAAt(x, y):
			case y < 234 || y > 269:
				t.Fatalf("the picture shows at %d,%d", x, y)
			case c == teal:
				full++
			default:
				soft++
			}
		}
		if full < 22 || soft < 6 {
			t.Errorf("of the 36 pixels at column %d, %d are at full strength and %d are soft", x, full, soft)
		}
	}
}

func TestRevealedPartsMeetWithNoEdge(t *testing.T) {
	t.Parallel()
	p := bought(t, noise(image.Pt(500, 350), 1))
	slanted := func(points ...orb.Point) *geo.Area { return geo.NewArea(orb.Polygon{points}) }
	whole := Draw(onPicture(p, backdrop.Revealed, box(10, 10, 100, 70)), testZoom(), testView())
	wantSame(t, "the whole and its parts", whole, Draw(onPicture(p, backdrop.Revealed,
		box(10, 10, 40, 36), box(10, 36, 40, 70), box(20, 20, 60, 60),
		slanted(orb.Point{40, 10}, orb.Point{100, 10}, orb.Point{100, 70}), slanted(orb.Point{40, 10}, orb.Point{40, 70}, orb.Point{100, 70}),
	), testZoom(), testView()))
}

func TestRoomsAndCorridorsRevealThePictureAndBuildingsDoNot(t *testing.T) {
	t.Parallel()
	scene := onPicture(bought(t, flat(teal)), backdrop.Revealed)
	for kind, want := range map[atlas.Kind]bool{atlas.Room: true, atlas.Corridor: true, atlas.Building: false, atlas.Forest: false} {
		scene.Atlas = atlasOf(atlas.Feature{Kind: kind, Area: box(10, 10, 100, 70)})
		if got := patch(scene, orb.Point{25, 25}, 1).RGBAAt(0, 0) == teal; got != want {
			t.Errorf("in a %s, the picture shows: %v", kind, got)
		}
	}
}

// printed is teal ground with a black cross at 60,42, and a black line that runs close by.
func printed() *image.RGBA {
	img := flat(teal)
	for _, r := range []image.Rectangle{image.Rect(345, 249, 375, 255), image.Rect(357, 237, 363, 267), image.Rect(200, 226, 500, 228)} {
		draw.Draw(img, r, image.Black, image.Point{}, draw.Src)
	}
	return img
}

func TestAMaskLooksLikeThePlainGroundRoundIt(t *testing.T) {
	t.Parallel()
	scene := onPicture(bought(t, printed()), backdrop.Revealed, box(0, 0, 120, 84))
	for _, scene.Backdrop.Masks = range []*geo.Area{box(56, 38, 64, 46), box(10, 10, 110, 74)} {
		got := patch(scene, orb.Point{60, 42}, 22)
		if most, at := difference(got, flat(teal)); most > 2 {
			t.Errorf("the masked ground is off by %d at %v", most, at)
		}
	}
}

func TestTheGMSeesAMaskInVioletAndTheSecretUnderIt(t *testing.T) {
	t.Parallel()
	scene := onPicture(bought(t, printed()), backdrop.Whole)
	scene.Backdrop.Masks = box(56, 38, 64, 46)
	if n := count(patch(scene, orb.Point{60, 42}, 30), isViolet); n < 150 {
		t.Errorf("%d pixels are violet", n)
	}
	if n := count(patch(scene, orb.Point{60, 42}, 18), func(_, g, _, _ int) bool { return g < 40 }); n != 2*30*6-6*6 {
		t.Errorf("%d pixels of the cross are dark", n)
	}
}

func TestTerrainOnlyTintsAPictureThatIsPlayedOn(t *testing.T) {
	t.Parallel()
	scene := onPicture(bought(t, flat(teal)), backdrop.Whole)
	for _, kind := range []atlas.Kind{atlas.Forest, atlas.Mountains, atlas.Plains, atlas.Lake} {
		scene.Atlas = atlasOf(atlas.Feature{Kind: kind, Area: box(10, 10, 100, 70)})
		got := patch(scene, orb.Point{50, 40}, 60)
		wantSame(t, "the pixels of one "+string(kind), got, flat(got.RGBAAt(0, 0)))
		if most, _ := difference(got, flat(teal)); most < 10 || most > 50 {
			t.Errorf("%s changes the picture by %d", kind, most)
		}
	}
}

func TestAFaintPictureShowsThroughTheMapsOwnDrawing(t *testing.T) {
	t.Parallel()
	for _, setting := range []atlas.Setting{atlas.RegionMap, atlas.DungeonMap} {
		scene, sheet := onPicture(bought(t, printed()), backdrop.Faint), testSheet()
		sheet.Setting = setting
		scene.Atlas = scene.Atlas.WithSheet(sheet)
		got := Draw(scene, testZoom(), testView())
		if ground, cross := got.RGBAAt(345, 240).G, got.RGBAAt(360, 252).G; cross < 70 || ground < cross+60 {
			t.Errorf("in setting %v the ground is %d and the cross %d", setting, ground, cross)
		}
	}
	scene := onPicture(bought(t, flat(color.RGBA{255, 255, 255, 255})), backdrop.Faint)
	scene.Atlas = atlasOf(atlas.Feature{Kind: atlas.Forest, Area: box(10, 10, 100, 70)})
	if n := count(patch(scene, orb.Point{50, 40}, 30), isGreen); n < 1800 {
		t.Errorf("%d of the forest's 3600 pixels are green", n)
	}
}

func TestInkShowsAPictureInGreyAndTheBareGridShowsNone(t *testing.T) {
	t.Parallel()
	scene := onPicture(bought(t, flat(teal)), backdrop.Whole)
	scene.Style = Ink
	// 0.299 × 40 + 0.587 × 150 + 0.114 × 140
	wantSame(t, "the picture and its grey", patch(scene, orb.Point{60, 42}, 20), flat(color.RGBA{116, 116, 116, 255}))
	scene.Style = GridOnly
	wantSame(t, "the grids", patch(scene, orb.Point{60, 42}, 40), patch(Scene{Atlas: atlasOf(), Style: GridOnly}, orb.Point{60, 42}, 40))
}

func TestADamagedPictureIsNotDrawn(t *testing.T) {
	t.Parallel()
	whole := bought(t, flat(teal))
	damaged, err := backdrop.New(whole.Data()[:5000])
	if err != nil {
		t.Fatal(err)
	}
	at := orb.Point{3, 81}
	wantSame(t, "bare paper and a damaged picture", patch(onPicture(whole, backdrop.Revealed), at, 18), patch(onPicture(damaged, backdrop.Revealed, box(0, 0, 120, 84)), at, 18))
}
