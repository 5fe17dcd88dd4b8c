package backdrop_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render"
	"pathcrawl/render/backdrop"
)

// The colours of a quartered picture, which is 64 by 32. The files in testdata are such pictures.
var (
	red   = color.RGBA{0xe0, 0x20, 0x20, 0xff}
	green = color.RGBA{0x20, 0xc0, 0x20, 0xff}
	blue  = color.RGBA{0x20, 0x20, 0xe0, 0xff}
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
)

// quartered paints the top left, top right, bottom left and bottom right of a picture.
func quartered(img draw.Image, colours ...color.Color) image.Image {
	half := img.Bounds().Size().Div(2)
	for i, c := range colours {
		quarter := image.Rectangle{Max: half}.Add(image.Pt(i%2*half.X, i/2*half.Y))
		draw.Draw(img, quarter, image.NewUniform(c), image.Point{}, draw.Src)
	}
	return img
}

func small() image.Rectangle { return image.Rect(0, 0, 64, 32) }

func plain() image.Image { return quartered(image.NewRGBA(small()), red, green, blue, white) }

func asPNG(t testing.TB, img image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func asJPEG(t testing.TB, img image.Image) []byte {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: 95}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func stored(t testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// exif is a block with a width and then an orientation.
func exif(bigEndian bool, orientation byte) []byte {
	if bigEndian {
		return []byte("MM\x00*\x00\x00\x00\x08\x00\x02" + "\x01\x00\x00\x03\x00\x00\x00\x01\x00\x03\x00\x00" +
			"\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00" + "\x00\x00\x00\x00")
	}
	return []byte("II*\x00\x08\x00\x00\x00\x02\x00" + "\x00\x01\x03\x00\x01\x00\x00\x00\x03\x00\x00\x00" +
		"\x12\x01\x03\x00\x01\x00\x00\x00" + string(orientation) + "\x00\x00\x00" + "\x00\x00\x00\x00")
}

func pngChunk(name string, data []byte) []byte {
	body := append([]byte(name), data...)
	return binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body...), crc32.ChecksumIEEE(body))
}

// pngHeader is the start of a PNG of some size.
func pngHeader(width, height uint32) []byte {
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
	return append([]byte("\x89PNG\r\n\x1a\n"), pngChunk("IHDR", append(size, 8, 2, 0, 0, 0))...)
}

func pngWith(file, block []byte) []byte {
	at := len(pngHeader(1, 1))
	return slices.Concat(file[:at], pngChunk("eXIf", block), file[at:])
}

// jpegWith puts an XMP segment first, which has the same marker.
func jpegWith(file, block []byte) []byte {
	return slices.Concat(file[:2], []byte("\xff\xe1\x00\x06http\xff\xe1\x00"), []byte{byte(8 + len(block))}, []byte("Exif\x00\x00"), block, file[2:])
}

// webpWith wraps a simple WebP of 64 by 32 in the extended format, with a chunk of odd length before the block.
func webpWith(file []byte, flags byte, block []byte) []byte {
	body := slices.Concat([]byte("WEBPVP8X\x0a\x00\x00\x00"), []byte{flags, 0, 0, 0, 63, 0, 0, 31, 0, 0}, file[12:],
		[]byte("XMP \x01\x00\x00\x00x\x00EXIF"), []byte{byte(len(block)), 0, 0, 0}, block)
	return slices.Concat(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body))), body)
}

// drawn is a picture as the GM sees it, pixel for pixel.
func drawn(t testing.TB, data []byte) *image.RGBA {
	t.Helper()
	p, err := backdrop.New(data)
	if err == nil {
		err = p.Load()
	}
	if err != nil {
		t.Fatal(err)
	}
	bound := orb.Bound{Max: orb.Point{float64(p.Size().X), float64(p.Size().Y)}}
	scene := render.Scene{
		Atlas:    atlas.New(atlas.NewSheet("Bought", atlas.Miles, bound, 6)),
		Backdrop: backdrop.Layer{Picture: p, Bound: bound, Use: backdrop.Whole},
	}
	return render.Draw(scene, render.Zoom{Origin: bound.LeftTop(), Scale: 1}, image.Rectangle{Max: p.Size()})
}

// wantCorners checks the top left, top right, bottom left and bottom right pixels.
func wantCorners(t *testing.T, img *image.RGBA, slack int, want ...color.RGBA) {
	t.Helper()
	near := func(a, b uint8) bool { return int(max(a, b)-min(a, b)) <= slack }
	for i, w := range want {
		if got := img.RGBAAt(i%2*(img.Rect.Dx()-1), i/2*(img.Rect.Dy()-1)); !near(got.R, w.R) || !near(got.G, w.G) || !near(got.B, w.B) {
			t.Errorf("corner %d is %v, want %v", i, got, w)
		}
	}
}
