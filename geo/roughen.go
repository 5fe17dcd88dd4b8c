package geo

import (
	"math"

	"github.com/paulmach/orb"
)

// Roughen gives an area's outline bays and headlands. The largest are about as
// wide as size, and amount, from 0 to 1, says how deep: no point moves more than
// size times amount. The same seed moves the same ground the same way.
func (a *Area) Roughen(size, amount float64, seed uint64) (*Area, error) {
	const octaves, mostPoints = 4, 20000
	var polygons orb.MultiPolygon
	for _, rings := range a.polygons {
		var polygon orb.Polygon
		for _, ring := range rings {
			// A pond is roughened on a scale of its own, or it would be torn apart.
			wave := min(size, ring.Length()/5)
			step := max(wave/(3<<(octaves-1)), ring.Length()/mostPoints)
			var points orb.Ring
			for s := range ring.Segments(ring.Bound()) {
				for i, n := 0.0, math.Ceil((s.To-s.From)/step); i < n; i++ {
					p := Between(s.A, s.B, i/n)
					moved := p
					for octave, depth, width := uint64(0), 0.33*wave*amount, wave; octave < octaves; octave++ {
						moved[0] += depth * noise(p[0]/width, p[1]/width, seed+2*octave)
						moved[1] += depth * noise(p[0]/width, p[1]/width, seed+2*octave+1)
						depth, width = depth*0.55, width/2.1
					}
					points = append(points, Round(moved))
				}
			}
			polygon = append(polygon, orb.Ring(thin(points, step/12)))
		}
		polygons = append(polygons, polygon)
	}
	return Repair(polygons...)
}

// noise is a smooth field from -1 to 1, with about one hill to a unit.
func noise(x, y float64, seed uint64) float64 {
	corner := func(col, row float64) float64 {
		h := uint64(int64(col))*0x9e3779b97f4a7c15 ^ uint64(int64(row))*0xc2b2ae3d27d4eb4f ^ (seed+1)*0x165667b19e3779f9
		h = (h ^ h>>31) * 0xd6e8feb86659fd93
		return float64((h^h>>29)>>11)/(1<<52) - 1
	}
	blend := func(a, b, t float64) float64 { return a + (b-a)*t*t*(3-2*t) }
	col, row := math.Floor(x), math.Floor(y)
	return blend(blend(corner(col, row), corner(col+1, row), x-col), blend(corner(col, row+1), corner(col+1, row+1), x-col), y-row)
}
