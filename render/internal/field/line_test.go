package field

import (
	"math"
	"slices"
	"testing"

	"pathcrawl/render/internal/plane"
)

func TestALineWithBendsAndBreaksGivesEachNodeItsLeastDistance(t *testing.T) {
	const reach, radius = 40, 1.5
	for seed := range 30 {
		random, at, heading := plane.Random(seed), plane.XY(100, 100), float64(seed)*math.Pi/2
		var pieces []plane.Piece
		for range 40 {
			next := at.Add(plane.Polar(float64(3*random.Pick(5)), heading))
			if random.Pick(10) > 0 {
				pieces = append(pieces, plane.Piece{A: at, B: next})
			}
			at, heading = next, heading+random.Between(-0.1, 0.1)*float64(seed)
		}
		f := Over(plane.Box{Max: plane.XY(200, 200)}, 3).Constant(reach)
		f.AddLine(slices.Values(pieces), radius)
		f.Map(func(p plane.Point, got float64) float64 {
			want := float64(reach)
			for _, piece := range pieces {
				d := piece.B.Sub(piece.A)
				share := min(max(p.Sub(piece.A).Dot(d)/max(d.Dot(d), 1e-9), 0), 1)
				want = min(want, p.Sub(piece.A.Lerp(piece.B, share)).Len()-radius)
			}
			if math.Abs(got-want) > 1e-3 {
				t.Fatalf("line %d is %v from %v, not %v", seed, want, p, got)
			}
			return got
		})
	}
}
