package render

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"golang.org/x/image/draw"
)

func TestAPNGHoldsTheSamePixelsAsDraw(t *testing.T) {
	t.Parallel()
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
		got := rgba(decoded)
		if most, at := difference(got, Draw(scene, c.zoom, got.Rect)); most > c.slack {
			t.Errorf("style %d differs by %d at %v", c.style, most, at)
		}
	}
}

func TestAPictureTooSmallOrTooLargeIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	// Each takes three bands or pages.
	scene := Scene{Atlas: atlasOf(), Crop: orb.Bound{Max: orb.Point{2, 84}}}
	type progress = func(done, total int)
	for name, write := range map[string]func(context.Context, io.Writer, progress) error{
		"PNG": func(ctx context.Context, w io.Writer, p progress) error {
			return WritePNG(ctx, w, scene, PictureOptions{Width: 30, Progress: p})
		},
		"JPEG": func(ctx context.Context, w io.Writer, p progress) error {
			return WriteJPEG(ctx, w, scene, PictureOptions{Width: 30, Progress: p})
		},
		"PDF": func(ctx context.Context, w io.Writer, p progress) error {
			return WritePDF(ctx, w, scene, PrintOptions{PaperWidth: 210, PaperHeight: 297, HexSize: 40, Progress: p})
		},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		steps := 0
		if err := write(ctx, io.Discard, func(int, int) { steps++; cancel() }); !errors.Is(err, context.Canceled) || steps != 1 {
			t.Errorf("%s, cancelled: %v after %d steps", name, err, steps)
		}
		if err := write(t.Context(), &fullDisk{100}, nil); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s, full disk: %v", name, err)
		}
	}
}

func rgba(picture image.Image) *image.RGBA {
	out := image.NewRGBA(picture.Bounds())
	draw.Draw(out, out.Rect, picture, out.Rect.Min, draw.Src)
	return out
}

func exported(t *testing.T, scene Scene, o PictureOptions) *image.RGBA {
	t.Helper()
	var file bytes.Buffer
	if err := WritePNG(t.Context(), &file, scene, o); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return rgba(picture)
}

func TestAJPEGInBandsIsTheSameFileAsOneEncodedWholeOnWhite(t *testing.T) {
	t.Parallel()
	for _, style := range []Style{Watercolour, GridOnly} {
		scene, rows := region(t, style), 0
		options := PictureOptions{Width: 767, Progress: func(done, _ int) { rows = done }}
		var got, want bytes.Buffer
		if err := WriteJPEG(t.Context(), &got, scene, options); err != nil {
			t.Fatal(err)
		}
		whole := image.NewRGBA(image.Rect(0, 0, 767, 537))
		draw.Draw(whole, whole.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(whole, whole.Rect, Draw(scene, Zoom{Origin: orb.Point{0, 84}, Scale: 767.0 / 120}, whole.Rect), image.Point{}, draw.Over)
		if err := jpeg.Encode(&want, whole, &jpeg.Options{Quality: 90}); err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(got.Bytes(), want.Bytes()) || rows != 537 {
			t.Errorf("style %d: %d bytes against %d, with %d rows reported", style, got.Len(), want.Len(), rows)
		}
	}
}

func TestTheScreensTilesAndTheExportAgree(t *testing.T) {
	t.Parallel()
	for _, style := range []Style{Watercolour, Tracing, Ink} {
		scene := region(t, style)
		scene.Crop, scene.Legend, scene.Furniture = orb.Bound{Min: orb.Point{20, 10}, Max: orb.Point{100, 70}}, true, true
		zoom, view := Zoom{Origin: orb.Point{100, 10}, Scale: 10, Turn: 2}, image.Rect(0, 0, 800, 600)
		screen := assemble(openWindow(t).settle(scene, zoom, view), view)
		if most, at := difference(screen, exported(t, scene, PictureOptions{Width: 800, Turn: 2})); most > 0 {
			t.Errorf("style %d differs by %d at %v", style, most, at)
		}
	}
}

func TestAPreviewLooksLikeThePictureShrunk(t *testing.T) {
	t.Parallel()
	scene, options := region(t, Watercolour), PictureOptions{Width: 1600}
	layout, err := options.LayOut(scene)
	if err != nil {
		t.Fatal(err)
	}
	preview, err := layout.Preview(t.Context(), image.Pt(200, 200))
	if err != nil || preview.Rect != image.Rect(0, 0, 200, 140) {
		t.Fatal(preview.Rect, err)
	}
	whole, shrunk := exported(t, scene, options), image.NewRGBA(preview.Rect)
	draw.CatmullRom.Scale(shrunk, shrunk.Rect, whole, whole.Rect, draw.Src, nil)
	if mean := meanDifference(preview, shrunk, preview.Rect, image.Point{}); mean > 4 {
		t.Errorf("they differ by %.1f a channel", mean)
	}
}

// meanDifference compares a part of one picture with the same part, moved, of another.
func meanDifference(a, b *image.RGBA, part image.Rectangle, moved image.Point) float64 {
	var sum float64
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			sum += math.Abs(float64(a.RGBAAt(x, y).G) - float64(b.RGBAAt(x+moved.X, y+moved.Y).G))
		}
	}
	return sum / float64(part.Dx()*part.Dy())
}
