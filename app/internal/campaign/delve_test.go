package campaign_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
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

// knownRooms lists the rooms on the players' map, by their numbers there.
func knownRooms(c *campaign.Campaign) (rooms []string) {
	for f := range views.Players(c).Atlas.All() {
		if f.Kind == atlas.Room {
			rooms = append(rooms, fmt.Sprint(f.Number, " ", f.Name))
		}
	}
	slices.Sort(rooms)
	return rooms
}

func knownOf(c *campaign.Campaign, kind atlas.Kind) (n int) {
	for f := range views.Players(c).Atlas.All() {
		if f.Kind == kind {
			n++
		}
	}
	return n
}

func walkTo(c *campaign.Campaign, place string) *campaign.Campaign {
	return ct.Travelled(c, "", "to "+place, 0)
}

func TestRoomsAreRevealedOneAtATimeAndNumberedAsTheyAreFound(t *testing.T) {
	c := ct.InCrypt()
	wantEqual(t, "at the stairs", knownRooms(c), []string{"1 Hall"})
	wantEqual(t, "its doors, less the secret one", knownOf(c, atlas.Door), 2)
	wantEqual(t, "corridors", knownOf(c, atlas.Corridor), 0)
	c = walkTo(c, "room 4")
	wantEqual(t, "after one walk", knownRooms(c), []string{"1 Hall", "2 Ossuary"})
	wantEqual(t, "the pen in an unseen room", knownOf(c, atlas.Pen), 0)
	c = walkTo(c, "Well")
	wantEqual(t, "after two", knownRooms(c), []string{"1 Hall", "2 Ossuary", "3 Well"})
	wantEqual(t, "the pen in a seen room", knownOf(c, atlas.Pen), 1)

	c = ct.Must(disclose.Conceal(c, ct.Named(c, "Ossuary").ID))
	wantEqual(t, "concealed", knownRooms(c), []string{"1 Hall", "3 Well"})
	wantEqual(t, "revealed again", knownRooms(ct.Must(disclose.Reveal(c, ct.Named(c, "Ossuary").ID))), []string{"1 Hall", "2 Ossuary", "3 Well"})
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
	wantEqual(t, "turns at 120 feet", planning.Turns(c, plan), 2)
	heavy := ct.Must(c.WithPace("heavy"))
	plan, _ = new(planning.Planner).Plan(heavy, plan.Request)
	wantEqual(t, "turns at 60 feet", planning.Turns(heavy, plan), 3)
}

func TestASecretDoorIsAWallUntilItIsRevealed(t *testing.T) {
	c := ct.InCrypt()
	if _, err := ct.SetOut(c, "", "to Vault"); err == nil || !strings.Contains(err.Error(), "no doorway") {
		t.Errorf("the way to the vault gave %v", err)
	}
	through := ct.Travelled(c, "", "straight to @115,190", 0)
	wantEqual(t, "sent through its walls", knownRooms(through), []string{"1 Hall"})
	c = walkTo(ct.Must(disclose.Reveal(c, ct.Named(c, "Panel").ID)), "Vault")
	wantEqual(t, "by the panel", knownRooms(c), []string{"1 Hall", "2 Vault"})
}

func TestAPlainDoorToASecretRoomIsNotShownWithTheRoomBeforeIt(t *testing.T) {
	c := ct.WithCrypt(ct.ProvingGround())
	panel := ct.Named(c, "Panel")
	panel.Secret = false
	c = ct.Must(disclose.Reveal(ct.Must(c.Change(panel)), ct.Named(c, "Hall").ID))
	wantEqual(t, "the panel is known", c.Tracing().Knows(panel.ID), false)
}

func TestUndergroundEachOrderIsATurnWithItsCheck(t *testing.T) {
	for _, rules := range []string{"pathcrawl", "isla-grande"} {
		c := ct.Must(ct.SetOut(ct.InCrypt().WithRules(ct.Rules(rules)), "", "to Well"))
		c, reports, err := play.Travel(c, 0, false)
		if err != nil {
			t.Fatal(err)
		}
		wantEqual(t, "the turns", len(reports), 2)
		wantEqual(t, "the first turn's feet", math.Round(reports[0].Distance), 120.0)
		c, waited, _ := play.Play(c, play.Order{}, play.Manner{})
		party, _ := c.Party()
		for _, r := range append(reports, waited) {
			if i := slices.IndexFunc(r.Events, func(e campaign.Event) bool { return e.Die == 12 }); len(r.Checks) != 1 || i < 0 {
				t.Errorf("%s: a turn had the checks %v", rules, r.Checks)
			}
		}
		wantEqual(t, "turns today", party.Today.Turns, 3)
		wantEqual(t, "the clock, in turns", math.Round(party.Today.Clock*48), 3.0)
		wantEqual(t, "days", c.Days, 0)
	}
}

func TestATurnThatWaitsForTheTablesDieMovesThePartyOnce(t *testing.T) {
	c := ct.Must(ct.SetOut(ct.InCrypt(), "", "to Well"))
	c, report, _ := play.Play(c, play.Order{}, play.Manner{Table: play.OpenDice})
	wantEqual(t, "the stop", report.Stop, play.AtDice)
	before, _ := c.Party()
	c, report, _ = play.Play(c, play.Order{}, play.Manner{Table: play.OpenDice, Typed: []int{7}})
	after, _ := c.Party()
	wantEqual(t, "the check", report.Checks, []int{7})
	wantEqual(t, "where it is", after.At, before.At)
	wantEqual(t, "turns", after.Today.Turns, 1)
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
	wantEqual(t, "what was met", met, map[string]int{"a wight": 15, "a pedlar": 1})
	wantEqual(t, "taken from the road's list", zones.Areas(c.WithOpen(0))[0].Met, 1)
	wantEqual(t, "camps on the region", c.WithOpen(0).Tracing().Marks().Len(), 1)
	wantEqual(t, "marks in the dungeon", c.Tracing().Marks().Len(), 0)
}

func TestAWalkInTownTakesNoTimeAndShowsTheBuildingsInSight(t *testing.T) {
	c := ct.Travelled(ct.ProvingGround(), "Wayside Inn", "to Oakford", 0)
	c = ct.Must(mapedit.AddMapAt(c, ct.Named(c, "Oakford").ID, campaign.NewSheet("Oakford town", atlas.TownMap, "")))
	c = ct.With(c, atlas.Feature{Kind: atlas.Building, Name: "Mill", Number: 7, Area: ct.Box(1000, 500, 1040, 540)},
		atlas.Feature{Kind: atlas.Building, Area: ct.Box(1400, 900, 1440, 940)}).WithOpen(0)
	c = ct.Must(play.GoIn(c, ct.Named(c, "Oakford").ID))
	wantEqual(t, "buildings at first", knownOf(c, atlas.Building), 0)
	after := ct.Travelled(c, "", "straight to building 7", 0)
	party, _ := after.Party()
	wantEqual(t, "where it is", party.At, orb.Point{1020, 520})
	wantEqual(t, "the day has begun", party.Today.Begun() || after.Days != c.Days, false)
	wantEqual(t, "buildings", knownOf(after, atlas.Building), 1)
}

func TestPackAnimalsCountInTheWarningWhereNothingGrows(t *testing.T) {
	company := rules.Company{Rations: 1, Water: 9, Members: []rules.Member{{Name: "Åsa", Role: rules.Character}, {Name: "Mule", Role: rules.Animal}}}
	below := ct.Must(roster.WithCompany(ct.InCrypt(), company))
	wantEqual(t, "underground", play.Shortage(below), "There are too few rations for tonight.")
	wantEqual(t, "where the mule can graze", play.Shortage(ct.Must(play.GoOut(below))), "")
}
