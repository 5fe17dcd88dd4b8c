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

// corners are the west, south, east and north of a box.
type corners [4]float64

// A pointError holds the text that should have been a point or a box, and the rule that it breaks.
type pointError struct {
	text []byte
	rule string
}

func (e pointError) Error() string {
	return fmt.Sprintf("%s, not %.40s", e.rule, bytes.Join(bytes.Fields(e.text), nil))
}

func (p *point) UnmarshalJSON(data []byte) error {
	return readCoordinates(p[:], data, "a point must be two numbers")
}

func (c *corners) UnmarshalJSON(data []byte) error {
	return readCoordinates(c[:], data, "a box must be four numbers")
}

func readCoordinates(into []float64, data []byte, rule string) (err error) {
	// A brush stroke, or the middle of a hex, may lie somewhat beyond the farthest frame.
	const farthest = 10 * atlas.MaxCoordinate
	rest := bytes.TrimSuffix(bytes.TrimPrefix(data, []byte("[")), []byte("]"))
	for i := range into {
		text, after, more := bytes.Cut(rest, []byte(","))
		into[i], err = strconv.ParseFloat(string(bytes.TrimSpace(text)), 64)
		if math.Abs(into[i]) > farthest {
			return pointError{bytes.Clone(data), fmt.Sprintf("%s within %.0f of the map's zero", rule, atlas.MaxCoordinate)}
		}
		rest = after
		if err != nil || more != (i < len(into)-1) {
			return pointError{bytes.Clone(data), rule}
		}
	}
	return nil
}

func (p point) inRange() bool { return max(math.Abs(p[0]), math.Abs(p[1])) <= atlas.MaxCoordinate }

func cornersOf(b orb.Bound) corners { return corners{b.Min[0], b.Min[1], b.Max[0], b.Max[1]} }

func boundOf(c corners) orb.Bound {
	return orb.Bound{Min: orb.Point(c[:2]), Max: orb.Point(c[2:])}
}

func convertPoints[To, From point | orb.Point](points []From) []To {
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
	return convertPoints[point](line.Points())
}

func lineOf(points []point) *geo.Line {
	if len(points) == 0 {
		return nil
	}
	return geo.NewLine(convertPoints[orb.Point](points)...)
}

func polygonsOf(area *geo.Area) [][][]point {
	var polygons [][][]point
	for _, polygon := range area.Polygons() {
		var rings [][]point
		for _, ring := range polygon {
			rings = append(rings, convertPoints[point](ring))
		}
		polygons = append(polygons, rings)
	}
	return polygons
}

func areaOf(polygons [][][]point) *geo.Area {
	all := make(orb.MultiPolygon, len(polygons))
	for i, rings := range polygons {
		for _, ring := range rings {
			all[i] = append(all[i], convertPoints[orb.Point](ring))
		}
	}
	return geo.NewArea(all...)
}
