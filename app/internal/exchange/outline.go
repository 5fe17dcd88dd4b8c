package exchange

import (
	"errors"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"pathcrawl/geo"
)

// An effort is the work that an import's outlines have cost so far. Checking a tangled
// outline costs the square of its length, so without a bound a small file could take days.
type effort struct{ pairs int }

// repair is geo.Repair, if that can be done in a fair time.
func (e *effort) repair(polygons []orb.Polygon) (*geo.Area, error) {
	var sorted []orb.Polygon
	for _, polygon := range polygons {
		sorted = append(sorted, separate(polygon)...)
	}
	for _, polygon := range sorted {
		if err := e.spend(polygon); err != nil {
			return nil, err
		}
	}
	return geo.Repair(sorted...)
}

func (e *effort) dissolve(polygons []orb.Polygon) (orb.MultiPolygon, error) {
	area, err := e.repair(polygons)
	if err != nil || area == nil {
		return nil, err
	}
	return area.Dissolve()
}

// spend counts the pairs of a ring's sides that lie near enough to be tested against each other.
func (e *effort) spend(polygon orb.Polygon) error {
	const mostPairs = 6 * MostPoints
	for _, ring := range polygon {
		if len(ring) < 32 {
			continue
		}
		line := geo.NewLine(ring...)
		for i := range ring[1:] {
			for range line.Segments(ring[i].Bound().Extend(ring[i+1])) {
				e.pairs++
			}
			if e.pairs > mostPairs {
				return errors.New("its outline is too tangled to be mended, as one is whose points are out of order")
			}
		}
	}
	return nil
}

// separate puts the largest ring first, and makes a polygon of any other that lies outside it.
// Some converters list islands as if they were holes.
func separate(polygon orb.Polygon) []orb.Polygon {
	polygon = slices.DeleteFunc(slices.Clone(polygon), func(ring orb.Ring) bool { return len(ring) < 3 })
	if len(polygon) < 2 {
		return []orb.Polygon{polygon}
	}
	largest, most := 0, 0.0
	for i, ring := range polygon {
		if size := math.Abs(planar.Area(ring.Bound())); size > most {
			largest, most = i, size
		}
	}
	polygon[0], polygon[largest] = polygon[largest], polygon[0]
	all, body := []orb.Polygon{polygon[:1:1]}, geo.NewArea(polygon[:1])
	for _, ring := range polygon[1:] {
		if body != nil && slices.ContainsFunc(ring, body.Contains) {
			all[0] = append(all[0], ring)
		} else if last := all[len(all)-1]; len(all) > 1 && planar.RingContains(last[0], ring[0]) {
			all[len(all)-1] = append(last, ring)
		} else {
			all = append(all, orb.Polygon{ring})
		}
	}
	return all
}
