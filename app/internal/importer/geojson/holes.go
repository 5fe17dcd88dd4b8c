package geojson

import (
	"errors"
	"slices"

	"github.com/paulmach/orb"
	"github.com/tidwall/rtree"

	"pathcrawl/geo"
)

// splitOffIslands puts the largest ring first, and makes a polygon of any other that lies outside it.
// Some converters list islands as if they were holes.
func splitOffIslands(polygon orb.Polygon) []orb.Polygon {
	polygon = slices.DeleteFunc(slices.Clone(polygon), func(ring orb.Ring) bool { return len(ring) < 3 })
	if len(polygon) < 2 {
		return []orb.Polygon{polygon}
	}
	largest, most := 0, 0.0
	for i, ring := range polygon {
		if b := ring.Bound(); (b.Max[0]-b.Min[0])*(b.Max[1]-b.Min[1]) > most {
			largest, most = i, (b.Max[0]-b.Min[0])*(b.Max[1]-b.Min[1])
		}
	}
	polygon[0], polygon[largest] = polygon[largest], polygon[0]
	all, body := []orb.Polygon{polygon[:1:1]}, geo.NewArea(polygon[:1])
	var island *geo.Area
	for _, ring := range polygon[1:] {
		switch {
		case body != nil && slices.ContainsFunc(ring, body.Contains):
			all[0] = append(all[0], ring)
		case island != nil && island.Contains(ring[0]):
			all[len(all)-1] = append(all[len(all)-1], ring)
		default:
			all, island = append(all, orb.Polygon{ring}), geo.NewArea(orb.Polygon{ring})
		}
	}
	return all
}

// repairManyHoles is geo.Repair for a polygon with many holes, where that costs the holes times the
// points. The holes that touch nothing are set aside, and are put back once the rest is sound.
func (spent *budget) repairManyHoles(polygon orb.Polygon) (orb.MultiPolygon, error) {
	const maxWork = 10_000_000
	aside, rest := spent.looseHoles(polygon)
	points := 0
	for _, ring := range rest {
		points += len(ring)
	}
	spent.touching += points * (len(rest) - 1)
	if spent.touching > maxWork || spent.pairs > maxPairs {
		return nil, errors.New("too many of its holes cross or touch each other, or its outline, for it to be mended")
	}
	sound, err := geo.Repair(rest)
	if err != nil || sound == nil {
		return nil, err
	}
	polygons, parts := sound.Polygons(), sound.Parts()
	if sound.Equal(geo.NewArea(rest)) {
		return orb.MultiPolygon{polygon}, nil
	}
	for _, hole := range aside {
		if i := slices.IndexFunc(parts, func(part *geo.Area) bool { return part.Contains(hole[0]) }); i >= 0 {
			polygons[i] = append(polygons[i], hole)
		}
	}
	return polygons, nil
}

// looseHoles separates the valid holes that touch no other ring from the rest of a polygon.
func (spent *budget) looseHoles(polygon orb.Polygon) (loose []orb.Ring, rest orb.Polygon) {
	outline := geo.NewLine(append(slices.Clip(polygon[0]), polygon[0][0])...)
	holes := make([]*geo.Area, len(polygon))
	var index rtree.RTreeG[*geo.Area]
	for i := 1; i < len(polygon); i++ {
		holes[i] = geo.NewArea(polygon[i : i+1])
		if holes[i] != nil {
			index.Insert(holes[i].Bound().Min, holes[i].Bound().Max, holes[i])
		}
	}
	rest = orb.Polygon{polygon[0]}
	for i, hole := range holes {
		if hole == nil || spent.pairs > maxPairs {
			continue
		}
		sound, _ := geo.Repair(polygon[i : i+1]) // if it fails now, it fails again with the rest
		alone := hole.Equal(sound) && len(hole.Rings()[0].Crossings(outline)) == 0
		index.Search(hole.Bound().Min, hole.Bound().Max, func(_, _ [2]float64, other *geo.Area) bool {
			spent.pairs += len(polygon[i])
			alone = alone && (other == hole || !hole.Touches(other))
			return alone
		})
		if alone {
			loose = append(loose, polygon[i])
		} else {
			rest = append(rest, polygon[i])
		}
	}
	return loose, rest
}
