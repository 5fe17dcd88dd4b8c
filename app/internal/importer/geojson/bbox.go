package geojson

import (
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/jsonscan"
	"pathcrawl/geo/atlas"
)

func (l *layer) readBBox(v jsonscan.Value, farthestEast float64) error {
	items, isList := v.List()
	if v.Blank() || isList && len(items) == 0 {
		return nil
	}
	unusable := fmt.Errorf("its bbox is %s: write it as [west, south, east, north], or take it out", v)
	if len(items) == 6 {
		items = slices.Concat(items[:2], items[3:5])
	}
	if len(items) != 4 {
		return unusable
	}
	var b orb.Bound
	for i, edge := range []*float64{&b.Min[0], &b.Min[1], &b.Max[0], &b.Max[1]} {
		var ok bool
		if *edge, ok = coordinate(items[i], l.degrees); !ok || max(*edge, -*edge) > atlas.MaxCoordinate {
			return unusable
		}
	}
	if l.degrees {
		for _, corner := range []orb.Point{b.Min, b.Max} {
			if !isDegrees(corner, farthestEast) {
				return fmt.Errorf("in its bbox, %w", notDegrees(corner))
			}
		}
		if b.Max[0] < b.Min[0] {
			b.Max[0] += 360
		}
	}
	if b.Max[0] < b.Min[0] || b.Max[1] < b.Min[1] {
		return unusable
	}
	// The box that a GIS program writes round a lone point is no frame.
	if b.Max[0] > b.Min[0] && b.Max[1] > b.Min[1] {
		l.bbox = &b
	}
	return nil
}

// bboxIsInverted reports whether a layer's bbox goes the long way round the Earth, as one
// does that was made from the least and greatest longitudes of a map across the 180th meridian.
func (l *layer) bboxIsInverted() bool {
	if !l.degrees || l.bbox == nil || l.bbox.Max[0]-l.bbox.Min[0] <= 180 {
		return false
	}
	places := l.publicPlaces()
	if len(places) == 0 {
		return false
	}
	west, east := narrowest(places)
	return east > 180 && east-west < 180
}
