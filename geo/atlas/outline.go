package atlas

import (
	"math"

	"github.com/paulmach/orb"
)

// Height is how tall an ornament's picture is before it is turned, in map units. It is zero for all else.
func (s Style) Height() float64 {
	if s.Symbol == nil {
		return 0
	}
	size := s.Symbol.Size()
	return s.Width * float64(size.Y) / float64(size.X)
}

// Offset is the point so far to the right of an ornament's or a label's middle, and so far above it, as it is turned.
func (f Feature) Offset(right, up float64) orb.Point {
	sin, cos := math.Sincos(f.Angle * math.Pi / 180)
	return orb.Point{f.Point[0] + right*cos - up*sin, f.Point[1] + right*sin + up*cos}
}

// PictureOutline is the edge of an ornament's picture, as it is turned.
func (f Feature) PictureOutline() orb.Ring {
	x, y := f.Width/2, f.Height()/2
	return orb.Ring{f.Offset(-x, -y), f.Offset(x, -y), f.Offset(x, y), f.Offset(-x, y), f.Offset(-x, -y)}
}
