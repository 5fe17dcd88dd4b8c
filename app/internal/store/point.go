package store

import (
	"bytes"
	"fmt"
	"math"
	"strconv"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A point is east and north. It has a reader of its own because encoding/json
// would silently pad or trim a list of another length.
type point orb.Point

// A pointError holds the text that should have been a point.
type pointError struct{ text []byte }

func (e pointError) Error() string {
	return fmt.Sprintf("a point must be two numbers, not %.40s", e.text)
}

func (p *point) UnmarshalJSON(data []byte) error {
	east, north, _ := bytes.Cut(bytes.TrimSuffix(bytes.TrimPrefix(data, []byte("[")), []byte("]")), []byte(","))
	for i, text := range [2][]byte{east, north} {
		var err error
		if p[i], err = strconv.ParseFloat(string(bytes.TrimSpace(text)), 64); err != nil {
			return pointError{bytes.Clone(data)}
		}
	}
	return nil
}

func (p point) onAMap() bool { return max(math.Abs(p[0]), math.Abs(p[1])) <= atlas.MaxCoordinate }

func cornersOf(b orb.Bound) [4]float64 { return [4]float64{b.Min[0], b.Min[1], b.Max[0], b.Max[1]} }

func boundOf(corners [4]float64) orb.Bound {
	return orb.Bound{Min: orb.Point(corners[:2]), Max: orb.Point(corners[2:])}
}

func convert[To, From point | orb.Point](points []From) []To {
	out := make([]To, len(points))
	for i, p := range points {
		out[i] = To(p)
	}
	return out
}

func pointsOf(line *geo.Line) []point {
	if line == nil {
		return nil
	}
	return convert[point](line.Points())
}

func lineOf(points []point) *geo.Line {
	if len(points) == 0 {
		return nil
	}
	return geo.NewLine(convert[orb.Point](points)...)
}

func polygonsOf(area *geo.Area) [][][]point {
	var polygons [][][]point
	for _, polygon := range area.Polygons() {
		var rings [][]point
		for _, ring := range polygon {
			rings = append(rings, convert[point](ring))
		}
		polygons = append(polygons, rings)
	}
	return polygons
}

func areaOf(polygons [][][]point) *geo.Area {
	all := make(orb.MultiPolygon, len(polygons))
	for i, rings := range polygons {
		for _, ring := range rings {
			all[i] = append(all[i], convert[orb.Point](ring))
		}
	}
	return geo.NewArea(all...)
}
