package render

import (
	"image"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

func stream(points ...orb.Point) atlas.Feature {
	return atlas.Feature{Kind: atlas.River, Tier: atlas.Local, Line: geo.NewLine(points...)}
}

// breadthAt is the mean width in pixels of the water that runs east through a point.
func breadthAt(a *atlas.Atlas, p orb.Point) float64 {
	const radius = 16
	return float64(count(patch(Scene{Atlas: a}, p, radius), isBlue)) / (2 * radius)
}

func TestARiverIsWiderBelowATributaryAndNoWiderAboveIt(t *testing.T) {
	t.Parallel()
	stem := stream(orb.Point{30, 20}, orb.Point{115, 20})
	alone, joined := atlasOf(stem), atlasOf(stem, stream(orb.Point{5, 80}, orb.Point{60, 80}, orb.Point{60, 20}))
	if was, is := breadthAt(alone, orb.Point{45, 20}), breadthAt(joined, orb.Point{45, 20}); was != is {
		t.Errorf("above the confluence it went from %.1f pixels to %.1f", was, is)
	}
	if was, is := breadthAt(alone, orb.Point{70, 20}), breadthAt(joined, orb.Point{70, 20}); is < 1.5*was {
		t.Errorf("below the confluence it went from %.1f pixels to %.1f", was, is)
	}
}

func TestARiverLeavesALakeAsWideAsWhatEnteredIt(t *testing.T) {
	t.Parallel()
	a := atlasOf(
		stream(orb.Point{-60, 40}, orb.Point{52, 40}), stream(orb.Point{68, 40}, orb.Point{115, 40}),
		atlas.Feature{Kind: atlas.Lake, Area: geo.NewArea(orb.Polygon{oblong(50, 30, 70, 50)})},
	)
	if in, out := breadthAt(a, orb.Point{42, 40}), breadthAt(a, orb.Point{78, 40}); in < 4 || out < in {
		t.Errorf("it enters %.1f pixels wide, and leaves %.1f", in, out)
	}
}

func TestNoShoreIsDrawnAcrossARiversMouth(t *testing.T) {
	t.Parallel()
	land := atlas.Feature{Kind: atlas.Land, Area: geo.NewArea(orb.Polygon{oblong(-100, -100, 80, 200)})}
	for _, style := range []Style{Watercolour, Tracing} {
		scene := Scene{Atlas: atlasOf(land, stream(orb.Point{10, 40}, orb.Point{80, 40})), Style: style}
		if mouth, shore := count(patch(scene, orb.Point{80, 40}, 3), isDark), count(patch(scene, orb.Point{80, 60}, 3), isDark); mouth > 0 || shore == 0 {
			t.Errorf("in style %d the mouth has %d dark pixels, and the shore %d", style, mouth, shore)
		}
	}
}

func TestAnEditFarUpstreamRedrawsTheRiverBelowIt(t *testing.T) {
	t.Parallel()
	// The view holds only the last of three rivers, and the edits are all more than 200 miles from it.
	without := atlasOf(
		stream(orb.Point{-400, 60}, orb.Point{-100, 60}), stream(orb.Point{-100, 70}, orb.Point{-100, 60}, orb.Point{100, 60}),
	)
	tributary, lake := stream(orb.Point{-300, 400}, orb.Point{-300, 60}), atlas.Feature{ID: 8, Kind: atlas.Lake, Area: blob(-402, 60, 9, 9)}
	tributary.ID = 7
	view, w := image.Rect(0, 0, 256, 256), openWindow(t)
	last := assemble(w.settle(Scene{Atlas: without}, testZoom(), view), view)
	for step, a := range []*atlas.Atlas{without.Put(tributary), without.Put(tributary.Moved(0, 5)), without.Put(lake), without} {
		shown := assemble(w.settle(Scene{Atlas: a}, testZoom(), view), view)
		if most, _ := difference(shown, last); most == 0 {
			t.Errorf("edit %d left the river as it was", step)
		}
		if most, at := difference(shown, Draw(Scene{Atlas: a}, testZoom(), view)); most > 0 {
			t.Errorf("after edit %d the view differs from a cold one by %d at %v", step, most, at)
		}
		last = shown
	}
}

func TestANameLeavesItsTerrainWhole(t *testing.T) {
	t.Parallel()
	middle := orb.Point{60, 42}
	for _, c := range []struct {
		kind   atlas.Kind
		miles  float64
		radius int
		// most is the share of the pixels about the middle that the name may change.
		most float64
	}{{atlas.Forest, 5, 16, 0}, {atlas.Mountains, 5, 18, 0}, {atlas.Forest, 36, 130, 0.1}} {
		for _, style := range []Style{Watercolour, Tracing, Ink} {
			f := atlas.Feature{Kind: c.kind, Area: blob(middle[0], middle[1], c.miles, c.miles)}
			bare := patch(Scene{Atlas: atlasOf(f), Style: style}, middle, c.radius)
			f.Name = "Hob's Rest"
			named, changed := patch(Scene{Atlas: atlasOf(f), Style: style}, middle, c.radius), 0
			for i := 0; i < len(bare.Pix); i += 4 {
				if bare.Pix[i] != named.Pix[i] {
					changed++
				}
			}
			if share := float64(changed) / float64(len(bare.Pix)/4); share > c.most {
				t.Errorf("in style %d a name changes %.1f%% of a %s of %v miles", style, 100*share, c.kind, c.miles)
			}
		}
	}
}

func TestAnUnknownTributaryWidensTheGMsRiverAndNotThePlayers(t *testing.T) {
	t.Parallel()
	known := stream(orb.Point{5, 60}, orb.Point{115, 60})
	known.Known = atlas.KnownYes
	var gm, players [2]*image.RGBA
	for i, a := range []*atlas.Atlas{atlasOf(known), atlasOf(known, stream(orb.Point{20, -100}, orb.Point{20, 60}))} {
		traced, err := tracing.New(a)
		if err != nil {
			t.Fatal(err)
		}
		gm[i], players[i] = patch(Scene{Atlas: a}, orb.Point{100, 60}, 30), patch(Scene{Atlas: traced.Players(), Style: Tracing}, orb.Point{100, 60}, 30)
	}
	if most, _ := difference(gm[0], gm[1]); most == 0 {
		t.Error("the GM's river is no wider")
	}
	if most, at := difference(players[0], players[1]); most > 0 || count(players[0], isBlue) == 0 {
		t.Errorf("the players' river differs by %d at %v, or is not there", most, at)
	}
}

// riverland has a lake, an estuary, and tributaries in hills and beside a road.
func riverland() *atlas.Atlas {
	great := atlas.Feature{Kind: atlas.River, Tier: atlas.Major, Line: winding(orb.Point{48, 40}, orb.Point{82, 36})}
	return atlasOf(
		atlas.Feature{Kind: atlas.Land, Area: geo.NewArea(orb.Polygon{oblong(-200, -100, 80, 200)})},
		atlas.Feature{Kind: atlas.Lake, Area: blob(44, 40, 6, 5)},
		atlas.Feature{Kind: atlas.Hills, Area: blob(62, 52, 12, 8)},
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: winding(orb.Point{72, 10}, orb.Point{70, 70})},
		great,
		atlas.Feature{Kind: atlas.River, Tier: atlas.Major, Line: winding(orb.Point{-90, 50}, orb.Point{42, 40})},
		atlas.Feature{Kind: atlas.River, Tier: atlas.Local, Line: winding(orb.Point{56, 75}, great.Line.At(16))},
	)
}

func TestRiversInTilesAfterEditsEqualAWholePicture(t *testing.T) {
	t.Parallel()
	w, view := openWindow(t), image.Rect(-256, -256, 256, 256)
	rapid.Check(t, func(t *rapid.T) {
		scene := Scene{Atlas: riverland(), Style: rapid.SampledFrom([]Style{Watercolour, Tracing, Ink}).Draw(t, "style")}
		zoom := Zoom{
			Origin: orb.Point{float64(rapid.IntRange(46, 84).Draw(t, "x")), float64(rapid.IntRange(34, 48).Draw(t, "y"))},
			Scale:  rapid.SampledFrom([]float64{1.5, 4, 9, 40}).Draw(t, "scale"),
			Turn:   rapid.IntRange(0, 3).Draw(t, "turn"),
		}
		w.settle(scene, zoom, view)
		scene.Atlas = reshape(t, scene.Atlas)
		if most, at := difference(assemble(w.settle(scene, zoom, view), view), scene.painter(zoom).Paint(view).Image); most > 2 {
			t.Fatalf("they differ by %d at %v", most, at)
		}
	})
}
