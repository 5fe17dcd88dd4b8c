package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/entrances"
	"pathcrawl/app/internal/mounts"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// changeMounts changes a draft of the party's mounts, and of those that were left. Its journey then heeds them.
func changeMounts(c *campaign.Campaign, change func(*campaign.Campaign, *campaign.Party) error) (*campaign.Campaign, error) {
	if c.PartyIndex() < 0 {
		return nil, c.NoPartyError()
	}
	next := StopAtPause(c).Draft()
	party := &next.Parties[next.PartyIndex()]
	if err := change(next, party); err != nil {
		return nil, err
	}
	dropIdleMooring(next.Rules, party)
	party.Journey = next.Timing().Retimed(party.Journey, c.Timing(), party.Today)
	return next.Remounted(next.PartyIndex()), party.Company.Mounts.Check()
}

// mountEvent tells everyone of mounts that the party takes or leaves. Like any such event, it is where the party believes that it is.
func mountEvent(c *campaign.Campaign, kind campaign.EventKind, party campaign.Party, m rules.Mount) campaign.Event {
	e := c.NewEvent(kind, campaign.Everyone)
	e.Name = mounts.Named(c.Rules, m, party.Company.Riders())
	e.PlayerName = e.Name
	if outside := entrances.Surface(c, party); outside.Map != party.Map {
		e.Map, e.At = outside.Map, outside.At
	}
	return e
}

// SetMounts gives the party some mounts in place of those that it has. Each new kind goes in the log.
func SetMounts(c *campaign.Campaign, list rules.Mounts) (*campaign.Campaign, error) {
	if party, placed := c.Party(); placed && party.Company.Mounts == list {
		return c, nil
	}
	return changeMounts(c, func(c *campaign.Campaign, party *campaign.Party) error {
		for m := range list.All() {
			if _, had := party.Company.Mounts.Find(m.Kind); !had {
				c.Log = c.Log.With(mountEvent(c, campaign.MountTaken, *party, m))
			}
		}
		party.Company.Mounts = list
		return nil
	})
}

// LeaveMount leaves some of one kind of the party's mounts, or with a count of zero all of them. A ship is left where it lies,
// and anything else where the party stands, or at the door of the town or the dungeon that it is in.
func LeaveMount(c *campaign.Campaign, kind string, count int) (*campaign.Campaign, error) {
	return changeMounts(c, func(c *campaign.Campaign, party *campaign.Party) error {
		have, riders := party.Company.Mounts, party.Company.Riders()
		m, found := have.Find(kind)
		if !found {
			return fmt.Errorf("%s has no %s to leave", party.Name, cmp.Or(kind, "mount"))
		}
		party.Company.Mounts = have.Without(kind)
		m = mounts.Counted(c.Rules, m, riders)
		if m.Count > 0 && count > m.Count {
			return fmt.Errorf("%s has only %s, so it cannot leave %d", party.Name, mounts.Named(c.Rules, m, riders), count)
		}
		if kept := m; count > 0 && count != m.Count {
			kept.Count, m.Count = max(0, m.Count-count), count
			party.Company.Mounts = have.Put(kept)
		}
		c.Log = c.Log.With(leave(c, *party, m))
		return checkFooting(c, *party, m)
	})
}

// checkFooting refuses to leave beasts on open water, or the last vessel that a party has there.
func checkFooting(c *campaign.Campaign, party campaign.Party, left rules.Mount) error {
	kind, _ := c.Rules.MountKind(left.Kind)
	spareVessel := kind.By == rules.ByWater && (c.Rules.Has(party.Mobility(), rules.ByWater) || c.Rules.Flies(party.Mobility()))
	if spareVessel || c.Sheet().Setting != atlas.RegionMap || !new(route.Network).Afloat(c.Atlas(), party.At) {
		return nil
	}
	return fmt.Errorf("%s is on open water, and cannot leave %s here: come ashore first", party.Name, mounts.The(c.Rules, left, 0))
}

// leave adds a mount of a party to those that wait, in a draft, and returns the event that tells of it.
func leave(c *campaign.Campaign, party campaign.Party, m rules.Mount) campaign.Event {
	e, spot := mountEvent(c, campaign.MountLeft, party, m), entrances.Surface(c, party)
	if kind, _ := c.Rules.MountKind(m.Kind); kind.IsShip() && party.Mooring != nil {
		spot = *party.Mooring
		e.Map, e.At = spot.Map, spot.At
	}
	c.LeftMounts = append(slices.Clip(c.LeftMounts), campaign.LeftMount{Mount: m, Spot: spot, Day: c.Today()})
	return e
}

// FindLeft returns the index of some left mounts by the name of their kind. It prefers those at hand.
func FindLeft(c *campaign.Campaign, name string) (int, error) {
	named := func(i int) bool { return mounts.IsNamed(c.LeftMounts[i].Kind, name) }
	if near := mounts.AtHand(c); slices.ContainsFunc(near, named) {
		return near[slices.IndexFunc(near, named)], nil
	}
	var kinds []string
	for i, left := range c.LeftMounts {
		if named(i) {
			return i, nil
		}
		kinds = append(kinds, left.Kind)
	}
	if kinds == nil {
		return 0, fmt.Errorf("no %s has been left anywhere, nor anything else", name)
	}
	slices.Sort(kinds)
	return 0, fmt.Errorf("no %s has been left anywhere: use %s", name, strings.Join(slices.Compact(kinds), ", "))
}

// CheckTake says why the party cannot take some left mounts, or returns nil.
func CheckTake(c *campaign.Campaign, index int) error {
	party, placed := c.Party()
	left := c.LeftMounts[index]
	the := mounts.The(c.Rules, left.Mount, 0)
	switch {
	case !placed:
		return c.NoPartyError()
	case !slices.Contains(mounts.AtHand(c), index):
		return fmt.Errorf("%s must go to where it can find %s, %s", party.Name, the, chronicle.Whereabouts(c, left.Spot))
	case party.Lost != nil && left.At != party.At:
		return fmt.Errorf("%s is lost, and would know where it is by finding %s: tell it where it is first", party.Name, the)
	case left.Map != c.Open:
		return nil
	}
	if between, barred := firstObstacle(c, geo.NewLine(party.At, left.At)); barred {
		return fmt.Errorf("%s lies between %s and %s: go round to that side first", phrase.OneLine(between.Name), party.Name, the)
	}
	return nil
}

// TakeMount gives the party some mounts that were left where it is.
func TakeMount(c *campaign.Campaign, index int) (*campaign.Campaign, error) {
	return changeMounts(c, func(c *campaign.Campaign, party *campaign.Party) error {
		if err := CheckTake(c, index); err != nil {
			return err
		}
		left, company := c.LeftMounts[index], &party.Company
		if had, has := company.Mounts.Find(left.Kind); has {
			company.Mounts = company.Mounts.Put(mounts.Counted(c.Rules, had, company.Riders()))
		}
		company.Mounts = company.Mounts.With(left.Mount)
		// A lost party's mooring would be told to the players as it truly is.
		if kind, _ := c.Rules.MountKind(left.Kind); kind.IsShip() && party.Lost == nil {
			party.Mooring = &left.Spot
		}
		c.LeftMounts, c.Log = without(c.LeftMounts, index), c.Log.With(mountEvent(c, campaign.MountTaken, *party, left.Mount))
		return nil
	})
}

// ForgetMount takes some left mounts out of the campaign, as when they have strayed or been stolen. The players are not told.
func ForgetMount(c *campaign.Campaign, index int) *campaign.Campaign {
	next := c.Draft()
	next.LeftMounts = without(c.LeftMounts, index)
	return next
}

func without(left campaign.LeftMounts, index int) campaign.LeftMounts {
	return append(campaign.LeftMounts(nil), slices.Concat(left[:index], left[index+1:])...)
}
