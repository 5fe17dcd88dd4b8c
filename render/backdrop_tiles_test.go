package render

import (
	"image"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"
)

func TestAPicturesTilesEqualOneWholeDrawing(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(r *rapid.T) {
		s := anySitting(r)
		scene := s.scene(t)
		wantSame(r, "the players' tiles and the whole", Draw(scene, s.zoom, s.view), scene.painter(s.zoom).Paint(s.view).Image)

		scene.Style, scene.Backdrop.Use = Watercolour, backdrop.Whole
		scene.Atlas = scene.Atlas.Put(atlas.Feature{ID: 2, Kind: atlas.Hills, Area: blob(55, 40, 12, 9)})
		wantSame(r, "the GM's tiles and the whole", Draw(scene, s.zoom, s.view), scene.painter(s.zoom).Paint(s.view).Image)
	})
}

// revealing reveals more, and gives the area a new id, as the players' atlas does.
func revealing(scene Scene, id atlas.ID, more *geo.Area) Scene {
	f, _ := scene.Atlas.Get(id)
	f.ID, f.Area = id+1, geo.Overlay(f.Area, more)
	scene.Atlas = scene.Atlas.Delete(id).Put(f)
	return scene
}

func TestTilesFollowRevealsAndMasks(t *testing.T) {
	t.Parallel()
	w, p := openWindow(t), bought(t, noise(image.Pt(400, 280), 1))
	rapid.Check(t, func(r *rapid.T) {
		zoom := Zoom{Origin: orb.Point{rapid.Float64Range(0, 50).Draw(r, "west"), 70}, Scale: rapid.Float64Range(6, 30).Draw(r, "scale")}
		scene, view, id := onPicture(p, backdrop.Revealed, blob(40, 55, 25, 14)), image.Rect(0, 0, 768, 512), atlas.ID(1)
		scene.Backdrop.Masks = blob(40, 55, 22, 18)
		w.settle(scene, zoom, view)
		for range 3 {
			area := blob(rapid.Float64Range(10, 90).Draw(r, "x"), rapid.Float64Range(30, 80).Draw(r, "y"), 6, 4)
			switch rapid.IntRange(0, 3).Draw(r, "change") {
			case 0:
				scene, id = revealing(scene, id, area), id+1
			case 1:
				scene.Atlas = scene.Atlas.Put(atlas.Feature{ID: 99, Kind: atlas.Room, Area: area})
			case 2:
				scene.Backdrop.Masks = area
			default:
				scene.Backdrop.Masks = nil
			}
			wantSame(r, "the view and a cold one", assemble(w.settle(scene, zoom, view), view), Draw(scene, zoom, view))
		}
	})
}

func TestAStrokeOrAMaskRedrawsOnlyNearTiles(t *testing.T) {
	t.Parallel()
	w, view := openWindow(t), testView()
	scene := onPicture(bought(t, noise(image.Pt(400, 280), 1)), backdrop.Revealed, box(0, 0, 120, 30), box(0, 0, 8, 84))
	before := w.settle(scene, testZoom(), view)
	scene = revealing(scene, 1, blob(10, 74, 4, 4))
	after := w.settle(scene, testZoom(), view)
	if kept := shared(after, before); kept != 5 {
		t.Errorf("a stroke kept %d of 6 tiles, want 5", kept)
	}
	scene.Backdrop.Masks = blob(117, 4, 2, 2)
	if meanwhile, _ := w.Show(scene, testZoom(), view); len(meanwhile) != 5 {
		t.Errorf("%d tiles show straight after masking, want all but the one with the secret", len(meanwhile))
	}
	if kept := shared(w.settle(scene, testZoom(), view), after); kept != 5 {
		t.Errorf("a mask kept %d of 6 tiles, want 5", kept)
	}
}

func TestNoTileOfAnotherPictureStandsIn(t *testing.T) {
	t.Parallel()
	first := onPicture(bought(t, noise(image.Pt(40, 28), 1)), backdrop.Whole, box(0, 0, 120, 84))
	another, none, moved, players := first, first, first, first
	another.Backdrop.Picture = bought(t, noise(image.Pt(40, 28), 2))
	none.Backdrop = backdrop.Layer{}
	moved.Backdrop.Bound.Max[0] = 60
	players.Backdrop.Use = backdrop.Revealed
	closer, view := testZoom(), image.Rect(0, 0, 256, 256)
	closer.Scale *= 2
	for name, scene := range map[string]Scene{"another": another, "none": none, "moved": moved, "the players'": players} {
		for _, zoom := range []Zoom{testZoom(), closer} {
			w := openWindow(t)
			w.settle(first, testZoom(), view)
			if tiles, complete := w.Show(scene, zoom, view); complete || len(tiles) > 0 {
				t.Errorf("%s: %d old tiles show, and complete is %v", name, len(tiles), complete)
			}
			wantSame(t, name+": the view and a cold one", assemble(w.settle(scene, zoom, view), view), Draw(scene, zoom, view))
		}
	}
}
