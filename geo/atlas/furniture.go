package atlas

import (
	"fmt"

	"github.com/paulmach/orb"
)

// A Furnishing is one piece of a sheet's furniture.
type Furnishing uint8

// The pieces of furniture.
const (
	Title Furnishing = iota
	Legend
	ScaleBar
	Compass
	furnishings
)

// Furnishings lists the pieces of furniture.
func Furnishings() []Furnishing { return []Furnishing{Title, Legend, ScaleBar, Compass} }

// String is the piece's word in files and commands.
func (f Furnishing) String() string {
	return [furnishings]string{"title", "legend", "scale", "compass"}[f]
}

// Furniture has the Placing of each Furnishing.
type Furniture [furnishings]Placing

// A Placing says where a piece of furniture stands. With the zero Placing, it takes the corner where it hides least.
type Placing struct {
	// Off takes the piece off the map. It keeps its place for when it is put back.
	Off bool
	// On puts the legend on the map, which otherwise has one only when an export asks for it.
	On bool
	By PlacedBy
	// At serves unless By is Nobody. It is a share of the room that the piece has to move in, so that it suits a picture of any
	// size or crop: 0, 0 is the bottom left corner, and 1, 1 the top right.
	At orb.Point
}

// PlacedBy says what chose the place of a piece of furniture.
type PlacedBy uint8

// A piece that is Kept stands where the renderer once put it, so that it does not move as the GM draws.
const (
	Nobody PlacedBy = iota
	Kept
	Dragged
)

// Has reports whether a piece is on the map.
func (f Furniture) Has(piece Furnishing) bool {
	return !f[piece].Off && (piece != Legend || f[piece].On)
}

// With is the furniture with a piece put on the map, or taken off.
func (f Furniture) With(piece Furnishing, on bool) Furniture {
	f[piece].On, f[piece].Off = on && piece == Legend, !on && piece != Legend
	return f
}

// public is the furniture of the players' sheet. A place that was kept was chosen round the GM's secrets, so it is left out.
func (f Furniture) public() Furniture {
	for i, placing := range f {
		if placing.By == Kept {
			f[i] = Placing{Off: placing.Off, On: placing.On}
		}
	}
	return f
}

func (f Furniture) check() error {
	room := orb.Bound{Max: orb.Point{1, 1}}
	for _, piece := range Furnishings() {
		if at := f[piece].At; !room.Contains(at) {
			return fmt.Errorf("the %s stands at %v, %v, and each of those must be from 0 to 1", piece, at[0], at[1])
		}
	}
	return nil
}
