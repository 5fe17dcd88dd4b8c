package render

import (
	"image"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestAHiddenLayerIsDrawnAsIfAbsent(t *testing.T) {
	t.Parallel()
	// The view is wide enough for sites to crowd each other out.
	zoom, view := Zoom{Origin: orb.Point{0, 84}, Scale: 2.7}, image.Rect(0, 0, 324, 227)
	whole := Draw(region(t, Watercolour), zoom, view)
	for layer := atlas.Geography; layer <= atlas.Names; layer <<= 1 {
		hidden, without := region(t, Watercolour), region(t, Watercolour)
		hidden.Hidden = layer
		for f := range hidden.Atlas.All() {
			if f.Layer() == layer {
				without.Atlas = without.Atlas.Delete(f.ID)
			} else if layer == atlas.Names {
				f.Name = ""
				without.Atlas = without.Atlas.Put(f)
			}
		}
		got := Draw(hidden, zoom, view)
		if most, at := difference(got, Draw(without, zoom, view)); most > 0 {
			t.Errorf("hiding layer %b differs from deleting it by %d at %v", layer, most, at)
		}
		if most, _ := difference(got, whole); most == 0 {
			t.Errorf("hiding layer %b changed nothing", layer)
		}
	}
}

// barbs is how far right of its tip a lone arrowhead on a level line has its barbs: only the sign counts.
func barbs(img *image.RGBA, marked func(x, y int) bool) float64 {
	// A river winds, so the arrowhead's middle row is found from its top and its bottom.
	top, bottom := img.Rect.Dy(), 0
	for i := range img.Rect.Dx() * img.Rect.Dy() {
		if y := i / img.Rect.Dx(); marked(i%img.Rect.Dx(), y) {
			top, bottom = min(top, y), max(bottom, y)
		}
	}
	middle := (top + bottom + 1) / 2
	var sum, n [2]float64
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if off := max(y-middle, middle-1-y); marked(x, y) && off >= 2 {
				outer := min(off-2, 1)
				sum[outer], n[outer] = sum[outer]+float64(x), n[outer]+1
			}
		}
	}
	return sum[1]/n[1] - sum[0]/n[0]
}

func TestEvenAShortRiverHasAnArrowheadThatPointsDownstream(t *testing.T) {
	t.Parallel()
	for _, east := range []float64{1, -1} {
		river := atlas.Feature{Kind: atlas.River, Line: geo.NewLine(orb.Point{60 - 2*east, 40}, orb.Point{60 + 2*east, 40})}
		scene := Scene{Atlas: atlasOf(river)}
		plain := patch(scene, orb.Point{60, 40}, 20)
		scene.Flow = true
		arrowed := patch(scene, orb.Point{60, 40}, 20)
		if lag := barbs(arrowed, func(x, y int) bool { return int(arrowed.RGBAAt(x, y).R) < int(plain.RGBAAt(x, y).R)-20 }); !(lag*east < 0) {
			t.Errorf("flowing %v east, the barbs on the map are %v right of the tip", east, lag)
		}
		img, _ := Overlay{Selected: []atlas.Feature{river}}.Draw(testZoom(), testView())
		if lag := barbs(img, func(x, y int) bool { return int(img.RGBAAt(x, y).B) > int(img.RGBAAt(x, y).R)+100 }); !(lag*east < 0) {
			t.Errorf("flowing %v east, the barbs in the overlay are %v right of the tip", east, lag)
		}
	}
}
