package render

import (
	"flag"
	"image"
	"image/draw"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

// TestMain asks for fewer trials than rapid's hundred, as each draws several
// pictures, and for fewer still under -short. A -rapid.checks flag has its way.
func TestMain(m *testing.M) {
	flag.Parse()
	checks := "40"
	if testing.Short() {
		checks = "4"
	}
	flag.Visit(func(f *flag.Flag) {
		if f.Name == "rapid.checks" {
			checks = f.Value.String()
		}
	})
	if err := flag.Set("rapid.checks", checks); err != nil {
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

func TestANameMovedByAFarEditIsDrawnAgain(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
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
	t.Parallel()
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
