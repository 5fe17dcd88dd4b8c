package play_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/views"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// jungleRoad is all jungle, with a road that runs east through 100,100. Under bx a day is 36 miles on the road and 12 off it.
func jungleRoad(set *rules.Set) *campaign.Campaign {
	return playtest.Prairie(set, atlas.Feature{Kind: atlas.Jungle, Area: ct.Box(0, 0, 300, 300)},
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(orb.Point{0, 100}, orb.Point{300, 100})})
}

func TestThereIsOneRollForGettingLostOnEachDayOfTravelOffTheWaysAndTheOutlookAgrees(t *testing.T) {
	for words, want := range map[string][]int{
		"south 12 miles":              {1},
		"south 30 miles":              {1, 1, 1},
		"to @118,100; south 3 miles":  {1},
		"to @136,100; south 3 miles":  {0, 1},
		"to @154,100; south 12 miles": {0, 1, 1},
		"south 2 miles; north 2 miles; to @106,100; south 2 miles": {1},
		"to @172,100":     {0, 0},
		"east 12 miles":   {0},
		"south 0.2 miles": {0},
	} {
		var planner planning.Planner
		c := jungleRoad(playtest.NoEncounters("bx"))
		plan, err := planner.Plan(c, planning.Request{From: "@100,100", Route: words})
		sure := 1 - planning.LookOver(ct.Must(c, err), plan).Lost
		var rolls []int
		for c = ct.Must(play.SetOut(&planner, c, plan)); playtest.PartyOf(c).Journey != nil; {
			var report play.Report
			c, report = playtest.Played(t, c, play.Order{}, play.Manner{Overrules: map[int]int{0: 6}})
			rolls = append(rolls, len(report.Throws))
			sure *= float64(1 + len(report.Throws)) // each roll is an even chance
		}
		playtest.WantEqual(t, words, rolls, want)
		playtest.WantClose(t, words+": the chance of not getting lost, doubled for each roll", []float64{sure}, []float64{1})
	}
}

func TestAPartyThatLeavesARoadAtNoonIsLostFromThereAndThePlayersCannotTell(t *testing.T) {
	start := ct.Must(ct.SetOut(jungleRoad(playtest.NoEncounters("bx")), "@100,100", "to @118,100; south 30 miles"))
	lost, sure := playtest.Ordered(t, start, play.GoOn, 3, 1), playtest.Ordered(t, start, play.GoOn, 4)
	// Six miles at 60° to the left of south, less the few steps that take it clear of the road.
	if party := playtest.PartyOf(lost); party.Lost == nil || geo.Distance(party.At, orb.Point{118 + 5.2, 97}) > 0.4 {
		t.Errorf("the party is at %v", party.At)
	}
	playtest.WantEqual(t, "the players' view", playtest.OnScreen(t, lost), playtest.OnScreen(t, sure))
}

func TestAPartyThatStaysPutUnderIslaGrandeDoesNotGetLost(t *testing.T) {
	c := playtest.Eastward(playtest.Prairie(playtest.NoEncounters("isla-grande", "use.getting_lost", "true", "lost.on.plains", "6")), 60, playtest.Seeker())
	c, _ = playtest.Played(t, c, play.Order{}, play.Manner{Pause: true})
	playtest.WantEqual(t, "lost, having stayed and having marched",
		[]bool{playtest.PartyOf(playtest.Ordered(t, c, play.Refrain)).Lost != nil, playtest.PartyOf(playtest.Ordered(t, c, play.GoOn)).Lost != nil}, []bool{false, true})
}

// meets has the party meet some creatures, who surprise it, with some totals for the dice that follow.
func meets(t *testing.T, what string, table play.Table, totals ...int) *campaign.Campaign {
	t.Helper()
	c, _, err := zones.Put(playtest.Prairie(ct.Rules("pathcrawl")), campaign.Zone{Ground: "plains", Listed: []rules.Encounter{{What: what}}})
	m := play.Manner{Table: table, Typed: []int{1}, Overrules: map[int]int{0: 1}}
	for i, total := range totals {
		m.Overrules[i+1] = total
	}
	c, _ = playtest.Played(t, playtest.Eastward(ct.Must(c, err), 9), play.Order{Do: play.Call, Errand: rules.Errand{Kind: rules.Meet}}, m)
	return c
}

func TestThePlayersRollReactionAndSeeOnlyItsDice(t *testing.T) {
	wanted, _ := play.Wanted(meets(t, "wolves", play.OpenDice))
	playtest.WantEqual(t, "what the table is asked for", wanted.For, "the reaction")
	c := meets(t, "wolves", play.NoDice, 10, 7)
	playtest.WantEqual(t, "their screen", views.Players(c).Dice, []string{"The players roll 7 for the reaction (2d6: 7)"})
	again := func(modifier int) *campaign.Campaign {
		next, _ := playtest.Played(t, c, play.Order{Do: play.Call, Errand: rules.Errand{Kind: rules.Reaction, Modifier: modifier}}, play.Manner{})
		return next
	}
	playtest.WantEqual(t, "their view under two modifiers", playtest.OnScreen(t, again(-9)), playtest.OnScreen(t, again(9)))
	if !slices.ContainsFunc(chronicle.Meeting(again(-11)), func(n rules.Note) bool { return n.What == string(rules.Attack) }) {
		t.Error("the GM is not told what comes of it")
	}
}

func TestAStalkersReactionIsRolledOutOfSight(t *testing.T) {
	c := meets(t, "a lynx (stalker)", play.OpenDice, 9)
	if _, waiting := play.Wanted(c); waiting || strings.Contains(playtest.OnScreen(t, c), "reaction") || c.Dice.Open != playtest.Prairie(c.Rules).Dice.Open {
		t.Errorf("the table is asked (%v), or an open die was rolled, or the players see %q", waiting, views.Players(c).Dice)
	}
}
