package roof

import (
	"math"
	"slices"
	"testing"

	"pathcrawl/render/internal/plane"
)

func TestAnEllHasARidgeAlongEachWingAndAValleyBetween(t *testing.T) {
	ell := []plane.Point{{}, {X: 100}, {X: 100, Y: 20}, {X: 20, Y: 20}, {X: 20, Y: 100}, {Y: 100}, {}}
	inside := func(p plane.Point) bool { return min(p.X, p.Y) > 0 && min(p.X, p.Y) < 20 && max(p.X, p.Y) < 100 }
	for range 2 {
		slices.Reverse(ell)
		r := New([][]plane.Point{ell}, inside, true)
		for _, p := range []plane.Point{{X: 60, Y: 10}, {X: 10, Y: 60}, {X: 15, Y: 15}, {X: 5, Y: 5}, {X: 95, Y: 5}} {
			if crease := r.At(p).Crease; crease > 1e-9 {
				t.Errorf("%v is %v from a crease", p, crease)
			}
		}
		for p, down := range map[plane.Point]plane.Point{{X: 60, Y: 4}: {Y: -1}, {X: 18, Y: 13}: {Y: 1}, {X: 13, Y: 18}: {X: 1}, {X: 98, Y: 10}: {X: 1}} {
			if s := r.At(p); s.Down != down || s.Crease < 2 {
				t.Errorf("at %v the slope is %+v, and should fall toward %v", p, s, down)
			}
		}
	}
}

func TestAGableCarriesTheRidgeOutToTheShortSides(t *testing.T) {
	box := plane.Box{Max: plane.XY(20, 60)}
	chains := [][]plane.Point{append(box.Corners(), box.Min)}
	if hipped, gabled := New(chains, box.Contains, false).At(plane.XY(8, 1)), New(chains, box.Contains, true).At(plane.XY(8, 1)); hipped.Down != plane.XY(0, -1) || gabled.Down != plane.XY(-1, 0) {
		t.Errorf("near the end a hip falls toward %v, and a gable toward %v", hipped.Down, gabled.Down)
	}
}

func TestOnlyARoundFootprintHasACone(t *testing.T) {
	for squash, want := range map[float64]bool{1: true, 0.6: false} {
		var ring []plane.Point
		for i := range 17 {
			p := plane.Polar(30, 2*math.Pi*float64(i%16)/16)
			ring = append(ring, plane.XY(p.X, squash*p.Y))
		}
		if r := New([][]plane.Point{ring}, func(plane.Point) bool { return true }, false); r.Radius > 0 != want {
			t.Errorf("squashed to %v, it has a radius of %v", squash, r.Radius)
		}
	}
}
