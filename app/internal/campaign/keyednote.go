package campaign

import (
	"cmp"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A KeyedNote is what is written about one hex, site or room. It is anchored to the place, and not to its number.
type KeyedNote struct {
	Spot
	// Feature, if not zero, is the site or floor that it goes with.
	Feature atlas.ID
	// The players have the note if it has Notes, and they know its map and any feature. GMNotes never reach them.
	Notes, GMNotes string
	// Day is when it was first written, and Mission is the one that was then under way, or the next.
	Day, Mission int
}

// CellOf returns the name and the middle of the cell at a point. A note is marked at the middle, since its exact point could
// give a secret away.
func CellOf(sheet atlas.Sheet, at orb.Point) (string, orb.Point) {
	middle := geo.Round(sheet.Grid.Centre(sheet.Grid.At(at)))
	return cmp.Or(sheet.CellName(at), route.Coordinates(middle)), middle
}
