package decode

import (
	"image"
	"image/color"
)

// A rowReader fills rgb with the pixels from (x, y) rightward, laid on white.
type rowReader func(x, y int, rgb []uint8)

// rowsOf reads a decoder's image, whose bounds start at (0,0).
func rowsOf(img image.Image, videoRange bool) rowReader {
	switch img := img.(type) {
	case *image.YCbCr:
		return lumaRows(img, videoRange)
	case *image.NYCbCrA:
		opaque := lumaRows(&img.YCbCr, videoRange)
		return func(x, y int, rgb []uint8) {
			opaque(x, y, rgb)
			for i, alpha := range img.A[img.AOffset(x, y):][:len(rgb)/3] {
				onWhite(rgb[3*i:][:3], alpha)
			}
		}
	case *image.RGBA:
		// The decoders make one only of an opaque picture.
		return func(x, y int, rgb []uint8) {
			for from := img.Pix[img.PixOffset(x, y):]; len(rgb) >= 3; rgb, from = rgb[3:], from[4:] {
				rgb[0], rgb[1], rgb[2] = from[0], from[1], from[2]
			}
		}
	case *image.NRGBA:
		return func(x, y int, rgb []uint8) {
			for from := img.Pix[img.PixOffset(x, y):]; len(rgb) >= 3; rgb, from = rgb[3:], from[4:] {
				if rgb[0], rgb[1], rgb[2] = from[0], from[1], from[2]; from[3] != 255 {
					onWhite(rgb[:3], from[3])
				}
			}
		}
	case *image.Paletted:
		var palette [256][3]uint8
		for i, c := range img.Palette {
			palette[i] = flattened(color.RGBA64Model.Convert(c).(color.RGBA64))
		}
		return func(x, y int, rgb []uint8) {
			for i, index := range img.Pix[img.PixOffset(x, y):][:len(rgb)/3] {
				*(*[3]uint8)(rgb[3*i:]) = palette[index]
			}
		}
	default:
		at := func(x, y int) color.RGBA64 { return color.RGBA64Model.Convert(img.At(x, y)).(color.RGBA64) }
		if img, ok := img.(image.RGBA64Image); ok {
			at = img.RGBA64At
		}
		return func(x, y int, rgb []uint8) {
			for i := range len(rgb) / 3 {
				*(*[3]uint8)(rgb[3*i:]) = flattened(at(x+i, y))
			}
		}
	}
}

func flattened(c color.RGBA64) [3]uint8 {
	white := 0xffff - c.A
	return [3]uint8{uint8((c.R + white) >> 8), uint8((c.G + white) >> 8), uint8((c.B + white) >> 8)}
}

func onWhite(rgb []uint8, alpha uint8) {
	for i, v := range rgb {
		rgb[i] = 255 - uint8((uint32(255-v)*uint32(alpha)+127)/255)
	}
}

func lumaRows(img *image.YCbCr, videoRange bool) rowReader {
	var luma, chroma [256]uint8
	for i := range 256 {
		if luma[i], chroma[i] = uint8(i), uint8(i); videoRange {
			luma[i] = uint8(min(max(float64(i-16)*255/219+0.5, 0), 255))
			chroma[i] = uint8(min(max(float64(i-128)*255/224+128.5, 0), 255))
		}
	}
	// So many pixels of a row, as a power of two, share their colour.
	shared := 2 - [...]int{1: 0, 2: 1, 4: 2}[img.COffset(4, 0)]
	return func(x, y int, rgb []uint8) {
		blue, red := img.Cb[img.COffset(0, y):], img.Cr[img.COffset(0, y):]
		for i, v := range img.Y[img.YOffset(x, y):][:len(rgb)/3] {
			at, pixel := (x+i)>>shared, rgb[3*i:][:3]
			pixel[0], pixel[1], pixel[2] = color.YCbCrToRGB(luma[v], chroma[blue[at]], chroma[red[at]])
		}
	}
}
