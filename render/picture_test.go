package render

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"io"
	"strings"
	"testing"

	"github.com/paulmach/orb"
)

func TestAPNGHoldsTheSamePixelsAsDraw(t *testing.T) {
	for _, c := range []struct {
		style Style
		zoom  Zoom
		size  image.Point
		// slack allows for PNG's colours not being premultiplied.
		slack int
	}{
		{Watercolour, testZoom(), image.Pt(720, 504), 0},
		{Tracing, Zoom{Scale: 5, Ink: 1, Turn: 1}, image.Pt(420, 600), 0},
		{GridOnly, Zoom{Origin: orb.Point{120, 84}, Scale: 5, Ink: 1, Turn: 3}, image.Pt(420, 600), 1},
	} {
		scene, rows := region(t, c.style), 0
		var file bytes.Buffer
		options := PictureOptions{Width: c.size.X, Turn: c.zoom.Turn, Progress: func(done, _ int) { rows = done }}
		if err := WritePNG(t.Context(), &file, scene, options); err != nil {
			t.Fatal(err)
		}
		decoded, err := png.Decode(&file)
		if err != nil {
			t.Fatal(err)
		}
		if decoded.Bounds().Size() != c.size || rows != c.size.Y {
			t.Fatalf("the picture is %v, with %d rows reported, want %v", decoded.Bounds().Size(), rows, c.size)
		}
		got := image.NewRGBA(decoded.Bounds())
		draw.Draw(got, got.Rect, decoded, image.Point{}, draw.Src)
		if most, at := difference(got, Draw(scene, c.zoom, got.Rect)); most > c.slack {
			t.Errorf("style %d differs by %d at %v", c.style, most, at)
		}
	}
}

func TestAPictureTooSmallOrTooLargeIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	for _, o := range []PictureOptions{{Width: -1}, {Width: 15, Turn: 1}, {Width: 22}, {Width: 32769}, {Width: 23000, Turn: 1}} {
		var file bytes.Buffer
		err := WritePNG(t.Context(), &file, Scene{Atlas: atlasOf()}, o)
		if err == nil || !strings.Contains(err.Error(), "16 to 32768") || file.Len() > 0 {
			t.Errorf("width %d, turn %d: wrote %d bytes, and the error is %v", o.Width, o.Turn, file.Len(), err)
		}
	}
	if err := WritePNG(t.Context(), io.Discard, region(t, Watercolour), PictureOptions{Width: 23}); err != nil {
		t.Errorf("23 by 16 pixels: %v", err)
	}
}

type fullDisk struct{ room int }

func (d *fullDisk) Write(data []byte) (int, error) {
	if d.room -= len(data); d.room < 0 {
		return 0, io.ErrShortWrite
	}
	return len(data), nil
}

func TestAPictureStopsWhenCancelledOrWhenTheDiskIsFull(t *testing.T) {
	scene, options := Scene{Atlas: atlasOf()}, PictureOptions{Width: 100}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := WritePNG(ctx, io.Discard, scene, options); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if err := WritePNG(t.Context(), &fullDisk{100}, scene, options); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("full disk: %v", err)
	}
}
