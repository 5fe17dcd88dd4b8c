package geo

import (
	"math"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"pgregory.net/rapid"
)

// scribble draws points on a lattice. A coarse one makes spikes, repeats and shared corners common.
func scribble(t *rapid.T, least, most int) []orb.Point {
	steps := rapid.SampledFrom([]int{4, 7, 1000}).Draw(t, "steps")
	coordinate := rapid.Map(rapid.IntRange(0, steps), func(n int) float64 { return 20 * float64(n) / float64(steps) })
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) orb.Point {
		return orb.Point{coordinate.Draw(t, "x"), coordinate.Draw(t, "y")}
	}), least, most).Draw(t, "points")
}

func probes() []orb.Point {
	var points []orb.Point
	for x := -0.613; x < 21; x += 1.37 {
		for y := -0.291; y < 21; y += 1.41 {
			points = append(points, orb.Point{x, y})
		}
	}
	return points
}

func winds(ring orb.Ring, p orb.Point) bool {
	var turn float64
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		turn += math.Remainder(math.Atan2(b[1]-p[1], b[0]-p[0])-math.Atan2(a[1]-p[1], a[0]-p[0]), 2*math.Pi)
	}
	return math.Abs(turn) > math.Pi
}

func mustBeValid(t *rapid.T, polygons orb.MultiPolygon) {
	for _, polygon := range polygons {
		if err := toGeom(polygon).Validate(); err != nil {
			t.Fatalf("%v is not valid: %v", polygon, err)
		}
	}
}

func square(x, y, side float64) orb.Ring {
	return orb.Ring{{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}, {x, y}}
}

func TestAnyScribbleIsRepairedToAValidAreaThatHoldsAllItGoesRound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ring := orb.Ring(scribble(t, 1, 14))
		area, err := Repair(orb.Polygon{ring})
		if err != nil {
			t.Fatal(err)
		}
		if area != nil {
			mustBeValid(t, area.Polygons())
		}
		for _, p := range probes() {
			onOutline := planar.DistanceFrom(orb.LineString(closed(ring)), p) < 1e-3
			if !onOutline && winds(ring, p) && (area == nil || !area.Covers(p)) {
				t.Fatalf("%v is left out", p)
			}
		}
	})
}

func TestACutHoldsJustWhatIsInTheAreaAndWithinReach(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		area, err := Repair(orb.Polygon{scribble(t, 3, 10), scribble(t, 0, 5)})
		if err != nil {
			t.Fatal(err)
		}
		if area == nil {
			return
		}
		mustBeValid(t, area.Polygons())
		walk, reach := NewLine(scribble(t, 1, 5)...), rapid.SampledFrom([]float64{0.3, 3, 5, 18}).Draw(t, "reach")
		cut, err := area.Cut(walk, reach)
		if err != nil {
			t.Fatal(err)
		}
		if cut != nil {
			whole, err := cut.Dissolve()
			if err != nil {
				t.Fatal(err)
			}
			mustBeValid(t, whole)
		}
		for _, p := range probes() {
			// The window's arcs are chords, which fall a little short of the reach.
			d := planar.DistanceFrom(walk.Points(), p)
			if math.Abs(d-reach) < reach/50 || planar.DistanceFrom(area.Polygons(), p) < 1e-3 {
				continue
			}
			if got, want := cut != nil && cut.Covers(p), d < reach && area.Covers(p); got != want {
				t.Fatalf("covers %v: %v, want %v", p, got, want)
			}
		}
	})
}

func TestRepairFillsLoopsAndKeepsHoles(t *testing.T) {
	for name, c := range map[string]struct {
		polygon orb.Polygon
		want    float64
	}{
		"a bow tie":                 {orb.Polygon{{{0, 0}, {4, 4}, {4, 0}, {0, 4}}}, 8},
		"a square with a spike":     {orb.Polygon{{{0, 0}, {4, 0}, {9, 0}, {4, 0}, {4, 4}, {0, 4}}}, 16},
		"a square gone round twice": {orb.Polygon{append(square(0, 0, 4), square(0, 0, 4)...)}, 16},
		"a hole over the outline":   {orb.Polygon{square(0, 0, 4), square(3, 3, 4)}, 15},
		"a straight line":           {orb.Polygon{{{0, 0}, {1, 1}, {2, 2}}}, 0},
	} {
		area, err := Repair(c.polygon)
		var got float64
		if area != nil {
			got = planar.Area(area.Polygons())
		}
		if err != nil || math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s: area %v, %v; want %v", name, got, err, c.want)
		}
	}
}

// figureOfEight encloses 4/3 × 100², half on each side of its crossing.
func figureOfEight(points int) orb.Polygon {
	ring := make(orb.Ring, points)
	for i := range ring {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.3) / float64(points))
		ring[i] = orb.Point{100 * cos, 100 * sin * cos}
	}
	return orb.Polygon{ring}
}

func TestRepairFillsBothHalvesOfALongFigureOfEight(t *testing.T) {
	area, err := Repair(figureOfEight(3000))
	if err != nil {
		t.Fatal(err)
	}
	if got := planar.Area(area.Polygons()); math.Abs(got-40000.0/3) > 0.1 {
		t.Errorf("area %v, want 13333.3", got)
	}
}

func BenchmarkRepair(b *testing.B) {
	polygon := figureOfEight(30000)
	for b.Loop() {
		if _, err := Repair(polygon); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTheEdgeOfACutLeavesOutTheCutting(t *testing.T) {
	cut, err := NewArea(orb.Polygon{square(0, 0, 20)}).Cut(NewLine(orb.Point{-9, 10}, orb.Point{5, 10}), 3)
	if err != nil {
		t.Fatal(err)
	}
	edge := cut.Edge()
	if len(edge) != 1 || edge[0].Bound() != (orb.Bound{Min: orb.Point{0, 7}, Max: orb.Point{0, 13}}) || !cut.Partial() {
		t.Errorf("edge %v, partial %v; want the west side from 7 to 13", edge, cut.Partial())
	}
}

func TestACutAlongASmallLoopHasNoHole(t *testing.T) {
	cut, err := NewArea(orb.Polygon{square(-9, -9, 20)}).Cut(NewLine(orb.LineString{{0, 0}, {0, 0.02}, {0.02, 0}, {0, 0}}...), 3)
	if err != nil || cut == nil || math.Abs(planar.Area(cut.Polygons())-9*math.Pi) > 0.3 {
		t.Errorf("got %v, %v; want a disc of radius 3", cut, err)
	}
}

func TestRepairGivesNoInvalidSliverForALineDrawnOutAndBack(t *testing.T) {
	area, err := Repair(orb.Polygon{{{0, 0}, {20.0 / 7, 0}, {60.0 / 7, 20.0 / 7}, {20.0 / 7, 0}}})
	if err != nil {
		t.Fatal(err)
	}
	if area != nil && toGeom(area.Polygons()[0]).Validate() != nil {
		t.Errorf("%v is not valid", area.Polygons())
	}
}
