package views

import (
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// A Morning is how one character met the day under Isla Grande. It is made of the open events of the log alone.
type Morning struct {
	Name string
	// Tactic is empty until the character has rolled. Total is the roll with all that adds to it, and Against the day's difficulty.
	Tactic         string
	Total, Against int
	// Vitality is what the roll gave, and Left what has not been spent.
	Vitality, Left int
	// Choices says what it went on, and Troubles what the day has cost the character. Each is a list in words.
	Choices, Troubles string
}

// mornings has a row for each living character of the party in play, in marching order, if its rules have them roll for vitality.
func mornings(c *campaign.Campaign) (rows []Morning) {
	if c.Rules.Procedure() != rules.IslaGrande || !c.Rules.Uses().Vitality {
		return nil
	}
	events, rolled := openEventsOfToday(c), false
	for _, m := range c.PartyInPlay().Company.Members {
		if m.Role == rules.Character && !m.Dead {
			rows = append(rows, morningOf(m.Name, events))
			rolled = rolled || rows[len(rows)-1].Tactic != ""
		}
	}
	if !rolled && c.Sheet().Setting != atlas.RegionMap {
		return nil
	}
	return rows
}

func morningOf(name string, events []campaign.Event) Morning {
	m := Morning{Name: name}
	var choices, troubles []string
	for _, e := range events {
		n := e.Note
		if n.Who != name {
			continue
		}
		switch n.Kind {
		case rules.Woke:
			m.Tactic, m.Total, m.Against = n.What, n.Count, n.Of
			m.Vitality = max(1, n.Count-n.Of)
			m.Left = m.Vitality
		case rules.Bought:
			choices, m.Left = append(choices, n.What), m.Left-n.Count
		case rules.Strained:
			troubles = append(troubles, fmt.Sprintf("−%d hp", n.Count))
		case rules.Afflicted:
			troubles = append(troubles, rules.Condition{Name: n.What, Level: n.Count}.String())
		case rules.Broke:
			troubles = append(troubles, "loses an ability point")
		default:
		}
	}
	m.Choices, m.Troubles = strings.Join(tallied(choices), " · "), strings.Join(troubles, " · ")
	return m
}

// tallied writes a choice that was made several times once, with its count.
func tallied(choices []string) (once []string) {
	counts := map[string]int{}
	for _, choice := range choices {
		if counts[choice]++; counts[choice] == 1 {
			once = append(once, choice)
		}
	}
	for i, choice := range once {
		if counts[choice] > 1 {
			once[i] = fmt.Sprintf("%s ×%d", choice, counts[choice])
		}
	}
	return once
}

// openEventsOfToday lists, in order, the events for everyone of the party's latest day.
func openEventsOfToday(c *campaign.Campaign) (events []campaign.Event) {
	party, today := c.PartyInPlay(), c.Today()
	for e := range c.Log.Backward() {
		// Another group may have played other days in between.
		own := e.Party == "" || e.Party == party.Name
		if own && e.Day < today {
			break
		}
		if own && e.Audience == campaign.Everyone {
			events = append(events, e)
		}
	}
	slices.Reverse(events)
	return events
}
