package render

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/themes"
)

// groundAt draws a square of pixels round a point of the map.
func groundAt(scene Scene, scale float64, p orb.Point, radius int) *image.RGBA {
	zoom := Zoom{Origin: p, Scale: scale}
	return scene.painter(zoom).Paint(image.Rectangle{}.Inset(-radius)).Image
}

// inkNear is the share of the pixels round one of a black-ink picture's that are dark.
func inkNear(img *image.RGBA, x, y float64, radius int) float64 {
	dark := 0
	for i := range 4 * radius * radius {
		if img.RGBAAt(int(x)-radius+i%(2*radius), int(y)-radius+i/(2*radius)).G < 128 {
			dark++
		}
	}
	return float64(dark) / float64(4*radius*radius)
}

func roundArea(x, y, radius float64) *geo.Area {
	ring := make(orb.Ring, 120)
	for i := range ring {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(ring)))
		ring[i] = orb.Point{x + radius*cos, y + radius*sin}
	}
	return geo.NewArea(orb.Polygon{ring})
}

func TestGladesKeepTheirPlacesAtThreeZooms(t *testing.T) {
	t.Parallel()
	scene := Scene{Atlas: atlasOf(atlas.Feature{Kind: atlas.Forest, Area: geo.NewArea(orb.Polygon{oblong(-20, -20, 140, 104)})}), Style: Ink}
	const scale, radius = 9, 270
	wide := groundAt(scene, scale, orb.Point{60, 42}, radius)
	var glades []orb.Point
	for y := 20.0; y < 2*radius-20; y += 4 {
		for x := 20.0; x < 2*radius-20; x += 4 {
			if inkNear(wide, x, y, 8) < 0.02 {
				glades = append(glades, orb.Point{60 + (x-radius)/scale, 42 - (y-radius)/scale})
			}
		}
	}
	if len(glades) < 20 {
		t.Fatalf("only %d places in the wood are open", len(glades))
	}
	for _, closer := range []float64{17, 31} {
		open, openByChance := 0, 0
		for i := range 20 {
			at := glades[i*len(glades)/20]
			if inkNear(groundAt(scene, closer, at, 8), 8, 8, 8) < 0.05 {
				open++
			}
			if inkNear(groundAt(scene, closer, orb.Point{at[0] + 7, at[1] + 5}, 8), 8, 8, 8) < 0.05 {
				openByChance++
			}
		}
		// A great glade has a few trees of its own.
		if open < 13 || openByChance > 5 {
			t.Errorf("at scale %v, %d of 20 places in glades are open, and %d of 20 others", closer, open, openByChance)
		}
	}
}

func TestARoundWoodHasBaysAndPromontoriesButKeepsToItsPlace(t *testing.T) {
	t.Parallel()
	// The wood is 200 pixels in radius, and a hex is 48.
	const scale, wood, hex, radius = 8, 200, 48, 280
	forest := atlasOf(atlas.Feature{Kind: atlas.Forest, Area: roundArea(60, 42, wood/scale)})
	inked := groundAt(Scene{Atlas: forest, Style: Ink}, scale, orb.Point{60, 42}, radius)
	painted := groundAt(Scene{Atlas: forest, Style: Watercolour}, scale, orb.Point{60, 42}, radius)
	wooded := func(img *image.RGBA, from float64) (n int) {
		for i := range 100 {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / 100)
			if inkNear(img, radius+from*cos, radius+from*sin, 4) > 0.02 {
				n++
			}
		}
		return n
	}
	heart, inside, outside, far := wooded(inked, wood-0.7*hex), wooded(inked, wood-6), wooded(painted, wood+14), wooded(inked, wood+1.3*hex)
	if inInk := wooded(inked, wood+14); inInk >= outside {
		t.Errorf("black ink frays into %d places, and watercolour into %d", inInk, outside)
	}
	if heart < 85 || inside > 92 || outside < 12 || far > 0 {
		t.Errorf("of 100 places, %d well inside have trees, %d just inside, %d just outside and %d far outside", heart, inside, outside, far)
	}
}

func TestANarrowWoodIsNotFrayedAway(t *testing.T) {
	t.Parallel()
	const scale, radius = 8, 300
	scene := Scene{Atlas: atlasOf(atlas.Feature{Kind: atlas.Forest, Area: geo.NewArea(orb.Polygon{oblong(10, 40.8, 110, 43.2)})}), Style: Ink}
	img := groundAt(scene, scale, orb.Point{60, 42}, radius)
	for x := 10.0; x < 2*radius-10; x += 10 {
		if inkNear(img, x, radius, 7) == 0 {
			t.Errorf("the belt is broken %v pixels along", x)
		}
	}
}

func TestNothingFraysPastTheLimitOfSight(t *testing.T) {
	t.Parallel()
	// The party has seen 40 pixels to either side of its way, which crosses the terrain's true edge.
	const scale, sight, radius = 10, 4, 130
	// A symbol that stands at the limit, or half a fade beyond it, reaches so many pixels farther.
	const overhang = 24
	for _, style := range []Style{Tracing, Ink} {
		blank := groundAt(Scene{Atlas: atlasOf(), Style: style}, scale, orb.Point{60, 42}, radius)
		for _, kind := range []atlas.Kind{atlas.Forest, atlas.Jungle, atlas.Swamp, atlas.Desert, atlas.Tundra} {
			seen, err := roundArea(80, 52, 24).Cut(geo.NewLine(orb.Point{0, 42}, orb.Point{120, 42}), sight)
			if err != nil {
				t.Fatal(err)
			}
			img := groundAt(Scene{Atlas: atlasOf(atlas.Feature{Kind: kind, Area: seen}), Style: style}, scale, orb.Point{60, 42}, radius)
			if most, _ := difference(img, blank); most < 30 {
				t.Errorf("in %v the %s is not drawn", style, kind)
			}
			unseen := radius - sight*scale - overhang
			for _, r := range []image.Rectangle{image.Rect(0, 0, 2*radius, unseen), image.Rect(0, 2*radius-unseen, 2*radius, 2*radius)} {
				if most, at := difference(img.SubImage(r).(*image.RGBA), blank.SubImage(r).(*image.RGBA)); most > 0 {
					t.Errorf("in %v the %s changes the unknown at %v by %d", style, kind, at.Add(r.Min), most)
				}
			}
		}
	}
}

func TestOpenCountryHasTreesForTheGMAndIsBarePaperForThePlayers(t *testing.T) {
	t.Parallel()
	inked := func(style Style) int {
		return count(groundAt(Scene{Atlas: atlasOf(), Style: style}, 8, orb.Point{60, 42}, 250), isDark)
	}
	if gm, players := inked(Watercolour), inked(Tracing); gm < 100 || players > 0 {
		t.Errorf("the GM's has %d dark pixels, and the players' %d", gm, players)
	}
}

func TestOpenCountryIsBareAmongManyPaths(t *testing.T) {
	t.Parallel()
	// The paths run from west to east, 120 pixels apart. The strips that are counted keep 30 pixels from them.
	const scale, radius = 8, 300
	var paths []atlas.Feature
	for y := 12.0; y <= 72; y += 15 {
		paths = append(paths, atlas.Feature{Kind: atlas.Path, Line: geo.NewLine(orb.Point{0, y}, orb.Point{120, y})})
	}
	inked := func(features ...atlas.Feature) (dark int) {
		img := groundAt(Scene{Atlas: atlasOf(features...), Style: Watercolour}, scale, orb.Point{60, 42}, radius)
		for top := 90; top < 500; top += 120 {
			dark += count(img.SubImage(image.Rect(0, top, 2*radius, top+60)).(*image.RGBA), isDark)
		}
		return dark
	}
	if empty, crowded := inked(), inked(paths...); empty < 50 || crowded > empty/4 {
		t.Errorf("empty country has %d dark pixels, and crowded country %d", empty, crowded)
	}
}

// Black ink has no colours, so these pictures can differ only in their drawing.
func TestEachClimateAndEachHandDrawsItsPlantsDifferently(t *testing.T) {
	t.Parallel()
	drawn := map[string]string{}
	draw := func(hand string, climate atlas.Climate, kind atlas.Kind) {
		theme, err := themes.Parse(fmt.Sprintf("[print.plants]\nhand = %q\n", hand), nil)
		if err != nil {
			t.Fatal(err)
		}
		sheet := testSheet()
		sheet.Climate = climate
		scene := Scene{Atlas: atlas.New(sheet).Put(atlas.Feature{ID: 1, Kind: kind, Area: roundArea(60, 42, 30)}), Style: Ink, Theme: theme}
		name, pixels := fmt.Sprint(hand, " ", climate.Word(), " ", kind), string(groundAt(scene, 8, orb.Point{60, 42}, 50).Pix)
		if twin, ok := drawn[pixels]; ok && twin != name {
			t.Errorf("%s looks like %s", name, twin)
		}
		drawn[pixels] = name
	}
	for _, hand := range []string{"painted", "engraved", "brushed", "cut", "surveyed"} {
		for _, climate := range atlas.Climates() {
			draw(hand, climate, atlas.Forest)
		}
		for _, kind := range []atlas.Kind{atlas.Jungle, atlas.Swamp, atlas.Desert} {
			draw(hand, atlas.Temperate, kind)
		}
	}
}
