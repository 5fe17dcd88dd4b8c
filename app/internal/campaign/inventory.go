package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/geo/atlas"
)

// An Item is a line of the inventory.
type Item struct {
	Name  string
	Count int
	// Carrier names who or which animal has it.
	Carrier        string
	Share          Share
	Notes, GMNotes string
	// Mission is the one whose haul it is, or 0.
	Mission int
}

// A Share is what is to become of an item.
type Share string

// An item belongs to the group until it is said to be otherwise.
const (
	Group      Share = "group"
	Individual Share = "individual"
	ToSell     Share = "to be sold"
	ToIdentify Share = "to be identified"
)

// Shares lists the shares.
func Shares() []Share { return []Share{Group, Individual, ToSell, ToIdentify} }

func (item Item) check() error {
	switch {
	case item.Count < 0 || item.Count > MostCount:
		return fmt.Errorf("its count must be from 0 to %d", MostCount)
	case !slices.Contains(Shares(), item.Share):
		return fmt.Errorf("%q is not a share: use group, individual, to be sold or to be identified", item.Share)
	default:
		return nil
	}
}

// ItemNamed is the index of an item, by the identity of its name, or -1.
func (r Record) ItemNamed(name string) int {
	key := atlas.Identity(name)
	return slices.IndexFunc(r.Items, func(item Item) bool { return atlas.Identity(item.Name) == key })
}

// AddItem takes "3 torches: a note", of which only the name is needed, and returns the item's index. More of
// an item that is there add to its count. What is added in a mission is part of its haul.
func (c *Campaign) AddItem(line string) (next *Campaign, index int, err error) {
	name, about := splitLine(line)
	count := 1
	if first, rest, _ := strings.Cut(name, " "); rest != "" {
		if n, err := strconv.Atoi(first); err == nil && n > 0 {
			count, name = n, rest
		}
	}
	if name == "" {
		return nil, 0, errors.New(`write what it is, with any count before it: "3 torches"`)
	}
	next, err = c.ChangeRecord(func(r *Record) error {
		if index = r.ItemNamed(name); index < 0 {
			index, r.Items = len(r.Items), append(r.Items, Item{Name: name, Share: Group, Mission: c.Mission()})
		}
		item := &r.Items[index]
		item.Count, item.Notes = item.Count+min(count, MostCount+1), addLine(item.Notes, about)
		return nil
	})
	return next, index, err
}

// AddCoin adds a line like "120 gp" to the haul of the mission under way. Any other line gives 0 and no change.
func (c *Campaign) AddCoin(line string) (next *Campaign, coin int, err error) {
	words := strings.Fields(strings.ToLower(line))
	if len(words) != 2 || c.Mission() == 0 || !slices.Contains([]string{"coin", "coins", "gold", "gp"}, words[1]) {
		return c, 0, nil
	}
	if coin, _ = strconv.Atoi(words[0]); coin <= 0 {
		return c, 0, nil
	}
	next, err = c.ChangeMission(c.Mission(), func(m *Mission) { m.Coin += min(coin, MostCount+1) })
	return next, coin, err
}

// Supplies are those of all the groups together.
func (c *Campaign) Supplies() (rations, water int) {
	for _, party := range c.Parties {
		rations, water = rations+party.Company.Rations, water+party.Company.Water
	}
	return rations, water
}

// Carriers lists everyone in every group, the animals too.
func (c *Campaign) Carriers() (names []string) {
	for _, party := range c.Parties {
		for _, m := range party.Company.Members {
			names = append(names, m.Name)
		}
	}
	return names
}

// recarried is the record with what one member carries given to another name.
func (r Record) recarried(old, name string) Record {
	r.Items = slices.Clone(r.Items)
	carriers := []*string{&r.FoodCarrier, &r.WaterCarrier}
	for i := range r.Items {
		carriers = append(carriers, &r.Items[i].Carrier)
	}
	for _, carrier := range carriers {
		if strings.EqualFold(*carrier, old) {
			*carrier = name
		}
	}
	return r
}
