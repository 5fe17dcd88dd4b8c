package play_test

import (
	"math"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/views"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

func TestAnIslaGrandeJourneyIsWholeDaysThatTheGMMayChangeOrConceal(t *testing.T) {
	c := playtest.Eastward(playtest.Prairie(ct.Rules("isla-grande")), 60, playtest.Seeker())
	_, reports := playtest.Travelled(t, c, 0, false)
	playtest.WantClose(t, "two and a half days, made three", playtest.Distances(reports), []float64{20, 20, 20})

	c = playtest.Reopened(ct.Must(play.WithJourneyDays(playtest.Ordered(t, c, play.GoOn), 4)))
	_, reports = playtest.Travelled(t, c, 0, false)
	playtest.WantClose(t, "the last two, made four", playtest.Distances(reports), []float64{10, 10, 10, 10})
	playtest.WantEqual(t, "told", views.Players(c).Ahead, "4 days to go")

	c = ct.Must(play.WithJourneyConcealed(c, true))
	playtest.WantEqual(t, "concealed", playtest.OnScreen(t, playtest.Reopened(c)), playtest.OnScreen(t, ct.Must(play.WithJourneyDays(c, 9))))
	playtest.WantEqual(t, "told after a change of course", views.Players(ct.Must(ct.SetOut(c, "", "north 9 miles"))).Ahead, "")
}

func TestIslaGrandesDaysStayWholeAfterAnEarlyCampOrAChangeOfCourse(t *testing.T) {
	tower := atlas.Feature{Kind: atlas.Tower, Tier: atlas.Spotted, Point: orb.Point{115, 101}}
	c, _ := playtest.Played(t, playtest.Eastward(playtest.Prairie(ct.Rules("isla-grande"), tower), 60), play.Order{}, play.Manner{Pause: true})
	_, reports := playtest.Travelled(t, playtest.Ordered(t, c, play.Camp), 0, false)
	playtest.WantClose(t, "after a camp at the tower", playtest.Distances(reports), []float64{15, 15, 15})
	// A day's walk does not fit in the quarter of a day that is left.
	_, reports = playtest.Travelled(t, ct.Must(ct.SetOut(c, "", "south 20 miles")), 0, false)
	playtest.WantClose(t, "after turning at the tower", playtest.Distances(reports), []float64{4, 16})
}

func TestAPartyInWhichNobodyFollowsThePathStaysPut(t *testing.T) {
	c, report := playtest.Played(t, playtest.Eastward(playtest.Prairie(ct.Rules("isla-grande")), 60, playtest.Seeker()), play.Order{}, play.Manner{Pause: true})
	playtest.WantEqual(t, "the stop", report.Stop, play.AtSpending)
	c = playtest.Ordered(t, playtest.Reopened(c), play.Refrain)
	party := playtest.PartyOf(c)
	playtest.WantEqual(t, "days over, days ahead, rations and x", []int{c.Days, c.WholeDaysAhead(), party.Company.Rations, int(party.At[0])}, []int{1, 3, 49, 100})
}

func TestTheDifficultyIsThatOfMostOfTheDaysStretch(t *testing.T) {
	// The day's stretch is 4 miles of plains, 6 of forest and 4 of swamp.
	c := playtest.Prairie(ct.Rules("isla-grande"), atlas.Feature{Kind: atlas.Forest, Area: ct.Box(104, 90, 110, 110)},
		atlas.Feature{Kind: atlas.Swamp, Area: ct.Box(110, 90, 200, 110)})
	difficulty := func(c *campaign.Campaign) int {
		_, report := playtest.Played(t, c, play.Order{}, play.Manner{})
		return report.Events[0].Note.Of
	}
	wild := playtest.Eastward(c, 26, playtest.Seeker())
	path := ct.Must(ct.SetOut(ct.With(wild, playtest.Trail("", orb.Point{100, 100}, orb.Point{150, 100})), "", "to @150,100"))
	playtest.WantEqual(t, "in forest, next day in swamp, with 2 and 4 complications, the GM's own, and on a trail", []int{
		difficulty(wild), difficulty(playtest.Ordered(t, wild, play.GoOn)), difficulty(ct.Must(play.WithDifficulty(wild, 2, 0))),
		difficulty(ct.Must(play.WithDifficulty(wild, 4, 0))), difficulty(ct.Must(play.WithDifficulty(wild, 4, 5))), difficulty(path),
	}, []int{12, 16, 14, 16, 5, 8})
}

func TestAPeculiarityGoesOnBothMapsWithinSightAndTellsOfNothingUnknown(t *testing.T) {
	found := func(features ...atlas.Feature) (*campaign.Campaign, atlas.Feature) {
		c, _, err := zones.Put(playtest.Prairie(ct.Rules("isla-grande"), features...), campaign.Zone{Ground: "plains", Peculiarities: "Dry Well: gold at the bottom (seen: Dry Well)"})
		c, _ = playtest.Played(t, playtest.Eastward(ct.Must(c, err), 60, playtest.Seeker()), play.Order{}, play.Manner{Choices: []rules.Choice{{Who: "Ann", Act: rules.Search}}})
		c, id, err := play.PlaceFind(playtest.Reopened(c))
		f, _ := ct.Must(c, err).Atlas().Get(id)
		return c, f
	}
	c, f := found()
	shown := views.Players(c).Atlas.Named("Dry Well")
	if f.Tier != atlas.Spotted || f.GMNotes != "gold at the bottom" || geo.Distance(f.Point, orb.Point{100, 100}) > 3 || len(shown) != 1 || shown[0].GMNotes != "" {
		t.Errorf("the GM has %+v, and the players %+v", f, shown)
	}
	if _, _, err := play.PlaceFind(c); err == nil {
		t.Error("one find was placed twice")
	}
	other, _ := found(playtest.Trail("", f.Point, orb.Point{f.Point[0], 150}))
	playtest.WantEqual(t, "with an unknown trail at the spot", playtest.OnScreen(t, other), playtest.OnScreen(t, c))
}

func TestTheDaysAheadCountFromTheHourAndForgiveALittle(t *testing.T) {
	c := playtest.Prairie(playtest.NoEncounters("pathcrawl"))
	late, _ := playtest.Travelled(t, playtest.Eastward(c, 18), 0, true)
	playtest.WantEqual(t, "24.1 miles from dawn, and 12 from late in the day",
		[]int{playtest.Eastward(c, 24.1).WholeDaysAhead(), ct.Must(ct.SetOut(late, "", "east 12 miles")).WholeDaysAhead()}, []int{1, 2})
}

func TestAMarchThatEndsAtTheEdgeOfADesertFindsNoForage(t *testing.T) {
	c := playtest.Prairie(playtest.NoEncounters("pathcrawl", "use.water", "false"), atlas.Feature{Kind: atlas.Desert, Area: ct.Box(90, 90, 112, 110)})
	if _, report := playtest.Played(t, playtest.Eastward(c, 30, playtest.Seeker()), play.Order{}, play.Manner{}); len(report.Throws) > 0 {
		t.Errorf("rolled %v", report.Throws)
	}
}

func TestARoutesOutlookFollowsItsZonesAndGround(t *testing.T) {
	c, _, err := zones.Put(playtest.Prairie(ct.Rules("bx"), atlas.Feature{Kind: atlas.Swamp, Area: ct.Box(120, 90, 200, 110)}), campaign.Zone{Area: ct.Box(110, 90, 114, 110), Die: 8})
	c = playtest.Eastward(ct.Must(c, err), 1, playtest.Seeker())
	var planner planning.Planner
	plan, err := planner.Plan(c, planning.Request{Route: "east 30 miles"})
	o := planning.LookOver(ct.Must(c, err), plan)
	playtest.WantClose(t, "checks, rations, and the chances of an encounter and of getting lost",
		[]float64{float64(o.Checks), float64(o.Rations), o.Encounter, o.Lost}, []float64{8, 2, 1 - math.Pow(11.0/12, 7)*7/8, 1 - 5.0/6*3/6})
}

func TestGroupsPlayTheirOwnDaysAndJoinOnTheLaterOne(t *testing.T) {
	bo := rules.Member{Name: "Bo", Role: rules.Follower}
	tower := atlas.Feature{Kind: atlas.Tower, Tier: atlas.Spotted, Name: "Spire", Point: orb.Point{101, 120}}
	c := playtest.Eastward(playtest.Prairie(playtest.NoEncounters("pathcrawl", "use.foraging", "false"), tower), 24, playtest.Seeker(), bo)
	c = ct.Travelled(ct.Must(play.SplitGroup(c, "Scouts", []string{"Bo"}, 10, 0)), "", "north 24 miles; straight to @124,100", 0)
	if _, err := play.JoinGroup(c, 0); err == nil || !c.Tracing().Knows(ct.Named(c, "Spire").ID) {
		t.Error("the scouts should be out of reach, and should have traced the tower")
	}
	c = playtest.Reopened(c).WithActive(0)
	playtest.WantEqual(t, "the campaign's days, and the party's next", []int{c.Days, c.Day()}, []int{3, 1})
	c = playtest.Ordered(t, c, play.GoOn)
	playtest.WantEqual(t, "the same, a day later", []int{c.Days, c.Day()}, []int{3, 2})
	c = ct.Must(play.JoinGroup(c, 1))
	company := playtest.PartyOf(c).Company
	playtest.WantEqual(t, "groups, the next day, members and rations", []int{len(c.Parties), c.Day(), len(company.Members), company.Rations}, []int{1, 4, 2, 44})
}

func TestGroupsThatPartedWhileLostCanJoinAfterReopening(t *testing.T) {
	c, _ := playtest.StrayLeft(t, playtest.Eastward(playtest.Prairie(playtest.NoEncounters("bx")), 96))
	if _, err := play.JoinGroup(playtest.Reopened(ct.Must(play.SplitGroup(c, "Scouts", nil, 0, 0))), 0); err != nil {
		t.Error(err)
	}
}
