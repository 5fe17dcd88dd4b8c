package play_test

import (
	"math"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// twoRoads has a road of 60 miles between two towns, and one of 100 that goes round.
func twoRoads() *campaign.Campaign {
	a, b := orb.Point{10, 10}, orb.Point{70, 10}
	c := ct.Must(campaign.New(campaign.BlankSheet("Vale", atlas.Miles, 6), 1))
	return ct.With(c.WithRules(ct.Rules("pathcrawl", "use.encounters", "false")),
		atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: "Aton", Point: a},
		atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: "Bury", Point: b},
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Name: "Low Road", Line: geo.NewLine(a, b)},
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Name: "High Road", Line: geo.NewLine(a, orb.Point{40, 50}, b)})
}

func withLowRoad(c *campaign.Campaign, speed float64, closed bool) *campaign.Campaign {
	road := ct.Named(c, "Low Road")
	road.Speed, road.Closed = speed, closed
	return ct.Must(c.Change(road))
}

func TestThePlayersHaveARoadAsTheyLastFoundIt(t *testing.T) {
	want := func(when string, c *campaign.Campaign, speed float64) {
		if road := views.Players(c).Atlas.Named("Low Road")[0]; road.Speed != speed || road.Closed {
			t.Errorf("%s its speed is %v, and closed is %v", when, road.Speed, road.Closed)
		}
	}
	c := withLowRoad(twoRoads(), 2, false)
	want("before they travel", c, 0)
	c = ct.Travelled(c, "Aton", "to Bury", 0)
	want("once they have", c, 2)
	want("after it is closed behind them", withLowRoad(c, 0.5, true), 2)
	want("when they come back", ct.Travelled(withLowRoad(c, 3, false), "Bury", "to Aton", 0), 3)
}

func TestTheGMsRouteByKnownWaysKeepsOffARoadThatThePlayersThinkOpen(t *testing.T) {
	var planner planning.Planner
	c := twoRoads()
	for _, closed := range []bool{false, true, false} {
		c = withLowRoad(c, 0, closed)
		miles := 60.0
		if closed {
			miles = 100
		}
		plan, err := planner.Plan(c, planning.Request{From: "Aton", Route: "to Bury", KnownWays: true})
		if err != nil || math.Abs(plan.Distance()-miles) > 0.01 {
			t.Errorf("with closed %v it is %v miles (%v)", closed, plan.Distance(), err)
		}
	}
}

func TestAPartyThatIsStoppedByAClosedRoadHasItOnItsMap(t *testing.T) {
	c := ct.Must(ct.SetOut(twoRoads(), "@4,10", "straight to Aton; to Bury"))
	c, report, err := play.TravelDay(withLowRoad(c, 0, true), false)
	if err != nil || !report.Barred {
		t.Fatalf("the day is %+v (%v)", report, err)
	}
	if !views.Players(c).Atlas.Named("Low Road")[0].Closed {
		t.Error("they have it as open")
	}
}
