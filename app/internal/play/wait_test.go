package play_test

import (
	"fmt"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/roster"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// leftWaiting has Ann and Bo stay at 100,100 with 10 rations and 4 of water, while a group of nobody rests for some days.
func leftWaiting(t *testing.T, c *campaign.Campaign, days int) *campaign.Campaign {
	t.Helper()
	ann := rules.Member{Name: "Ann", Role: rules.Character, HitPoints: 30, MostHitPoints: 30}
	c = ct.Must(roster.WithCompany(playtest.Eastward(c, 9), rules.Company{Rations: 10, Water: 4, Owed: 1, Members: []rules.Member{ann, {Name: "Bo", Role: rules.Follower}}}))
	c = ct.Must(play.SplitGroup(c, "Scouts", nil, 0, 0))
	for range days {
		c = playtest.Ordered(t, c, play.Rest)
	}
	return playtest.Reopened(c)
}

func TestAGroupThatWaitsEatsAndDrinksOnEveryDayButInATown(t *testing.T) {
	town := atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Point: orb.Point{100, 100}}
	desert := atlas.Feature{Kind: atlas.Desert, Area: ct.Box(0, 0, 300, 300)}
	for _, c := range []struct {
		start *campaign.Campaign
		days  int
		want  string
	}{
		{playtest.Prairie(ct.Rules("pathcrawl")), 3, "4 rations, 4 water, []"},
		{playtest.Prairie(ct.Rules("pathcrawl")), 10, "0 rations, 4 water, [unfed 5 days]"},
		{playtest.Prairie(ct.Rules("isla-grande")), 10, "0 rations, 4 water, [hungry 5 unfed 5 days]"},
		{playtest.Prairie(ct.Rules("pathcrawl"), desert), 4, "2 rations, 0 water, [parched 2 days]"},
		{playtest.Prairie(ct.Rules("pathcrawl"), desert), 5, "0 rations, 0 water, [dead]"},
		{playtest.Prairie(ct.Rules("pathcrawl"), town), 10, "10 rations, 4 water, []"},
		{playtest.Prairie(ct.Rules("isla-grande"), town), 10, "10 rations, 4 water, []"},
	} {
		apart := leftWaiting(t, c.start, c.days)
		waited, _, err := play.CatchUp(apart, 0)
		for _, after := range []*campaign.Campaign{ct.Must(play.Reunite(apart, 0)), ct.Must(play.JoinGroup(apart, 0)), ct.Must(waited, err), ct.Must(play.Reunite(waited, 0))} {
			company := after.Parties[0].Company
			playtest.WantEqual(t, "after waiting", fmt.Sprintf("%d rations, %d water, %v", company.Rations, company.Water, roster.Troubles(company.Members[0])), c.want)
			playtest.WantEqual(t, "its day", after.GroupDay(0), c.days+1)
		}
	}
}

func TestWaitingFinishesADayThatHasBegunHasNoChecksAndIsRest(t *testing.T) {
	c := leftWaiting(t, playtest.Prairie(ct.Rules("pathcrawl")), 3).WithActive(0)
	c, _ = playtest.Played(t, c, play.Order{Do: play.Call, Errand: rules.Errand{Kind: rules.Turn}}, play.Manner{Table: play.AllDice})
	waited, _, err := play.CatchUp(c, 0)
	company := playtest.PartyOf(ct.Must(waited, err)).Company
	playtest.WantEqual(t, "rations, and rest owed", []int{company.Rations, company.Owed}, []int{4, 0})
	if waited.Dice != c.Dice {
		t.Error("dice were rolled")
	}
}

func TestAFairShareGoesByTheMouthsToFeed(t *testing.T) {
	c := playtest.Eastward(playtest.Prairie(ct.Rules("pathcrawl")), 9)
	c = ct.Must(roster.WithCompany(c, rules.Company{Rations: 30, Water: 8, Members: []rules.Member{
		playtest.Seeker(), {Name: "Bo", Role: rules.Follower}, {Name: "Cy", Role: rules.Character}, {Name: "Mule", Role: rules.Animal}, {Name: "Di", Role: rules.Character, Dead: true},
	}}))
	// The mule grazes on the plains, but drinks.
	for want, going := range map[[2]int][]string{{0, 0}: nil, {10, 2}: {"ann", "Di"}, {20, 6}: {"Ann", "Bo", "Mule"}, {30, 8}: {"Ann", "Bo", "Cy", "Mule"}} {
		rations, water := play.FairShare(c, going)
		playtest.WantEqual(t, fmt.Sprint(going), [2]int{rations, water}, want)
	}
}
