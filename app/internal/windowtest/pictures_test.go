package windowtest

import (
	"image"
	"image/color"
)

// count counts the pixels of some colours in a rectangle of a picture.
func count(picture image.Image, in image.Rectangle, wanted func(r, g, b int) bool) (n int) {
	direct := picture.(image.RGBA64Image)
	for y := in.Min.Y; y < in.Max.Y; y++ {
		for x := in.Min.X; x < in.Max.X; x++ {
			if c := direct.RGBA64At(x, y); wanted(int(c.R>>8), int(c.G>>8), int(c.B>>8)) {
				n++
			}
		}
	}
	return n
}

// differing counts the pixels in a rectangle that are not alike in two pictures.
func differing(a, b *image.RGBA, in image.Rectangle) (n int) {
	for y := in.Min.Y; y < in.Max.Y; y++ {
		for x := in.Min.X; x < in.Max.X; x++ {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				n++
			}
		}
	}
	return n
}

// near accepts the colours that are close to one.
func near(c color.RGBA) func(r, g, b int) bool {
	gap := func(a int, b uint8) int { return max(a-int(b), int(b)-a) }
	return func(r, g, b int) bool { return gap(r, c.R)+gap(g, c.G)+gap(b, c.B) < 90 }
}

// violet counts the pixels of the ink that marks the GM's secrets.
func violet(picture image.Image) int {
	return count(picture, picture.Bounds(), func(r, g, b int) bool { return r > g+0x28 && b > g+0x40 })
}

// playersMap is the part of the players' window above its caption.
var playersMap = image.Rect(0, 0, 960, 560)

// hasMap reports whether the players' window has paper, and not the bare desk.
func hasMap(picture *image.RGBA) bool {
	return count(picture, playersMap, func(r, _, _ int) bool { return r >= 0xe0 }) > 100000
}

func unlike(old *image.RGBA) func(*image.RGBA) bool {
	return func(now *image.RGBA) bool { return hasMap(now) && differing(old, now, playersMap) > 300 }
}

func like(old *image.RGBA) func(*image.RGBA) bool {
	return func(now *image.RGBA) bool { return differing(old, now, playersMap) == 0 }
}
