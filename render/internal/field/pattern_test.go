package field_test

import (
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/plane"
)

func anchorAt(z plane.Zoom) field.Anchor { return field.Anchor{Zoom: z, Hex: 6, Random: 7} }

func TestASeedThatShowsOnceShowsInEveryCloserView(t *testing.T) {
	t.Parallel()
	ground := orb.Bound{Min: orb.Point{-40, 10}, Max: orb.Point{60, 90}}
	var before []orb.Point
	for turn, scale := range []float64{3, 4.4, 9, 20} {
		z := plane.Zoom{Origin: orb.Point{scale, 100}, Scale: scale, Turn: turn}
		var places []orb.Point
		for seed := range anchorAt(z).Seeds(1, z.ToBox(ground), 30) {
			places = append(places, z.FromPixel(seed.At))
		}
		for _, old := range before {
			if !slices.ContainsFunc(places, func(p orb.Point) bool { return math.Hypot(p[0]-old[0], p[1]-old[1]) < 1e-6 }) {
				t.Errorf("at scale %v the seed at %v has gone", scale, old)
			}
		}
		// The levels make a series of 1 + 1/4 + 1/16..., so each square of 30 pixels has about 4/3 seeds.
		if want := 100 * 80 * scale * scale / (30 * 30) * 4 / 3; math.Abs(float64(len(places))-want) > 0.2*want {
			t.Errorf("at scale %v there are %d seeds, want about %.0f", scale, len(places), want)
		}
		before = places
	}
}

func TestAPatternIsBlankInAViewTooWideForIt(t *testing.T) {
	t.Parallel()
	for scale, blank := range map[float64]bool{1: true, 4: false} {
		if pattern := anchorAt(plane.Zoom{Scale: scale}).Below(1, 2, 20); pattern.Blank() != blank {
			t.Errorf("with its greatest octave %v pixels across and its least 20, blank is %v", 12*scale, !blank)
		}
	}
}
