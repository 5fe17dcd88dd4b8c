package contour_test

import (
	"math"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"pathcrawl/geo/contour"
)

func TestARingOfHighGroundIsTracedAsOnePolygonWithAHole(t *testing.T) {
	l := contour.NewLattice(orb.Bound{Min: orb.Point{-6, -6}, Max: orb.Point{6, 6}}, 0.1)
	heights := make([]float32, l.Cols*l.Rows)
	for i := range heights {
		// It is above zero from 2 to 5 units out.
		heights[i] = float32(1.5 - math.Abs(planar.Distance(l.Point(i), orb.Point{})-3.5))
	}
	polygons := contour.Nest(l.Trace(heights), 1)
	if len(polygons) != 1 || len(polygons[0]) != 2 {
		t.Fatalf("got %v", polygons)
	}
	if got, want := planar.Area(polygons[0]), math.Pi*(5*5-2*2); math.Abs(got-want) > 0.1 {
		t.Errorf("its area is %v, want %v", got, want)
	}
}
