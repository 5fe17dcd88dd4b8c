package backdrop

import (
	"bytes"
	"image"
	"image/jpeg"

	"pathcrawl/render/internal/decode"
)

// Reduced is the picture's pixels, with no side longer than most.
func (p *Picture) Reduced(most int) (*image.RGBA, error) { return (*decode.File)(p).Reduced(most) }

// NewIllustration makes a picture for a key from any picture's file: a JPEG that is large enough to print across a page.
// It has only the pixels, since a file's title, author or thumbnail could tell the players a secret.
func NewIllustration(data []byte) (*Picture, error) {
	const longestSide, quality = 1600, 90
	whole, err := New(data)
	if err != nil {
		return nil, err
	}
	pixels, err := whole.Reduced(longestSide)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, pixels, &jpeg.Options{Quality: quality}); err != nil {
		return nil, err
	}
	return New(file.Bytes())
}
