package geojson

import (
	"errors"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/limits"
	"pathcrawl/geo"
)

// A budget counts the work that an import's outlines have cost so far. Checking a tangled
// outline costs the square of its length, so without a bound a small file could take days.
type budget struct {
	// pairs counts the sides that lie near enough to be tested against each other, and crossings those that cross.
	pairs, crossings int
	// touching is the holes that touch another ring, times the points of their polygons.
	touching int
}

const maxPairs, maxCrossings = 6 * limits.MaxPoints, 50_000

// repair is geo.Repair, but fails if the budget would be overspent.
func (spent *budget) repair(polygons []orb.Polygon) (*geo.Area, error) {
	const fewHoles = 20
	var sound orb.MultiPolygon
	for _, written := range polygons {
		if err := spent.spend(written); err != nil {
			return nil, err
		}
		for _, polygon := range splitOffIslands(written) {
			repair := repairWhole
			if len(polygon) > fewHoles {
				repair = spent.repairManyHoles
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

func (spent *budget) dissolve(polygons []orb.Polygon) (orb.MultiPolygon, error) {
	area, err := spent.repair(polygons)
	if area == nil {
		return nil, err
	}
	return area.Dissolve()
}

// spend counts what the rings of a polygon will cost to check and mend.
func (spent *budget) spend(polygon orb.Polygon) error {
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
				spent.pairs++
				if side(a, b, s.A) > 0 && side(a, b, s.B) < 0 && side(s.A, s.B, a) < 0 && side(s.A, s.B, b) > 0 {
					spent.crossings++
				}
			}
			if spent.pairs > maxPairs || spent.crossings > maxCrossings {
				return errors.New("its outline is too tangled to be mended, as one is whose points are out of order")
			}
		}
	}
	return nil
}

// side is above zero if p is left of the line from a to b.
func side(a, b, p orb.Point) float64 { return (b[0]-a[0])*(p[1]-a[1]) - (b[1]-a[1])*(p[0]-a[0]) }
