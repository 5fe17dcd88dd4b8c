package geojson

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// onSeam reports whether a place is on the 180th meridian, where GeoJSON asks that shapes be cut.
func onSeam(p orb.Point) bool { return math.Abs(math.Abs(p[0])-180) < 1e-6 }

// mendSeam joins again the parts of a shape in degrees that were cut at the 180th meridian.
func (s *shape) mendSeam(budget *budget) error {
	var lines []orb.LineString
	for _, line := range s.lines {
		if n := len(lines) - 1; n >= 0 && len(line) > 0 && len(lines[n]) > 0 {
			if end := lines[n][len(lines[n])-1]; onSeam(end) && onSeam(line[0]) && end[0]*line[0][0] < 0 && math.Abs(end[1]-line[0][1]) < 1e-6 {
				lines[n] = append(lines[n], line[1:]...)
				continue
			}
		}
		lines = append(lines, line)
	}
	s.lines = lines

	var east, west, rest orb.MultiPolygon
	for _, polygon := range s.polygons {
		switch b := polygon.Bound(); {
		case b.Max[0]-b.Min[0] > 180:
			rest = append(rest, polygon)
		case b.Max[0] > 0 && onSeam(b.Max):
			east = append(east, polygon)
		case b.Min[0] < 0 && onSeam(b.Min):
			west = append(west, polygon)
		default:
			rest = append(rest, polygon)
		}
	}
	if len(east) == 0 || len(west) == 0 {
		return nil
	}
	cut := shape{polygons: slices.Concat(east, west)}
	for p := range cut.all() {
		p[0] = math.Mod(p[0]+360, 360)
		if onSeam(*p) {
			p[0] = 180
		}
	}
	whole, err := budget.dissolve(cut.polygons)
	s.polygons = slices.Concat(rest, whole)
	return err
}

// densify adds points along the long sides of a shape's polygons, which are straight in degrees and
// so bent on the map. It stops once it has added more than most, and returns how many it did.
func (s *shape) densify(most int) (added int) {
	const longest = 1
	for _, polygon := range s.polygons {
		for r, ring := range polygon {
			var fine orb.Ring
			for i, from := range ring {
				to := ring[(i+1)%len(ring)]
				to[0] = from[0] + eastward(ring, i)
				steps := math.Ceil(max(math.Abs(to[0]-from[0]), math.Abs(to[1]-from[1])) / longest)
				if steps > 1 && fine == nil {
					fine = slices.Clone(ring[:i:i])
				}
				if fine == nil && steps <= 1 {
					continue
				}
				fine = append(fine, from)
				for step := 1.0; step < steps && added <= most; step++ {
					fine, added = append(fine, geo.Between(from, to, step/steps)), added+1
				}
			}
			if fine != nil {
				polygon[r] = fine
			}
		}
	}
	return added
}

// eastward is how many degrees east a ring's side i goes. It takes the short way round, so a ring need
// not be cut at the 180th meridian. But the side of a box from -180 to 180 goes all the way.
func eastward(ring orb.Ring, i int) float64 {
	if n := len(ring) - 1; n > 0 && ring[0] == ring[n] {
		if i == n {
			return 0
		}
		ring = ring[:n]
	}
	at := func(step int) orb.Point { return ring[(i+step+len(ring))%len(ring)] }
	if onSeam(at(-1)) && onSeam(at(0)) && onSeam(at(1)) && onSeam(at(2)) {
		return at(1)[0] - at(0)[0]
	}
	return math.Remainder(at(1)[0]-at(0)[0], 360)
}
