package record

import (
	"cmp"
	"errors"
	"fmt"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/gear"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/roster"
	"pathcrawl/rules"
)

// Stowed is what became of a line of gear.
type Stowed struct {
	// Item is the index of the item that it was counted in. For coin and supplies it is -1, and News tells where they went.
	Item int
	News string
}

// AddItem takes a line like "3 torches: a note", "-2 torches", "40 rations" or "120 gp". Rations and water go to
// the party's supplies, and coin to the mission. Any other thing is an item, and a new one is part of the mission's haul.
func AddItem(c *campaign.Campaign, text string) (*campaign.Campaign, Stowed, error) {
	line, err := ParseGear(c, text)
	if err != nil {
		return nil, Stowed{}, err
	}
	next, stowed, err := Stow(c, line)
	if err == nil && stowed.Item < 0 && line.Note != "" {
		next, err = AddEntry(next, text, false)
		stowed.News += " The line is in the report."
	}
	return next, stowed, err
}

// ParseGear reads a line as AddItem does.
func ParseGear(c *campaign.Campaign, text string) (gear.Line, error) {
	what, note := SplitLine(text)
	line, err := gear.Parse(what, note)
	if err == nil && line.Kind == gear.Thing {
		err = checkThing(c, what, line)
	}
	return line, err
}

// Stow counts a line in the gear, the supplies or the coin. Only an item keeps its note.
func Stow(c *campaign.Campaign, line gear.Line) (*campaign.Campaign, Stowed, error) {
	// Between missions there is no haul, so coin is carried as an item, and that is spent before the fund is.
	carried := line.Kind == gear.Coin && c.Mission() == 0 && (line.Count > 0 || c.Record.ItemNamed(line.Name) >= 0)
	if line.Kind == gear.Thing || carried {
		return stowThing(c, line)
	}
	stow := stowSupplies
	if line.Kind == gear.Coin {
		stow = stowCoin
	}
	next, news, err := stow(c, line)
	return next, Stowed{-1, news}, err
}

// checkThing refuses a line that would make a new item of what was meant as a count.
func checkThing(c *campaign.Campaign, typed string, line gear.Line) error {
	holds := func(name string) bool { return c.Record.ItemNamed(name) >= 0 }
	if line.Count < 0 {
		return nil
	}
	if typed == line.Name && line.Count == 1 {
		return cmp.Or(gear.CheckName(line.Name), gear.CheckPlus(typed, holds))
	}
	return gear.CheckName(line.Name)
}

func stowThing(c *campaign.Campaign, line gear.Line) (*campaign.Campaign, Stowed, error) {
	index := c.Record.ItemNamed(line.Name)
	for _, plural := range []string{"s", "es"} {
		if index < 0 && line.Count == -1 {
			index = c.Record.ItemNamed(line.Name + plural)
		}
	}
	if index < 0 && line.Count < 0 {
		return nil, Stowed{}, fmt.Errorf(`the gear has no %q to take away: check the name, or if the minus is part of a name, put a count first, like "1 -1 sword"`, line.Name)
	}
	next, err := c.ChangeRecord(func(r *campaign.Record) error {
		if index < 0 {
			index = len(r.Items)
			r.Items = append(r.Items, campaign.Item{Name: line.Name, Share: campaign.Group, Mission: c.Mission()})
		}
		item := &r.Items[index]
		if item.Count+line.Count < 0 {
			return fmt.Errorf("the gear has only %d of %s: take away no more than that", item.Count, item.Name)
		}
		item.Count += line.Count
		item.Notes = AddLines(item.Notes, line.Note)
		return nil
	})
	return next, Stowed{Item: index}, err
}

// stowCoin adds to the latest mission's haul, or to what it spent.
func stowCoin(c *campaign.Campaign, line gear.Line) (*campaign.Campaign, string, error) {
	number := len(c.Record.Missions)
	if number == 0 {
		return nil, "", errors.New("there is no coin to spend, since no mission has filled the common fund: start one first")
	}
	next, err := ChangeMission(c, number, func(m *campaign.Mission) {
		m.Coin += max(0, line.Count)
		m.Spent += max(0, -line.Count)
	})
	switch {
	case err != nil:
		return nil, "", err
	case line.Count < 0:
		return next, fmt.Sprintf("%d spent from the common fund, which stands at %d.", -line.Count, campaign.Fund(next.Record.Missions)), nil
	default:
		return next, fmt.Sprintf("%d more in coin, to be split at the mission's end.", line.Count), nil
	}
}

func stowSupplies(c *campaign.Campaign, line gear.Line) (*campaign.Campaign, string, error) {
	next, err := Stock(c, line.Kind, line.Count)
	if err != nil {
		return nil, "", err
	}
	party := next.PartyInPlay()
	return next, fmt.Sprintf("%s has %s and %d water.", party.Name, phrase.Counted(float64(party.Company.Rations), 0, "ration", "rations"), party.Company.Water), nil
}

// ErrNobodyToFeed refuses supplies before there is a party.
var ErrNobodyToFeed = errors.New("rations and water are the party's supplies, and there is no party yet: put it on the map first")

// Stock adds to the party's rations or water, or takes from them, whichever map it is on.
func Stock(c *campaign.Campaign, kind gear.Kind, count int) (*campaign.Campaign, error) {
	if len(c.Parties) == 0 {
		return nil, ErrNobodyToFeed
	}
	party := c.PartyInPlay()
	next, err := roster.ChangeCompany(c.WithOpen(party.Map), func(company *rules.Company) error {
		stock := &company.Rations
		if kind == gear.Water {
			stock = &company.Water
		}
		if *stock+count < 0 {
			return fmt.Errorf("%s has only %d: take away no more than that", party.Name, *stock)
		}
		*stock += count
		return nil
	})
	if err != nil {
		return nil, err
	}
	return next.WithOpen(c.Open), nil
}
