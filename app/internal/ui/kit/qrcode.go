package kit

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2/canvas"
	qr "github.com/piglig/go-qr"
)

// A QRCode is black on white in any theme, with its quiet zone. Each module is a whole number of the screen's pixels, so it stays crisp.
type QRCode struct {
	Object *canvas.Raster
	text   string
	// code is nil if there is no text, or too much.
	code *qr.QrCode
}

// NewQRCode makes a blank code, for SetText to fill.
func NewQRCode() *QRCode {
	c := &QRCode{}
	c.Object = canvas.NewRaster(c.draw)
	c.Object.ScaleMode = canvas.ImageScalePixels
	return c
}

// SetText changes what the code says.
func (c *QRCode) SetText(text string) {
	if text == c.text {
		return
	}
	c.text, c.code = text, nil
	// A screen does not get torn or stained, so the least error correction serves, and gives the largest modules.
	if code, err := qr.EncodeText(text, qr.Low); err == nil && text != "" {
		c.code = code
	}
	c.Object.Refresh()
}

func (c *QRCode) draw(width, height int) image.Image {
	const quietZone = 4 // modules
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	if c.code == nil {
		return picture
	}
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	modules := c.code.Size()
	side := min(width, height) / (modules + 2*quietZone)
	first := image.Rect(0, 0, side, side).Add(image.Pt(width-modules*side, height-modules*side).Div(2))
	for y := range modules {
		for x := range modules {
			if c.code.Module(x, y) {
				draw.Draw(picture, first.Add(image.Pt(x, y).Mul(side)), image.Black, image.Point{}, draw.Src)
			}
		}
	}
	return picture
}
