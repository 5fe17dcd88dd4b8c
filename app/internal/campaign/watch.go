package campaign

import (
	"cmp"
	"fmt"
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

// posts is the marching order of the living, and who is awake in each watch up to the last that is kept.
func posts(company rules.Company) (line []string, watches [][]string) {
	for _, m := range company.Members {
		if m.Dead {
			continue
		}
		line = append(line, m.Name)
		for len(watches) < m.Watch {
			watches = append(watches, nil)
		}
		if m.Watch > 0 {
			watches[m.Watch-1] = append(watches[m.Watch-1], m.Name)
		}
	}
	return line, watches
}

// posted says who meets an encounter first: whoever is in front, or at night, those on a watch that
// is picked with the GM's dice. It is empty for a party of fewer than two, and at night if no watch is set.
func (d *dayInPlay) posted() string {
	line, watches := posts(d.party.Company)
	switch {
	case len(line) < 2 || d.party.Today.Camped && len(watches) == 0:
		return ""
	case !d.party.Today.Camped:
		return line[0] + " is in front"
	}
	var watch int
	watch, d.Dice.GM = d.Dice.GM.Roll(len(watches))
	awake := map[bool]string{true: " is awake", false: " are awake"}[len(watches[watch-1]) <= 1]
	return fmt.Sprintf("In watch %d, %s%s", watch, cmp.Or(Listed(watches[watch-1]), "nobody"), awake)
}
