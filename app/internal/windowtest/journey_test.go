package windowtest

import (
	"image"
	"math"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// threeTravellers opens a campaign under some rules, with a party at Oakford that makes 12 miles a day.
// It types a route of 14 days along the King's Road and back, past the secret lair.
func (g *gm) threeTravellers(ruleSet string) {
	c := ct.Must(ct.ProvingGround().WithRules(ct.Rules(ruleSet)).WithPace("heavy"))
	c = ct.Must(play.PlaceParty(c, route.Place{Point: orb.Point{14, 61}}))
	company := rules.Company{Rations: 40}
	for _, name := range []string{"Ansa", "Brok", "Cleave"} {
		company.Members = append(company.Members, rules.Member{Name: name, Role: rules.Character, Modifiers: [6]int{rules.Sneaky: 2}})
	}
	g.open("campaign", ct.Must(roster.WithCompany(c, company)))
	g.openPlayers()
	g.do("Fit the whole map")
	g.keys("ctrl+g")
	g.enter("to Highkeep; to Oakford")
}

// step does something that plays a part of a day, and returns the campaign after it.
func (g *gm) step(act func()) *campaign.Campaign {
	g.Helper()
	progress := func(c *campaign.Campaign) int { return play.StopAtPause(c).Log.Len() }
	events := progress(ct.Must(store.Open(g.file)))
	act()
	return g.saved("the day to go on", func(c *campaign.Campaign) bool { return progress(c) != events })
}

// spaceUntil taps Space until some days are over, and counts the taps.
func (g *gm) spaceUntil(days int) (c *campaign.Campaign, taps int) {
	for ; c == nil || c.Days < days; taps++ {
		c = g.step(func() { g.keys("space") })
	}
	return c, taps
}

// tally counts a campaign's events by their kinds, and adds up the notes' counts by theirs.
func tally(c *campaign.Campaign) (events map[campaign.EventKind]int, counts map[rules.NoteKind]int) {
	events, counts = map[campaign.EventKind]int{}, map[rules.NoteKind]int{}
	for e := range c.Log.Backward() {
		events[e.Kind]++
		counts[e.Note.Kind] += e.Note.Count
	}
	return events, counts
}

// showsNoSecret shows the players the journey, and then finds their window the
// same to the pixel once every secret on the map has been swapped for another.
func (g *gm) showsNoSecret(c *campaign.Campaign) {
	before := g.playersSee("the map", hasMap)
	g.keys("F9")
	shown := g.playersSee("the journey", unlike(before))
	if n := violet(shown); n > 0 {
		g.Errorf("the players' window has %d pixels of secret ink", n)
	}
	g.saved("the showing", func(*campaign.Campaign) bool { return true })
	g.quit()

	c = ct.Must(ct.Must(store.Open(g.file)).Delete(ct.Named(c, "Wyrm Lair").ID, ct.Named(c, "Smugglers' Way").ID))
	g.check(store.Save(g.file, ct.With(c, atlas.Feature{Kind: atlas.City, Tier: atlas.Major, Name: "Undercity", Secret: true, Point: orb.Point{50, 61}})))
	g.start(g.file)
	g.openPlayers()
	g.do("Fit the whole map")
	g.playersSee("the same with other secrets", func(got *image.RGBA) bool { return differing(shown, got, got.Bounds()) == 0 })
	g.quit()
}

// wantTenDaysOut checks for 120 miles: 84 to Highkeep, and 36 back.
func (g *gm) wantTenDaysOut(c *campaign.Campaign) campaign.Party {
	party, _ := c.Party()
	if math.Abs(party.At[0]-62) > 1e-6 || party.At[1] != 61 || c.WholeDaysAhead() != 4 {
		g.Errorf("after ten days the party is at %v, with %d to go", party.At, c.WholeDaysAhead())
	}
	return party
}

func TestTenDaysByYorasProcedure(t *testing.T) {
	simulate(t, func(g *gm) {
		g.threeTravellers(rules.Default)

		// The table rolls the first check for itself, and rolls an encounter.
		g.do("The table rolls the open dice")
		next := g.step(func() { g.keys("space") })
		if dice, waiting := play.Wanted(next); !waiting || dice.Sides != 12 {
			g.Fatalf("the day waits for %v", dice)
		}
		foretold := zones.Upcoming(next, zones.PartyEncounterSource(next), 1)[0].What
		g.enter("1")
		g.enter("6")
		g.sees("Roll 2d6 for the reaction")
		met := chronicle.Meeting(g.step(func() { g.enter("7") }))
		if len(met) < 3 || met[0].What != foretold || met[1].Dice != "d6: 6" {
			g.Errorf("with %q next on the list, the party met %v", foretold, met)
		}
		g.do("The table rolls the open dice")

		c, taps := g.spaceUntil(10)
		party := g.wantTenDaysOut(c)
		events, counts := tally(c)
		if checks := events[campaign.Checked] + events[campaign.Encounter]; checks != 40 || party.Company.Rations != 40-30+counts[rules.Foraged] {
			g.Errorf("there were %d checks, and %d rations are left after foraging %d", checks, party.Company.Rations, counts[rules.Foraged])
		}
		// A day is one tap, and one more for each encounter, and for the Mill Trail at the inn, the tower's sight line, the drovers' crossing, and each secret in sight.
		if want := 10 + events[campaign.Encounter] - 1 + 3 + events[campaign.SecretPassed]; taps != want {
			g.Errorf("ten days took %d taps of Space, not %d", taps, want)
		}
		g.showsNoSecret(c)
	})
}

func TestTenDaysByTheIslaGrandeProcedure(t *testing.T) {
	simulate(t, func(g *gm) {
		g.threeTravellers(string(rules.IslaGrande))
		g.step(func() { g.keys("space") })
		chosen := g.step(func() {
			g.clickBeside("Ansa*", "Spend*")
			g.click("*follow the path")
		})
		if party, _ := chosen.Party(); !party.Today.Followed || len(party.Company.Members[0].Bought) != 1 {
			g.Fatalf("Ansa's first choice left the party as %+v", party)
		}

		c, _ := g.spaceUntil(10)
		party := g.wantTenDaysOut(c)
		rolls, gathered := 0, 0
		for e := range c.Log.Backward() {
			switch e.Note.Kind {
			case rules.Woke:
				if rolls++; e.Note.Of != 8 {
					g.Errorf("a day on the road had a difficulty of %d", e.Note.Of)
				}
			case rules.Bought:
				gathered += map[string]int{"gather 1 ration": 1, "gather 2 rations": 2}[e.Note.What]
			default:
			}
		}
		events, _ := tally(c)
		if nights := events[campaign.Checked] + events[campaign.Encounter]; rolls != 30 || nights != 10 || party.Company.Rations != 40-30+gathered {
			g.Errorf("there were %d rolls and %d checks, and %d rations are left after gathering %d", rolls, nights, party.Company.Rations, gathered)
		}
		g.showsNoSecret(c)
	})
}
