package geo_test

import (
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

func TestAStrokeLeavesAnOutlineRunningTheWayThatItDid(t *testing.T) {
	box := func(west, east float64) orb.Ring {
		return orb.Bound{Min: orb.Point{west, 0}, Max: orb.Point{east, 10}}.ToRing()
	}
	for _, winding := range []orb.Orientation{orb.CW, orb.CCW} {
		ring := box(0, 10)
		if ring.Orientation() != winding {
			ring.Reverse()
		}
		area, stroke := geo.NewArea(orb.Polygon{ring}), geo.NewArea(orb.Polygon{box(8, 12)})
		for _, change := range []func(*geo.Area) (*geo.Area, error){area.Union, area.Difference} {
			if next, err := change(stroke); err != nil || next.Polygons()[0][0].Orientation() != winding {
				t.Errorf("winding %d was turned: %v", winding, err)
			}
		}
	}
}
