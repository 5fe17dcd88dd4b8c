package play_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/views"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

func knownOf(c *campaign.Campaign, kind atlas.Kind) (n int) {
	for f := range views.Players(c).Atlas.All() {
		if f.Kind == kind {
			n++
		}
	}
	return n
}

func TestRoomsAreRevealedOneAtATimeAndNumberedAsTheyAreFound(t *testing.T) {
	c := ct.InCrypt()
	playtest.WantEqual(t, "at the stairs", playtest.KnownRooms(c), []string{"1 Hall"})
	playtest.WantEqual(t, "its doors, less the secret one", knownOf(c, atlas.Door), 2)
	playtest.WantEqual(t, "corridors", knownOf(c, atlas.Corridor), 0)
	c = playtest.WalkTo(c, "room 4")
	playtest.WantEqual(t, "after one walk", playtest.KnownRooms(c), []string{"1 Hall", "2 Ossuary"})
	playtest.WantEqual(t, "the pen in an unseen room", knownOf(c, atlas.Pen), 0)
	c = playtest.WalkTo(c, "Well")
	playtest.WantEqual(t, "after two", playtest.KnownRooms(c), []string{"1 Hall", "2 Ossuary", "3 Well"})
	playtest.WantEqual(t, "the pen in a seen room", knownOf(c, atlas.Pen), 1)

	c = ct.Must(disclose.Conceal(c, ct.Named(c, "Ossuary").ID))
	playtest.WantEqual(t, "concealed", playtest.KnownRooms(c), []string{"1 Hall", "3 Well"})
	playtest.WantEqual(t, "revealed again", playtest.KnownRooms(ct.Must(disclose.Reveal(c, ct.Named(c, "Ossuary").ID))), []string{"1 Hall", "2 Ossuary", "3 Well"})
}

func TestAWalkGoesByTheDoorsAndRoundTheCorners(t *testing.T) {
	c := ct.InCrypt()
	plan, err := new(planning.Planner).Plan(c, planning.Request{From: "Hall", Route: "to Well"})
	if err != nil {
		t.Fatal(err)
	}
	// Along the middle of the corridor it is 20.6 + 85 + 35 + 20.6 feet, and straight through the rock 116.6.
	if d := plan.Distance(); d < 155 || d > 161.2 {
		t.Errorf("it is %.1f feet", d)
	}
	for along := 0.0; along < plan.Line.Length(); along++ {
		if _, ok := c.Atlas().FloorAt(plan.Line.At(along)); !ok {
			t.Fatalf("it goes through rock at %v", plan.Line.At(along))
		}
	}
	playtest.WantEqual(t, "turns at 120 feet", planning.Turns(c, plan), 2)
	heavy := ct.Must(c.WithPace("heavy"))
	plan, _ = new(planning.Planner).Plan(heavy, plan.Request)
	playtest.WantEqual(t, "turns at 60 feet", planning.Turns(heavy, plan), 3)
}

func TestASecretDoorIsAWallUntilItIsRevealed(t *testing.T) {
	c := ct.InCrypt()
	if _, err := ct.SetOut(c, "", "to Vault"); err == nil || !strings.Contains(err.Error(), "no doorway") {
		t.Errorf("the way to the vault gave %v", err)
	}
	through := ct.Travelled(c, "", "straight to @115,190", 0)
	playtest.WantEqual(t, "sent through its walls", playtest.KnownRooms(through), []string{"1 Hall"})
	c = playtest.WalkTo(ct.Must(disclose.Reveal(c, ct.Named(c, "Panel").ID)), "Vault")
	playtest.WantEqual(t, "by the panel", playtest.KnownRooms(c), []string{"1 Hall", "2 Vault"})
}

func TestAPlainDoorToASecretRoomIsNotShownWithTheRoomBeforeIt(t *testing.T) {
	c := ct.WithCrypt(ct.ProvingGround())
	panel := ct.Named(c, "Panel")
	panel.Secret = false
	c = ct.Must(disclose.Reveal(ct.Must(c.Change(panel)), ct.Named(c, "Hall").ID))
	playtest.WantEqual(t, "the panel is known", c.Tracing().Knows(panel.ID), false)
}

func TestUndergroundEachOrderIsATurnWithItsCheck(t *testing.T) {
	for _, rules := range []string{"pathcrawl", "isla-grande"} {
		c := ct.Must(ct.SetOut(ct.InCrypt().WithRules(ct.Rules(rules)), "", "to Well"))
		c, reports, err := play.Travel(c, 0, false)
		if err != nil {
			t.Fatal(err)
		}
		playtest.WantEqual(t, "the turns", len(reports), 2)
		playtest.WantEqual(t, "the first turn's feet", math.Round(reports[0].Distance), 120.0)
		c, waited, _ := play.Play(c, play.Order{}, play.Manner{})
		party, _ := c.Party()
		for _, r := range append(reports, waited) {
			if i := slices.IndexFunc(r.Events, func(e campaign.Event) bool { return e.Die == 12 }); len(r.Checks) != 1 || i < 0 {
				t.Errorf("%s: a turn had the checks %v", rules, r.Checks)
			}
		}
		playtest.WantEqual(t, "turns today", party.Today.Turns, 3)
		playtest.WantEqual(t, "the clock, in turns", math.Round(party.Today.Clock*48), 3.0)
		playtest.WantEqual(t, "days", c.Days, 0)
	}
}

func TestATurnThatWaitsForTheTablesDieMovesThePartyOnce(t *testing.T) {
	c := ct.Must(ct.SetOut(ct.InCrypt(), "", "to Well"))
	c, report, _ := play.Play(c, play.Order{}, play.Manner{Table: play.OpenDice})
	playtest.WantEqual(t, "the stop", report.Stop, play.AtDice)
	before, _ := c.Party()
	c, report, _ = play.Play(c, play.Order{}, play.Manner{Table: play.OpenDice, Typed: []int{7}})
	after, _ := c.Party()
	playtest.WantEqual(t, "the check", report.Checks, []int{7})
	playtest.WantEqual(t, "where it is", after.At, before.At)
	playtest.WantEqual(t, "turns", after.Today.Turns, 1)
}

func TestADungeonMeetsItsOwnCreaturesAndTheCampOutsideMeetsTheCountrys(t *testing.T) {
	c := ct.InCrypt().WithRules(ct.Rules("pathcrawl", "day.encounter_on", "12"))
	c, _, _ = zones.Put(c, campaign.Zone{Ground: rules.Dungeon, Encounters: "a wight"})
	c, _, _ = zones.Put(c.WithOpen(0), campaign.Zone{Name: "The road", Area: ct.Box(40, 58, 48, 64), Encounters: "a pedlar"})
	c = c.WithOpen(1)
	for range 12 {
		c, _, _ = play.Play(c, play.Order{}, play.Manner{})
	}
	c, _, _ = play.Play(c, play.Order{Do: play.Camp}, play.Manner{})
	met := map[string]int{}
	for _, e := range c.Log.Events() {
		if e.Note.Kind == rules.Met || e.Note.Kind == rules.Outside {
			met[e.Note.What]++
		}
	}
	// Twelve turns reach the morning's check, which falls outside. The other three fall in the camp below.
	playtest.WantEqual(t, "what was met", met, map[string]int{"a wight": 15, "a pedlar": 1})
	playtest.WantEqual(t, "taken from the road's list", zones.Areas(c.WithOpen(0))[0].Met, 1)
	playtest.WantEqual(t, "camps on the region", c.WithOpen(0).Tracing().Marks().Len(), 1)
	playtest.WantEqual(t, "marks in the dungeon", c.Tracing().Marks().Len(), 0)
}

func TestAWalkInTownTakesNoTimeAndShowsTheBuildingsInSight(t *testing.T) {
	c := ct.Travelled(ct.ProvingGround(), "Wayside Inn", "to Oakford", 0)
	c = ct.Must(mapedit.AddMapAt(c, ct.Named(c, "Oakford").ID, campaign.NewSheet("Oakford town", atlas.TownMap, "")))
	c = ct.With(c, atlas.Feature{Kind: atlas.Building, Name: "Mill", Number: 7, Area: ct.Box(1000, 500, 1040, 540)},
		atlas.Feature{Kind: atlas.Building, Area: ct.Box(1400, 900, 1440, 940)}).WithOpen(0)
	c = ct.Must(play.GoIn(c, ct.Named(c, "Oakford").ID))
	playtest.WantEqual(t, "buildings at first", knownOf(c, atlas.Building), 0)
	after := ct.Travelled(c, "", "straight to building 7", 0)
	party, _ := after.Party()
	playtest.WantEqual(t, "where it is", party.At, orb.Point{1020, 520})
	playtest.WantEqual(t, "the day has begun", party.Today.Begun() || after.Days != c.Days, false)
	playtest.WantEqual(t, "buildings", knownOf(after, atlas.Building), 1)
}

func TestPackAnimalsCountInTheWarningWhereNothingGrows(t *testing.T) {
	company := rules.Company{Rations: 1, Water: 9, Members: []rules.Member{{Name: "Åsa", Role: rules.Character}, {Name: "Mule", Role: rules.Animal}}}
	below := ct.Must(roster.WithCompany(ct.InCrypt(), company))
	playtest.WantEqual(t, "underground", play.Shortage(below), "There are too few rations for tonight.")
	playtest.WantEqual(t, "where the mule can graze", play.Shortage(ct.Must(play.GoOut(below))), "")
}
