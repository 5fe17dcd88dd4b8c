package route

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func exactly(p orb.Point) string { return fmt.Sprintf("@%v,%v", p[0], p[1]) }

func polygon(kind atlas.Kind, xy ...float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Area: geo.NewArea(orb.Polygon{orb.Ring(lineOf(xy...).Points())})}
}

// wantNear fails unless going across takes the best days, or up to half a percent more.
func wantNear(t *testing.T, a *atlas.Atlas, from, to orb.Point, best float64) Route {
	t.Helper()
	r := mustMeasure(t, a, from, "across to "+exactly(to))
	if got := daysFor(r); got < best-1e-4 || got > best*1.005 || len(r.Waters()) > 0 {
		t.Errorf("from %v to %v takes %.4f days, and the best is %.4f: %s", from, to, got, best, tell(r))
	}
	return r
}

func bearing(i int) orb.Point {
	sin, cos := math.Sincos(float64(i) * math.Pi / 8)
	return at(sin, cos)
}

func TestAcrossOneTerrainIsTheStraightLineAtSixteenBearings(t *testing.T) {
	t.Parallel()
	a := mapOf(box(atlas.Forest, -1, -1, 121, 121))
	for i := range 16 {
		to := ahead(at(60, 60), bearing(i), 48)
		wantNear(t, a, at(60, 60), to, 4)
		// The straight line would win by itself, so the search is also measured alone.
		p := new(Network).planner(a, laden())
		c := p.findCourse(at(60, 60), to)
		if c.tighten(); math.Abs(p.exactDays(c.stretches())-4) > 0.004 {
			t.Errorf("at bearing %d the search alone takes %.4f days, not 4", i, p.exactDays(c.stretches()))
		}
	}
}

// bySnell is the least time from a depth in slow ground to a point that is
// aside by some distance, and beyond the edge by another (or short of it, if negative).
func bySnell(depth, aside, beyond, slow, fast float64) float64 {
	if beyond <= 0 {
		direct, critical := math.Hypot(aside, depth+beyond)/slow, math.Asin(slow/fast)
		if inSlow := depth - beyond; aside > inSlow*math.Tan(critical) {
			return min(direct, aside/fast+inSlow*math.Cos(critical)/slow)
		}
		return direct
	}
	lo, hi := 0.0, aside
	for range 60 {
		if x := (lo + hi) / 2; x/math.Hypot(x, depth)/slow < (aside-x)/math.Hypot(aside-x, beyond)/fast {
			lo = x
		} else {
			hi = x
		}
	}
	return math.Hypot(lo, depth)/slow + math.Hypot(aside-lo, beyond)/fast
}

func TestAcrossTwoTerrainsBendsBySnellsLawAtSixteenBearings(t *testing.T) {
	t.Parallel()
	tilts := []float64{0.2, 0, 0.7, 1.9}
	if testing.Short() {
		tilts = tilts[:1]
	}
	for kind, slow := range map[atlas.Kind]float64{atlas.Forest: 12, atlas.Swamp: 6} {
		for _, tilt := range tilts {
			for _, depth := range []float64{3, 10, 13.5} {
				normal, along := at(math.Sin(tilt), math.Cos(tilt)), at(math.Cos(tilt), -math.Sin(tilt))
				edge := ahead(at(60, 60), normal, depth)
				left, right := ahead(edge, along, -200), ahead(edge, along, 200)
				a := mapOf(atlas.Feature{Kind: kind, Area: geo.NewArea(orb.Polygon{{left, right, ahead(right, normal, -200), ahead(left, normal, -200)}})})
				for i := range 16 {
					b := bearing(i)
					best := bySnell(depth, 48*math.Abs(b[0]*along[0]+b[1]*along[1]), 48*(b[0]*normal[0]+b[1]*normal[1])-depth, slow, 24)
					wantNear(t, a, at(60, 60), ahead(at(60, 60), b, 48), best)
					wantNear(t, a, ahead(at(60, 60), b, 48), at(60, 60), best)
				}
			}
		}
	}
}

func TestAcrossGoesRoundWaterByItsCorners(t *testing.T) {
	t.Parallel()
	wantNear(t, mapOf(box(atlas.Lake, 50, 45, 70, 90)), at(30, 60), at(90, 60), (25+20+25)/24.0)
	// The shorter way round would leave the frame.
	wantNear(t, mapOf(box(atlas.Lake, 50, -5, 70, 25)), at(30, 10), at(90, 10), (25+20+25)/24.0)
	// The places are two miles apart, over a creek that is fifty long.
	wantNear(t, mapOf(box(atlas.Lake, 59.5, -5, 60.5, 60)), at(59, 10), at(61, 10), (2*math.Hypot(50, 0.5)+1)/24)
}

func TestAcrossFindsANeckOfLandFarNarrowerThanItsCells(t *testing.T) {
	t.Parallel()
	neck := polygon(atlas.Land, 39, 60, 60, 60, 60, 70, 81, 70, 81, 70.01, 59.99, 70.01, 59.99, 60.01, 39, 60.01)
	wantNear(t, mapOf(box(atlas.Land, 0, 0, 40, 120), neck, box(atlas.Land, 80, 0, 120, 120)), at(10, 60), at(110, 70), (50+9.98+50)/24)
}

func TestAcrossJoinsAndLeavesARoadAtTheCriticalAngle(t *testing.T) {
	t.Parallel()
	a := mapOf(box(atlas.Forest, 0, 0, 120, 120), with(road(0, 50, 120, 50), atlas.Feature{Name: "High Road"}))
	r := wantNear(t, a, at(10, 60), at(110, 40), 100.0/24+20*math.Cos(math.Pi/6)/12)
	if len(r.Legs) != 3 || r.Legs[1].Name != "High Road" || math.Abs(r.Legs[1].Distance-(100-20*math.Tan(math.Pi/6))) > 0.5 {
		t.Errorf("got %s; want 88.45 miles of the High Road between two legs of forest", tell(r))
	}
}

func TestAcrossFordsAMajorRiverOnlyIfTheBridgeIsTooFar(t *testing.T) {
	t.Parallel()
	a := mapOf(river(60, 125, 60, -5), trail(59, 30, 61, 30))
	if r := mustMeasure(t, a, at(40, 45), "across to @80,45"); daysFor(r) > 50.0/24*1.005 || strings.Contains(tell(r), "ford") {
		t.Errorf("got %s; want 50 miles by the bridge", tell(r))
	}
	wantNear(t, a, at(40, 90), at(80, 90), 40.0/24+0.5)
}

func TestAcrossUsesOnlyTheBridgesThatAreOpenToWalkers(t *testing.T) {
	t.Parallel()
	strait, bridge := box(atlas.Lake, 59, -5, 61, 125), trail(59, 30, 61, 30)
	wantNear(t, mapOf(strait, bridge), at(39, 45), at(81, 45), 52.0/24)
	wantNear(t, mapOf(strait, bridge), at(60, 30), at(81, 45), 26.0/24)
	wantNear(t, mapOf(strait, bridge), at(81, 45), at(60, 30), 26.0/24)
	const refusal = "!no dry way to @90,45"
	takeTrips(t, laden(), []trip{
		{"none", mapOf(strait), at(30, 45), "across to @90,45", refusal},
		{"secret", mapOf(strait, with(bridge, atlas.Feature{Secret: true})), at(30, 45), "across to @90,45", refusal},
		{"closed", mapOf(strait, with(bridge, atlas.Feature{Closed: true})), at(30, 45), "across to @90,45", refusal},
		{"a sea route", mapOf(strait, with(bridge, atlas.Feature{Boat: true})), at(30, 45), "across to @90,45", refusal},
		{"a sight line", mapOf(strait, sightLine(59, 30, 61, 30)), at(30, 45), "across to @90,45", refusal},
		{"into the water", mapOf(strait), at(30, 45), "across to @60,45", "!@60,45 is in a lake"},
		{"out of the water", mapOf(strait), at(60, 45), "across to @30,45", "!the start is in a lake"},
		{"a site just off the shore", mapOf(strait, town("Stilts", 59.5, 45)), at(30, 45), "across to Stilts", "off-trail 29.5"},
		{"suggested", mapOf(), at(20, 60), "to @27,60", `!"across to @27,60"`},
	})
}

func TestAcrossKeepsToTheWaysOfTheMapThatItChoosesBy(t *testing.T) {
	t.Parallel()
	o, lake := laden(), box(atlas.Lake, 50, 45, 70, 90)
	o.Choosing = mapOf(lake)
	r, err := new(Network).Measure(mapOf(lake, trail(30, 60, 90, 60)), at(30, 60), "across to @90,60", o)
	if err != nil || len(r.Legs) != 1 || r.Legs[0].Way != OffTrail || math.Abs(r.Distance()-70) > 0.2 {
		t.Errorf("got %s, %v; want 70 miles off-trail, round the lake", tell(r), err)
	}
}

func TestAcrossWithABoatGoesOverWaterThatHasNoWayRound(t *testing.T) {
	t.Parallel()
	o := laden()
	o.Boat = true
	takeTrips(t, o, []trip{{"a strait", mapOf(box(atlas.Lake, 50, -5, 70, 125)), at(30, 45), "across to @90,45", "off-trail 20, boat lake 20, off-trail 20"}})
}

func TestAcrossIsDryAndNeverSlowerThanTheOtherRoutes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := newMaker(t)
		a, from, to, o := mapOf(m.features()...), m.point(), m.point(), laden()
		o.Count = []Count{Measured, Measured, Crossed}[m.IntN(3)]
		var n Network
		r, refusal := n.Measure(a, from, "across to "+exactly(to), o)
		for _, verb := range []string{"to ", "straight to "} {
			other, err := n.Measure(a, from, verb+exactly(to), o)
			if err == nil && len(other.Waters()) == 0 && (refusal != nil || daysFor(r) > daysFor(other)+1e-6) {
				t.Fatalf("across: %s, %v\n%s: %s", tell(r), refusal, verb, tell(other))
			}
		}
		if refusal != nil {
			return
		}
		if r.Line.Start() != from || geo.Distance(r.Line.End(), to) > sliver {
			t.Fatalf("it runs from %v to %v, not from %v to %v", r.Line.Start(), r.Line.End(), from, to)
		}
		for _, leg := range r.Legs {
			for i := range 20 {
				p := leg.Line.At(leg.Line.Length() * (float64(i) + 0.5) / 20)
				if leg.Way == Boat || leg.Way == OffTrail && !leg.Ford && GroundAt(a, p).Wet() {
					t.Fatalf("it wades at %v: %s", p, tell(r))
				}
				if leg.Way != OffTrail && !onWay(n.planner(a, o), leg.Way, p) {
					t.Fatalf("there is no %s at %v: %s", leg.Way, p, tell(r))
				}
			}
		}
	})
}

func onWay(p *planner, kind Way, at orb.Point) bool {
	for _, f := range p.projections(at, p.sheet.Ranges.Join+sliver) {
		if f.way.kind == kind {
			return true
		}
	}
	return false
}

func TestAcrossAnswersAfterEditsAsOnAFreshNetwork(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := newMaker(t)
		a, from, words := mapOf(m.features()...), m.point(), "across to "+exactly(m.point())
		var reused Network
		for range 3 {
			got, errGot := reused.Measure(a, from, words, laden())
			want, errWant := new(Network).Measure(a, from, words, laden())
			if (errGot == nil) != (errWant == nil) || !got.Line.Equal(want.Line) {
				t.Fatalf("got %s, %v; want %s, %v", tell(got), errGot, tell(want), errWant)
			}
			f := m.feature()
			f.ID = atlas.ID(1 + m.IntN(10))
			a = a.Put(f)
		}
	})
}

func TestTheLatticeTimesAWalkAsItsLegsDo(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := newMaker(t)
		var features []atlas.Feature
		for _, kind := range []atlas.Kind{atlas.Land, atlas.Land, atlas.Land, atlas.Lake, atlas.Forest, atlas.Forest, atlas.Swamp} {
			var xy []float64
			centre, size := m.point(), map[bool]float64{true: 30, false: 9}[kind == atlas.Land]
			for i := range 16 {
				p := ahead(centre, bearing(i), size*(0.3+m.Float64()))
				xy = append(xy, p[0], p[1])
			}
			features = append(features, polygon(kind, xy...))
		}
		p := new(Network).planner(mapOf(features...), laden())
		c := p.country(0.3+8*m.Float64(), at(0, 0))
		for range 10 {
			from, to := m.point(), m.point()
			got, want := c.walker.Days(from, to), p.exactDays([]stretch{{line: geo.NewLine(from, to), way: OffTrail}})
			if got != want && math.Abs(got-want) > 1e-5 {
				t.Fatalf("from %v to %v: got %v days, want %v", from, to, got, want)
			}
		}
	})
}
