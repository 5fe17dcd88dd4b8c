package svg

import (
	"image"
	"image/color"
	"math"

	"github.com/golang/freetype/raster"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// A canvas is the rasterx.Scanner that fills outlines. Unlike that package's own it knows both fill rules, costs
// only what a shape covers, and panics once a drawing has taken more than its share of work.
type canvas struct {
	picture  *image.RGBA
	outline  *raster.Rasterizer
	colourAt rasterx.ColorFunc
	extent   fixed.Rectangle26_6
	at       fixed.Point26_6
	// work counts the pixels that have been outlined and filled.
	work float64
}

func newCanvas(picture *image.RGBA) *canvas {
	c := &canvas{picture: picture, outline: raster.NewRasterizer(0, 0)}
	c.Clear()
	return c
}

func (c *canvas) exhausted() bool {
	const layers = 120
	side := float64(max(c.picture.Rect.Dx(), c.picture.Rect.Dy(), 512))
	return c.work > layers*side*side
}

func (c *canvas) spend(pixels float64) {
	if c.work += pixels; c.exhausted() {
		panic(ErrTooIntricate)
	}
}

func (c *canvas) moveTo(p fixed.Point26_6) {
	c.at = p
	c.extent.Min = fixed.Point26_6{X: min(c.extent.Min.X, p.X), Y: min(c.extent.Min.Y, p.Y)}
	c.extent.Max = fixed.Point26_6{X: max(c.extent.Max.X, p.X), Y: max(c.extent.Max.Y, p.Y)}
}

func (c *canvas) Start(p fixed.Point26_6) {
	c.spend(1)
	c.moveTo(p)
	c.outline.Start(p)
}

func (c *canvas) Line(p fixed.Point26_6) {
	const perLine, perPixel = 8, 4
	c.spend(perLine + perPixel*(math.Abs(float64(p.X)-float64(c.at.X))+math.Abs(float64(p.Y)-float64(c.at.Y)))/64)
	c.moveTo(p)
	c.outline.Add1(p)
}

func (c *canvas) Draw() { c.outline.Rasterize(c) }

// Paint lays the colour over the spans that an outline covers.
func (c *canvas) Paint(spans []raster.Span, _ bool) {
	const full = 0xffff
	for _, span := range spans {
		row := image.Rect(span.X0, span.Y, span.X1, span.Y+1).Intersect(c.picture.Rect)
		c.spend(float64(row.Dx()))
		for x := row.Min.X; x < row.Max.X; x++ {
			r, g, b, a := c.colourAt(x, span.Y).RGBA()
			pixel, kept := c.picture.Pix[c.picture.PixOffset(x, span.Y):], full-a*span.Alpha/full
			for i, channel := range [4]uint32{r, g, b, a} {
				pixel[i] = uint8((uint32(pixel[i])*0x101*kept/full + channel*span.Alpha/full) >> 8)
			}
		}
	}
}

func (c *canvas) Clear() {
	c.outline.Clear()
	c.extent = fixed.Rectangle26_6{Min: fixed.Point26_6{X: math.MaxInt32, Y: math.MaxInt32}, Max: fixed.Point26_6{X: math.MinInt32, Y: math.MinInt32}}
}

// SetColor is given a color.Color or a rasterx.ColorFunc, as the interface has it.
func (c *canvas) SetColor(paint any) {
	switch paint := paint.(type) {
	case color.Color:
		c.colourAt = func(int, int) color.Color { return paint }
	case rasterx.ColorFunc:
		c.colourAt = paint
	}
}

func (c *canvas) GetPathExtent() fixed.Rectangle26_6 { return c.extent }

func (c *canvas) SetBounds(width, height int) { c.outline.SetBounds(width, height) }

func (c *canvas) SetWinding(nonZero bool) { c.outline.UseNonZeroWinding = nonZero }

func (c *canvas) SetClip(image.Rectangle) {}
