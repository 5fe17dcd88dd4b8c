package field_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"pathcrawl/geo/contour"
	"pathcrawl/geo/field"
)

var lattice = contour.Lattice{Origin: orb.Point{-3, 2}, Step: 0.5, Cols: 31, Rows: 23}

func TestDistanceIsToTheNearestMarkedPoint(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, count := range []int{1, 3, 40, 400} {
		marked := dice.Perm(lattice.Cols * lattice.Rows)[:count]
		for i, got := range field.Distance(lattice, func(i int) bool { return slices.Contains(marked, i) }).Values {
			want := math.Inf(1)
			for _, m := range marked {
				want = min(want, planar.Distance(lattice.Point(i), lattice.Point(m)))
			}
			if math.Abs(float64(got)-want) > 1e-4 {
				t.Fatalf("with %d marked, point %d is %v away, want %v", count, i, got, want)
			}
		}
	}
}

func TestFillSetsThePointsInAPolygonAndNotInItsHole(t *testing.T) {
	polygon := orb.Polygon{{{-9.1, 3.1}, {9.2, 1.3}, {6.1, 19.2}, {-9.1, 3.1}}, {{3.1, 5.1}, {6.2, 5.2}, {4.1, 8.3}, {3.1, 5.1}}}
	f := field.New(lattice, 0)
	f.Fill(polygon, 1)
	for i := range f.Values {
		if f.Above(i) != planar.PolygonContains(polygon, f.Point(i)) {
			t.Errorf("%v is set: %v", f.Point(i), f.Above(i))
		}
	}
}

func TestAConeIsTracedAsItsCircle(t *testing.T) {
	f := field.New(lattice, -1)
	f.Cone(orb.Point{4, 7}, 3, 1)
	if got := f.Outlines(0); len(got) != 1 || math.Abs(planar.Area(got[0])-9*math.Pi) > 0.3 {
		t.Errorf("got %v", got)
	}
}

func TestAllRainLeavesHollowsAndGoesRoundADamToTheSink(t *testing.T) {
	heights, dam := field.NewNoise(rand.New(rand.NewPCG(3, 4)), 4, 1, 0.5).Over(lattice), field.New(lattice, 0)
	dam.Stroke([]orb.Point{{2, 2}, {7, 10}}, 1)
	roles, sink, want := make([]field.Role, len(dam.Values)), dam.Index(orb.Point{-2, 4}), float32(0)
	for i := range roles {
		if dam.Above(i) {
			roles[i] = field.Dam
		} else if !lattice.OnBorder(i) {
			want++
		}
	}
	roles[sink] = field.Sink
	d := heights.Drain(roles)
	flow := d.Flow(field.New(lattice, 1))
	if flow.Values[sink] != want {
		t.Errorf("the sink gets %v, want %v", flow.Values[sink], want)
	}
	wet, streams := []int{sink}, d.Streams(flow, 3, 10)
	for _, stream := range streams {
		if !slices.Contains(wet, stream[len(stream)-1]) || slices.ContainsFunc(stream, dam.Above) {
			t.Errorf("the stream %v joins no earlier one, or crosses the dam", stream)
		}
		wet = append(wet, stream...)
	}
	if len(streams) < 2 {
		t.Errorf("there are %d streams", len(streams))
	}
}
