package furniture

import (
	"bytes"
	"image"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/theme"
)

func bordered(t *testing.T, border string, zoom plane.Zoom) *Furniture {
	t.Helper()
	own, err := theme.Parse(`border = "`+border+`"`, nil)
	if err != nil {
		t.Fatal(err)
	}
	a := atlas.New(atlas.NewSheet("", atlas.Miles, orb.Bound{Max: orb.Point{110, 110}}, 6))
	return New(stage.New(stage.Scene{Style: own.GM, Atlas: a, Furniture: true}, zoom), new(letter.Shaper), nil)
}

func TestEveryBorderIsTheSameInTilesAndLeavesTheRoomAlone(t *testing.T) {
	const tile = 97
	for _, border := range theme.Borders() {
		for _, zoom := range []plane.Zoom{{Scale: 0.3, Ink: 1}, {Scale: 7, Ink: 1, Turn: 1}} {
			f := bordered(t, border, zoom)
			frame, room := f.stage.Frame.Rounded(), f.Room().Rounded()
			whole, tiled := image.NewRGBA(frame), image.NewRGBA(frame)
			f.DrawBorder(whole)
			for y := frame.Min.Y; y < frame.Max.Y; y += tile {
				for x := frame.Min.X; x < frame.Max.X; x += tile {
					f.DrawBorder(tiled.SubImage(image.Rect(x, y, x+tile, y+tile)).(*image.RGBA))
				}
			}
			if !bytes.Equal(whole.Pix, tiled.Pix) {
				t.Errorf("%s has a seam at scale %v", border, zoom.Scale)
			}
			if zoom.Scale > 1 && (!whole.SubImage(image.Rect(frame.Min.X, frame.Min.Y, frame.Max.X, room.Min.Y)).(*image.RGBA).Opaque() || whole.RGBAAt(room.Min.X, room.Min.Y).A != 0) {
				t.Errorf("%s does not end at the room's edge", border)
			}
		}
	}
}

func TestANeatlineIsTickedAtRoundCoordinates(t *testing.T) {
	f := bordered(t, "ticked", plane.Zoom{Scale: 10, Ink: 1})
	picture := image.NewRGBA(f.stage.Frame.Rounded())
	f.DrawBorder(picture)
	// At ten pixels to a mile there is a short tick every two miles.
	for x := 100; x < 1000; x++ {
		if dark := picture.RGBAAt(x, f.Room().Rounded().Min.Y-3).R < 100; dark != (x%20 == 0) {
			t.Fatalf("at %v miles east, a tick is %v", float64(x)/10, dark)
		}
	}
}
