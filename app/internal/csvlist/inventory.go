package csvlist

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/gear"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/roster"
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
	if members := atlas.Meant(name, roster.Carriers(c)); len(members) == 1 {
		return members[0]
	}
	return phrase.OneLine(name)
}

func setShare(it *campaign.Item, cell string) error {
	if it.Share = campaign.Share(atlas.Identity(strings.ReplaceAll(cell, "_", " "))); !slices.Contains(campaign.Shares(), it.Share) {
		return errors.New("that is not a share: use group, individual, to be sold or to be identified")
	}
	return nil
}

// An itemFinder tells what a row of the inventory is about.
type itemFinder struct {
	record   *campaign.Record
	indexes  map[string]int
	supplies []*supply
}

// find gives the item that a row names, or the row of an export's supplies, or else a new item.
func (f itemFinder) find(r row) (item campaign.Item, own *supply, exists bool) {
	key := atlas.Identity(r.name())
	if i, exists := f.indexes[key]; exists {
		return f.record.Items[i], nil, true
	}
	for _, sup := range f.supplies {
		if sup.item.Name == key {
			return sup.item, sup, true
		}
	}
	return campaign.Item{Name: r.name(), Count: 1, Share: campaign.Group}, nil, false
}

// updateItems brings the rows of what exists up to date.
func updateItems(s *spreadsheet, c *campaign.Campaign, finder itemFinder) error {
	all := itemColumns(c)
	var matches []match
	for _, r := range s.rows {
		if r.isSecret() {
			return r.refuse("name", errors.New("the row is marked secret, and the players see every item: "+
				"take the row out, or give it the name that they know, and put the truth in gm_notes"))
		}
		old, own, exists := finder.find(r)
		if !exists {
			continue
		}
		newGazetteer(c, s.forGM).restoreLinks(keys.HomeMap(c), old.Notes, r)
		edited := old
		if err := all.apply(&edited, r); err != nil {
			return err
		}
		m := all.match(r, old, edited)
		if own != nil {
			delete(m.says, campaign.CountField)
		}
		matches = append(matches, m)
	}
	return s.update(finder.record, matches)
}

func mergeItems(s *spreadsheet, c *campaign.Campaign, record *campaign.Record) error {
	finder := itemFinder{record, map[string]int{}, suppliesOf(c, record)}
	for i, it := range record.Items {
		finder.indexes[atlas.Identity(it.Name)] = i
	}
	all, seen := itemColumns(c), firstLines[string]{}
	if err := updateItems(s, c, finder); err != nil {
		return err
	}
	for _, r := range s.rows {
		old, own, exists := finder.find(r)
		if !exists && r.isSum() && r.cells["share"] == "" {
			s.remark("The row %q was taken for a sum, and left out: give it a share if it is an item.", r.name())
			continue
		}
		key, it := atlas.Identity(r.name()), old
		if err := cmp.Or(seen.add(key, r), all.apply(&it, r)); err != nil {
			return err
		}
		kind, days := gear.Supply(r.name())
		listed := slices.IndexFunc(finder.supplies, func(sup *supply) bool { return sup.kind == kind })
		switch {
		case own != nil:
			own.readOwnRow(s, it)
		case exists:
			if !s.forGM {
				it.GMNotes = keepLostLinks(old.Notes, it.Notes, it.GMNotes)
			}
			record.Items[finder.indexes[key]] = it
			s.count(false, it != old)
		case listed >= 0:
			finder.supplies[listed].list(r, it.Count*days)
			if it.Notes+it.GMNotes != "" {
				s.remark("Line %d, %s: its notes were not read, since supplies have none.", r.line, r.name())
			}
		default:
			if err := gear.CheckName(it.Name); err != nil && r.cells["share"] == "" {
				return r.refuse("name", err)
			}
			record.Items = append(record.Items, it)
			s.count(true, true)
		}
	}
	for _, sup := range finder.supplies {
		if err := sup.settle(s, c, record); err != nil {
			return err
		}
	}
	return nil
}
