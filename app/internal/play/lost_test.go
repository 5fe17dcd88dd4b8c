package play_test

import (
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func TestALostPartyVeersSixtyDegreesWhileThePlayersSeeTheRouteThatTheyMeant(t *testing.T) {
	start := playtest.Eastward(playtest.Prairie(ct.Rules("bx", "day.encounter_on", "0")), 96)
	sure := playtest.Ordered(t, playtest.Ordered(t, start, play.GoOn, 6), play.GoOn, 6)
	for side, miles := range map[int]float64{1: 48, 2: -48} {
		c := playtest.Ordered(t, playtest.Reopened(playtest.Ordered(t, start, play.GoOn, 1, side)), play.GoOn)
		playtest.WantClose(t, "true, and believed", []orb.Point{playtest.PartyOf(c).At, playtest.PartyOf(c).Believed()}, []orb.Point{{124, playtest.LeftOfEast(miles)[1]}, {148, 100}})
		playtest.WantEqual(t, "on the GM's map", views.GM(c).Parties, []orb.Point{geo.Round(playtest.PartyOf(c).At)})
		playtest.WantEqual(t, "the players' view, against that of a party that is not lost", playtest.OnScreen(t, c), playtest.OnScreen(t, sure))
		playtest.WantEqual(t, "their chronicle, likewise", chronicle.Of(c, false), chronicle.Of(sure, false))
	}
}

func TestWhatALostPartyPassedIsTracedOnlyWhenTheGMSaysWhereItIs(t *testing.T) {
	passed, meant := playtest.LeftOfEast(12), orb.Point{112, 101}
	passed[0] += 2
	c, _ := playtest.StrayLeft(t, playtest.Eastward(playtest.Prairie(playtest.NoEncounters("bx"),
		atlas.Feature{Kind: atlas.Tower, Tier: atlas.Spotted, Name: "Passed", Point: passed},
		atlas.Feature{Kind: atlas.Tower, Tier: atlas.Spotted, Name: "Meant", Point: meant},
		atlas.Feature{Kind: atlas.Lair, Tier: atlas.Spotted, Name: "Den", Point: playtest.LeftOfEast(6), Secret: true}), 96))
	playtest.WantEqual(t, "known while lost", playtest.Knowledge(c), nil)
	c = playtest.Ordered(t, playtest.Reopened(c), play.Reorient)
	if !c.Tracing().Knows(ct.Named(c, "Passed").ID) || c.Tracing().Players().Len() != 1 || playtest.PartyOf(c).Lost != nil || c.Days != 1 {
		t.Errorf("on day %d the players know %v", c.Days, playtest.Knowledge(c))
	}
	for mark := range views.Players(c).Marks.All() {
		if mark.Line != nil && geo.Distance(mark.Line.End(), playtest.LeftOfEast(24)) > 0.01 {
			t.Errorf("the corrected track ends at %v", mark.Line.End())
		}
	}
	if _, _, err := play.Play(c, play.Order{Do: play.Reorient}, play.Manner{}); err == nil {
		t.Error("a party that is not lost was found")
	}
}

func TestALostPartyFindsItselfAtAWayASiteWaterTheFrameOrTheEndOfItsRoute(t *testing.T) {
	y := playtest.LeftOfEast(10)[1]
	across := geo.NewLine(orb.Point{50, y}, orb.Point{150, y})
	for name, c := range map[string]struct {
		features     []atlas.Feature
		route, miles float64
	}{
		"a trail": {[]atlas.Feature{{Kind: atlas.Path, Tier: atlas.Local, Line: across}}, 96, 10},
		"a river": {[]atlas.Feature{{Kind: atlas.River, Line: across}}, 96, 10},
		"a site":  {[]atlas.Feature{{Kind: atlas.Inn, Tier: atlas.Local, Point: playtest.LeftOfEast(10)}}, 96, 10},
		"a lake":  {[]atlas.Feature{{Kind: atlas.Lake, Area: ct.Box(90, y, 120, 130)}}, 96, 9.85},
		"the sea": {[]atlas.Feature{{Kind: atlas.Land, Area: ct.Box(0, 0, 300, y)}}, 96, 9.85},
		"the end": {nil, 20, 20},
	} {
		next, report := playtest.StrayLeft(t, playtest.Eastward(playtest.Prairie(playtest.NoEncounters("bx"), c.features...), c.route))
		if party := playtest.PartyOf(next); report.Stop != play.AtBearings || party.Lost != nil || geo.Distance(party.At, playtest.LeftOfEast(c.miles)) > 0.01 || report.Arrived {
			t.Errorf("%s: stopped for %v at %v", name, report.Stop, party.At)
		}
		next, reports := playtest.Travelled(t, next, 0, false)
		if at := playtest.PartyOf(next).At; !reports[len(reports)-1].Arrived || geo.Distance(at, orb.Point{100 + c.route, 100}) > 0.01 {
			t.Errorf("%s: the journey ended at %v", name, at)
		}
	}
	c, report := playtest.StrayLeft(t, ct.Must(ct.SetOut(playtest.Prairie(playtest.NoEncounters("bx")), "@100,290", "east 96 miles")))
	if y := playtest.PartyOf(c).At[1]; report.Stop != play.AtBearings || y > 300 || y < 299.7 {
		t.Errorf("the frame: stopped for %v at y = %v", report.Stop, y)
	}
}

func TestALostPartyThatChangesCourseVeersFromTheNewOne(t *testing.T) {
	c, _ := playtest.StrayLeft(t, playtest.Eastward(playtest.Prairie(playtest.NoEncounters("bx")), 96))
	c = playtest.Ordered(t, ct.Must(ct.SetOut(c, "", "north 72 miles")), play.GoOn)
	playtest.WantClose(t, "true, and believed", []orb.Point{playtest.PartyOf(c).At, playtest.PartyOf(c).Believed()},
		[]orb.Point{{112 - 12*math.Sqrt(3), playtest.LeftOfEast(24)[1] + 12}, {124, 124}})
}

func TestALostPartyDoesNotSailOverLandAndKeepsItsBoat(t *testing.T) {
	var planner planning.Planner
	c := playtest.Prairie(playtest.NoEncounters("bx"), atlas.Feature{Kind: atlas.Lake, Area: ct.Box(110, 95, 150, 105)})
	plan, err := planner.Plan(c, planning.Request{From: "@100,100", Route: "east 30 miles", Boat: true})
	c, _ = playtest.StrayLeft(t, ct.Must(play.SetOut(&planner, ct.Must(c, err), plan)))
	playtest.WantClose(t, "where it looks for the lake", playtest.PartyOf(c).At, playtest.LeftOfEast(10))
	c, _ = playtest.Travelled(t, c, 0, false)
	playtest.WantClose(t, "where it ends", playtest.PartyOf(c).At, orb.Point{130, 100})
}

func TestAPartyThatKeepsGettingLostStaysOnLandAndArrivesInTheEnd(t *testing.T) {
	ground := ct.ProvingGround().WithRules(playtest.NoEncounters("bx", "lost.on.plains", "4"))
	rapid.Check(t, func(t *rapid.T) {
		c := ct.Must(ground.WithCount(rapid.SampledFrom([]route.Count{route.Measured, route.Crossed}).Draw(t, "count")))
		goal := ct.Point(t)
		c, err := ct.SetOut(c.WithSeed(rapid.Uint64().Draw(t, "seed")), route.Coordinates(ct.Point(t)), "straight to "+route.Coordinates(goal))
		if err != nil {
			t.Skip("no walk")
		}
		for report := (play.Report{}); !report.Arrived; {
			c, report = playtest.Played(t, c, play.Order{}, play.Manner{})
			if party := playtest.PartyOf(c); c.Days > 300 || party.Lost != nil && (route.GroundAt(c.Atlas(), party.At).Wet() || !c.Sheet().Frame.Contains(party.At)) {
				t.Fatalf("on day %d the party is at %v", c.Days, party.At)
			}
		}
		if at := playtest.PartyOf(c).At; geo.Distance(at, goal) > 0.01 {
			t.Fatalf("arrived at %v", at)
		}
	})
}

func TestALostPartyThatMeetsAMajorRiverStillHasToFordIt(t *testing.T) {
	river := atlas.Feature{Kind: atlas.River, Tier: atlas.Major, Name: "Broadwater", Line: geo.NewLine(orb.Point{106, -500}, orb.Point{106, 900})}
	c, report := playtest.StrayLeft(t, playtest.Eastward(ct.With(playtest.Prairie(ct.Rules("bx", "day.encounter_on", "0")), river), 96))
	ahead, _ := planning.JourneyPlan(c)
	if fords := slices.ContainsFunc(ahead.Legs, func(l route.Leg) bool { return l.Ford }); report.Stop != play.AtBearings || !fords {
		t.Errorf("it stopped for reason %d at %v, and its way on has a ford: %v", report.Stop, playtest.PartyOf(c).At, fords)
	}
}
