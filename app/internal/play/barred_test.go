package play_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// scarpAt runs from the south of the prairie to its north.
func scarpAt(x float64) atlas.Feature {
	return atlas.Feature{Kind: atlas.Cliff, Name: "Grimscarp", Line: geo.NewLine(orb.Point{x, 0}, orb.Point{x, 300})}
}

func setOutByTheirMap(t *testing.T, c *campaign.Campaign, from, words string) *campaign.Campaign {
	t.Helper()
	var planner planning.Planner
	plan, err := planner.Plan(c, planning.Request{From: from, Route: words, Known: true})
	if err != nil {
		t.Fatal(err)
	}
	return ct.Must(play.SetOut(&planner, c, plan))
}

func wantJustWestOf(t *testing.T, c *campaign.Campaign, x float64) {
	t.Helper()
	if at := playtest.PartyOf(c).At; at[0] >= x || at[0] < x-0.01 {
		t.Fatalf("the party is at %v, want just west of %v", at, x)
	}
}

func TestNothingBetraysAnUnknownBarrierUntilThePartyHaltsAtIt(t *testing.T) {
	for _, set := range []string{"pathcrawl", "isla-grande"} {
		for _, x := range []float64{130, 146} {
			for _, secret := range []bool{false, true} {
				t.Run(fmt.Sprint(set, x, secret), func(t *testing.T) {
					scarp := scarpAt(x)
					scarp.Secret = secret
					open := setOutByTheirMap(t, playtest.Prairie(playtest.NoEncounters(set)), "@100,100", "east 51 miles")
					c := setOutByTheirMap(t, playtest.Prairie(playtest.NoEncounters(set), scarp), "@100,100", "east 51 miles")
					for playtest.PartyOf(open).At[0] < x-3 {
						playtest.WantEqual(t, "their view", playtest.OnScreen(t, c), playtest.OnScreen(t, open))
						playtest.WantEqual(t, "their report", chronicle.Of(c, false), chronicle.Of(open, false))
						c, open = playtest.Ordered(t, playtest.Reopened(c), play.GoOn), playtest.Ordered(t, open, play.GoOn)
					}
					wantJustWestOf(t, c, x)
					playtest.WantEqual(t, "traced", c.Tracing().Knows(ct.Named(c, "Grimscarp").ID), true)
					playtest.WantEqual(t, "the GM is told", strings.Contains(play.Status(c), "can go no farther: Grimscarp is in the way"), true)
					theirs := playtest.OnScreen(t, c) + strings.Join(playtest.Told(c, false), " ")
					playtest.WantEqual(t, "they have its name", strings.Contains(theirs, "Grimscarp"), !secret)
					if _, err := ct.SetOut(playtest.Reopened(c), "", "east 1 mile"); err == nil {
						t.Error("the party can go on over it")
					}
				})
			}
		}
	}
}

func TestAnUnknownBarrierStopsAWalkInATown(t *testing.T) {
	sheet := atlas.NewSheet("Town", atlas.Feet, orb.Bound{Max: orb.Point{300, 300}}, 50)
	sheet.Setting = atlas.TownMap
	c := setOutByTheirMap(t, ct.With(ct.Must(campaign.New(sheet, 1)), scarpAt(200)), "@20,100", "east 250 feet")
	c, report := playtest.Played(t, c, play.Order{}, play.Manner{})
	wantJustWestOf(t, c, 200)
	playtest.WantEqual(t, "barred, and arrived", []bool{report.Barred, report.Arrived}, []bool{true, false})
}

func TestAJourneyHeedsABarrierThatIsDrawnAheadOfIt(t *testing.T) {
	underWay := playtest.Ordered(t, playtest.Eastward(playtest.Prairie(playtest.NoEncounters("pathcrawl")), 96), play.GoOn)
	barred, reports := playtest.Travelled(t, ct.With(underWay, scarpAt(110), scarpAt(160)), 0, false)
	wantJustWestOf(t, barred, 160)
	playtest.WantEqual(t, "barred", reports[len(reports)-1].Barred, true)
	for name, opened := range map[string]*campaign.Campaign{
		"deleted":      ct.Must(barred.Delete(barred.Atlas().Named("Grimscarp")[1].ID)),
		"a trail over": ct.With(playtest.Reopened(barred), playtest.Trail("Stair", orb.Point{159, 100}, orb.Point{161, 100})),
	} {
		c, _ := playtest.Travelled(t, opened, 0, false)
		playtest.WantClose(t, name, playtest.PartyOf(c).At, orb.Point{196, 100})
	}
}

func TestALostPartyFindsItselfOnTheNearSideOfABarrier(t *testing.T) {
	wall := atlas.Feature{Kind: atlas.GreatWall, Line: geo.NewLine(orb.Point{0, 110}, orb.Point{300, 110})}
	c, report := playtest.StrayLeft(t, playtest.Eastward(playtest.Prairie(playtest.NoEncounters("bx"), wall), 96))
	if party := playtest.PartyOf(c); party.Lost != nil || party.At[1] >= 110 || geo.Distance(party.At, playtest.LeftOfEast(20/math.Sqrt(3))) > 0.01 {
		t.Fatalf("the party is at %v, and lost: %v", party.At, party.Lost != nil)
	}
	if !slices.ContainsFunc(report.Events, func(e campaign.Event) bool { return e.Name == "a great wall is in the way" }) {
		t.Errorf("the GM is not told of the wall: %v", playtest.Told(c, true))
	}
	for day := 0; playtest.PartyOf(c).Journey != nil; day++ {
		// It strays toward the wall again on every day.
		if c, _ = playtest.StrayLeft(t, c); playtest.PartyOf(c).At[1] >= 110 || day > 100 {
			t.Fatalf("on day %d the party is at %v", c.Days, playtest.PartyOf(c).At)
		}
	}
	playtest.WantClose(t, "the end", playtest.PartyOf(c).At, orb.Point{196, 100})
}

func TestGroupsDoNotJoinOverABarrierNorIsAShortcutKeptOverOne(t *testing.T) {
	c := playtest.Eastward(playtest.Prairie(playtest.NoEncounters("pathcrawl")), 2, playtest.Seeker(), rules.Member{Name: "Bo", Role: rules.Character})
	c = ct.With(ct.Travelled(ct.Must(play.SplitGroup(c, "Scouts", []string{"Bo"}, 0, 0)), "", "east 2 miles", 0), scarpAt(101))
	_, joining := play.JoinGroup(c, 0)
	_, _, keeping := disclose.KeepShortcut(new(planning.Planner), c)
	for _, err := range []error{joining, keeping} {
		if err == nil || !strings.HasPrefix(err.Error(), "Grimscarp") {
			t.Errorf("got %v, want a refusal that names the cliff", err)
		}
	}
}

func TestEachCrossingTakesItsOwnTimeAndIsSaved(t *testing.T) {
	river := atlas.Feature{Kind: atlas.River, Tier: atlas.Major, Name: "Ouse", Line: geo.NewLine(orb.Point{110, 0}, orb.Point{110, 300})}
	underWay := playtest.Eastward(playtest.Prairie(playtest.NoEncounters("pathcrawl"), river), 48)
	for kind, want := range map[atlas.Kind]struct {
		miles float64
		row   string
	}{
		atlas.Bridge: {24, "bridge over Ouse at Wick"}, atlas.Ford: {21, "ford Ouse at Wick"},
		atlas.Ferry: {18, "wait for the ferry over Ouse at Wick"}, atlas.Inn: {12, "ford Ouse"},
	} {
		c := playtest.Reopened(ct.With(underWay, atlas.Feature{Kind: kind, Tier: atlas.Local, Name: "Wick", Point: orb.Point{110, 100}}))
		ahead, _ := planning.JourneyPlan(c)
		row, _, _ := planning.LegRow(c, ahead, 1)
		playtest.WantEqual(t, "its leg", row, want.row)
		playtest.WantClose(t, string(kind), playtest.PartyOf(playtest.Ordered(t, c, play.GoOn)).At, orb.Point{100 + want.miles, 100})
	}
}

func TestAFerryIsWaitedForOnceAndGivesThePartyNoBoat(t *testing.T) {
	ferry := playtest.Trail("Mere Ferry", orb.Point{100, 100}, orb.Point{160, 100})
	ferry.Ferry = true
	c := playtest.Prairie(playtest.NoEncounters("pathcrawl", "boat.still", "12"), ferry, atlas.Feature{Kind: atlas.Lake, Name: "the Mere", Area: ct.Box(106, 0, 130, 300)})
	// A quarter of the day is walked, a quarter is the wait, and half is on the water.
	c, reports := playtest.Travelled(t, ct.Must(ct.SetOut(c, "@100,100", "to @160,100")), 1, false)
	c = playtest.Reopened(c)
	playtest.WantClose(t, "at dusk", playtest.PartyOf(c).At, orb.Point{112, 100})
	playtest.WantEqual(t, "logged", slices.ContainsFunc(reports[0].Events, func(e campaign.Event) bool { return e.Kind == campaign.Ferried }), true)
	if _, err := ct.SetOut(c, "", "north 5 miles"); err == nil || playtest.PartyOf(c).Journey.HasBoat() {
		t.Error("the party can sail off in the ferry")
	}
	playtest.WantClose(t, "days to go, by a new route too", []float64{c.DaysAhead(), ct.Must(ct.SetOut(c, "", "to @160,100")).DaysAhead()}, []float64{1.5 + 1.25, 1.5 + 1.25})
	edited := ct.With(c, atlas.Feature{Kind: atlas.Reef, Area: ct.Box(124, 90, 130, 110)})
	playtest.WantClose(t, "over a new reef", []float64{edited.DaysAhead()}, []float64{2 + 1.25})
	playtest.WantEqual(t, "still ferried", slices.ContainsFunc(playtest.PartyOf(edited).Journey.Legs, route.Leg.InOwnBoat), false)
}

func TestThePlayersReadWhatBarredTheirWayAndGoRoundItTheSameDay(t *testing.T) {
	short := atlas.Feature{Kind: atlas.Cliff, Name: "Grimscarp", Line: geo.NewLine(orb.Point{112, 90}, orb.Point{112, 110})}
	secret, renamed, wall := short, short, short
	secret.Secret, renamed.PlayerName = true, "Ditch"
	wall.Kind, wall.Name = atlas.GreatWall, ""
	for noun, barrier := range map[string]atlas.Feature{"the Grimscarp": short, "a cliff": secret, "the Ditch": renamed, "a great wall": wall} {
		for _, manner := range []play.Manner{{Halt: true}, {Pause: true}} {
			c := setOutByTheirMap(t, playtest.Prairie(playtest.NoEncounters("pathcrawl"), barrier), "@100,100", "across to @136,100")
			c, _ = playtest.Played(t, c, play.Order{}, manner)
			wantJustWestOf(t, c, 112)
			theirs := chronicle.Entries(playtest.Reopened(c), 0, c.Log.Len(), false)
			if last := theirs[len(theirs)-1].Text; !strings.HasSuffix(last, "found their way barred by "+noun+".") {
				t.Errorf("their report ends %q, want it to name %s", last, noun)
			}
			// Half the day is left: ten miles to the barrier's end, and two of the 26 from there.
			c, reports := playtest.Travelled(t, setOutByTheirMap(t, c, "", "across to @136,100"), 0, false)
			playtest.WantClose(t, "the end", playtest.PartyOf(c).At, orb.Point{136, 100})
			if first := reports[0]; first.Day != 1 || math.Abs(first.Distance-12) > 0.01 {
				t.Errorf("%s: it went on for %.2f miles on day %d, want 12 on day 1", noun, first.Distance, first.Day)
			}
		}
	}
}
