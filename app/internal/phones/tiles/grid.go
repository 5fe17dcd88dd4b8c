// Package tiles draws the players' maps as a pyramid of square pictures for a browser. It knows only their copy.
package tiles

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/pocket"
)

// Size is the side of a tile on the page. Its picture has twice as many pixels each way, for a phone's dense screen.
const Size = 256

// At UsualLevel a hex or a square is usualCell wide on the page, which is the size that symbols are made for.
const (
	UsualLevel = 12
	usualCell  = 40
)

// A Grid says where a map's tiles lie. At level z, the point (x, y) is at (x·Scale·2^z, −y·Scale·2^z) on the page,
// so tiles keep their places when a frame grows, and their numbers may be negative.
type Grid struct {
	Scale float64 `json:"scale"`
	// Least and Most are the levels that have tiles.
	Least int `json:"least"`
	Most  int `json:"most"`
	// Paper is the colour of the bare sheet, like "#f4ecd8", and Desk that of all outside the frame.
	Paper string `json:"paper"`
	Desk  string `json:"desk"`
}

// An Address names a tile of a map.
type Address struct{ Level, X, Y int }

// GridOf is a map's grid. At its least level the whole frame fits across a phone.
func GridOf(m pocket.Map) Grid {
	const phoneWidth, closer = 360, 3
	g := Grid{Scale: usualCell / m.Cell / (1 << UsualLevel)}
	side := max(m.Frame[2]-m.Frame[0], m.Frame[3]-m.Frame[1])
	g.Least = max(0, int(math.Floor(math.Log2(phoneWidth/(side*g.Scale)))))
	g.Most = max(UsualLevel, g.Least) + closer
	paper, desk := export.PlayersScene(m.View, m.Hexes).Grounds()
	g.Paper, g.Desk = cssColour(paper), cssColour(desk)
	return g
}

func cssColour(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// ScaleAt is the page's pixels to a map unit at a level.
func (g Grid) ScaleAt(level int) float64 { return math.Ldexp(g.Scale, level) }

// Over gives the numbers of a level's tiles that lie over a part of the map.
func (g Grid) Over(part pocket.Box, level int) image.Rectangle {
	tiles := g.ScaleAt(level) / Size
	return image.Rect(
		int(math.Floor(part[0]*tiles)), int(math.Floor(-part[3]*tiles)),
		int(math.Floor(part[2]*tiles))+1, int(math.Floor(-part[1]*tiles))+1,
	)
}

func (g Grid) has(frame pocket.Box, at Address) bool {
	return at.Level >= g.Least && at.Level <= g.Most && image.Pt(at.X, at.Y).In(g.Over(frame, at.Level))
}
