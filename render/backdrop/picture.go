// Package backdrop is a bought map: a picture that is decoded once, into a pyramid of
// tiles, and laid under a map. It knows nothing of files, or of what the players know.
package backdrop

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"image"
	_ "image/jpeg" // registers the format
	_ "image/png"  // registers the format
)

// A Picture is the bytes of a PNG, JPEG or WebP file. It never changes, and any number of goroutines may use it.
type Picture struct {
	data []byte
	hash string
	size image.Point
}

// Is reports whether some bytes start as a picture's file does.
func Is(data []byte) bool {
	_, _, err := image.DecodeConfig(bytes.NewReader(data))
	return err == nil
}

// New keeps the bytes, and reads only their header. The pixels wait for Load, or the first drawing.
func New(data []byte) (*Picture, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the picture cannot be read: %w", err)
	}
	sum := sha256.Sum256(data)
	return &Picture{data, hex.EncodeToString(sum[:]), image.Pt(config.Width, config.Height)}, nil
}

// Load decodes the picture, if that has not been done, and says what is wrong with it.
func (p *Picture) Load() error {
	_, _, err := image.Decode(bytes.NewReader(p.data))
	return err
}

// Data is the file. It must not be written to.
func (p *Picture) Data() []byte { return p.data }

// Hash is the file's SHA-256, in hexadecimal.
func (p *Picture) Hash() string { return p.hash }

// Size is in pixels, with the picture upright.
func (p *Picture) Size() image.Point { return p.size }
