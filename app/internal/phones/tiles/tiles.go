// Package tiles draws the players' maps as a pyramid of square pictures for a browser. It knows only their copy.
package tiles

import (
	"context"
	"errors"

	"pathcrawl/app/internal/pocket"
)

// Size is the side of a tile on the page. Its picture has twice as many pixels each way, for a phone's dense screen.
const Size = 256

// MediaType is that of every tile.
const MediaType = "image/jpeg"

// A Grid says where a map's tiles lie. At level z, the point (x, y) is at (x·Scale·2^z, −y·Scale·2^z) on the page,
// so tiles keep their places when a frame grows, and their numbers may be negative.
type Grid struct {
	Scale float64 `json:"scale"`
	// Least and Most are the levels that have tiles.
	Least int `json:"least"`
	Most  int `json:"most"`
	// Paper is the colour of the bare sheet, like "#f4ecd8".
	Paper string `json:"paper"`
}

// GridOf is a map's grid.
func GridOf(m pocket.Map) Grid { return Grid{} }

// An Address names a tile of a map.
type Address struct{ Level, X, Y int }

// ErrNoTile refuses an address that is off the map.
var ErrNoTile = errors.New("the map has no such tile")

// A Cache draws tiles, and keeps the latest. It may be used on any goroutine. The zero value is ready to use.
type Cache struct{}

// Tile returns a tile's picture.
func (c *Cache) Tile(ctx context.Context, m pocket.Map, at Address) ([]byte, error) {
	return nil, ErrNoTile
}
