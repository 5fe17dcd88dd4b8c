package render

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"math"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

func TestAPictureSizedByItsHexesLinesUpWithATabletopsGrid(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		sheet := testSheet()
		place := rapid.Float64Range(-40, 40)
		sheet.Grid.Origin, sheet.Grid.Pointy = orb.Point{place.Draw(t, "x"), place.Draw(t, "y")}, rapid.Bool().Draw(t, "pointy")
		n, turn := rapid.IntRange(20, 75).Draw(t, "pixels"), rapid.IntRange(0, 3).Draw(t, "turn")
		west, south := 50+place.Draw(t, "west"), 40+place.Draw(t, "south")/2
		scene := Scene{Atlas: atlas.New(sheet), Style: GridOnly, HideNumbers: true, Crop: orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{west + 26, south + 19}}}
		layout, err := PictureOptions{HexPixels: n, Turn: turn}.LayOut(scene)
		if err != nil {
			t.Fatal(err)
		}
		for _, corner := range []orb.Point{scene.Crop.Min, scene.Crop.Max} {
			if x, y := layout.Zoom.ToPixel(corner); min(x, y, float64(layout.Size.X)-x, float64(layout.Size.Y)-y) < -0.01 {
				t.Fatalf("%v of the crop is cut off", corner)
			}
		}
		var file bytes.Buffer
		if err := WritePNG(context.Background(), &file, scene, PictureOptions{HexPixels: n, Turn: turn}); err != nil {
			t.Fatal(err)
		}
		picture, _ := png.Decode(&file)
		size, hex := picture.Bounds().Size(), float64(n)
		alpha := func(x, y int) float64 { _, _, _, a := picture.At(x, y).RGBA(); return float64(a) / 0xffff }
		if sheet.Grid.Pointy != (turn%2 == 1) {
			flat := alpha
			size, alpha = image.Pt(size.Y, size.X), func(x, y int) float64 { return flat(y, x) }
		}
		// A tabletop has a whole hex in the corner, and the next column half a hex lower.
		centre := func(column, row float64) (x, y float64) {
			return hex / math.Sqrt(3) * (1 + 1.5*column), hex * (row + 0.5 + math.Mod(column, 2)/2)
		}
		for column := 0.0; column < 3; column++ {
			for row := 1.0; row < 3; row++ {
				x, y := centre(column, row)
				top := lineNear(y-hex/2, 3, func(at int) float64 { return alpha(int(x), at) })
				wall := func(side float64) float64 {
					return lineNear(x+side*hex*math.Sqrt(3)/4, 3, func(at int) float64 { return alpha(at, int(y-hex/4)) })
				}
				if middle := (wall(-1) + wall(1)) / 2; !(math.Abs(top-(y-hex/2)) < 0.3 && math.Abs(middle-x) < 0.3) {
					t.Fatalf("hex %v,%v has its top at %.2f and its middle at %.2f, and the tabletop's are at %.2f and %.2f", column, row, top, middle, y-hex/2, x)
				}
			}
		}
		if columns := (float64(size.X)*math.Sqrt(3)/hex - 0.5) / 1.5; size.Y%n != 0 || math.Abs(columns-math.Round(columns)) > 1.2/hex {
			t.Fatalf("%v is not a whole number of hexes", size)
		}
	})
}

// lineNear is the middle of the ink within reach of a place, along a row or column of pixels. It is NaN if there is none.
func lineNear(place float64, reach int, ink func(at int) float64) float64 {
	var moment, weight float64
	for at := int(place) - reach; at <= int(place)+reach; at++ {
		moment, weight = moment+ink(at)*(float64(at)+0.5), weight+ink(at)
	}
	return moment / weight
}

func TestAPictureSizedByItsSquaresHasWholeSquaresFromItsCorner(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		sheet, place := testSheet().WithShape(hex.Squares), rapid.Float64Range(-40, 40)
		sheet.Grid.Origin = orb.Point{place.Draw(t, "x"), place.Draw(t, "y")}
		o := PictureOptions{HexPixels: rapid.IntRange(20, 75).Draw(t, "pixels"), Turn: rapid.IntRange(0, 3).Draw(t, "turn")}
		scene := Scene{Atlas: atlas.New(sheet), Style: GridOnly, HideNumbers: true, Crop: orb.Bound{Min: orb.Point{31, 20}, Max: orb.Point{57, 39}}}
		layout, err := o.LayOut(scene)
		if err != nil {
			t.Fatal(err)
		}
		if shown := scene.shown(layout.Zoom).Pad(-0.01).Pixels(); !shown.In(image.Rectangle{Max: layout.Size}) || layout.Size.X%o.HexPixels+layout.Size.Y%o.HexPixels != 0 {
			t.Fatalf("%v is not whole squares round the crop at %v", layout.Size, shown)
		}
		picture := Draw(layout.scene, layout.Zoom, image.Rectangle{Max: layout.Size})
		for at := range 3 * o.HexPixels {
			across, down := picture.RGBAAt(at, o.HexPixels/2).A > 100, picture.RGBAAt(o.HexPixels/2, at).A > 100
			if want := at%o.HexPixels == 0; across != want || down != want {
				t.Fatalf("column %d is ruled: %v, and row %[1]d: %[3]v", at, across, down)
			}
		}
	})
}

func TestADungeonOnItsOwnSquaresGainsNone(t *testing.T) {
	t.Parallel()
	if layout, err := (PictureOptions{HexPixels: 70}).LayOut(dungeon(t, Tracing)); err != nil || layout.Size != image.Pt(20*70, 14*70) {
		t.Errorf("20 by 14 squares take %v pixels (error: %v)", layout.Size, err)
	}
}
