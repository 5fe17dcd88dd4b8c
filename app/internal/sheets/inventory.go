package sheets

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

func itemColumns(c *campaign.Campaign) columns[campaign.Item] {
	type item = campaign.Item
	return columns[item]{
		{heading{name: "name"}, func(it item) string { return it.Name }, nil},
		{heading{name: "count", kept: true, number: true}, func(it item) string { return strconv.Itoa(it.Count) }, func(it *item, cell string) (err error) {
			it.Count, err = number(cell)
			return err
		}},
		{heading{name: "carrier"}, func(it item) string { return it.Carrier }, func(it *item, cell string) error {
			it.Carrier = carrierNamed(c, cell)
			return nil
		}},
		{heading{name: "share", kept: true}, func(it item) string { return string(it.Share) }, setShare},
		{heading{name: "mission", number: true}, func(it item) string { return unlessZero(it.Mission) }, func(it *item, cell string) (err error) {
			it.Mission, err = missionNumber(c, cell)
			return err
		}},
		textColumn(heading{name: "notes"}, func(it *item) *string { return &it.Notes }),
		textColumn(heading{name: "gm_notes", private: true, kept: true}, func(it *item) *string { return &it.GMNotes }),
	}
}

// carrierNamed spells a member's name as the party does. Anyone or anything else may carry too.
func carrierNamed(c *campaign.Campaign, name string) string {
	if members := atlas.Meant(name, c.Carriers()); len(members) == 1 {
		return members[0]
	}
	return campaign.OneLine(name)
}

func setShare(it *campaign.Item, cell string) error {
	if it.Share = campaign.Share(atlas.Identity(strings.ReplaceAll(cell, "_", " "))); !slices.Contains(campaign.Shares(), it.Share) {
		return errors.New("that is not a share: use group, individual, to be sold or to be identified")
	}
	return nil
}

// The rows for the party's supplies are in brackets, to stand apart from any item that is named rations or water.
const (
	rationsRow = "(rations)"
	waterRow   = "(water)"
)

// supplies are the rations and the water of all the groups, as items.
func supplies(c *campaign.Campaign) (rations, water campaign.Item) {
	rations = campaign.Item{Name: rationsRow, Carrier: c.Record.FoodCarrier, Share: campaign.Group}
	water = campaign.Item{Name: waterRow, Carrier: c.Record.WaterCarrier, Share: campaign.Group}
	rations.Count, water.Count = c.Supplies()
	return rations, water
}

// carried are the supplies that have a row.
func carried(c *campaign.Campaign) []campaign.Item {
	rations, water := supplies(c)
	return slices.DeleteFunc([]campaign.Item{rations, water}, func(it campaign.Item) bool {
		return it.Count == 0 && it.Carrier == "" || c.Record.ItemNamed(it.Name) >= 0
	})
}

func mergeItems(s *sheet, c *campaign.Campaign, record *campaign.Record) error {
	indexes := map[string]int{}
	for i, it := range record.Items {
		indexes[atlas.Identity(it.Name)] = i
	}
	all, seen := itemColumns(c), firstLines[string]{}
	rations, water := supplies(c)
	for _, r := range s.rows {
		key := atlas.Identity(r.name())
		i, exists := indexes[key]
		old := campaign.Item{Name: r.name(), Count: 1, Share: campaign.Group}
		var carrier *string
		switch {
		case exists:
			old = record.Items[i]
		case r.isSum() && r.cells["share"] == "":
			s.remark("The row %q was taken for a sum, and left out: give it a share if it is an item.", r.name())
			continue
		case key == rationsRow:
			old, carrier = rations, &record.FoodCarrier
		case key == waterRow:
			old, carrier = water, &record.WaterCarrier
		}
		it := old
		if err := cmp.Or(seen.add(key, r), all.apply(&it, r)); err != nil {
			return err
		}
		switch {
		case carrier != nil:
			// Travel uses these up, so a sheet from last week would give back what has been eaten.
			*carrier, it.Carrier, exists = it.Carrier, old.Carrier, true
			if it != old {
				s.remark("Of %s, only the carrier was read: change the count with the party's supplies.", old.Name)
			}
			it = old
			it.Carrier = *carrier
		case exists:
			record.Items[i] = it
		default:
			record.Items = append(record.Items, it)
		}
		s.count(!exists, it != old)
	}
	return nil
}
