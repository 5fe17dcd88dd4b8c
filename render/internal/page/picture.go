package page

import (
	"bytes"
	"crypto/sha256"
	"image"
	"image/draw"
	"image/jpeg"
	_ "image/png" // a key's picture may be one
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"pathcrawl/render/internal/letter"
)

// Picture sets a JPEG or a PNG as wide as the text, or a little smaller if that lets it stay on this page.
// A small one, such as a portrait, takes a third of a page at most, and is not blown up until it blurs.
func (s *Typesetter) Picture(file []byte, caption string, small bool) {
	const leastShare, tallest, tallestSmall, pointsAPixel = 0.75, 0.8, 0.33, 0.6
	size, stored, err := s.store(file)
	if err != nil {
		s.pdf.SetError(err)
		return
	}
	shape, under := float64(size.Y)/float64(size.X), 3*s.size
	height := min(s.width*shape, tallest*(s.floor-s.top))
	if small {
		height = min(height, tallestSmall*(s.floor-s.top), pointsAPixel*float64(size.Y))
	}
	if room := s.room() - under - 0.01; room >= leastShare*height {
		height = min(height, room)
	}
	s.reserve(height + under)
	width := height / shape
	x, y := s.left+(s.width-width)/2, s.y+s.size/2
	s.place(size, stored, x, y, width)
	s.y = y + height + s.size/3
	if caption != "" {
		s.centre(s.plain(caption, letter.Italic, Soft), 0.88*s.size)
	}
	s.y += s.size / 2
}

// Plate turns the page, and fills the next with a wide picture on its side.
func (s *Typesetter) Plate(file []byte) {
	size, stored, err := s.store(file)
	if err != nil {
		s.pdf.SetError(err)
		return
	}
	s.newPage()
	// It goes half way into the margins.
	shape, top := float64(size.Y)/float64(size.X), s.top/2
	width := min(s.floor-top, (s.full+s.margin)/shape)
	x, y := s.margin+s.full/2, (top+s.floor)/2
	s.pdf.TransformBegin()
	s.pdf.TransformRotate(90, x, y)
	s.place(size, stored, x-width/2, y-width*shape/2, width)
	s.pdf.TransformEnd()
	s.y = s.floor
}

// place draws a stored picture without its padding.
func (s *Typesetter) place(size image.Point, stored int, x, y, width float64) {
	scale := width / float64(size.X)
	height := scale * float64(size.Y)
	s.pdf.ClipRect(x, y, width, height, false)
	// Until it is turned, a plate starts to the left of the page.
	s.pdf.ImageOptions(strconv.Itoa(stored), x, y, scale*float64(stored), height, false, fpdf.ImageOptions{ImageType: "jpg", AllowNegativePosition: true}, 0, "")
	s.pdf.ClipEnd()
}

// store puts a picture in the file, once, under the name of the width that it has there. It is padded on its
// right until no other is as wide: fpdf orders pictures by width, and those of one width at random.
func (s *Typesetter) store(file []byte) (size image.Point, width int, err error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	size, sum := image.Pt(config.Width, config.Height), sha256.Sum256(file)
	if err != nil || s.stored[sum] != 0 {
		return size, s.stored[sum], err
	}
	for width = size.X; s.widths[width]; {
		width++
	}
	if width != size.X || format != "jpeg" {
		if file, err = paddedJPEG(file, width); err != nil {
			return size, 0, err
		}
	}
	s.widths[width], s.stored[sum] = true, width
	s.pdf.RegisterImageOptionsReader(strconv.Itoa(width), fpdf.ImageOptions{ImageType: "jpg"}, bytes.NewReader(file))
	return size, width, nil
}

func paddedJPEG(file []byte, width int) ([]byte, error) {
	picture, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	own := picture.Bounds()
	wider := image.NewRGBA(image.Rect(0, 0, width, own.Dy()))
	draw.Draw(wider, wider.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(wider, own, picture, image.Point{}, draw.Over)
	// The padding repeats the edge, so that nothing bleeds from it.
	for x := own.Dx(); x < width; x++ {
		draw.Draw(wider, image.Rect(x, 0, x+1, own.Dy()), picture, image.Pt(own.Dx()-1, 0), draw.Over)
	}
	var out bytes.Buffer
	err = jpeg.Encode(&out, wider, &jpeg.Options{Quality: 90})
	return out.Bytes(), err
}
