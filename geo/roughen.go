package geo

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
)

// Roughen gives an area's outline bays and headlands. The largest are about as
// wide as size, and amount, from 0 to 1, says how deep: no point moves more than
// size times amount. The same seed moves the same ground the same way.
func (a *Area) Roughen(size, amount float64, seed uint64) (*Area, error) {
	const octaves, mostPoints = 5, 20000
	var kept []*Area
	for _, rings := range a.polygons {
		var polygon orb.Polygon
		for _, ring := range rings {
			// A pond is roughened on a scale of its own, or it would be torn apart.
			wave := min(size, ring.Length()/8)
			step := max(wave/(3<<(octaves-1)), ring.Length()/mostPoints)
			var points orb.Ring
			for s := range ring.Segments(ring.Bound()) {
				for i, n := 0.0, math.Ceil((s.To-s.From)/step); i < n; i++ {
					p := Between(s.A, s.B, i/n)
					moved := p
					for octave, depth, width := uint64(0), 0.27*wave*amount, wave; octave < octaves; octave++ {
						moved[0] += depth * noise(p[0]/width, p[1]/width, seed+2*octave)
						moved[1] += depth * noise(p[0]/width, p[1]/width, seed+2*octave+1)
						depth, width = depth*0.62, width/2.1
					}
					points = append(points, Round(moved))
				}
			}
			polygon = append(polygon, orb.Ring(thin(points, step/12)))
		}
		rough, err := Repair(polygon)
		if err != nil {
			return nil, err
		}
		if rough != nil {
			// Where the outline has folded over, it leaves specks.
			least := min(size*size, rough.Size()) / 50
			kept = append(kept, slices.DeleteFunc(rough.Parts(), func(part *Area) bool { return part.Size() < least })...)
		}
	}
	return gather(nil, kept), nil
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

// Meander winds a line from side to side, in bends about as long as size. Amount,
// from 0 to 1, says how far: never more than a third of size. The ends stay put.
func (l *Line) Meander(size, amount float64, seed uint64) *Line {
	const mostPoints = 5000
	steps := math.Ceil(min(mostPoints, 16*l.Length()/size))
	points := []orb.Point{l.Start()}
	for i := 1.0; i < steps; i++ {
		along := l.Length() * i / steps
		p, heading := l.At(along), minus(l.At(along+size/3), l.At(along-size/3))
		// Two swings that drift in and out of step, so that no two bends are alike.
		beat, here := along/size, orb.Point{p[0] / size, p[1] / size}
		swing := 0.6*math.Sin(2*math.Pi*(beat+0.6*noise(here[0], here[1], seed)))*(0.6+0.4*noise(here[0], here[1], seed+1)) +
			0.4*noise(here[0]/1.7, here[1]/1.7, seed+2)
		aside := amount * size / 3 * swing * min(1, 2*beat, 2*(l.Length()-along)/size) / max(Epsilon, math.Sqrt(dot(heading, heading)))
		points = append(points, Round(orb.Point{p[0] - heading[1]*aside, p[1] + heading[0]*aside}))
	}
	return NewLine(thin(append(points, l.End()), size/400)...)
}
