package atlas

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/png"
)

// A Symbol is a small picture that the GM has brought, as a PNG of its pixels alone. It has no name, and nothing else of the file
// that it came from. It is immutable, and is shared by every version of a map.
type Symbol struct {
	data []byte
	hash string
	size image.Point
}

// MaxSymbolSide is the most pixels that a symbol has each way.
const MaxSymbolSide = 1024

// NewSymbol keeps a PNG, which the caller must not change afterwards. It reads only the header.
func NewSymbol(data []byte) (*Symbol, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("its symbol is damaged: %w", err)
	}
	if max(config.Width, config.Height) > MaxSymbolSide {
		return nil, fmt.Errorf("its symbol is %d by %d pixels, and may be at most %d each way", config.Width, config.Height, MaxSymbolSide)
	}
	return &Symbol{data: data, hash: fmt.Sprintf("%x", sha256.Sum256(data)), size: image.Pt(config.Width, config.Height)}, nil
}

// Data is the PNG, which must not be changed.
func (s *Symbol) Data() []byte { return s.data }

// Hash is the PNG's SHA-256, in hexadecimal.
func (s *Symbol) Hash() string { return s.hash }

// Size is in pixels.
func (s *Symbol) Size() image.Point { return s.size }

// String is the hash, or empty for no symbol, so that a feature prints alike wherever its symbol lies in memory.
func (s *Symbol) String() string {
	if s == nil {
		return ""
	}
	return s.hash
}

// Equal reports whether two symbols, either of which may be nil, are the same picture.
func (s *Symbol) Equal(other *Symbol) bool { return s.String() == other.String() }
