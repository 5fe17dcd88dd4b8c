package render

import (
	"flag"
	"image"
	"image/draw"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/paint"
	"pathcrawl/render/internal/stage"
)

// TestMain asks for fewer trials than rapid's hundred, as each draws several
// pictures. A -rapid.checks flag, which is parsed later, still has its way.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.checks", "15"); err != nil {
		panic(err)
	}
	m.Run()
}

// A window shows tiles as the real one does.
type window struct {
	*Tiles
	ready chan struct{}
}

func openWindow(t testing.TB) window {
	w := window{ready: make(chan struct{}, 1)}
	w.Tiles = NewTiles(func() {
		select {
		case w.ready <- struct{}{}:
		default:
		}
	})
	t.Cleanup(w.Close)
	return w
}

// settle shows a view until it is complete.
func (w window) settle(scene Scene, zoom Zoom, view image.Rectangle) []Tile {
	for {
		if tiles, complete := w.Show(scene, zoom, view); complete {
			return tiles
		}
		<-w.ready
	}
}

func assemble(tiles []Tile, view image.Rectangle) *image.RGBA {
	img := image.NewRGBA(view)
	for _, tile := range tiles {
		draw.Draw(img, tile.At, tile.Image, image.Point{}, draw.Src)
	}
	return img
}

func shared(a, b []Tile) (n int) {
	for _, tile := range a {
		if slices.ContainsFunc(b, func(other Tile) bool { return other.Image == tile.Image }) {
			n++
		}
	}
	return n
}

func edit(t *rapid.T, scene Scene) Scene {
	at := orb.Point{float64(rapid.IntRange(0, 120).Draw(t, "x")), float64(rapid.IntRange(0, 84).Draw(t, "y"))}
	name := rapid.SampledFrom([]string{"", "Ash", "The Very Long Barrow of Kings"}).Draw(t, "name")
	fresh := atlas.Feature{ID: atlas.ID(rapid.IntRange(100, 105).Draw(t, "id")), Tier: atlas.Major, Name: name}
	old := rapid.SampledFrom(slices.Collect(scene.Atlas.All())).Draw(t, "feature")
	switch rapid.IntRange(0, 8).Draw(t, "edit") {
	case 0:
		scene.Atlas = scene.Atlas.Delete(old.ID)
	case 1:
		scene.Atlas = scene.Atlas.Put(old.Moved(at[0]/10-6, at[1]/10-4))
	case 2:
		old.Name = name
		scene.Atlas = scene.Atlas.Put(old)
	case 3:
		fresh.Kind, fresh.Point = atlas.City, at
		scene.Atlas = scene.Atlas.Put(fresh)
	case 4:
		fresh.Kind, fresh.Area = rapid.SampledFrom([]atlas.Kind{atlas.Mountains, atlas.Lake, atlas.Forest}).Draw(t, "kind"), blob(at[0], at[1], 7, 4)
		scene.Atlas = scene.Atlas.Put(fresh)
	case 5:
		fresh.Kind, fresh.Line = atlas.Path, winding(at, orb.Point{at[0] + 15, at[1] - 6})
		scene.Atlas = scene.Atlas.Put(fresh)
	case 6:
		scene.Marks = scene.Marks.Put(atlas.Feature{ID: fresh.ID, Kind: atlas.Camp, Point: at, Name: "3"})
	case 7:
		scene.Party = []orb.Point{at}
	default:
		scene.Distances = !scene.Distances
	}
	return scene
}

func TestAViewAfterEditsEqualsOneDrawnFromCold(t *testing.T) {
	start, w := region(t, Watercolour), openWindow(t)
	// One tile, with edits all round it, and one kit of symbols keep the trials quick.
	var kit paint.Kit
	rapid.Check(t, func(t *rapid.T) {
		scene, zoom, view := start, testZoom(), image.Rect(256, 0, 512, 256)
		w.settle(scene, zoom, view)
		for range rapid.IntRange(1, 3).Draw(t, "edits") {
			scene = edit(t, scene)
			if rapid.IntRange(0, 3).Draw(t, "show") == 0 {
				w.Show(scene, zoom, view)
			}
		}
		cold := kit.Painter(stage.New(scene.staged(), zoom.plane())).Paint(view).Image
		if most, at := difference(assemble(w.settle(scene, zoom, view), view), cold); most > 0 {
			t.Fatalf("they differ by %d at %v", most, at)
		}
	})
}

func TestANameMovedByAFarEditIsDrawnAgain(t *testing.T) {
	// The swamp's name lies far from the lake that pushes it away.
	swamp := atlas.Feature{Kind: atlas.Swamp, Area: blob(60, 42, 55, 30), Name: "The Great Mire"}
	scene, view, w := Scene{Atlas: atlasOf(swamp)}, image.Rect(0, 0, 256, 512), openWindow(t)
	before := assemble(w.settle(scene, testZoom(), view), view)
	scene.Atlas = scene.Atlas.Put(atlas.Feature{ID: 9, Kind: atlas.Lake, Area: blob(100, 42, 24, 40)})
	cold := Draw(scene, testZoom(), view)
	if most, _ := difference(before, cold); most == 0 {
		t.Fatal("the edit should move the name")
	}
	if most, at := difference(assemble(w.settle(scene, testZoom(), view), view), cold); most > 0 {
		t.Errorf("the view differs from a cold one by %d at %v", most, at)
	}
}

func TestAnEditRedrawsOnlyNearTilesAndShowsTheOldMeanwhile(t *testing.T) {
	scene, view, w := Scene{Atlas: atlasOf()}, testView(), openWindow(t)
	before := w.settle(scene, testZoom(), view)
	scene.Atlas = atlasOf(atlas.Feature{Kind: atlas.Inn, Tier: atlas.Local, Point: orb.Point{10, 74}, Name: "Inn"})
	if meanwhile, complete := w.Show(scene, testZoom(), view); complete || shared(meanwhile, before) != 6 {
		t.Errorf("straight after the edit, complete is %v and %d old tiles show, want false and 6", complete, shared(meanwhile, before))
	}
	if kept := shared(w.settle(scene, testZoom(), view), before); kept != 5 {
		t.Errorf("%d of 6 tiles were kept, want 5", kept)
	}
}

func TestTilesStandInAcrossZoomsButNeverAcrossStyles(t *testing.T) {
	gm, players, view, w := region(t, Watercolour), region(t, Tracing), image.Rect(0, 0, 256, 256), openWindow(t)
	secret := w.settle(gm, testZoom(), view)
	closer := testZoom()
	closer.Scale *= 2
	for _, zoom := range []Zoom{testZoom(), closer} {
		for complete := false; !complete; {
			var tiles []Tile
			if tiles, complete = w.Show(players, zoom, view); shared(tiles, secret) > 0 {
				t.Fatal("a tile of the GM's map is on the players' view")
			} else if !complete {
				<-w.ready
			}
		}
	}
	if tiles, complete := w.Show(gm, testZoom(), view); !complete || shared(tiles, secret) != 1 {
		t.Error("the GM's tiles were not kept")
	}
	tiles, complete := w.Show(gm, closer, view)
	if complete || len(tiles) != 1 || tiles[0] != (Tile{secret[0].Image, image.Rect(0, 0, 512, 512)}) {
		t.Errorf("zooming in shows %d tiles, want the old one at twice the size", len(tiles))
	}
}
