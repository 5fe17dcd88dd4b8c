package render

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

var update = flag.Bool("update", false, "draw the reference pictures again")

func TestEachStyleMatchesItsReferencePicture(t *testing.T) {
	t.Parallel()
	for name, scene := range map[string]Scene{
		"watercolour": region(t, Watercolour), "tracing": region(t, Tracing), "ink": region(t, Ink), "grid": region(t, GridOnly),
		"dungeon": dungeon(t, Watercolour), "dungeon-ink": dungeon(t, Ink), "town": town(t, Watercolour),
		"own": ownWorld(t, Watercolour), "own-ink": ownWorld(t, Ink),
	} {
		t.Run(name, func(t *testing.T) {
			scene.Hexes = scene.Style == Watercolour
			wantReference(t, name, Draw(scene, testZoom(), testView()))
		})
	}
}

// Another processor may round differently, and so move a stray pixel or a whole
// tree. A change of look moves far more.
func wantReference(t *testing.T, name string, got *image.RGBA) {
	t.Helper()
	const tolerance, mostStrays = 8, 300
	path := filepath.Join("testdata", name+".png")
	if *update {
		writePicture(t, path, got)
	}
	want, strays := readPicture(t, path), 0
	if want.Rect != got.Rect {
		t.Fatalf("%s is %v, and the picture %v", path, want.Rect, got.Rect)
	}
	for i, v := range got.Pix {
		if d := int(v) - int(want.Pix[i]); max(d, -d) > tolerance {
			strays++
		}
	}
	if strays > mostStrays {
		t.Errorf("%d channels differ from %s. If the new look is meant, run `go test ./render -run Reference -update` and look at it", strays, path)
	}
}

func writePicture(t *testing.T, path string, img image.Image) {
	t.Helper()
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

func readPicture(t *testing.T, path string) *image.RGBA {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	img := image.NewRGBA(decoded.Bounds())
	draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
	return img
}

func TestBlackInkHasNoColourAndNoWashes(t *testing.T) {
	t.Parallel()
	scene := region(t, Ink)
	scene.Hexes, scene.Legend = false, true
	// At print size, only the edges of strokes are grey.
	zoom, view := Zoom{Origin: testZoom().Origin, Scale: 18, Ink: 3}, image.Rect(0, 0, 2160, 1512)
	img, pixels := Draw(scene, zoom, view), view.Dx()*view.Dy()
	if n := count(img, func(r, g, b, _ int) bool { return r != g || g != b }); n > 0 {
		t.Errorf("%d pixels have colour", n)
	}
	if white := count(img, func(r, _, _, _ int) bool { return r == 255 }); white < pixels*3/4 {
		t.Errorf("only %d%% of the paper is left white", 100*white/pixels)
	}
	if black := count(img, func(r, _, _, _ int) bool { return r == 0 }); black < pixels/50 {
		t.Errorf("only %d of %d pixels are full black", black, pixels)
	}
}

func TestEachKindOfWayLooksItsOwnInEveryStyle(t *testing.T) {
	t.Parallel()
	line := geo.NewLine(orb.Point{0, 40}, orb.Point{120, 40})
	ways := map[string]atlas.Feature{
		"road":         {Kind: atlas.Path, Tier: atlas.Major},
		"trail":        {Kind: atlas.Path, Tier: atlas.Local},
		"sight line":   {Kind: atlas.Path, Tier: atlas.Spotted},
		"secret trail": {Kind: atlas.Path, Tier: atlas.Local, Secret: true},
		"closed trail": {Kind: atlas.Path, Tier: atlas.Local, Closed: true},
		"sea route":    {Kind: atlas.Path, Tier: atlas.Local, Boat: true},
		"river":        {Kind: atlas.River},
	}
	for _, style := range []Style{Watercolour, Tracing, Ink} {
		drawn := map[string]*image.RGBA{}
		for name, way := range ways {
			way.Line = line
			img := patch(Scene{Atlas: atlasOf(way), Style: style}, orb.Point{60, 40}, 40)
			for other, before := range drawn {
				if most, _ := difference(img, before); most < 60 {
					t.Errorf("in style %d, a %s is within %d of a %s", style, name, most, other)
				}
			}
			drawn[name] = img
		}
	}
}

func TestFieldsLieRoundSettlementsButNotOnATracing(t *testing.T) {
	t.Parallel()
	ring := func(kind atlas.Kind, style Style) int {
		site := atlas.Feature{Kind: kind, Tier: atlas.Major, Point: orb.Point{60, 40}}
		below := orb.Point{60, 36.5}
		with := patch(Scene{Atlas: atlasOf(site), Style: style}, below, 9)
		site.Kind = atlas.Stronghold
		most, _ := difference(with, patch(Scene{Atlas: atlasOf(site), Style: style}, below, 9))
		return most
	}
	if most := ring(atlas.Town, Watercolour); most < 30 {
		t.Errorf("the ground by a town is within %d of that by a stronghold", most)
	}
	if most := ring(atlas.Town, Tracing); most > 0 {
		t.Errorf("a tracing shows ground by a town that the players may not know, by %d", most)
	}
}

func TestNothingShowsThroughTheFurniture(t *testing.T) {
	t.Parallel()
	var sites []atlas.Feature
	for _, corner := range []orb.Point{{10, 79}, {110, 79}, {10, 5}, {110, 5}} {
		sites = append(sites, atlas.Feature{Kind: atlas.City, Tier: atlas.Major, Point: corner})
	}
	title := func(features ...atlas.Feature) *image.RGBA {
		return patch(Scene{Atlas: atlasOf(features...), Furniture: true}, sites[0].Point, 8)
	}
	if most, _ := difference(title(), title(sites...)); most > 0 {
		t.Errorf("a city under the title changes it by %d", most)
	}
}

func TestAPictureOfAScreenHasTheScreensDetail(t *testing.T) {
	t.Parallel()
	// The frame is 20 hexes wide, so this picture has 120 pixels to a hex: 8 times the screen's.
	l, err := PictureOptions{Width: 2400, ScreenHex: 15}.LayOut(region(t, Watercolour))
	if err != nil || l.Zoom.Ink != 8 {
		t.Errorf("its symbols are %v times the screen's: %v", l.Zoom.Ink, err)
	}
}
