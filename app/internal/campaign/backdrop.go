package campaign

import (
	"image"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A Picture is the file of a bought map, or of a picture in a key. The campaign keeps it, and never looks at its pixels.
type Picture interface {
	Data() []byte
	// Hash is the file's SHA-256, in hexadecimal.
	Hash() string
	// Size is in pixels.
	Size() image.Point
}

// A Backdrop is a bought map that lies under a map. The zero Backdrop is none.
type Backdrop struct {
	// Picture is shared by every version of the campaign, so undo never copies it.
	Picture Picture
	Bound   orb.Bound
	// Masks covers the secrets printed on the picture, a polygon for each. It may be nil.
	Masks *geo.Area
	// Feature is the area of kind Picture whose tracing is the part that the players have.
	// It is zero if the GM only traces over the picture, and the players never see it.
	Feature atlas.ID
}

// PlayedOn reports whether the players are shown the picture itself.
func (b Backdrop) PlayedOn() bool { return b.Feature != 0 }

// Backdrop returns the open map's backdrop.
func (c *Campaign) Backdrop() Backdrop { return c.Map(c.Open).Backdrop }
