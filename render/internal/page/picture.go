package page

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"pathcrawl/render/internal/letter"
)

// Picture sets a JPEG as wide as the text, or a little smaller if that lets it stay on this page.
func (s *Typesetter) Picture(file []byte, caption string) {
	const leastShare, tallest = 0.75, 0.8
	config, err := jpeg.DecodeConfig(bytes.NewReader(file))
	stored := config.Width
	if err == nil {
		file, stored, err = s.withOwnWidth(file, config.Width)
	}
	if err != nil {
		s.pdf.SetError(err)
		return
	}
	shape, under := float64(config.Height)/float64(config.Width), 3*s.size
	height := min(s.width*shape, tallest*(s.floor-s.top))
	if room := s.room() - under - 0.01; room >= leastShare*height {
		height = min(height, room)
	}
	s.reserve(height + under)
	width, name, options := height/shape, strconv.Itoa(stored), fpdf.ImageOptions{ImageType: "jpg"}
	x, y := s.left+(s.width-width)/2, s.y+s.size/2
	s.pdf.RegisterImageOptionsReader(name, options, bytes.NewReader(file))
	s.pdf.ClipRect(x, y, width, height, false)
	s.pdf.ImageOptions(name, x, y, width*float64(stored)/float64(config.Width), height, false, options, 0, "")
	s.pdf.ClipEnd()
	s.y = y + height + s.size/3
	s.centre(s.plain(caption, letter.Italic, Soft), 0.88*s.size)
	s.y += s.size / 2
}

// withOwnWidth pads a picture on its right until no other is as wide: fpdf orders pictures by width, and those of one width at random.
func (s *Typesetter) withOwnWidth(file []byte, width int) (padded []byte, own int, err error) {
	for own = width; s.widths[own]; {
		own++
	}
	if s.widths[own] = true; own == width {
		return file, own, nil
	}
	picture, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, 0, err
	}
	wider := image.NewRGBA(image.Rect(0, 0, own, picture.Bounds().Dy()))
	// The padding repeats the edge, so that nothing bleeds from it.
	draw.Draw(wider, wider.Rect, picture, image.Pt(width-own, 0), draw.Src)
	draw.Draw(wider, wider.Rect, picture, image.Point{}, draw.Src)
	var out bytes.Buffer
	err = jpeg.Encode(&out, wider, &jpeg.Options{Quality: 90})
	return out.Bytes(), own, err
}
