package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

// A shape is the parts of one GeoJSON geometry, however they were nested.
type shape struct {
	points   []orb.Point
	lines    []orb.LineString
	polygons []orb.Polygon
	// degrees is set if its numbers are longitudes and latitudes.
	degrees bool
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
	case kind != "geometrycollection" && !slices.ContainsFunc(members, func(m member) bool { return m.key == "coordinates" }):
		return fmt.Errorf(`its %s has no "coordinates": check their spelling`, members.get("type"))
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
	switch {
	case coordinates != nil && !coordinates.opensWith('['):
		return notAList(coordinates)
	case len(bytes.Trim(coordinates, "[] \t\r\n")) == 0:
		return nil
	}
	parts := coordinates.parts()
	if !strings.HasPrefix(kind, "multi") {
		parts = slices.Values([]value{coordinates})
	}
	var err error
	switch kind {
	case "point", "multipoint":
		s.points, err = appendEach(s.points, parts, s.readPoint)
	case "linestring", "multilinestring":
		s.lines, err = appendEach(s.lines, parts, s.readLine)
	default:
		s.polygons, err = appendEach(s.polygons, parts, s.readPolygon)
	}
	return err
}

func appendEach[T orb.Geometry](all []T, items iter.Seq[value], read func(value) (T, error)) ([]T, error) {
	for item := range items {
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

func (s *shape) readPolygon(v value) (orb.Polygon, error) {
	if !v.opensWith('[') {
		return nil, notAList(v)
	}
	return appendEach(nil, v.parts(), func(v value) (orb.Ring, error) {
		line, err := s.readLine(v)
		return orb.Ring(line), err
	})
}

func (s *shape) readLine(v value) (orb.LineString, error) {
	if !v.opensWith('[') {
		return nil, notAList(v)
	}
	return appendEach(nil, v.parts(), s.readPoint)
}

// splitDecimals matches a position such as [-6,26, 53,35] or [-6,26,53,35], whose decimal commas make four numbers of two.
var splitDecimals = regexp.MustCompile(`^\[\s*-?\d+,(\d+,\s+-?\d+,\d+|\d\d+,-?\d+,\d\d+)\s*]$`)

// readPoint keeps x and y, and drops a height.
func (s *shape) readPoint(v value) (p orb.Point, err error) {
	n := v.length()
	switch {
	case n < 2 || n > 4:
		return p, fmt.Errorf("%s is not a position: write it as [x, y], and check the geometry's type", v)
	case n == 4 && splitDecimals.Match(v):
		return p, fmt.Errorf("%s may be two numbers with decimal commas: write each like 12.5, or if they are four, take out the last", v)
	}
	i, ok := 0, false
	for number := range v.parts() {
		if p[i], ok = number.coordinate(s.degrees); !ok {
			return p, fmt.Errorf("%s in %s is not a usable number: write it like 12.5 or 1500", number, v)
		}
		if math.Abs(p[i]) > atlas.MaxCoordinate {
			return p, fmt.Errorf("%s is too far out, for a map ends %.0f units from its zero: "+
				"correct the number, or export the data in degrees (WGS 84)", v, atlas.MaxCoordinate)
		}
		if i++; i == len(p) {
			break
		}
	}
	return p, nil
}

func (v value) coordinate(degrees bool) (float64, bool) {
	if degrees {
		return v.decimal()
	}
	return v.number()
}
