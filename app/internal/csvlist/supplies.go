package csvlist

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/gear"
	"pathcrawl/app/internal/record"
)

// A supply is the rations or the water of all the groups, as a spreadsheet is merged.
type supply struct {
	kind gear.Kind
	// item is its row in an export, and carrier the record's field for that.
	item    campaign.Item
	carrier *string
	// listed is the sum of the rows, such as "iron rations", that the spreadsheet has for it. first is the first of those.
	listed int
	first  *row
}

// suppliesOf gives the rations, and then the water.
func suppliesOf(c *campaign.Campaign, kept *campaign.Record) []*supply {
	items := kept.SupplyItems()
	items[0].Count, items[1].Count = chronicle.Supplies(c)
	return []*supply{{kind: gear.Rations, item: items[0], carrier: &kept.FoodCarrier}, {kind: gear.Water, item: items[1], carrier: &kept.WaterCarrier}}
}

// carried are the supplies that have a row.
func carried(c *campaign.Campaign) (items []campaign.Item) {
	for _, s := range suppliesOf(c, &c.Record) {
		if (s.item.Count > 0 || s.item.Carrier != "") && c.Record.ItemNamed(s.item.Name) < 0 {
			items = append(items, s.item)
		}
	}
	return items
}

// readOwnRow takes the carrier from the row that an export wrote. Travel uses supplies up, so the count is taken only
// on request, or if the party still has what was exported: a spreadsheet from last week would give back what has been eaten.
func (sup *supply) readOwnRow(s *spreadsheet, read campaign.Item) {
	want := sup.item
	want.Carrier = read.Carrier
	if s.prefer == PreferSheet || !s.origin.superseded && s.origin.had(want.Name, campaign.CountField, strconv.Itoa(want.Count)) {
		want.Count = read.Count
		s.stock[sup.kind] += read.Count - sup.item.Count
	}
	if read != want {
		s.remark("Of %s, only the carrier was read, since travel uses them up. To set the count too, use %s.", want.Name, howToPreferSheet)
	}
	*sup.carrier = want.Carrier
	s.count(false, want != sup.item)
}

// list counts a row that was written by hand.
func (sup *supply) list(r row, count int) {
	sup.listed += count
	sup.first = cmp.Or(sup.first, &r)
}

// settle gives the party what the rows that were written by hand list, unless a spreadsheet has given it that before.
func (sup *supply) settle(s *spreadsheet, c *campaign.Campaign, kept *campaign.Record) error {
	if sup.first == nil {
		return nil
	}
	r, have := *sup.first, sup.item.Count
	given := campaign.Revision{Subject: sup.item.Subject(), Field: campaign.Stocked, Was: strconv.Itoa(sup.listed), Imported: true}
	again := slices.Contains(kept.Revisions, given)
	switch {
	case len(c.Parties) == 0:
		return r.refuse("name", record.ErrNobodyToFeed)
	case s.prefer == PreferSheet, have == sup.listed, have == 0 && !again:
		s.stock[sup.kind] = sup.listed - have
		s.count(false, have != sup.listed)
		s.remark("Line %d, %s: these are the party's supplies, of which it has %d.", r.line, r.name(), sup.listed)
		*sup.carrier = cmp.Or(carrierNamed(c, r.cells["carrier"]), *sup.carrier)
		if !again {
			kept.Revisions = append(kept.Revisions, given)
		}
	case again, s.prefer == PreferCampaign:
		s.count(false, false)
		s.remark("Line %d, %s: the party keeps the %d that it has. To set the count, use %s.", r.line, r.name(), have, howToPreferSheet)
	default:
		return r.refuse("name", fmt.Errorf(`the party has %d already. If these are more, take the row out and add "%d %s" to the gear. If they are all, use %s`,
			have, sup.listed, strings.Trim(sup.item.Name, "()"), howToPreferSheet))
	}
	return nil
}
