package roster

import (
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/rules"
)

// MoveMember moves a member back in the marching order by some places, or forward if by is negative. The marching order is the
// order of the members.
func MoveMember(c *campaign.Campaign, name string, by int) (*campaign.Campaign, error) {
	return ChangeCompany(c, func(company *rules.Company) error {
		i, err := memberIndex(c, name)
		if err == nil {
			m := company.Members[i]
			company.Members = slices.Insert(slices.Delete(company.Members, i, i+1), min(max(0, i+by), len(company.Members)-1), m)
		}
		return err
	})
}

// Posts is the marching order of the living, and who is awake in each watch up to the last that is kept.
func Posts(company rules.Company) (line []string, watches [][]string) {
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
