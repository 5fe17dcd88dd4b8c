package campaign_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/export/geojson"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// onScreen is all of the players' view.
func onScreen(t rapid.TB, c *campaign.Campaign) string {
	var text strings.Builder
	v := views.Players(c)
	if err := geojson.Write(&text, v.Atlas, v.Marks); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(text.String(), v.Parties, v.Day, v.Ahead, v.Dice)
}

// leftOfEast is the point so many miles from 100,100, at 60° north of east.
func leftOfEast(miles float64) orb.Point { return orb.Point{100 + miles/2, 100 + miles*math.Sqrt(3)/2} }

// strayLeft plays a day on which the party gets lost, until it ends or the party finds itself.
func strayLeft(t *testing.T, c *campaign.Campaign) (*campaign.Campaign, play.Report) {
	t.Helper()
	return played(t, c, play.Order{}, play.Manner{Pause: true, Overrules: map[int]int{0: 1, 1: 1}})
}

func TestALostPartyVeersSixtyDegreesWhileThePlayersSeeTheRouteThatTheyMeant(t *testing.T) {
	start := eastward(prairie(ct.Rules("bx", "day.encounter_on", "0")), 96)
	sure := ordered(t, ordered(t, start, play.GoOn, 6), play.GoOn, 6)
	for side, miles := range map[int]float64{1: 48, 2: -48} {
		c := ordered(t, reopened(ordered(t, start, play.GoOn, 1, side)), play.GoOn)
		wantClose(t, "true, and believed", []orb.Point{partyOf(c).At, partyOf(c).Believed()}, []orb.Point{{124, leftOfEast(miles)[1]}, {148, 100}})
		wantEqual(t, "on the GM's map", views.GM(c).Parties, []orb.Point{geo.Round(partyOf(c).At)})
		wantEqual(t, "the players' view, against that of a party that is not lost", onScreen(t, c), onScreen(t, sure))
		wantEqual(t, "their chronicle, likewise", chronicle.Of(c, false), chronicle.Of(sure, false))
	}
}

func TestWhatALostPartyPassedIsTracedOnlyWhenTheGMSaysWhereItIs(t *testing.T) {
	passed, meant := leftOfEast(12), orb.Point{112, 101}
	passed[0] += 2
	c, _ := strayLeft(t, eastward(prairie(noEncounters("bx"),
		atlas.Feature{Kind: atlas.Tower, Tier: atlas.Spotted, Name: "Passed", Point: passed},
		atlas.Feature{Kind: atlas.Tower, Tier: atlas.Spotted, Name: "Meant", Point: meant},
		atlas.Feature{Kind: atlas.Lair, Tier: atlas.Spotted, Name: "Den", Point: leftOfEast(6), Secret: true}), 96))
	wantEqual(t, "known while lost", knowledge(c), nil)
	c = ordered(t, reopened(c), play.Reorient)
	if !c.Tracing().Knows(ct.Named(c, "Passed").ID) || c.Tracing().Players().Len() != 1 || partyOf(c).Lost != nil || c.Days != 1 {
		t.Errorf("on day %d the players know %v", c.Days, knowledge(c))
	}
	for mark := range views.Players(c).Marks.All() {
		if mark.Line != nil && geo.Distance(mark.Line.End(), leftOfEast(24)) > 0.01 {
			t.Errorf("the corrected track ends at %v", mark.Line.End())
		}
	}
	if _, _, err := play.Play(c, play.Order{Do: play.Reorient}, play.Manner{}); err == nil {
		t.Error("a party that is not lost was found")
	}
}

func TestALostPartyFindsItselfAtAWayASiteWaterTheFrameOrTheEndOfItsRoute(t *testing.T) {
	y := leftOfEast(10)[1]
	across := geo.NewLine(orb.Point{50, y}, orb.Point{150, y})
	for name, c := range map[string]struct {
		features     []atlas.Feature
		route, miles float64
	}{
		"a trail": {[]atlas.Feature{{Kind: atlas.Path, Tier: atlas.Local, Line: across}}, 96, 10},
		"a river": {[]atlas.Feature{{Kind: atlas.River, Line: across}}, 96, 10},
		"a site":  {[]atlas.Feature{{Kind: atlas.Inn, Tier: atlas.Local, Point: leftOfEast(10)}}, 96, 10},
		"a lake":  {[]atlas.Feature{{Kind: atlas.Lake, Area: rectangle(90, y, 120, 130)}}, 96, 9.85},
		"the sea": {[]atlas.Feature{{Kind: atlas.Land, Area: rectangle(0, 0, 300, y)}}, 96, 9.85},
		"the end": {nil, 20, 20},
	} {
		next, report := strayLeft(t, eastward(prairie(noEncounters("bx"), c.features...), c.route))
		if party := partyOf(next); report.Stop != play.AtBearings || party.Lost != nil || geo.Distance(party.At, leftOfEast(c.miles)) > 0.01 || report.Arrived {
			t.Errorf("%s: stopped for %v at %v", name, report.Stop, party.At)
		}
		next, reports := travelled(t, next, 0, false)
		if at := partyOf(next).At; !reports[len(reports)-1].Arrived || geo.Distance(at, orb.Point{100 + c.route, 100}) > 0.01 {
			t.Errorf("%s: the journey ended at %v", name, at)
		}
	}
	c, report := strayLeft(t, ct.Must(ct.SetOut(prairie(noEncounters("bx")), "@100,290", "east 96 miles")))
	if y := partyOf(c).At[1]; report.Stop != play.AtBearings || y > 300 || y < 299.7 {
		t.Errorf("the frame: stopped for %v at y = %v", report.Stop, y)
	}
}

func TestALostPartyThatChangesCourseVeersFromTheNewOne(t *testing.T) {
	c, _ := strayLeft(t, eastward(prairie(noEncounters("bx")), 96))
	c = ordered(t, ct.Must(ct.SetOut(c, "", "north 72 miles")), play.GoOn)
	wantClose(t, "true, and believed", []orb.Point{partyOf(c).At, partyOf(c).Believed()},
		[]orb.Point{{112 - 12*math.Sqrt(3), leftOfEast(24)[1] + 12}, {124, 124}})
}

func TestALostPartyDoesNotSailOverLandAndKeepsItsBoat(t *testing.T) {
	var planner planning.Planner
	c := prairie(noEncounters("bx"), atlas.Feature{Kind: atlas.Lake, Area: rectangle(110, 95, 150, 105)})
	plan, err := planner.Plan(c, planning.Request{From: "@100,100", Route: "east 30 miles", Boat: true})
	c, _ = strayLeft(t, ct.Must(play.SetOut(&planner, ct.Must(c, err), plan)))
	wantClose(t, "where it looks for the lake", partyOf(c).At, leftOfEast(10))
	c, _ = travelled(t, c, 0, false)
	wantClose(t, "where it ends", partyOf(c).At, orb.Point{130, 100})
}

func TestAPartyThatKeepsGettingLostStaysOnLandAndArrivesInTheEnd(t *testing.T) {
	ground := ct.ProvingGround().WithRules(noEncounters("bx", "lost.on.plains", "4"))
	rapid.Check(t, func(t *rapid.T) {
		c := ct.Must(ground.WithCount(rapid.SampledFrom([]route.Count{route.Measured, route.Crossed}).Draw(t, "count")))
		goal := ct.Point(t)
		c, err := ct.SetOut(c.WithSeed(rapid.Uint64().Draw(t, "seed")), route.Coordinates(ct.Point(t)), "straight to "+route.Coordinates(goal))
		if err != nil {
			t.Skip("no walk")
		}
		for report := (play.Report{}); !report.Arrived; {
			c, report = played(t, c, play.Order{}, play.Manner{})
			if party := partyOf(c); c.Days > 300 || party.Lost != nil && (route.GroundAt(c.Atlas(), party.At).Wet() || !c.Sheet().Frame.Contains(party.At)) {
				t.Fatalf("on day %d the party is at %v", c.Days, party.At)
			}
		}
		if at := partyOf(c).At; geo.Distance(at, goal) > 0.01 {
			t.Fatalf("arrived at %v", at)
		}
	})
}

func TestALostPartyThatMeetsAMajorRiverStillHasToFordIt(t *testing.T) {
	river := atlas.Feature{Kind: atlas.River, Tier: atlas.Major, Name: "Broadwater", Line: geo.NewLine(orb.Point{106, -500}, orb.Point{106, 900})}
	c, report := strayLeft(t, eastward(ct.With(prairie(ct.Rules("bx", "day.encounter_on", "0")), river), 96))
	ahead, _ := planning.JourneyPlan(c)
	if fords := slices.ContainsFunc(ahead.Legs, func(l route.Leg) bool { return l.Ford }); report.Stop != play.AtBearings || !fords {
		t.Errorf("it stopped for reason %d at %v, and its way on has a ford: %v", report.Stop, partyOf(c).At, fords)
	}
}
