package render

import (
	"image"
	"math"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func testSheet() atlas.Sheet {
	return atlas.NewSheet("The Proving Marches", atlas.Miles, orb.Bound{Max: orb.Point{120, 84}}, 6)
}

// testZoom lays testSheet on testView, at 36 pixels to a hex.
func testZoom() Zoom { return Zoom{Origin: orb.Point{0, 84}, Scale: 6, Ink: 1} }

func testView() image.Rectangle { return image.Rect(0, 0, 720, 504) }

func blob(x, y, rx, ry float64) *geo.Area {
	ring := make(orb.Ring, 90)
	for i := range ring {
		angle := 2 * math.Pi * float64(i) / float64(len(ring))
		swell := 1 + 0.1*math.Sin(3*angle+x) + 0.05*math.Sin(8*angle+y)
		ring[i] = orb.Point{x + rx*swell*math.Cos(angle), y + ry*swell*math.Sin(angle)}
	}
	return geo.NewArea(orb.Polygon{ring})
}

func oblong(left, bottom, right, top float64) orb.Ring {
	return orb.Bound{Min: orb.Point{left, bottom}, Max: orb.Point{right, top}}.ToRing()
}

func winding(from, to orb.Point) *geo.Line {
	points := make([]orb.Point, 41)
	for i := range points {
		t := float64(i) / 40
		sway := 1.5 * math.Sin(math.Pi*t) * math.Sin(9*t)
		points[i] = geo.Between(from, to, t)
		points[i][0] += sway
		points[i][1] += sway
	}
	return geo.NewLine(points...)
}

// atlasOf numbers features in order, on testSheet.
func atlasOf(features ...atlas.Feature) *atlas.Atlas {
	for i := range features {
		features[i].ID = atlas.ID(i + 1)
	}
	return atlas.New(testSheet()).Put(features...)
}

// region has something of every kind, standing and tier, some of it half known.
func region(t testing.TB, style Style) Scene {
	t.Helper()
	walk := winding(orb.Point{8, 8}, orb.Point{60, 22})
	corridor := func(area *geo.Area) *geo.Area {
		var parts []*geo.Area
		for _, stretch := range []*geo.Line{walk.Slice(0, 35), walk.Slice(25, 70)} {
			part, err := area.Cut(stretch, 3)
			if err != nil {
				t.Fatal(err)
			}
			if part != nil {
				parts = append(parts, part)
			}
		}
		return geo.Overlay(parts...)
	}
	features := []atlas.Feature{
		{Kind: atlas.Land, Area: blob(45, 40, 60, 62)},
		{Kind: atlas.Land, Area: blob(112, 24, 4, 5), Name: "Seal Rock"},
		{Kind: atlas.Lake, Area: blob(44, 40, 8, 5), Name: "Still Water"},
		{Kind: atlas.Lake, Area: corridor(blob(58, 20, 7, 7))},
		{Kind: atlas.Mountains, Area: blob(42, 66, 36, 11), Name: "The High Teeth"},
		{Kind: atlas.Hills, Area: blob(20, 48, 14, 8), Name: "Sheep Downs"},
		{Kind: atlas.Forest, Area: blob(78, 44, 17, 11), Name: "Harrow Wood"},
		{Kind: atlas.Forest, Area: corridor(blob(30, 14, 18, 12))},
		{Kind: atlas.Jungle, Area: blob(84, 12, 9, 7), Secret: true},
		{Kind: atlas.Swamp, Area: blob(86, 27, 12, 6), Name: "Eel Fen"},
		{Kind: atlas.Desert, Area: blob(12, 28, 10, 7)},
		{Kind: atlas.Tundra, Area: blob(88, 72, 14, 10)},
		{Kind: atlas.River, Tier: atlas.Major, Line: winding(orb.Point{30, 60}, orb.Point{110, 18}), Name: "Silverrun"},
		{Kind: atlas.Path, Tier: atlas.Major, Line: winding(orb.Point{-5, 30}, orb.Point{96, 52}), Name: "King's Road"},
		{Kind: atlas.Path, Tier: atlas.Local, Line: walk, CutEnd: true},
		{Kind: atlas.Path, Tier: atlas.Spotted, Line: winding(orb.Point{60, 30}, orb.Point{64, 56}), Secret: true},
		{Kind: atlas.Path, Tier: atlas.Local, Line: winding(orb.Point{100, 50}, orb.Point{116, 4}), Boat: true},
		{Kind: atlas.Path, Tier: atlas.Local, Line: winding(orb.Point{50, 4}, orb.Point{74, 14}), Closed: true},
		{Kind: atlas.Label, Point: orb.Point{114, 60}, Name: "The Grey Sea"},
	}
	standings := []atlas.Standing{atlas.Charted, atlas.Rumoured, atlas.Seen, atlas.Visited}
	for i, kind := range atlas.BuiltInKinds().Sites()[:11] {
		features = append(features, atlas.Feature{
			Kind: kind, Tier: atlas.Tier(1 + i%3), Standing: standings[i%4], Name: "Old " + string(kind),
			Point: orb.Point{12 + 8*float64(i), 20 + float64(i*17%40)},
		})
	}
	marks := atlasOf(
		atlas.Feature{Kind: atlas.Track, Line: walk},
		atlas.Feature{Kind: atlas.NightCamp, Point: walk.At(20), Name: "1"},
		atlas.Feature{Kind: atlas.NightCamp, Point: walk.At(40), Name: "2"},
	)
	return Scene{Atlas: atlasOf(features...), Marks: marks, Party: []orb.Point{walk.End()}, Style: style, Hexes: true, Distances: true, Furniture: true}
}

// difference is the greatest difference in any channel between two pictures of one size, and where it is.
func difference(a, b *image.RGBA) (most int, at image.Point) {
	for y := range a.Rect.Dy() {
		rowA, rowB := a.Pix[y*a.Stride:], b.Pix[y*b.Stride:]
		for i := range 4 * a.Rect.Dx() {
			if d := int(rowA[i]) - int(rowB[i]); max(d, -d) > most {
				most, at = max(d, -d), image.Pt(i/4, y)
			}
		}
	}
	return most, at
}

// count is how many pixels pass a test.
func count(img *image.RGBA, passes func(r, g, b, a int) bool) (n int) {
	for i := 0; i < len(img.Pix); i += 4 {
		if passes(int(img.Pix[i]), int(img.Pix[i+1]), int(img.Pix[i+2]), int(img.Pix[i+3])) {
			n++
		}
	}
	return n
}

func isViolet(r, g, b, _ int) bool { return b > g+50 && r > g+25 }
func isDark(r, g, b, _ int) bool   { return r+g+b < 330 }
func isBlue(r, _, b, _ int) bool   { return b > r+8 }
func isGreen(r, g, b, _ int) bool  { return g > r+8 && g > b+20 }

// patch draws a small square round a point of the map.
func patch(scene Scene, p orb.Point, radius int) *image.RGBA {
	x, y := testZoom().ToPixel(p)
	at := image.Pt(int(x), int(y))
	return scene.painter(testZoom()).Paint(image.Rectangle{Min: at, Max: at}.Inset(-radius)).Image
}
