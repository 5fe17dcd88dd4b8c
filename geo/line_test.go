package geo

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"pgregory.net/rapid"
)

func TestTheIndexFindsTheSameNearestPointAsLookingAtEverySegment(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		points, p := scribble(t, 2, 60), scribble(t, 1, 1)[0]
		line, want := NewLine(points...), planar.DistanceFrom(orb.LineString(points), p)
		if along, d := line.Nearest(p); math.Abs(d-want) > 1e-9 || math.Abs(planar.Distance(line.At(along), p)-want) > 1e-9 {
			t.Fatalf("nearest is %v off at %v, want %v off", d, along, want)
		}
	})
}

func TestNearHoldsJustThePositionsWithinReach(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line, other := NewLine(scribble(t, 1, 20)...), NewLine(scribble(t, 1, 20)...)
		spans := line.Near(other, 1.5)
		for along := 0.0; along <= line.Length(); along += 0.7 {
			var got bool
			for _, s := range spans {
				got = got || s.From-1e-9 <= along && along <= s.To+1e-9
			}
			if d := planar.DistanceFrom(other.Points(), line.At(along)); math.Abs(d-1.5) > 1e-6 && got != (d < 1.5) {
				t.Fatalf("position %v is %v off, and the spans are %v", along, d, spans)
			}
		}
	})
}

func TestAContactSaysWhereTwoLinesComeClosest(t *testing.T) {
	line := NewLine(orb.Point{0, 0}, orb.Point{20, 0})
	for name, c := range map[string]struct {
		other []orb.Point
		want  []Contact
	}{
		"crossing":     {[]orb.Point{{9, -9}, {9, 9}}, []Contact{{Span{4, 14}, []Span{{9, 9}}}}},
		"near miss":    {[]orb.Point{{9, 3}, {9, 9}}, []Contact{{Span{5, 13}, []Span{{9, 9}}}}},
		"side by side": {[]orb.Point{{8, 4}, {12, 4}}, []Contact{{Span{5, 15}, []Span{{8, 12}}}}},
		"out of reach": {[]orb.Point{{8, 6}, {12, 6}}, nil},
	} {
		if diff := cmp.Diff(c.want, line.Contacts(NewLine(c.other...), 5), cmpopts.EquateApprox(0, 1e-3)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestASliceKeepsItsCornersAndMayRunBackwards(t *testing.T) {
	got := NewLine(orb.Point{0, 0}, orb.Point{4, 0}, orb.Point{4, 4}).Slice(6, 1).Points()
	if want := (orb.LineString{{4, 2}, {4, 0}, {1, 0}}); !got.Equal(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPlainDropsPointsOnAStraightButKeepsATurningBack(t *testing.T) {
	got := NewLine(orb.LineString{{0, 0}, {1, 0}, {5, 0}, {5, 0}, {3, 0}, {2, 0}, {2, 2}}...).Plain().Points()
	if want := (orb.LineString{{0, 0}, {5, 0}, {2, 0}, {2, 2}}); !got.Equal(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSmoothingKeepsAStrokesEndsAndLeavesTheStrokeAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stroke := orb.LineString(scribble(t, 1, 30))
		before := stroke.Clone()
		curve := Smooth(stroke, 0.2)
		if !stroke.Equal(before) || curve[0] != stroke[0] || curve[len(curve)-1] != stroke[len(stroke)-1] {
			t.Fatalf("%v became %v", before, curve)
		}
		for _, p := range curve {
			if d := planar.DistanceFrom(append(before, before[len(before)-1]), p); !(d < 2) {
				t.Fatalf("%v is %v from the stroke", p, d)
			}
		}
	})
}
