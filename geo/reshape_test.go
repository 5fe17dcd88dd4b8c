package geo

import (
	"math"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"
)

func TestPullingMovesOnlyItsSpan(t *testing.T) {
	pulled := NewLine(orb.Point{0, 0}, orb.Point{4, 0}, orb.Point{10, 0}).Pull(5, Span{3, 8}, orb.Point{5, 2})
	if want := NewLine(orb.Point{0, 0}, orb.Point{3, 0}, orb.Point{4, 1}, orb.Point{5, 2}, orb.Point{8, 0}, orb.Point{10, 0}); !pulled.Equal(want) {
		t.Errorf("got %v", pulled.Points())
	}
}

func TestAStrokeThatHoldsAtOneEndReplacesWhatLiesAhead(t *testing.T) {
	line := NewLine(orb.Point{0, 0}, orb.Point{20, 0})
	for name, c := range map[string]struct{ stroke, want orb.LineString }{
		"onward":     {orb.LineString{{10, 0}, {18, 8}}, orb.LineString{{0, 0}, {10, 0}, {18, 8}}},
		"backward":   {orb.LineString{{10, 0}, {2, 8}}, orb.LineString{{2, 8}, {10, 0}, {20, 0}}},
		"toward it":  {orb.LineString{{18, 8}, {10, 0}}, orb.LineString{{0, 0}, {10, 0}, {18, 8}}},
		"at its end": {orb.LineString{{20, 0}, {12, 8}}, orb.LineString{{0, 0}, {20, 0}, {12, 8}}},
	} {
		if got := line.Redraw(NewLine(c.stroke...), 1); !got.Equal(NewLine(c.want...)) {
			t.Errorf("%s: got %v", name, got.Points())
		}
	}
	if got := line.Redraw(NewLine(orb.Point{5, 2}, orb.Point{15, 2}), 1); got != nil {
		t.Errorf("a stroke out of reach gave %v", got.Points())
	}
}

func TestCombiningTwoAreasAgreesWithAskingEach(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, _ := Repair(orb.Polygon{scribble(t, 3, 8)})
		b, err := NewLine(scribble(t, 1, 5)...).Widen(rapid.SampledFrom([]float64{0.3, 2.5, 6}).Draw(t, "radius"))
		if err != nil || b == nil {
			t.Fatalf("the brush left %v, %v", b, err)
		}
		if a == nil {
			return
		}
		for name, c := range map[string]struct {
			combine func(*Area) (*Area, error)
			want    func(inA, inB bool) bool
		}{
			"union":        {a.Union, func(inA, inB bool) bool { return inA || inB }},
			"intersection": {a.Intersection, func(inA, inB bool) bool { return inA && inB }},
			"difference":   {a.Difference, func(inA, inB bool) bool { return inA && !inB }},
		} {
			got, err := c.combine(b)
			if err != nil {
				t.Fatal(name, err)
			}
			if got != nil {
				mustBeValid(t, got.Polygons())
			}
			for _, p := range probes() {
				if a.Covers(p) == a.Contains(p) && b.Covers(p) == b.Contains(p) && (got != nil && got.Covers(p)) != c.want(a.Covers(p), b.Covers(p)) {
					t.Fatalf("the %s is wrong at %v", name, p)
				}
			}
		}
	})
}

func TestRougheningFollowsItsSeedAndMovesNoPointFartherThanItSays(t *testing.T) {
	const size, amount = 8, 0.5
	plain := NewArea(orb.Polygon{square(0, 0, 40)})
	rough := func(seed uint64) *Area {
		a, err := plain.Roughen(size, amount, seed)
		if err != nil {
			t.Fatal(err)
		}
		return a
	}
	if first := rough(1); !first.Equal(rough(1)) || first.Equal(rough(2)) {
		t.Error("the shape does not follow the seed")
	}
	farthest := 0.0
	for _, p := range rough(1).Rings()[0].Points() {
		_, gap := plain.Rings()[0].Nearest(p)
		farthest = math.Max(farthest, gap)
	}
	if farthest > size*amount || farthest < size*amount/10 {
		t.Errorf("the farthest point moved %v", farthest)
	}
}
