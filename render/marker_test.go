package render

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// annotated has a marker at every site, floor, camp and party.
func annotated(scene Scene) Scene {
	places := slices.Clone(scene.Party)
	for _, f := range slices.Concat(slices.Collect(scene.Atlas.All()), slices.Collect(scene.Marks.All())) {
		if f.IsSite() || f.Kind.IsFloor() || f.Kind == atlas.NightCamp {
			places = append(places, f.Spot())
		}
	}
	for i, at := range places {
		scene.Markers = append(scene.Markers, Marker{At: at, Mark: strconv.Itoa(i + 1), GMOnly: i%3 == 2})
	}
	return scene
}

func TestAMarkerChangesThePixelsThatMarkerAtFindsAndFewMore(t *testing.T) {
	t.Parallel()
	for turn, style := range []Style{Watercolour, Tracing, Ink} {
		zoom, view := Zoom{Origin: orb.Point{60, 42}, Scale: 6, Turn: turn}, image.Rect(-60, -60, 60, 60)
		bare := Scene{Atlas: atlasOf(), Style: style}
		marked, hidden := bare, bare
		marked.Markers = []Marker{{At: orb.Point{5, 5}, Mark: "1"}, {At: zoom.Origin, Mark: "128"}}
		hidden.Markers = []Marker{{At: zoom.Origin, Mark: "128", GMOnly: true}}
		before, after := Draw(bare, zoom, view), Draw(marked, zoom, view)
		var changed, found image.Rectangle
		for i := range view.Dx() * view.Dy() {
			p := image.Pt(i%view.Dx(), i/view.Dx())
			pixel := image.Rect(0, 0, 1, 1).Add(p).Add(view.Min)
			if before.RGBAAt(p.X, p.Y) != after.RGBAAt(p.X, p.Y) {
				changed = changed.Union(pixel)
			}
			if index, ok := marked.MarkerAt(zoom, pixel.Min); ok && index == 1 {
				found = found.Union(pixel)
			}
		}
		if !(image.Point{}).In(found) || found.Dx() <= found.Dy() || !found.In(changed) || !changed.In(found.Inset(-4)) {
			t.Errorf("style %d: the marker is drawn in %v and found in %v", style, changed, found)
		}
		secret := Draw(hidden, zoom, view)
		if style == Ink && count(secret, isDark) < 2*count(after, isDark) || style != Ink && count(secret, isViolet) < 40 || count(after, isViolet) > 0 {
			t.Errorf("style %d does not tell the GM's marker from the players'", style)
		}
	}
}

func TestAMarkerShowsOnABoughtPicture(t *testing.T) {
	t.Parallel()
	at := orb.Point{60, 42}
	scene := onPicture(bought(t, flat(color.RGBA{R: 90, G: 160, B: 70, A: 255})), backdrop.Whole)
	before := count(patch(scene, at, 12), isViolet)
	scene.Markers = []Marker{{At: at, Mark: "A", GMOnly: true}}
	if after := count(patch(scene, at, 12), isViolet); after < before+40 {
		t.Errorf("%d pixels are violet with the marker, and %d without", after, before)
	}
}

func TestTheGridAloneHasNoMarkers(t *testing.T) {
	t.Parallel()
	bare := Scene{Atlas: atlasOf(), Style: GridOnly, Hexes: true}
	marked := bare
	marked.Markers = []Marker{{At: orb.Point{10, 74}, Mark: "1"}}
	most, _ := difference(Draw(bare, testZoom(), testView()), Draw(marked, testZoom(), testView()))
	if _, ok := marked.MarkerAt(testZoom(), image.Pt(60, 60)); ok || most > 0 {
		t.Errorf("the marker is found: %v, and changes a pixel by %d", ok, most)
	}
}

func TestMarkersHideNoSiteNumberCampPennantOrOtherMarker(t *testing.T) {
	t.Parallel()
	for _, scene := range []Scene{annotated(region(t, Tracing)), annotated(dungeon(t, Tracing)), annotated(town(t, Tracing))} {
		s := stage.New(scene.staged(), testZoom().plane())
		survey := s.Query(s.Frame)
		var taken []plane.Box
		for _, token := range slices.Concat(survey.Camps(s.Frame), survey.Pennants(s.Frame)) {
			taken = append(taken, token.Box)
		}
		for _, site := range survey.Sites(s.Frame) {
			taken = append(taken, site.Box)
		}
		for f := range scene.Atlas.All() {
			if n, ok := s.Number(f); ok {
				taken = append(taken, n.Box)
			}
		}
		badges := survey.Badges(s.Frame)
		if len(badges) != len(scene.Markers) {
			t.Errorf("%d of %d markers show", len(badges), len(scene.Markers))
		}
		for _, badge := range badges {
			if slices.ContainsFunc(taken, badge.Box.Pad(-1).Overlaps) {
				t.Errorf("marker %s hides something at %v", badge.Mark, badge.Box)
			}
			taken = append(taken, badge.Box)
		}
	}
}

func TestTilesAfterMarkersChangeEqualOneWholeDrawing(t *testing.T) {
	t.Parallel()
	w, starts := openWindow(t), []Scene{annotated(region(t, Watercolour)), annotated(dungeon(t, Tracing)), annotated(town(t, Ink))}
	rapid.Check(t, func(t *rapid.T) {
		scene, view := starts[rapid.IntRange(0, 2).Draw(t, "map")], image.Rect(-128, -128, 128, 128)
		zoom := Zoom{Origin: orb.Point{50, 45}, Scale: rapid.SampledFrom([]float64{2, 6, 14}).Draw(t, "scale"), Turn: rapid.IntRange(0, 3).Draw(t, "turn")}
		w.settle(scene, zoom, view)
		scene.Markers = slices.Clone(scene.Markers)
		switch i := rapid.IntRange(0, len(scene.Markers)-1).Draw(t, "marker"); rapid.IntRange(0, 3).Draw(t, "change") {
		case 0:
			scene.Markers = slices.Delete(scene.Markers, i, i+1)
		case 1:
			scene.Markers = append(scene.Markers, Marker{At: scene.Markers[i].At, Mark: "0"})
		case 2:
			scene.Markers[i].Mark, scene.Markers[i].GMOnly = "WWWW", true
		default:
			scene.Party = []orb.Point{scene.Markers[i].At}
		}
		slices.Reverse(scene.Markers)
		tiled := assemble(w.settle(scene, zoom, view), view)
		if most, at := difference(tiled, Draw(scene, zoom, view)); most > 0 {
			t.Fatalf("the tiles differ from fresh ones by %d at %v", most, at)
		}
		if most, at := difference(tiled, scene.painter(zoom).Paint(view).Image); most > 2 {
			t.Fatalf("the tiles differ from one drawing by %d at %v", most, at)
		}
	})
}

func TestANewMarkerRedrawsOnlyTheTilesNearIt(t *testing.T) {
	t.Parallel()
	zoom, view, w := Zoom{Origin: orb.Point{0, 50}, Scale: 12.8}, image.Rect(0, 0, 1536, 256), openWindow(t)
	scene := Scene{Atlas: atlasOf(), Markers: []Marker{{At: orb.Point{110, 40}, Mark: "1"}}}
	before := w.settle(scene, zoom, view)
	scene.Markers = slices.Insert(scene.Markers, 0, Marker{At: orb.Point{5, 40}, Mark: "2"})
	if kept := shared(w.settle(scene, zoom, view), before); kept != 5 {
		t.Errorf("%d of 6 tiles were kept, want 5", kept)
	}
}

// BenchmarkMarkers draws a full screen of a continent from nothing, with all its markers in view.
func BenchmarkMarkers(b *testing.B) {
	scene, zoom := continent(), Zoom{Origin: orb.Point{2400, 1350}, Scale: 7}
	for _, n := range []int{0, 500} {
		for i := range n {
			scene.Markers = append(scene.Markers, Marker{At: orb.Point{2270 + 10.5*float64(i%25), 1280 + 7*float64(i/25)}, Mark: strconv.Itoa(i + 1)})
		}
		b.Run(fmt.Sprint("draw/", n), func(b *testing.B) {
			for b.Loop() {
				Draw(scene, zoom, screen())
			}
		})
	}
	for name, scale := range map[string]float64{"find/spread": zoom.Scale, "find/heaped": 0.4} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				scene.MarkerAt(Zoom{Origin: zoom.Origin, Scale: scale}, image.Point{})
			}
		})
	}
}
