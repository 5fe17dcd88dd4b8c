package artwork

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

// stripes is a square of black and white columns, each some pixels wide.
func stripes(t *testing.T, side, width int) *atlas.Symbol {
	t.Helper()
	img := image.NewGray(image.Rect(0, 0, side, side))
	for i := range img.Pix {
		img.Pix[i] = uint8(255 * (i % side / width % 2))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	symbol, err := atlas.NewSymbol(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return symbol
}

func TestFineStripesShrinkToAnEvenGreyAtAnyScaleAndAngle(t *testing.T) {
	var library Library
	symbol := stripes(t, 1000, 1)
	for _, scale := range []float64{0.02, 0.07, 0.16, 0.17, 0.3} {
		dst := image.NewRGBA(image.Rect(-5, -5, 5, 5))
		library.Picture(symbol, scale).Draw(dst, Placement{Scale: scale, Angle: 10 * scale}, Tint{Dark: ink.Black, Light: ink.White})
		for p := dst.Pix; len(p) > 0; p = p[4:] {
			if p[0] < 126 || p[0] > 130 || p[3] != 255 {
				t.Fatalf("at a scale of %v a pixel is %v", scale, p[:4])
			}
		}
	}
}

func TestATintTakesThePlaceOfBlackAndOfWhite(t *testing.T) {
	var library Library
	dst := image.NewRGBA(image.Rect(0, 0, 30, 20))
	library.Picture(stripes(t, 20, 10), 1).Draw(dst, Placement{Middle: plane.XY(10, 10), Scale: 1}, Tint{Dark: 0x102030, Light: 0xc08040})
	for x, want := range map[int]color.RGBA{9: {0x10, 0x20, 0x30, 255}, 10: {0xc0, 0x80, 0x40, 255}, 20: {}} {
		if got := dst.RGBAAt(x, 10); got != want {
			t.Errorf("column %d is %v, want %v", x, got, want)
		}
	}
}

func TestAPictureOfOnePixelCanBeDrawnAtAnyScale(t *testing.T) {
	var library Library
	for scale, want := range map[float64]uint8{1e-12: 0, 1e12: 255} {
		dst := image.NewRGBA(image.Rect(0, 0, 4, 4))
		library.Picture(stripes(t, 1, 1), scale).Draw(dst, Placement{Scale: scale}, Tint{})
		if got := dst.RGBAAt(2, 2).A; got != want {
			t.Errorf("at a scale of %v it covers a pixel near its middle by %d, want %d", scale, got, want)
		}
	}
}
