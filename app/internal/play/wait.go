package play

import (
	"fmt"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/travel"
	"pathcrawl/rules"
)

// A Waited records what it cost a group to wait for some days.
type Waited struct {
	Group  string
	Days   int
	InTown bool
	// Before and After are its members and supplies.
	Before, After rules.Company
}

// String names the group, the days and the cost.
func (w Waited) String() string {
	return fmt.Sprintf("%s waits %s: %s.", w.Group, phrase.WholeDays(w.Days), w.Cost())
}

// Cost says what is eaten and drunk, and who goes short.
func (w Waited) Cost() string {
	var parts []string
	if eaten := w.Before.Rations - w.After.Rations; eaten > 0 {
		parts = append(parts, fmt.Sprintf("%d of %d rations eaten", eaten, w.Before.Rations))
	}
	if drunk := w.Before.Water - w.After.Water; drunk > 0 {
		parts = append(parts, fmt.Sprintf("%d of %d water drunk", drunk, w.Before.Water))
	}
	for i, m := range w.After.Members {
		if was := w.Before.Members[i]; m.Unfed > was.Unfed || m.Parched > was.Parched {
			parts = append(parts, m.Name+" "+strings.Join(roster.Troubles(m), ", "))
		}
	}
	switch {
	case len(parts) > 0:
		return strings.Join(parts, "; ")
	case w.InTown:
		return "in town, with no supplies used"
	default:
		return "no supplies used"
	}
}

// CatchUp has a group wait where it is until it is on the campaign's day.
func CatchUp(c *campaign.Campaign, group int) (*campaign.Campaign, Waited, error) {
	return wait(c, group, c.Parties[group].Behind)
}

// WaitFor has whichever of the party and another group is behind in time wait until both are on the same day.
func WaitFor(c *campaign.Campaign, group int) (*campaign.Campaign, Waited, error) {
	party, placed := c.Party()
	if !placed {
		return nil, Waited{}, c.NoPartyError()
	}
	lag := party.Behind - c.Parties[group].Behind
	if lag > 0 {
		return wait(c, c.PartyIndex(), lag)
	}
	return wait(c, group, -lag)
}

// wait plays some days of waiting for a group, which need not be the active one.
func wait(c *campaign.Campaign, group, days int) (*campaign.Campaign, Waited, error) {
	party := c.Parties[group]
	w := Waited{Group: party.Name, Days: days, Before: party.Company, After: party.Company}
	if days == 0 {
		return c, w, nil
	}
	if days > travel.LongestJourney {
		return nil, w, fmt.Errorf("%s is %d days behind, and can wait %d at most: let it spend some in town first", party.Name, days, travel.LongestJourney)
	}
	next := c.WithOpen(party.Map).WithActive(group)
	w.InTown = InTown(next)
	for range days {
		var err error
		if next, _, err = Play(next, Order{Do: Wait}, Manner{}); err != nil {
			return nil, w, err
		}
	}
	w.After = next.Parties[group].Company
	return next.WithOpen(c.Open).WithActive(c.Active), w, nil
}
