package exchange

import (
	"errors"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// An effort is the work that an import's outlines have cost so far. Checking a tangled
// outline costs the square of its length, so without a bound a small file could take days.
type effort struct {
	// pairs counts the sides that lie near enough to be tested against each other, and crossings those that cross.
	pairs, crossings int
	// touching is the holes that touch another ring, times the points of their polygons.
	touching int
}

const mostPairs, mostCrossings = 6 * MostPoints, 50_000

// repair is geo.Repair, if that can be done in a fair time.
func (e *effort) repair(polygons []orb.Polygon) (*geo.Area, error) {
	const fewHoles = 20
	var sound orb.MultiPolygon
	for _, written := range polygons {
		if err := e.spend(written); err != nil {
			return nil, err
		}
		for _, polygon := range separate(written) {
			repair := repairWhole
			if len(polygon) > fewHoles {
				repair = e.repairRiddled
			}
			parts, err := repair(polygon)
			if err != nil {
				return nil, err
			}
			sound = append(sound, parts...)
		}
	}
	return geo.NewArea(sound...), nil
}

func repairWhole(polygon orb.Polygon) (orb.MultiPolygon, error) {
	area, err := geo.Repair(polygon)
	if area == nil {
		return nil, err
	}
	return area.Polygons(), nil
}

func (e *effort) dissolve(polygons []orb.Polygon) (orb.MultiPolygon, error) {
	area, err := e.repair(polygons)
	if area == nil {
		return nil, err
	}
	return area.Dissolve()
}

// spend counts what the rings of a polygon will cost to check and mend.
func (e *effort) spend(polygon orb.Polygon) error {
	const cheap = 8
	for _, ring := range polygon {
		if len(ring) < cheap {
			continue
		}
		line := geo.NewLine(ring...)
		for i, b := range ring[1:] {
			a := ring[i]
			for s := range line.Segments(a.Bound().Extend(b)) {
				// Each crossing is met from both its sides, and counts for one of them.
				if e.pairs++; side(a, b, s.A) > 0 && side(a, b, s.B) < 0 && side(s.A, s.B, a) < 0 && side(s.A, s.B, b) > 0 {
					e.crossings++
				}
			}
			if e.pairs > mostPairs || e.crossings > mostCrossings {
				return errors.New("its outline is too tangled to be mended, as one is whose points are out of order")
			}
		}
	}
	return nil
}

// side is above zero if p is left of the line from a to b.
func side(a, b, p orb.Point) float64 { return (b[0]-a[0])*(p[1]-a[1]) - (b[1]-a[1])*(p[0]-a[0]) }
