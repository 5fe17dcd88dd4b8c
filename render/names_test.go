package render

import (
	"image"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestTilesFollowAMovedNameAndAFigureThatAFarSiteChanges(t *testing.T) {
	t.Parallel()
	scene := Scene{Distances: true, Atlas: atlasOf(
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Name: "Long Road", Line: geo.NewLine(orb.Point{2, 20}, orb.Point{118, 20})},
		atlas.Feature{Kind: atlas.Hills, Name: "Downs", Area: blob(60, 32, 55, 8)},
		atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: "Ashby", Point: orb.Point{60, 10}},
	)}
	named := func(name string) atlas.Feature { return scene.Atlas.Named(name)[0] }
	w, zoom, view := openWindow(t), Zoom{Origin: orb.Point{0, 40}, Scale: 16}, image.Rect(0, 0, 1280, 512)
	last := assemble(w.settle(scene, zoom, view), view)
	for _, f := range []atlas.Feature{
		named("Long Road").WithNameAt(orb.Point{15, 18}),
		named("Downs").WithNameAt(orb.Point{25, 32}),
		named("Ashby").WithNameAt(orb.Point{57, 11}),
		{ID: 99, Kind: atlas.Inn, Tier: atlas.Local, Point: orb.Point{112, 20}},
	} {
		scene.Atlas = scene.Atlas.Put(f)
		shown := assemble(w.settle(scene, zoom, view), view)
		if most, at := difference(shown, Draw(scene, zoom, view)); most > 0 {
			t.Errorf("after a change to %s the tiles are stale at %v", f.Title(), at)
		}
		if most, _ := difference(shown, last); most == 0 {
			t.Errorf("a change to %s does not show", f.Title())
		}
		last = shown
	}
}

func TestANameIsFoundAtEachPixelOfItsInkAndNotOnItsSite(t *testing.T) {
	t.Parallel()
	town := atlas.Feature{ID: 7, Kind: atlas.Town, Tier: atlas.Major, Name: "Ashby", Point: orb.Point{60, 42}}
	scene, w := Scene{Atlas: atlas.New(testSheet()).Put(town)}, openWindow(t)
	zoom, view := Zoom{Origin: town.Point, Scale: 6}, image.Rect(-60, -60, 60, 60)
	found := func(p image.Point) []Name { return w.Names(scene, zoom, image.Rect(0, 0, 1, 1).Add(p)) }
	lettered := Draw(scene, zoom, view)
	bare, inked := Draw(Scene{Atlas: scene.Atlas, Hidden: atlas.Names}, zoom, view), 0
	for y := range view.Dy() {
		for x := range view.Dx() {
			if int(lettered.RGBAAt(x, y).G) < int(bare.RGBAAt(x, y).G)-100 {
				inked++
				if names := found(view.Min.Add(image.Pt(x, y))); len(names) != 1 || names[0].Feature != town.ID {
					t.Fatalf("at %d, %d there is ink, and the names are %v", x, y, names)
				}
			}
		}
	}
	if onSite := found(image.Point{}); inked < 40 || len(onSite) > 0 {
		t.Errorf("%d pixels are inked, and on the site there is %v", inked, onSite)
	}
}
