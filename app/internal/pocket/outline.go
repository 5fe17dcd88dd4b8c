package pocket

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/simplify"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// An outline is a feature's shape, with only as many points as a fingertip can tell apart.
type outline struct {
	at           orb.Point
	lines, rings [][]orb.Point
}

// outlineOf simplifies one of the players' features, on a map whose cells have some width.
func outlineOf(f atlas.Feature, cell float64) outline {
	o := outline{at: geo.Round(f.Spot())}
	switch {
	case f.Line != nil:
		o.lines = [][]orb.Point{simplified(f.Line.Points(), cell)}
	case f.Area != nil:
		for _, polygon := range f.Area.Polygons() {
			if ring := simplified(polygon[0], cell); len(ring) > 3 {
				o.rings = append(o.rings, ring)
			}
		}
	}
	return o
}

// simplified keeps within a twelfth of a cell of a line, unless that would take too many points.
func simplified(points []orb.Point, cell float64) []orb.Point {
	const mostPoints = 120
	line := orb.LineString(slices.Clone(points))
	for tolerance := cell / 12; ; tolerance *= 1.5 {
		if line = simplify.DouglasPeucker(tolerance).LineString(line); len(line) <= mostPoints {
			break
		}
	}
	// Few decimals make a short reply.
	scale := math.Pow(10, math.Ceil(math.Log10(50/cell)))
	for i, p := range line {
		line[i] = geo.Round(orb.Point{math.Round(p[0]*scale) / scale, math.Round(p[1]*scale) / scale})
	}
	return slices.Clone(line)
}
