package backdrop

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// A Layer is a picture laid on a map. The zero Layer has no picture.
type Layer struct {
	Picture *Picture
	// Bound is where the picture lies, upright, in map units.
	Bound orb.Bound
	Use   Use
	// Masks covers the secrets printed on the picture. It may be nil.
	Masks *geo.Area
}

// A Use is how much of a picture is drawn, and how.
type Use uint8

const (
	// Revealed is for the players: only the pixels that lie wholly outside Masks, and within
	// the atlas's areas of the kinds Picture, Room and Corridor.
	Revealed Use = iota
	// Whole is for the GM who plays on the picture: all of it, with Masks marked.
	Whole
	// Faint is for the GM who traces over it: all of it, pale, under the map's own drawing.
	Faint
)
