package backdrop_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pathcrawl/render/backdrop"
)

func TestEveryOrientationIsStoodUpright(t *testing.T) {
	corners := map[byte][]color.RGBA{
		1: {red, green, blue, white},
		2: {green, red, white, blue}, // mirrored
		3: {white, blue, green, red}, // turned half round
		4: {blue, white, red, green}, // mirrored top to bottom
		5: {red, blue, green, white}, // mirrored about the falling diagonal
		6: {blue, red, white, green}, // turned clockwise
		7: {white, green, blue, red}, // mirrored about the rising diagonal
		8: {green, white, red, blue}, // turned anticlockwise
	}
	for n, want := range corners {
		for format, file := range map[string][]byte{
			"JPEG": jpegWith(asJPEG(t, plain()), exif(n%2 == 0, n)),
			"PNG":  pngWith(asPNG(t, plain()), exif(true, n)),
			"WebP": webpWith(stored(t, "lossless.webp"), 8, exif(false, n)),
		} {
			t.Run(fmt.Sprint(format, n), func(t *testing.T) {
				img, size := drawn(t, file), image.Pt(64, 32)
				if n >= 5 {
					size = image.Pt(32, 64)
				}
				if img.Rect.Size() != size {
					t.Fatalf("the size is %v, want %v", img.Rect.Size(), size)
				}
				wantCorners(t, img, 4, want...)
			})
		}
	}
}

func TestATurnedPictureOfSeveralTilesKeepsEveryPixel(t *testing.T) {
	const width, height = 301, 263
	noise, dice := image.NewRGBA(image.Rect(0, 0, width, height)), rand.New(rand.NewPCG(1, 2))
	for i := range noise.Pix {
		if noise.Pix[i] = uint8(dice.Uint32()); i%4 == 3 {
			noise.Pix[i] = 255
		}
	}
	for n, place := range map[byte]func(x, y int) (int, int){
		1: func(x, y int) (int, int) { return x, y },
		3: func(x, y int) (int, int) { return width - 1 - x, height - 1 - y },
		6: func(x, y int) (int, int) { return height - 1 - y, x },
		8: func(x, y int) (int, int) { return y, width - 1 - x },
	} {
		img := drawn(t, pngWith(asPNG(t, noise), exif(false, n)))
		for i := range width * height {
			if x, y := i%width, i/width; img.RGBAAt(place(x, y)) != noise.RGBAAt(x, y) {
				t.Fatalf("in orientation %d, pixel %d,%d is astray", n, x, y)
			}
		}
	}
}

func TestABrokenEXIFBlockIsIgnored(t *testing.T) {
	turned := exif(true, 6)
	for _, block := range [][]byte{
		nil, turned[:7], turned[:9], turned[:28], exif(true, 0), exif(true, 9),
		slices.Concat([]byte("XX"), turned[2:]), slices.Concat(turned[:4], []byte("\xff\xff\xff\xff"), turned[8:]),
	} {
		wantCorners(t, drawn(t, jpegWith(asJPEG(t, plain()), block)), 4, red, green, blue, white)
	}
}

func TestEveryKindOfPixelIsReadAndWhatIsClearLiesOnWhite(t *testing.T) {
	grey := func(v uint8) color.RGBA { return color.RGBA{v, v, v, 255} }
	usual, greys := []color.RGBA{red, green, blue, white}, []color.RGBA{grey(0), grey(80), grey(160), white}
	halfBlack, none := color.NRGBA{A: 128}, color.NRGBA{}
	thinned := []color.RGBA{red, green, grey(127), white}
	for name, c := range map[string]struct {
		file  []byte
		slack int
		want  []color.RGBA
	}{
		"PNG":              {asPNG(t, plain()), 0, usual},
		"clear PNG":        {asPNG(t, quartered(image.NewNRGBA(small()), red, green, halfBlack, none)), 0, thinned},
		"16-bit PNG":       {asPNG(t, quartered(image.NewRGBA64(small()), red, green, blue, white)), 0, usual},
		"clear 16-bit PNG": {asPNG(t, quartered(image.NewNRGBA64(small()), red, green, halfBlack, none)), 0, thinned},
		"paletted PNG":     {asPNG(t, quartered(image.NewPaletted(small(), color.Palette{none, halfBlack, green, red}), red, green, halfBlack, none)), 0, thinned},
		"grey PNG":         {asPNG(t, quartered(image.NewGray(small()), grey(0), grey(80), grey(160), white)), 0, greys},
		"16-bit grey PNG":  {asPNG(t, quartered(image.NewGray16(small()), grey(0), grey(80), grey(160), white)), 0, greys},
		"JPEG":             {asJPEG(t, plain()), 4, usual},
		"grey JPEG":        {asJPEG(t, quartered(image.NewGray(small()), grey(0), grey(80), grey(160), white)), 2, greys},
		"CMYK JPEG":        {stored(t, "cmyk.jpg"), 4, usual},
		"progressive JPEG": {stored(t, "progressive.jpg"), 4, usual},
		"lossless WebP":    {stored(t, "lossless.webp"), 0, usual},
		"lossy WebP":       {stored(t, "lossy.webp"), 4, usual},
		"clear WebP":       {stored(t, "clear.webp"), 4, usual},
	} {
		t.Run(name, func(t *testing.T) { wantCorners(t, drawn(t, c.file), c.slack, c.want...) })
	}
}

func TestAPictureOfAPixelOrTwoIsDrawn(t *testing.T) {
	for width := 1; width <= 5; width++ {
		img := quartered(image.NewRGBA(image.Rect(0, 0, 2*width, 2)), red).(*image.RGBA).SubImage(image.Rect(0, 0, width, 1))
		wantCorners(t, drawn(t, asJPEG(t, img)), 4, red, red, red, red)
	}
}

func TestWhatCannotBeUsedIsRefusedWithItsCause(t *testing.T) {
	png, jpeg, webp := asPNG(t, plain()), asJPEG(t, plain()), stored(t, "lossy.webp")
	changed := func(file []byte, at int) []byte {
		file = slices.Clone(file)
		file[at] ^= 0x55
		return file
	}
	for _, c := range []struct {
		file []byte
		// early is set if New should refuse it, with no need to Load.
		picture, early bool
		cause          string
	}{
		{nil, false, true, "is empty"},
		{[]byte(`{"type":"FeatureCollection"}`), false, true, "not a PNG, JPEG or WebP"},
		{[]byte("BMW owners of the Marches"), false, true, "not a PNG, JPEG or WebP"},
		{[]byte("GIF89a...."), true, true, "GIF pictures cannot be read: save this one as a PNG"},
		{[]byte("BM\x36\x01\x00\x00\x00\x00\x00\x00"), true, true, "BMP pictures"},
		{[]byte("II*\x00...."), true, true, "TIFF pictures"},
		{[]byte("\x00\x00\x00\x18ftypheic"), true, true, "HEIC pictures"},
		{[]byte("\x00\x00\x00\x18ftypavif"), true, true, "AVIF pictures"},
		{[]byte(`<?xml version="1.0"?><svg>`), true, true, "SVG pictures"},
		{[]byte("%PDF-1.7"), true, true, "export the map's page"},
		{webpWith(webp, 2, nil), true, true, "animated WebP"},
		{pngHeader(20000, 10001), true, true, "20000 by 10001 pixels, which is more than 200 megapixels"},
		{pngHeader(70000, 10), true, true, "no side may be more than 65535"},
		{png[:6], true, true, "PNG picture is damaged: it is cut off"},
		{png[:len(png)-30], true, false, "PNG picture is damaged: it is cut off"},
		{jpeg[:40], true, true, "JPEG picture is damaged: it is cut off"},
		{jpeg[:len(jpeg)-30], true, false, "JPEG picture is damaged: it is cut off"},
		{webp[:14], true, true, "WebP picture is damaged: it is cut off"},
		{webp[:len(webp)-30], true, false, "WebP picture is damaged: it is cut off"},
		{changed(png, 30), true, true, "bad checksum"},
		{changed(png, len(png)-14), true, false, "bad checksum"},
		{changed(webp, 23), true, true, "WebP picture is damaged: its data is garbled"},
		{bytes.Replace(jpeg, []byte("\xff\xc0\x00\x11\x08\x00\x20"), []byte("\xff\xc0\x00\x11\x08\x00\x00"), 1), true, true, "is empty: it is 64 by 0"},
		{bytes.Replace(jpeg, []byte("\xff\xc0\x00\x11\x08"), []byte("\xff\xc0\x00\x11\x0c"), 1), true, true, "save it as a plain PNG or JPEG"},
	} {
		if backdrop.Is(c.file) != c.picture {
			t.Errorf("%q: Is gives %v", c.cause, !c.picture)
		}
		p, err := backdrop.New(c.file)
		if (err != nil) != c.early {
			t.Errorf("%q: New gives %v", c.cause, err)
		}
		if err == nil {
			if err = p.Load(); !errors.Is(p.Load(), err) {
				t.Errorf("%q: the error is not remembered", c.cause)
			}
		}
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("the error is %v, want %q", err, c.cause)
		}
	}
}

func TestTheLargestPictureIsTakenOnItsHeaderAlone(t *testing.T) {
	if p, err := backdrop.New(pngHeader(20000, 10000)); err != nil || p.Size() != image.Pt(20000, 10000) {
		t.Errorf("New gives %v", err)
	}
}

func FuzzAnyFileIsRefusedOrGivesAPictureOfItsSize(f *testing.F) {
	for _, data := range smallFiles(f) {
		f.Add(data)
	}
	f.Fuzz(isRefusedOrAPictureOfItsSize)
}

func TestAGarbledHeaderIsRefusedOrGivesAPictureOfItsSize(t *testing.T) {
	const copies, header = 40, 200
	random := rand.New(rand.NewPCG(8, 8))
	for _, whole := range smallFiles(t) {
		for range copies {
			data := slices.Clone(whole)
			data[random.IntN(min(len(data), header))] = []byte{0, 1, 0x7f, 0xff, byte(random.Uint32())}[random.IntN(5)]
			isRefusedOrAPictureOfItsSize(t, data)
			isRefusedOrAPictureOfItsSize(t, data[:random.IntN(len(data))])
		}
	}
}

func smallFiles(t testing.TB) [][]byte {
	return [][]byte{
		jpegWith(asJPEG(t, plain()), exif(true, 6)), pngWith(asPNG(t, plain()), exif(false, 7)), webpWith(stored(t, "lossless.webp"), 8, exif(false, 8)),
		stored(t, "clear.webp"), stored(t, "cmyk.jpg"), stored(t, "progressive.jpg"), pngHeader(1<<30, 1<<30),
	}
}

func isRefusedOrAPictureOfItsSize(t *testing.T, data []byte) {
	p, err := backdrop.New(data)
	if err != nil {
		return
	}
	size := p.Size()
	if !backdrop.Is(data) || min(size.X, size.Y) < 1 || size.X*size.Y > 200e6 {
		t.Fatalf("a picture of %v was taken, and Is gives %v", size, backdrop.Is(data))
	}
	if size.X*size.Y < 1e4 && p.Load() == nil && !drawn(t, data).Opaque() {
		t.Error("the picture is not opaque")
	}
}
