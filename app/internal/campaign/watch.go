package campaign

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"pathcrawl/rules"
)

// MoveMember puts one of the party so many places further back in the marching order, which is the order of its members.
func (c *Campaign) MoveMember(name string, by int) (*Campaign, error) {
	return c.ChangeCompany(func(company *rules.Company) error {
		i, err := c.memberIndex(name)
		if err == nil {
			m := company.Members[i]
			company.Members = slices.Insert(slices.Delete(company.Members, i, i+1), min(max(0, i+by), len(company.Members)-1), m)
		}
		return err
	})
}

// posted says who meets an encounter first: whoever is in front, or at night, those on a watch that
// is picked with the GM's dice. It is empty for a party of fewer than two, and at night if no watch is set.
func (d *dayInPlay) posted() string {
	watches := map[int][]string{}
	var line []string
	for _, m := range d.party.Company.Members {
		if m.Dead {
			continue
		}
		if line = append(line, m.Name); m.Watch > 0 {
			watches[m.Watch] = append(watches[m.Watch], m.Name)
		}
	}
	switch {
	case len(line) < 2 || d.party.Today.Camped && len(watches) == 0:
		return ""
	case !d.party.Today.Camped:
		return line[0] + " is in front"
	}
	var watch int
	watch, d.Dice.GM = d.Dice.GM.Roll(slices.Max(slices.Collect(maps.Keys(watches))))
	awake := map[bool]string{true: " is awake", false: " are awake"}[len(watches[watch]) <= 1]
	return fmt.Sprintf("In watch %d, %s%s", watch, cmp.Or(Listed(watches[watch]), "nobody"), awake)
}
