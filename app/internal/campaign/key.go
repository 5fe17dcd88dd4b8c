package campaign

import (
	"cmp"
	"errors"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A Place is anything that can have a key: a feature, or with no Feature, the cell at a spot.
// A cell's is anchored to the ground, and not to its number. A feature's has no point, so that it is the same wherever the feature moves.
type Place struct {
	Spot
	Feature atlas.ID
}

// FeaturePlace is the place of one of a map's features.
func FeaturePlace(m MapID, id atlas.ID) Place { return Place{Spot{Map: m}, id} }

// A Key is what is written about one place, in Markdown. Package keys reads and writes them.
type Key struct {
	Place
	// Notes is the players' part. GMNotes never reach them.
	Notes, GMNotes string
	// Marked puts a numbered or lettered slip on the maps. A cell's key always has one.
	Marked bool
	// Withheld keeps a cell's key from the players until the GM gives it to them. Going there is not enough, since its slip would betray the pause.
	Withheld bool
	// Day is when it was marked, and Mission is the one that was then under way, or the next.
	Day, Mission int
}

// IsBlank reports whether the key has no words.
func (k Key) IsBlank() bool {
	return strings.TrimSpace(k.Notes) == "" && strings.TrimSpace(k.GMNotes) == ""
}

// checkKey says what is wrong with one of the record's keys.
func (c *Campaign) checkKey(k Key) error {
	if k.Feature != 0 && (k.Notes != "" || k.GMNotes != "") {
		return errors.New("a feature's words belong on the feature")
	}
	return cmp.Or(c.checkSpot(k.Spot, true), c.checkMissions(max(0, k.Mission-1)))
}

// CellOf returns the name and the middle of the cell at a point. A key is marked at the middle, since its exact point could
// give a secret away.
func CellOf(sheet atlas.Sheet, at orb.Point) (string, orb.Point) {
	middle := geo.Round(sheet.Grid.Centre(sheet.Grid.At(at)))
	return cmp.Or(sheet.CellName(at), route.Coordinates(middle)), middle
}
