package geo

import (
	"github.com/paulmach/orb"
)

// WithoutSlivers is the area less the parts, holes and spikes of no width that area algebra leaves where two outlines
// run together. It is nil if nothing else is left, or if the area was.
func (a *Area) WithoutSlivers() (*Area, error) {
	if a == nil {
		return nil, nil
	}
	var polygons orb.MultiPolygon
	for _, rings := range a.polygons {
		var polygon orb.Polygon
		for i, ring := range rings {
			kept := withoutSpikes(ring.points)
			if part := NewArea(orb.Polygon{kept}); part != nil && part.Size() > hairWidth*ring.Length() {
				polygon = append(polygon, kept)
			} else if i == 0 {
				break
			}
		}
		polygons = append(polygons, polygon)
	}
	return Repair(polygons...)
}

// hairWidth is the width under which ground is only the noise of arithmetic.
const hairWidth = 10 * Epsilon

// withoutSpikes drops each point of a closed line at which it turns back along itself. The ring is returned open.
func withoutSpikes(points []orb.Point) orb.Ring {
	isTip := func(before, p, after orb.Point) bool {
		_, back := Segment{A: before, B: p}.nearest(after)
		_, past := Segment{A: p, B: after}.nearest(before)
		return min(back, past) < hairWidth
	}
	var ring orb.Ring
	for _, p := range points[:len(points)-1] {
		for len(ring) > 1 && isTip(ring[len(ring)-2], ring[len(ring)-1], p) {
			ring = ring[:len(ring)-1]
		}
		ring = append(ring, p)
	}
	for len(ring) > 2 {
		switch last := len(ring) - 1; {
		case isTip(ring[last-1], ring[last], ring[0]):
			ring = ring[:last]
		case isTip(ring[last], ring[0], ring[1]):
			ring = ring[1:]
		default:
			return ring
		}
	}
	return nil
}
