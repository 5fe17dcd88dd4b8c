package backdrop_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"

	"pathcrawl/render/backdrop"
)

func TestAnIllustrationIsSmallAndKeepsOnlyThePixels(t *testing.T) {
	wide := image.NewNRGBA(image.Rect(0, 0, 4001, 100))
	draw.Draw(wide, image.Rect(0, 0, 2000, 100), image.NewUniform(color.Black), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, wide); err != nil {
		t.Fatal(err)
	}
	picture, err := backdrop.NewIllustration(append(file.Bytes(), "the lich's lair"...))
	if err != nil {
		t.Fatal(err)
	}
	pixels, err := picture.Reduced(2000)
	if err != nil {
		t.Fatal(err)
	}
	// A third of the size, black on the left, and white where it was clear.
	if picture.Size() != image.Pt(1334, 34) || pixels.RGBAAt(300, 10).R > 5 || pixels.RGBAAt(1333, 33).R < 250 || bytes.Contains(picture.Data(), []byte("lich")) {
		t.Errorf("it is %v, with %v and %v", picture.Size(), pixels.RGBAAt(300, 10), pixels.RGBAAt(1333, 33))
	}
	if _, err := backdrop.NewIllustration(file.Bytes()[:100]); err == nil {
		t.Error("half a file was taken")
	}
}
