// Package artwork decodes the pictures that the GM has brought, and draws them at any size,
// angle and tint. It knows nothing of styles, or of what a picture stands for.
package artwork

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"pathcrawl/render/internal/plane"
)

// A Palette is the sort of colours that a picture has, which decides how it is best tinted.
type Palette uint8

const (
	// Greys is white and grey, usually with a black outline.
	Greys Palette = iota
	// Silhouette is all dark.
	Silhouette
	// Colourful has colours of its own.
	Colourful
)

// A Picture is a decoded symbol. It never changes.
type Picture struct {
	Palette Palette
	// Size is in the symbol's pixels, and Used is the part of it that is not clear.
	Size plane.Point
	Used plane.Box
	// levels holds the picture, and then each halving of it. The largest are nil in a picture that is only drawn small.
	levels []*image.RGBA
}

// decode reads a PNG, and keeps the levels from finest on. It returns nil if the PNG is damaged.
func decode(data []byte, finest int) *Picture {
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	level := image.NewRGBA(decoded.Bounds())
	draw.Draw(level, level.Rect, decoded, image.Point{}, draw.Src)
	p := &Picture{Size: plane.PointOf(level.Rect.Max), Palette: paletteOf(level), Used: usedPart(level), levels: []*image.RGBA{level}}
	for level.Rect.Dx() > 1 || level.Rect.Dy() > 1 {
		level = halved(level)
		p.levels = append(p.levels, level)
	}
	clear(p.levels[:finest])
	return p
}

// halved averages each square of four pixels. Beyond an odd side, the picture counts as clear.
func halved(from *image.RGBA) *image.RGBA {
	to := image.NewRGBA(image.Rect(0, 0, (from.Rect.Dx()+1)/2, (from.Rect.Dy()+1)/2))
	sums := make([]uint16, to.Stride)
	for y := range to.Rect.Dy() {
		for row := 2 * y; row < min(2*y+2, from.Rect.Dy()); row++ {
			for i, v := range from.Pix[row*from.Stride:][:from.Stride] {
				sums[i>>3<<2|i&3] += uint16(v)
			}
		}
		for i, sum := range sums {
			to.Pix[y*to.Stride+i] = uint8((sum + 2) / 4)
		}
		clear(sums)
	}
	return to
}

func paletteOf(img *image.RGBA) Palette {
	var all, coloured, light int
	for p := img.Pix; len(p) > 0; p = p[4:] {
		most, least, alpha := int(max(p[0], p[1], p[2])), int(min(p[0], p[1], p[2])), int(p[3])
		all += alpha
		if 6*(most-least) > alpha {
			coloured += alpha
		}
		if 3*most > alpha {
			light += alpha
		}
	}
	switch {
	case 12*coloured > all:
		return Colourful
	case 12*light > all:
		return Greys
	default:
		return Silhouette
	}
}

// usedPart is the box round all that can be seen of a picture, or the whole of one that is all clear.
func usedPart(img *image.RGBA) plane.Box {
	const faintest = 8
	least, most := img.Rect.Max, image.Point{}
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.Pix[y*img.Stride+4*x+3] >= faintest {
				least, most = image.Pt(min(least.X, x), min(least.Y, y)), image.Pt(max(most.X, x+1), y+1)
			}
		}
	}
	return plane.Around(plane.PointOf(least), plane.PointOf(most))
}
