package ways_test

import (
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/generate/judge"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func site(kind atlas.Kind, tier atlas.Tier, x, y float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Tier: tier, Point: orb.Point{x, y}}
}

func town(x, y float64) atlas.Feature { return site(atlas.Town, atlas.Major, x, y) }

func line(kind atlas.Kind, x1, y1, x2, y2 float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Tier: atlas.Major, Line: geo.NewLine(orb.Point{x1, y1}, orb.Point{x2, y2})}
}

func box(kind atlas.Kind, west, south, east, north float64) atlas.Feature {
	b := orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}
	return atlas.Feature{Kind: kind, Tier: atlas.Major, Area: geo.NewArea(b.ToPolygon())}
}

// sketch is a map of 120 by 90 miles.
func sketch(t *testing.T, features ...atlas.Feature) *campaign.Campaign {
	t.Helper()
	c, err := campaign.New(atlas.NewSheet("Sketch", atlas.Miles, orb.Bound{Max: orb.Point{120, 90}}, 6), 1)
	if err == nil {
		c, _, err = c.Add(features...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func all(c *campaign.Campaign, kind atlas.Kind) []atlas.Feature {
	return c.Atlas().Within(c.Sheet().Frame, kind)
}

// eachFilling fills a sketch with a few seeds, and hands on each result once it is judged fit to play.
func eachFilling(t *testing.T, c *campaign.Campaign, look func(filled *campaign.Campaign)) {
	t.Helper()
	for seed := range uint64(4) {
		filled := fill(t, c, seed)
		if v, err := judge.Map(filled); err != nil || len(v.Faults) > 0 {
			t.Errorf("seed %d: %q (%v)", seed, v.Faults, err)
		}
		look(filled)
	}
}

func crossingsOf(c *campaign.Campaign, other *geo.Line) (points []orb.Point) {
	for _, path := range all(c, atlas.Path) {
		for _, x := range path.Line.Crossings(other) {
			points = append(points, path.Line.At(x.Along))
		}
	}
	return points
}

func TestARoadCrossesARiverSquarelyAtABridge(t *testing.T) {
	t.Parallel()
	river := line(atlas.River, 60, 90, 60, 0)
	eachFilling(t, sketch(t, river, town(45, 25), town(75, 65)), func(c *campaign.Campaign) {
		road := all(c, atlas.Path)[0].Line
		crossings := road.Crossings(river.Line)
		if len(crossings) != 1 {
			t.Fatalf("the road crosses %d times", len(crossings))
		}
		before, after := road.At(crossings[0].Along-0.5), road.At(crossings[0].Along+0.5)
		if degrees := math.Atan(math.Abs((after[1]-before[1])/(after[0]-before[0]))) * 180 / math.Pi; degrees > 10 {
			t.Errorf("the road is %.0f degrees off square", degrees)
		}
		if bridges := all(c, atlas.Bridge); len(bridges) == 0 || geo.Distance(bridges[0].Point, road.At(crossings[0].Along)) > 0.01 {
			t.Errorf("the bridges are %v", bridges)
		}
	})
}

func TestARoadGoesThroughARangeWhereItIsNarrowByAPass(t *testing.T) {
	t.Parallel()
	ranges := []atlas.Feature{box(atlas.Mountains, 45, 0, 75, 50), box(atlas.Mountains, 56, 50, 64, 62), box(atlas.Mountains, 45, 62, 75, 90)}
	eachFilling(t, sketch(t, append(ranges, town(25, 40), town(95, 40))...), func(c *campaign.Campaign) {
		if passes := all(c, "pass"); len(passes) != 1 || !ranges[1].Area.Contains(passes[0].Point) {
			t.Errorf("the passes are %v", passes)
		}
	})
}

func TestABarrierIsCrossedOnlyWhereTheGMHasACrossing(t *testing.T) {
	t.Parallel()
	wall, west, east := line(atlas.GreatWall, 60, -5, 60, 95), town(40, 30), town(80, 30)
	if crossed := crossingsOf(fill(t, sketch(t, wall, west, east), 1), wall.Line); len(crossed) > 0 {
		t.Errorf("a wall with no gate is crossed at %v", crossed)
	}
	for _, crossing := range []atlas.Feature{site("gate", atlas.Local, 60, 50), line(atlas.Path, 55, 50, 65, 50)} {
		eachFilling(t, sketch(t, wall, west, east, crossing), func(c *campaign.Campaign) {
			for _, p := range crossingsOf(c, wall.Line) {
				if geo.Distance(p, orb.Point{60, 50}) > 2 {
					t.Errorf("with a %s, the wall is crossed at %v", crossing.Word(), p)
				}
			}
		})
	}
}

func TestIslandsAreJoinedByOneFerryBetweenLandings(t *testing.T) {
	t.Parallel()
	eachFilling(t, sketch(t, box(atlas.Land, 10, 30, 50, 60), box(atlas.Land, 70, 30, 110, 60), town(25, 45), town(95, 45)), func(c *campaign.Campaign) {
		ferries := slices.DeleteFunc(all(c, atlas.Path), func(f atlas.Feature) bool { return !f.Ferry })
		landings := all(c, atlas.Ferry)
		if len(ferries) != 1 || len(landings) != 2 {
			t.Fatalf("there are %d ferries and %d landings", len(ferries), len(landings))
		}
		for _, landing := range landings {
			if inland := math.Abs(landing.Point[0]-60) - 10; inland < 0 || inland > 1 {
				t.Errorf("a landing is %.1f miles inland", inland)
			}
		}
	})
}

func TestNewWaysJoinTheGMsRoadAndNeverRunBesideIt(t *testing.T) {
	t.Parallel()
	road := line(atlas.Path, 0, 45, 120, 45)
	fort := site(atlas.Stronghold, atlas.Major, 60, 38)
	eachFilling(t, sketch(t, road, town(15, 52), town(105, 52), fort, site(atlas.Ruin, atlas.Local, 40, 46)), func(c *campaign.Campaign) {
		for _, path := range all(c, atlas.Path)[1:] {
			for _, beside := range path.Line.Near(road.Line, 3) {
				if beside.Length() > 8 {
					t.Errorf("a %s runs beside the road for %.1f miles", path.Word(), beside.Length())
				}
			}
			for _, end := range []orb.Point{path.Line.Start(), path.Line.End()} {
				if gap := math.Abs(end[1] - 45); gap > 1e-3 && gap < 0.9 {
					t.Errorf("a %s ends %.3f miles from the road", path.Word(), gap)
				}
			}
		}
	})
}

func TestOnlySecretWaysComeNearASecretSite(t *testing.T) {
	t.Parallel()
	lair, den := site(atlas.Lair, atlas.Spotted, 50, 45), site(atlas.Lair, atlas.Spotted, 70, 45)
	lair.Secret, den.Secret = true, true
	eachFilling(t, sketch(t, town(30, 45), town(90, 45), lair, den), func(c *campaign.Campaign) {
		var reached int
		for _, path := range all(c, atlas.Path) {
			for _, secret := range all(c, atlas.Lair) {
				_, off := path.Line.Nearest(secret.Point)
				if path.Secret && off < 0.01 {
					reached++
				}
				if !path.Secret && off < 2 {
					t.Errorf("a %s comes within %.1f miles of a lair", path.Word(), off)
				}
			}
		}
		if reached != 1 {
			t.Errorf("%d of the two lairs have a secret way", reached)
		}
	})
}

func TestWaysGoRoundWhatIsOutOfScope(t *testing.T) {
	t.Parallel()
	c := sketch(t, town(20, 20), town(100, 20), town(60, 20))
	lasso := geo.NewArea(orb.Polygon{{{10, 10}, {35, 10}, {35, 50}, {85, 50}, {85, 10}, {110, 10}, {110, 70}, {10, 70}}})
	filled := fillWithin(t, c, job.Untraced(c, lasso, c.Sheet().Frame), 1)
	if len(crossingsOf(filled, geo.NewLine(orb.Point{60, 50}, orb.Point{60, 70}))) == 0 {
		t.Error("no road goes round")
	}
	if strays := crossingsOf(filled, geo.NewLine(orb.Point{60, 0}, orb.Point{60, 50})); len(strays) > 0 {
		t.Errorf("ways leave the lasso at %v", strays)
	}
}

func TestNewCountryJoinsTheRoadThatLeftTheOldFrame(t *testing.T) {
	t.Parallel()
	for _, edge := range []float64{59.2, 60, 60.8} {
		c := sketch(t, town(40, 45), line(atlas.Path, 40, 45, edge, 45), town(80, 30), town(80, 60))
		strip := box(atlas.Land, edge, 0, 120, 90).Area
		v, err := judge.Map(fillWithin(t, c, job.Untraced(c, strip, orb.Bound{Max: orb.Point{edge, 90}}), 1))
		if err != nil || slices.ContainsFunc(v.Faults, func(f judge.Fault) bool { return f.Rule != judge.Eventful }) {
			t.Errorf("with the old edge at %v: %q (%v)", edge, v.Faults, err)
		}
	}
}
