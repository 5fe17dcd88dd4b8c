package render_test

import (
	"context"
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// unsound has a river with no course, which cannot be drawn.
func unsound() render.Scene {
	sheet := atlas.NewSheet("", atlas.Miles, orb.Bound{Max: orb.Point{100, 100}}, 6)
	return render.Scene{Atlas: atlas.New(sheet).Put(atlas.Feature{ID: 1, Kind: atlas.River, Point: orb.Point{5, 95}})}
}

func TestATileThatPanicsIsReportedAndTheViewIsStillFinished(t *testing.T) {
	t.Parallel()
	layout, err := render.PictureOptions{Width: 1200}.LayOut(unsound())
	if err != nil {
		t.Fatal(err)
	}
	ready := make(chan struct{}, 100)
	tiles := render.NewTiles(func() { ready <- struct{}{} })
	defer tiles.Close()
	for {
		if _, complete := tiles.Show(unsound(), layout.Zoom, image.Rect(0, 0, 600, 300)); complete {
			break
		}
		<-ready
	}
	if first, second := tiles.Fault(), tiles.Fault(); first == nil || !strings.Contains(first.Error(), "nil pointer") || second != nil {
		t.Errorf("got %v, and then %v", first, second)
	}
}

func TestAPanicInAnExportReachesItsCaller(t *testing.T) {
	t.Parallel()
	layout, err := render.PictureOptions{Width: 600}.LayOut(unsound())
	if err != nil {
		t.Fatal(err)
	}
	defer func() {
		if report := fmt.Sprint(recover()); !strings.Contains(report, "nil pointer") || !strings.Contains(report, "paint.") {
			t.Errorf("got %s", report)
		}
	}()
	_, _ = layout.Preview(context.Background(), image.Pt(200, 200))
}
