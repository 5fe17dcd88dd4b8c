package contribute

import (
	"fmt"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/roster"
	"pathcrawl/rules"
)

func newsOf(w campaign.Writing) string { return chronicle.WritingWords(w) + "." }

func errNobody(name string) error { return fmt.Errorf("nobody in the party is called %.80q", name) }

// changeGroup changes any group's members or supplies, and leaves the same group active.
func changeGroup(c *campaign.Campaign, group int, change func(*rules.Company) error) (*campaign.Campaign, error) {
	if group >= len(c.Parties) {
		return nil, c.NoPartyError()
	}
	next, err := roster.ChangeCompany(c.WithActive(group).WithOpen(c.Parties[group].Map), change)
	if err != nil {
		return nil, err
	}
	return next.WithActive(c.Active), nil
}

// changeMember changes the group of a living member. The change is given that member's index.
func changeMember(c *campaign.Campaign, name string, change func(company *rules.Company, member int) error) (*campaign.Campaign, error) {
	for group, party := range c.Parties {
		if i := party.Company.Index(name); i >= 0 && !party.Company.Members[i].Dead {
			return changeGroup(c, group, func(company *rules.Company) error { return change(company, i) })
		}
	}
	return nil, errNobody(name)
}

// placeOf is a living member's place in the marching order, from 1, and how many places there are.
func placeOf(company *rules.Company, member int) (place, places int) {
	line, _ := roster.Posts(*company)
	return slices.Index(line, company.Members[member].Name) + 1, len(line)
}

// moveTo gives a member the place of whoever is at another, which must exist.
func moveTo(company *rules.Company, member, place int) {
	line, _ := roster.Posts(*company)
	m, to := company.Members[member], company.Index(line[place-1])
	company.Members = slices.Insert(slices.Delete(company.Members, member, member+1), to, m)
}

func moveMember(c *campaign.Campaign, w *campaign.Writing) (*campaign.Campaign, string, error) {
	next, err := changeMember(c, w.Name, func(company *rules.Company, i int) error {
		place, places := placeOf(company, i)
		if w.Number < 1 || w.Number > places {
			return fmt.Errorf("the marching order has places from 1 to %d", places)
		}
		w.Name, w.Effect.Number = company.Members[i].Name, place
		moveTo(company, i, w.Number)
		return nil
	})
	return next, newsOf(*w), err
}

func moveBack(c *campaign.Campaign, w campaign.Writing) (*campaign.Campaign, error) {
	return changeMember(c, w.Name, func(company *rules.Company, i int) error {
		if place, places := placeOf(company, i); place == w.Number {
			moveTo(company, i, min(max(1, w.Effect.Number), places))
		}
		return nil
	})
}

func setWatch(c *campaign.Campaign, w *campaign.Writing) (*campaign.Campaign, string, error) {
	if w.Number < 0 || w.Number > rules.MostWatches {
		return nil, "", fmt.Errorf("a night has watches from 1 to %d", rules.MostWatches)
	}
	next, err := changeMember(c, w.Name, func(company *rules.Company, i int) error {
		m := &company.Members[i]
		w.Name, w.Effect.Number, m.Watch = m.Name, m.Watch, w.Number
		return nil
	})
	return next, newsOf(*w), err
}

func resetWatch(c *campaign.Campaign, w campaign.Writing) (*campaign.Campaign, error) {
	return changeMember(c, w.Name, func(company *rules.Company, i int) error {
		if m := &company.Members[i]; m.Watch == w.Number {
			m.Watch = w.Effect.Number
		}
		return nil
	})
}
