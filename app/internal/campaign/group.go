package campaign

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"pathcrawl/geo"
	"pathcrawl/rules"
)

var errNoJourney = errors.New("no journey is under way: give the party a route")

func (c *Campaign) changeParty(change func(*Party) error) (*Campaign, error) {
	i := c.partyIndex()
	if i < 0 {
		return nil, c.errNoParty()
	}
	next := c.draft()
	if err := change(&next.Parties[i]); err != nil {
		return nil, err
	}
	return next, nil
}

// WithCompany replaces the party's members and supplies.
func (c *Campaign) WithCompany(company rules.Company) (*Campaign, error) {
	return c.changeParty(func(party *Party) error {
		party.Company = company
		return company.Check()
	})
}

// Group finds a party by its name, whatever its case.
func (c *Campaign) Group(name string) (int, error) {
	var names []string
	for i, p := range c.Parties {
		if strings.EqualFold(p.Name, strings.TrimSpace(name)) {
			return i, nil
		}
		names = append(names, p.Name)
	}
	if len(names) == 0 {
		return 0, c.errNoParty()
	}
	return 0, fmt.Errorf("there is no group named %q: use %s", name, strings.Join(names, ", "))
}

// Groups lists the indexes of the parties on the open map, and gives that of the active one, or -1.
func (c *Campaign) Groups() (groups []int, active int) {
	for i, p := range c.Parties {
		if p.Map == c.Open {
			groups = append(groups, i)
		}
	}
	return groups, c.partyIndex()
}

// GroupDay is the number of the day that a group is playing, or will play next.
func (c *Campaign) GroupDay(group int) int { return c.Days - c.Parties[group].Behind + 1 }

// WithActive makes one of the groups the party that routes and orders are for.
func (c *Campaign) WithActive(group int) *Campaign {
	if group == c.Active {
		return c
	}
	next := c.draft()
	next.Active = group
	return next
}

// ChooseGroup is WithActive for a group that must be on the open map.
func (c *Campaign) ChooseGroup(group int) (*Campaign, error) {
	if p := c.Parties[group]; p.Map != c.Open {
		return nil, fmt.Errorf("%s is on another map", p.Name)
	}
	return c.WithActive(group), nil
}

func (c *Campaign) checkGroupName(name string, own int) error {
	if other, err := c.Group(name); name == "" || err == nil && other != own {
		return errors.New("each group needs a name of its own")
	}
	return nil
}

// RenameGroup renames the party.
func (c *Campaign) RenameGroup(name string) (*Campaign, error) {
	if party, placed := c.Party(); placed && party.Name == OneLine(name) {
		return c, nil
	}
	return c.changeParty(func(party *Party) error {
		party.Name = OneLine(name)
		return c.checkGroupName(party.Name, c.partyIndex())
	})
}

// FairShare is the part of the party's rations and water that falls to some of its members, by the mouths that there are to feed.
func (c *Campaign) FairShare(members []string) (rations, water int) {
	party, _ := c.Party()
	var going rules.Play
	for i, m := range party.Company.Members {
		if slices.ContainsFunc(members, func(name string) bool { return party.Company.Index(name) == i }) {
			going.Company.Members = append(going.Company.Members, m)
		}
	}
	share := func(stock, mouths, all int) int {
		return int(math.Round(float64(stock*mouths) / float64(max(1, all))))
	}
	ground := c.groundAt(party.At)
	eat, drink := going.Needs(c.Rules, ground)
	allEat, allDrink := rules.Play{Company: party.Company}.Needs(c.Rules, ground)
	return share(party.Company.Rations, eat, allEat), share(party.Company.Water, drink, allDrink)
}

// SplitGroup makes a new group where the party stands, of some of its members and
// supplies. The new group has no journey, and becomes the active one.
func (c *Campaign) SplitGroup(name string, members []string, rations, water int) (*Campaign, error) {
	var group Party
	next, err := c.changeParty(func(party *Party) error {
		have := party.Company
		if rations < 0 || rations > have.Rations || water < 0 || water > have.Water {
			return fmt.Errorf("%s has %d rations and %d of water to share out", party.Name, have.Rations, have.Water)
		}
		party.Today.Throws, party.Waiting = nil, false
		group = *party
		group.Name, group.Journey, group.Finds = OneLine(name), nil, nil
		group.Company = rules.Company{Rations: rations, Water: water, Owed: have.Owed}
		have.Rations, have.Water = have.Rations-rations, have.Water-water
		for _, member := range members {
			i := have.Index(member)
			if i < 0 {
				return fmt.Errorf("%s has no member named %s", party.Name, member)
			}
			group.Company.Members = append(group.Company.Members, have.Members[i])
			have.Members = slices.Delete(slices.Clone(have.Members), i, i+1)
		}
		party.Company = have
		return c.checkGroupName(group.Name, -1)
	})
	if err != nil {
		return nil, err
	}
	e := next.event(Parted, Everyone)
	e.Name, e.PlayerName = group.Name, group.Name
	next.Parties, next.Active, next.Log = append(next.Parties, group), len(next.Parties), next.Log.With(e)
	return next, nil
}

// checkJoin says why the party cannot take another group in, or returns nil.
func (c *Campaign) checkJoin(group int) error {
	party, placed := c.Party()
	other, sheet := c.Parties[group], c.Sheet()
	switch apart := geo.Distance(party.At, other.At); {
	case !placed:
		return c.errNoParty()
	case group == c.partyIndex():
		return errors.New("a group cannot join itself: choose another")
	case other.Map != party.Map:
		return fmt.Errorf("%s is on another map", other.Name)
	case apart > sheet.Ranges.Sight:
		return fmt.Errorf("%s is %s %s from %s: bring one within sight of the other first", other.Name, Figure(apart, 1), sheet.Unit, party.Name)
	case other.Lost != nil && (party.Lost == nil || other.Believed() != party.Believed()):
		return fmt.Errorf("%s is lost: tell it where it is first", other.Name)
	default:
		return nil
	}
}

// JoinGroup takes another group, which must be in sight, into the party. The
// one that is behind in time first waits for the other, and eats and drinks meanwhile.
func (c *Campaign) JoinGroup(group int) (*Campaign, error) {
	if err := c.checkJoin(group); err != nil {
		return nil, err
	}
	c, _, err := c.WaitFor(group)
	if err != nil {
		return nil, err
	}
	other, own := c.Parties[group], c.partyIndex()
	next, err := c.changeParty(func(party *Party) error {
		if other.Today.Clock > party.Today.Clock || other.Today.Begun() && !party.Today.Begun() {
			party.Today, party.Marched = other.Today, other.Marched
		}
		party.Today.Throws, party.Waiting = nil, false
		a, b := party.Company, other.Company
		party.Company = rules.Company{
			Members: slices.Concat(a.Members, b.Members), Rations: a.Rations + b.Rations, Water: a.Water + b.Water, Owed: max(a.Owed, b.Owed),
		}
		party.Finds = slices.Concat(party.Finds, other.Finds)
		return party.Company.Check()
	})
	if err != nil {
		return nil, err
	}
	e := next.event(Rejoined, Everyone)
	e.Name, e.PlayerName = other.Name, other.Name
	next.Parties, next.Active, next.Log = slices.Delete(next.Parties, group, group+1), own, next.Log.With(e)
	if group < own {
		next.Active--
	}
	return next, nil
}

// Reunite joins the party and another group under the older of the two, so that
// scouts who come back rejoin the party, whichever of them is active.
func (c *Campaign) Reunite(group int) (*Campaign, error) {
	own := c.partyIndex()
	if group < own && c.Parties[group].Map == c.Open {
		return c.WithActive(group).JoinGroup(own)
	}
	return c.JoinGroup(group)
}
