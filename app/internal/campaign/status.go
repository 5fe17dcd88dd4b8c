package campaign

import (
	"fmt"
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// PartyStatus tells the GM where the party is, and what lies ahead of it.
func (c *Campaign) PartyStatus() string {
	party, placed := c.Party()
	if !placed {
		return "The party is " + c.elsewhere() + "."
	}
	who := "The party"
	if len(c.Parties) > 1 {
		who = fmt.Sprintf("The group %q", party.Name)
	}
	status := who + " is at " + c.describe(party.At)
	if party.Lost != nil {
		status = fmt.Sprintf("%s is lost at %s, %s %s from where it thinks", who, c.describe(party.At),
			Figure(geo.Distance(party.At, party.Believed()), 1), c.Sheet().Unit)
	}
	switch {
	case party.Today.Camped:
		status += ", in camp"
	case c.Underground() && party.Today.Turns > 0:
		status += fmt.Sprintf(", after %s today", Counted(float64(party.Today.Turns), 0, "turn", "turns"))
	case party.Today.Clock > 0:
		status += fmt.Sprintf(", with %.0f%% of day %d left", 100*party.Today.Left(c.Rules), c.Day())
	}
	switch j := party.Journey; {
	case j == nil:
	case j.Barred():
		status += ", and can go no farther: " + j.Barrier + ". Give it a new route"
	case j.Barrier != "":
		status += ", and its journey has " + c.toGo() + " to go before it must stop: " + j.Barrier
	default:
		status += ", and its journey has " + c.toGo() + " to go"
	}
	return status + "."
}

// WholeDaysAhead is the days on which the party has yet to march, today among them.
func (c *Campaign) WholeDaysAhead() int {
	party, _ := c.Party()
	if party.Journey == nil {
		return 0
	}
	return c.marches(party, c.DaysAhead())
}

func (c *Campaign) toGo() string {
	if c.Sheet().Setting != atlas.RegionMap {
		return c.TimeOf(Plan{Days: c.DaysAhead()})
	}
	if c.Rules.Procedure() == rules.IslaGrande {
		return Counted(float64(c.WholeDaysAhead()), 0, "day", "days")
	}
	return inDays(c.DaysAhead())
}

// playersAhead is how long the players are told that the journey has to go. Only
// under Isla Grande is that told: a finer figure would give away ground that they do not know.
func (c *Campaign) playersAhead() string {
	party, _ := c.Party()
	j := party.Journey
	if j == nil || j.Concealed || c.Rules.Procedure() != rules.IslaGrande || c.Sheet().Setting != atlas.RegionMap {
		return ""
	}
	if j.Barred() && j.Untold == (Untold{}) {
		return ""
	}
	return Counted(float64(max(1, c.WholeDaysAhead()-j.Untold.Days)), 0, "day", "days") + " to go"
}

// openDice tells the open rolls of the party's latest day in the players' words, the latest last.
func (c *Campaign) openDice() []string {
	const most = 12
	party := c.timekeeper()
	var lines []string
	for e := range c.Log.Backward() {
		// Another group may have played other days in between.
		own := e.Party == "" || e.Party == party.Name
		if own && e.Day < c.today() || len(lines) == most {
			break
		}
		switch {
		case !own || e.Audience != Everyone:
		case e.Kind == Rolled:
			lines = append(lines, e.PlayerName)
		case e.Kind == Checked || e.Kind == Encounter || e.Note.Dice != "":
			lines = append(lines, c.Told(e))
		}
	}
	slices.Reverse(lines)
	return lines
}

// Shortage warns of supplies that will not last the day. It is empty if they will, or are not kept.
func (c *Campaign) Shortage() string {
	party, _ := c.Party()
	at := c.situationAt(party.At)
	rations, water := party.play().Needs(c.Rules, at.Ground)
	switch use := c.Rules.Uses(); {
	case use.Water && party.play().Waterless(c.Rules, at) && party.Company.Water < water:
		return "There is no water here, and too little is carried."
	case use.Food && party.Company.Rations < rations:
		return "There are too few rations for tonight."
	default:
		return ""
	}
}

// InTown reports whether the party stands at a place where it could lodge.
func (c *Campaign) InTown() bool {
	_, placed := c.Party()
	return placed && (c.Sheet().Setting == atlas.TownMap || slices.ContainsFunc(c.PartyPlaces(), func(f atlas.Feature) bool {
		return isLodging(f.Kind) && !c.Tracing().Withholds(f)
	}))
}
