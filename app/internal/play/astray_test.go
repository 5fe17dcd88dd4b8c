package play_test

import (
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/present"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// inJungle is a party after two days on a map of nothing but jungle, lost and not.
func inJungle(t *testing.T) (lost, sure *campaign.Campaign) {
	t.Helper()
	jungle := atlas.Feature{Kind: atlas.Jungle, Name: "The Green", Area: ct.Box(0, 0, 300, 300)}
	start := ct.Must(record.StartMission(playtest.Eastward(playtest.Prairie(ct.Rules("bx", "day.encounter_on", "0"), jungle), 96), campaign.Mission{}, true))
	sure = playtest.Ordered(t, playtest.Ordered(t, start, play.GoOn, 6), play.GoOn, 6)
	lost = playtest.Ordered(t, playtest.Reopened(playtest.Ordered(t, start, play.GoOn, 1, 1)), play.GoOn)
	if playtest.PartyOf(lost).Lost == nil || playtest.PartyOf(sure).Lost != nil {
		t.Fatal("the dice did not lose the one party, and only that one")
	}
	return lost, sure
}

func TestInEndlessJungleALostPartysMapIsThatOfOneThatIsNotLost(t *testing.T) {
	lost, sure := inJungle(t)
	if !strings.Contains(playtest.OnScreen(t, lost), "The Green") {
		t.Error("the jungle is not traced")
	}
	playtest.WantEqual(t, "the view", playtest.OnScreen(t, lost), playtest.OnScreen(t, sure))
	playtest.WantEqual(t, "the chronicle", chronicle.Of(lost, false), chronicle.Of(sure, false))
	playtest.WantEqual(t, "the view of day 1", playtest.OnScreen(t, ct.Must(views.AsOfDay(lost, 1))), playtest.OnScreen(t, ct.Must(views.AsOfDay(sure, 1))))
	lost, sure = playtest.Ordered(t, ct.Must(record.EndMission(lost)), play.GoOn), playtest.Ordered(t, ct.Must(record.EndMission(sure)), play.GoOn, 6)
	playtest.WantEqual(t, "the mission's map, a day later", playtest.OnScreen(t, ct.Must(views.AsOfMission(lost, 1))), playtest.OnScreen(t, ct.Must(views.AsOfMission(sure, 1))))
}

func TestThePlayersScreenKeepsWhatALostPartyHasSketched(t *testing.T) {
	lost, _ := inJungle(t)
	var showing present.Showing
	showing.Show(lost)
	if err := showing.Follow(ct.Must(record.AddEntry(lost, "They are lost.", true))); err != nil {
		t.Fatal(err)
	}
	if showing.Waiting() || len(showing.View().Atlas.Named("The Green")) != 1 {
		t.Errorf("after a note of the GM's, the screen waits (%v), or has lost the jungle", showing.Waiting())
	}
}

func TestALostPartyDrawsWhatItSeesWhereItBelievesItIsUntilItFindsOut(t *testing.T) {
	// Two miles to the left of its true way, 12 miles along; it believes that it goes due east from 100,100.
	tower := orb.Point{playtest.LeftOfEast(12)[0] - 1.7320508, playtest.LeftOfEast(12)[1] + 1}
	c, _ := playtest.StrayLeft(t, playtest.Eastward(playtest.Prairie(playtest.NoEncounters("bx"),
		atlas.Feature{Kind: atlas.Tower, Tier: atlas.Spotted, Name: "Crow Tower", Point: tower},
		atlas.Feature{Kind: atlas.Shrine, Tier: atlas.Spotted, Name: "Never seen", Point: orb.Point{112, 99}},
		atlas.Feature{Kind: atlas.Swamp, Name: "Never seen", Area: ct.Box(115, 95, 125, 101)},
		atlas.Feature{Kind: atlas.Lair, Tier: atlas.Spotted, Name: "Den", Point: playtest.LeftOfEast(6), Secret: true}), 96))
	wantTowerAt := func(c *campaign.Campaign, at orb.Point) {
		t.Helper()
		a := views.Players(c).Atlas
		if seen := a.Named("tower"); a.Len() != 1 || len(seen) != 1 || geo.Distance(seen[0].Point, at) > 0.001 {
			t.Errorf("the players have %d features, and towers %v; want one alone, at %v", a.Len(), seen, at)
		}
		var story string
		for _, e := range chronicle.Entries(c, 0, c.Log.Len(), false) {
			story += e.Text
		}
		if strings.Count(story, "a tower") != 1 {
			t.Errorf("their report is %q", story)
		}
	}
	c = playtest.Reopened(c)
	wantTowerAt(c, orb.Point{112, 102})
	wantTowerAt(playtest.Ordered(t, c, play.Reorient), tower)

	var showing present.Showing
	showing.Show(c)
	hidden := ct.Named(c, "Crow Tower")
	hidden.Secret = true
	if err := showing.Follow(ct.Must(c.Change(hidden))); err != nil || showing.View().Atlas.Len() != 0 {
		t.Errorf("a site made secret stays on their screen (error: %v)", err)
	}
}

func TestALostPartysCampIsTrueInTheGMsReportAndInTheirsOnceTheyFindOut(t *testing.T) {
	c, _ := playtest.StrayLeft(t, playtest.Eastward(playtest.Prairie(playtest.NoEncounters("bx")), 96))
	camp := func(c *campaign.Campaign, forGM bool) orb.Point {
		for _, e := range chronicle.Entries(c, 0, c.Log.Len(), forGM) {
			if strings.Contains(e.Text, "twenty-four miles") {
				return e.At
			}
		}
		return orb.Point{}
	}
	found := playtest.Ordered(t, c, play.Reorient)
	playtest.WantEqual(t, "for the players, for the GM, and for the players afterwards",
		[]orb.Point{camp(c, false), camp(c, true), camp(found, false)},
		[]orb.Point{{124, 100}, geo.Round(playtest.LeftOfEast(24)), geo.Round(playtest.LeftOfEast(24))})
}
