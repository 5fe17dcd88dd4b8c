package exchange

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

// A shape is the parts of one GeoJSON geometry, however they were nested.
type shape struct {
	points   []orb.Point
	lines    []orb.LineString
	polygons []orb.Polygon
}

func (s shape) empty() bool { return len(s.points)+len(s.lines)+len(s.polygons) == 0 }

// all yields every point of every part, to be read or moved.
func (s shape) all() iter.Seq[*orb.Point] {
	runs := [][]orb.Point{s.points}
	for _, line := range s.lines {
		runs = append(runs, line)
	}
	for _, ring := range slices.Concat(s.polygons...) {
		runs = append(runs, ring)
	}
	return func(yield func(*orb.Point) bool) {
		for _, run := range runs {
			for i := range run {
				if !yield(&run[i]) {
					return
				}
			}
		}
	}
}

func isGeometryType(word string) bool {
	switch word {
	case "point", "multipoint", "linestring", "multilinestring", "polygon", "multipolygon", "geometrycollection":
		return true
	default:
		return false
	}
}

// add reads a geometry that lies depth collections deep.
func (s *shape) add(geometry value, depth int) error {
	const deepest = 16
	if geometry.blank() {
		return nil
	}
	members, ok := geometry.object()
	kind := members.get("type").word()
	switch {
	case !ok:
		return fmt.Errorf("its geometry is %s: make it an object with a type and coordinates", geometry)
	case !isGeometryType(kind):
		return fmt.Errorf("its geometry's type is %s: use Point, LineString, Polygon or their Multi forms", members.get("type"))
	case members.has("secret") && depth > 0:
		return errors.New(`"secret" is set on one part of its geometry: make that part a feature of its own`)
	case depth > deepest:
		return errors.New("its geometry collections are nested too deeply: make each geometry a feature of its own")
	case kind != "geometrycollection":
		if err := s.addCoordinates(kind, members.get("coordinates")); err != nil {
			return fmt.Errorf("in the coordinates of its %s, %w", members.get("type"), err)
		}
		return nil
	}
	parts, ok := members.get("geometries").list()
	if !ok {
		return errors.New(`its GeometryCollection has no list of "geometries": export it again`)
	}
	for _, part := range parts {
		if err := s.add(part, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (s *shape) addCoordinates(kind string, coordinates value) error {
	parts, ok := coordinates.list()
	switch {
	case !ok:
		return notAList(coordinates)
	case len(parts) == 0:
		return nil
	case kind == "point" || kind == "linestring" || kind == "polygon":
		parts = []value{coordinates}
	}
	var err error
	switch kind {
	case "point", "multipoint":
		s.points, err = appendEach(s.points, parts, readPoint)
	case "linestring", "multilinestring":
		s.lines, err = appendEach(s.lines, parts, readRun[orb.LineString])
	default:
		s.polygons, err = appendEach(s.polygons, parts, readPolygon)
	}
	return err
}

func appendEach[T orb.Geometry](all []T, items []value, read func(value) (T, error)) ([]T, error) {
	for _, item := range items {
		part, err := read(item)
		if err != nil {
			return nil, err
		}
		all = append(all, part)
	}
	return all, nil
}

func notAList(v value) error {
	return fmt.Errorf("a list is expected where %s is: check the square brackets, and the geometry's type", v)
}

func readPolygon(v value) (orb.Polygon, error) {
	rings, ok := v.list()
	if !ok {
		return nil, notAList(v)
	}
	return appendEach(nil, rings, readRun[orb.Ring])
}

func readRun[T ~[]orb.Point](v value) (T, error) {
	points, ok := v.list()
	if !ok {
		return nil, notAList(v)
	}
	return appendEach(nil, points, readPoint)
}

// readPoint keeps x and y, and drops a height.
func readPoint(v value) (orb.Point, error) {
	var p orb.Point
	numbers, ok := v.list()
	if !ok || len(numbers) < 2 || len(numbers) > 4 {
		return p, fmt.Errorf("%s is not a position: write it as [x, y], and check the geometry's type", v)
	}
	for i := range p {
		if p[i], ok = numbers[i].number(); !ok {
			return p, fmt.Errorf("%s in %s is not a usable number: write it like 12.5", numbers[i], v)
		}
		if math.Abs(p[i]) > atlas.MaxCoordinate {
			return p, fmt.Errorf("%s is too far out, for a map ends %.0f units from its zero: "+
				"correct the number, or export the data in degrees (WGS 84)", v, atlas.MaxCoordinate)
		}
	}
	return p, nil
}
