package export_test

import (
	"fmt"
	"image"
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/textfile"
	"pathcrawl/render"
	samples "pathcrawl/sample-maps"
)

// onRealMaps runs a test on each sample, on Ireland and on a continent.
func onRealMaps(t *testing.T, test func(*testing.T, *campaign.Campaign, *render.Tiles)) {
	tiles := render.NewTiles(nil)
	defer tiles.Close()
	for _, name := range samples.Names() {
		t.Run(name, func(t *testing.T) {
			c, err := store.OpenSample(name, 1)
			if err != nil {
				t.Fatal(err)
			}
			test(t, c, tiles)
		})
	}
	for name, pattern := range map[string]string{"ireland": "ireland/*.geojson", "continent": "azgaar/seed-7.json.gz"} {
		t.Run(name, func(t *testing.T) {
			if testing.Short() {
				t.Skip("a real import is slow")
			}
			paths, _ := filepath.Glob("../../../../shared/data/" + pattern)
			if len(paths) == 0 {
				t.Skipf("../shared/data/%s is not beside the checkout", pattern)
			}
			sources, err := importer.ReadFiles(paths, textfile.UTF8)
			if err != nil {
				t.Fatal(err)
			}
			r, err := importer.As(format.HoldsMap, sources...).Into(importer.NewCampaign(1), format.Options{})
			if err != nil {
				t.Fatal(err)
			}
			test(t, r.Campaign, tiles)
		})
	}
}

// laidOut is the zoom that makes a frame's longer side so many pixels, and where the frame then lies.
func laidOut(frame orb.Bound, side float64, turn int) (render.Zoom, image.Rectangle) {
	zoom := render.Zoom{Origin: frame.Center(), Scale: side / max(frame.Max[0]-frame.Min[0], frame.Max[1]-frame.Min[1]), Turn: turn}
	x, y := zoom.ToPixel(frame.Min)
	corner := image.Pt(int(math.Round(x)), int(math.Round(y)))
	return zoom, image.Rectangle{Min: corner, Max: corner.Mul(-1)}.Canon()
}

func wantTidy(t *testing.T, what string, names []render.Name, sheet image.Rectangle) {
	t.Helper()
	if len(names) < 3 {
		t.Errorf("%s: only %d names show", what, len(names))
	}
	bounds := make([]image.Rectangle, len(names))
	for i, name := range names {
		for _, box := range name.Boxes {
			bounds[i] = bounds[i].Union(box)
		}
		if !bounds[i].In(sheet) {
			t.Errorf("%s: %q, at %v, is cut by the edge of %v", what, name.Words, bounds[i], sheet)
		}
		for j, other := range names[:i] {
			if bounds[i].Overlaps(bounds[j]) && slices.ContainsFunc(name.Boxes, func(b image.Rectangle) bool { return slices.ContainsFunc(other.Boxes, b.Overlaps) }) {
				t.Errorf("%s: %q overlaps %q", what, name.Words, other.Words)
			}
		}
		if len(name.Boxes) > 1 {
			// Upright words run to the right, or straight up or down.
			if step := name.Boxes[1].Min.Sub(name.Boxes[0].Min); float64(step.X) < -2-0.3*math.Abs(float64(step.Y)) {
				t.Errorf("%s: %q is upside down", what, name.Words)
			}
		}
	}
}

func TestNoNameOverlapsAnotherOrIsCutOrUpsideDownOnARealMap(t *testing.T) {
	t.Parallel()
	onRealMaps(t, func(t *testing.T, c *campaign.Campaign, tiles *render.Tiles) {
		for i, side := range []float64{900, 2500, 7000} {
			for k, view := range []export.View{export.GM, export.Player} {
				turn := (i + 2*k) % 4
				zoom, sheet := laidOut(c.Sheet().Frame, side, turn)
				names := tiles.Names(export.Scene(c, view, false), zoom, sheet.Inset(-300))
				wantTidy(t, fmt.Sprintf("%s view, %v pixels, turn %d", view, side, turn), names, sheet)
			}
		}
	})
}

func TestNoNameIsCutByACrop(t *testing.T) {
	t.Parallel()
	onRealMaps(t, func(t *testing.T, c *campaign.Campaign, tiles *render.Tiles) {
		scene, frame := export.Scene(c, export.GM, false), c.Sheet().Frame
		scene.Crop = frame.Pad(-0.22 * (frame.Max[1] - frame.Min[1]))
		zoom, sheet := laidOut(scene.Crop, 1200, 0)
		wantTidy(t, "cropped", tiles.Names(scene, zoom, sheet.Inset(-900)), sheet)
	})
}

func TestNamesKeepTheirPlacesAsTheViewPans(t *testing.T) {
	t.Parallel()
	onRealMaps(t, func(t *testing.T, c *campaign.Campaign, tiles *render.Tiles) {
		scene := export.Scene(c, export.GM, false)
		zoom, sheet := laidOut(c.Sheet().Frame, 2500, 0)
		whole, seen := tiles.Names(scene, zoom, sheet), 0
		for x := -900; x < 600; x += 370 {
			for _, name := range tiles.Names(scene, zoom, image.Rect(0, 0, 500, 400).Add(image.Pt(x, x/3))) {
				if seen++; !slices.ContainsFunc(whole, func(other render.Name) bool { return reflect.DeepEqual(name, other) }) {
					t.Errorf("%q lies elsewhere on the whole sheet", name.Words)
				}
			}
		}
		if seen == 0 {
			t.Error("no name came into view")
		}
	})
}

func TestANameHardlyMovesWhenItIsPutWhereItIs(t *testing.T) {
	t.Parallel()
	onRealMaps(t, func(t *testing.T, c *campaign.Campaign, tiles *render.Tiles) {
		scene := export.Scene(c, export.GM, false)
		scene.Distances = false
		zoom, sheet := laidOut(c.Sheet().Frame, 1300, 0)
		names := tiles.Names(scene, zoom, sheet)
		for i := 0; i < len(names); i += 5 {
			name, pinned := names[i], scene
			f, _ := c.Atlas().Get(name.Feature)
			pinned.Atlas = c.Atlas().Put(f.WithNameAt(name.Middle))
			x, y := zoom.ToPixel(name.Middle)
			if !slices.ContainsFunc(tiles.Names(pinned, zoom, image.Rect(-4, -4, 4, 4).Add(image.Pt(int(x), int(y)))), func(now render.Name) bool {
				nowX, nowY := zoom.ToPixel(now.Middle)
				return now.Feature == f.ID && math.Hypot(nowX-x, nowY-y) < 16
			}) {
				t.Errorf("the name of the %s %q jumps when it is picked up", f.Kind, name.Words)
			}
		}
	})
}
