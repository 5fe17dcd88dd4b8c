package campaign_test

import (
	"math"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/views"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

func seeker() rules.Member {
	return rules.Member{Name: "Ann", Role: rules.Character, Tactic: rules.Observant, Room: 30}
}

func TestAnIslaGrandeJourneyIsWholeDaysThatTheGMMayChangeOrConceal(t *testing.T) {
	c := eastward(prairie(ct.Rules("isla-grande")), 60, seeker())
	_, reports := travelled(t, c, 0, false)
	wantClose(t, "two and a half days, made three", distances(reports), []float64{20, 20, 20})

	c = reopened(ct.Must(play.WithJourneyDays(ordered(t, c, play.GoOn), 4)))
	_, reports = travelled(t, c, 0, false)
	wantClose(t, "the last two, made four", distances(reports), []float64{10, 10, 10, 10})
	wantEqual(t, "told", views.Players(c).Ahead, "4 days to go")

	c = ct.Must(play.WithJourneyConcealed(c, true))
	wantEqual(t, "concealed", onScreen(t, reopened(c)), onScreen(t, ct.Must(play.WithJourneyDays(c, 9))))
	wantEqual(t, "told after a change of course", views.Players(ct.Must(ct.SetOut(c, "", "north 9 miles"))).Ahead, "")
}

func TestIslaGrandesDaysStayWholeAfterAnEarlyCampOrAChangeOfCourse(t *testing.T) {
	tower := atlas.Feature{Kind: atlas.Tower, Tier: atlas.Spotted, Point: orb.Point{115, 101}}
	c, _ := played(t, eastward(prairie(ct.Rules("isla-grande"), tower), 60), play.Order{}, play.Manner{Pause: true})
	_, reports := travelled(t, ordered(t, c, play.Camp), 0, false)
	wantClose(t, "after a camp at the tower", distances(reports), []float64{15, 15, 15})
	// A day's walk does not fit in the quarter of a day that is left.
	_, reports = travelled(t, ct.Must(ct.SetOut(c, "", "south 20 miles")), 0, false)
	wantClose(t, "after turning at the tower", distances(reports), []float64{4, 16})
}

func TestAPartyInWhichNobodyFollowsThePathStaysPut(t *testing.T) {
	c, report := played(t, eastward(prairie(ct.Rules("isla-grande")), 60, seeker()), play.Order{}, play.Manner{Pause: true})
	wantEqual(t, "the stop", report.Stop, play.AtSpending)
	c = ordered(t, reopened(c), play.Refrain)
	party := partyOf(c)
	wantEqual(t, "days over, days ahead, rations and x", []int{c.Days, c.WholeDaysAhead(), party.Company.Rations, int(party.At[0])}, []int{1, 3, 49, 100})
}

func TestTheDifficultyIsThatOfMostOfTheDaysStretch(t *testing.T) {
	// The day's stretch is 4 miles of plains, 6 of forest and 4 of swamp.
	c := prairie(ct.Rules("isla-grande"), atlas.Feature{Kind: atlas.Forest, Area: rectangle(104, 90, 110, 110)},
		atlas.Feature{Kind: atlas.Swamp, Area: rectangle(110, 90, 200, 110)})
	difficulty := func(c *campaign.Campaign) int {
		_, report := played(t, c, play.Order{}, play.Manner{})
		return report.Events[0].Note.Of
	}
	wild := eastward(c, 26, seeker())
	path := ct.Must(ct.SetOut(ct.With(wild, trail("", orb.Point{100, 100}, orb.Point{150, 100})), "", "to @150,100"))
	wantEqual(t, "in forest, next day in swamp, with 2 and 4 complications, the GM's own, and on a trail", []int{
		difficulty(wild), difficulty(ordered(t, wild, play.GoOn)), difficulty(ct.Must(play.WithDifficulty(wild, 2, 0))),
		difficulty(ct.Must(play.WithDifficulty(wild, 4, 0))), difficulty(ct.Must(play.WithDifficulty(wild, 4, 5))), difficulty(path),
	}, []int{12, 16, 14, 16, 5, 8})
}

func TestAPeculiarityGoesOnBothMapsWithinSightAndTellsOfNothingUnknown(t *testing.T) {
	found := func(features ...atlas.Feature) (*campaign.Campaign, atlas.Feature) {
		c, _, err := zones.Put(prairie(ct.Rules("isla-grande"), features...), campaign.Zone{Ground: "plains", Peculiarities: "Dry Well: gold at the bottom (seen: Dry Well)"})
		c, _ = played(t, eastward(ct.Must(c, err), 60, seeker()), play.Order{}, play.Manner{Choices: []rules.Choice{{Who: "Ann", Act: rules.Search}}})
		c, id, err := play.PlaceFind(reopened(c))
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
	other, _ := found(trail("", f.Point, orb.Point{f.Point[0], 150}))
	wantEqual(t, "with an unknown trail at the spot", onScreen(t, other), onScreen(t, c))
}

func TestTheDaysAheadCountFromTheHourAndForgiveALittle(t *testing.T) {
	c := prairie(noEncounters("pathcrawl"))
	late, _ := travelled(t, eastward(c, 18), 0, true)
	wantEqual(t, "24.1 miles from dawn, and 12 from late in the day",
		[]int{eastward(c, 24.1).WholeDaysAhead(), ct.Must(ct.SetOut(late, "", "east 12 miles")).WholeDaysAhead()}, []int{1, 2})
}

func TestAMarchThatEndsAtTheEdgeOfADesertFindsNoForage(t *testing.T) {
	c := prairie(noEncounters("pathcrawl", "use.water", "false"), atlas.Feature{Kind: atlas.Desert, Area: rectangle(90, 90, 112, 110)})
	if _, report := played(t, eastward(c, 30, seeker()), play.Order{}, play.Manner{}); len(report.Throws) > 0 {
		t.Errorf("rolled %v", report.Throws)
	}
}

func TestARoutesOutlookFollowsItsZonesAndGround(t *testing.T) {
	c, _, err := zones.Put(prairie(ct.Rules("bx"), atlas.Feature{Kind: atlas.Swamp, Area: rectangle(120, 90, 200, 110)}), campaign.Zone{Area: rectangle(110, 90, 114, 110), Die: 8})
	c = eastward(ct.Must(c, err), 1, seeker())
	var planner planning.Planner
	plan, err := planner.Plan(c, planning.Request{Route: "east 30 miles"})
	o := planning.LookOver(ct.Must(c, err), plan)
	wantClose(t, "checks, rations, and the chances of an encounter and of getting lost",
		[]float64{float64(o.Checks), float64(o.Rations), o.Encounter, o.Lost}, []float64{8, 2, 1 - math.Pow(11.0/12, 7)*7/8, 1 - 5.0/6*3/6})
}

func TestGroupsPlayTheirOwnDaysAndJoinOnTheLaterOne(t *testing.T) {
	bo := rules.Member{Name: "Bo", Role: rules.Follower}
	tower := atlas.Feature{Kind: atlas.Tower, Tier: atlas.Spotted, Name: "Spire", Point: orb.Point{101, 120}}
	c := eastward(prairie(noEncounters("pathcrawl", "use.foraging", "false"), tower), 24, seeker(), bo)
	c = ct.Travelled(ct.Must(play.SplitGroup(c, "Scouts", []string{"Bo"}, 10, 0)), "", "north 24 miles; straight to @124,100", 0)
	if _, err := play.JoinGroup(c, 0); err == nil || !c.Tracing().Knows(ct.Named(c, "Spire").ID) {
		t.Error("the scouts should be out of reach, and should have traced the tower")
	}
	c = reopened(c).WithActive(0)
	wantEqual(t, "the campaign's days, and the party's next", []int{c.Days, c.Day()}, []int{3, 1})
	c = ordered(t, c, play.GoOn)
	wantEqual(t, "the same, a day later", []int{c.Days, c.Day()}, []int{3, 2})
	c = ct.Must(play.JoinGroup(c, 1))
	company := partyOf(c).Company
	wantEqual(t, "groups, the next day, members and rations", []int{len(c.Parties), c.Day(), len(company.Members), company.Rations}, []int{1, 4, 2, 44})
}

func TestGroupsThatPartedWhileLostCanJoinAfterReopening(t *testing.T) {
	c, _ := strayLeft(t, eastward(prairie(noEncounters("bx")), 96))
	if _, err := play.JoinGroup(reopened(ct.Must(play.SplitGroup(c, "Scouts", nil, 0, 0))), 0); err != nil {
		t.Error(err)
	}
}
