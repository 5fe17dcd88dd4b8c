package route

import (
	"math"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func reachOf(a *atlas.Atlas, from orb.Point, days ...float64) [][]*geo.Line {
	return new(Network).Reach(a, from, days, laden())
}

// wantOn fails unless each point is within some miles of one of the lines.
func wantOn(t *testing.T, lines []*geo.Line, within float64, points ...orb.Point) {
	t.Helper()
	for _, p := range points {
		least := math.Inf(1)
		for _, line := range lines {
			_, d := line.Nearest(p)
			least = min(least, d)
		}
		if least > within {
			t.Errorf("the contour passes %.2f miles from %v", least, p)
		}
	}
}

func TestReachOnPlainsIsACircleForEachTime(t *testing.T) {
	t.Parallel()
	for i, lines := range reachOf(mapOf(), at(60, 60), 0.25, 1.25, 2.25) {
		radius := 6 + 24*float64(i)
		if len(lines) != 1 || lines[0].Start() != lines[0].End() {
			t.Fatalf("radius %v has %d lines, not one ring", radius, len(lines))
		}
		for _, p := range lines[0].Points() {
			if d := geo.Distance(p, at(60, 60)); math.Abs(d-radius) > 0.02*radius {
				t.Fatalf("%v is %.2f miles out, not %v", p, d, radius)
			}
		}
		for b := range 16 {
			wantOn(t, lines, 0.02*radius, ahead(at(60, 60), bearing(b), radius))
		}
	}
}

func TestReachIsStretchedAlongARoad(t *testing.T) {
	t.Parallel()
	lines := reachOf(mapOf(box(atlas.Forest, 0, 0, 120, 120), road(0, 60, 120, 60)), at(60, 60), 2)[0]
	// A day on the road, and then a day through the forest at the critical angle of 30°.
	wantOn(t, lines, 0.5, at(60, 84), at(60, 36), at(60+24+6, 60+12*math.Cos(math.Pi/6)))
	wantOn(t, lines, 0.4, at(108, 60), at(12, 60))
}

func TestReachStopsAtWaterAndGoesOnOverABridge(t *testing.T) {
	t.Parallel()
	strait := box(atlas.Lake, 70, -5, 73, 125)
	lines := reachOf(mapOf(strait), at(60, 60), 1)[0]
	if len(lines) != 1 || lines[0].Bound().Max[0] > 70 {
		t.Fatalf("got %d lines; want one, west of the water", len(lines))
	}
	wantOn(t, lines, 0.5, at(36, 60), at(70, 60+math.Sqrt(24*24-100)), at(70, 60-math.Sqrt(24*24-100)))
	wantOn(t, reachOf(mapOf(strait, trail(70, 60, 73, 60)), at(60, 60), 1)[0], 0.5, at(84, 60), at(73+6.6, 60+8.8))
	if lines := reachOf(mapOf(box(atlas.Land, 55, 55, 65, 65)), at(60, 60), 1)[0]; len(lines) > 0 {
		t.Errorf("an island that is crossed in half a day has %d lines", len(lines))
	}
}

func TestReachLosesHalfADayAtAFord(t *testing.T) {
	t.Parallel()
	lines := reachOf(mapOf(river(78, 125, 78, -5)), at(60, 60), 1, 2)
	wantOn(t, lines[0], 0.3, at(78, 60), at(78, 70))
	wantOn(t, lines[1], 0.5, at(96, 60), at(12, 60))
}

func TestASpurGoesRoundASwampToTheWayThatIsSoonestReached(t *testing.T) {
	t.Parallel()
	// The north road is 10 miles off through swamp, 40 hours; the south one 20 over plains, 20 hours.
	a := mapOf(box(atlas.Swamp, 0, 60.5, 120, 75), road(0, 70, 120, 70), road(0, 40, 120, 40), sightLine(50, 58, 70, 58))
	spur := new(Network).Spur(a, at(60, 60), 0.5, laden())
	if geo.Distance(spur.Start(), at(60, 40)) > 0.3 || spur.End() != at(60, 60) || spur.Length() < 20.05 || spur.Length() > 23 {
		t.Errorf("it runs %.2f miles from %v to %v; want a winding 20 from 60,40", spur.Length(), spur.Start(), spur.End())
	}
}

func TestASpurFromALakeShoreStaysDryOnItsWayToTheRiverThatDrainsIt(t *testing.T) {
	t.Parallel()
	a := mapOf(box(atlas.Lake, 50, 50, 70, 60), stream(30, 52, 90, 52))
	spur := new(Network).Spur(a, at(66, 49), 0.5, laden())
	if len(dryReaches(a, spur)) != 1 || dryReaches(a, spur)[0].Length() < spur.Length()-sliver || geo.Distance(spur.Start(), at(70, 52)) > 0.8 {
		t.Errorf("it runs along %v; want a dry way from where the stream leaves the lake", spur.Points())
	}
}

func TestASpurIsDryAndStartsOnAnOpenWay(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := newMaker(t)
		site := m.point()
		a := mapOf(append(m.features(), box(atlas.Lake, site[0]-6, site[1]+0.2, site[0]+4, site[1]+2), box(atlas.Lake, site[0]+1, site[1]-7, site[0]+2, site[1]+1))...)
		var n Network
		spur, p := n.Spur(a, site, 0.6, laden()), n.planner(a, laden())
		if spur == nil {
			return
		}
		if math.IsInf(p.exactDays([]stretch{{line: spur, way: OffTrail}}), 1) || geo.Distance(spur.End(), site) > 0.3 {
			t.Fatalf("the spur to %v is wet, or ends at %v", site, spur.End())
		}
		for f := range a.All() {
			if f.Line != nil && !f.Secret && !f.Closed && f.Tier != atlas.Spotted {
				if _, d := f.Line.Nearest(spur.Start()); d < 1e-4 {
					return
				}
			}
		}
		t.Fatalf("no way is at %v", spur.Start())
	})
}
