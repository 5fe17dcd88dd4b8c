package contribute

import (
	"fmt"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/gear"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/roster"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// stowGear counts a line as the GM's own would be. A note goes on its item, or for coin and supplies, in the report.
func stowGear(c *campaign.Campaign, w *campaign.Writing) (*campaign.Campaign, string, error) {
	line, err := record.ParseGear(c, markup.Unlinked(w.Text))
	if err == nil {
		err = checkLength("the name", line.Name, LongestName)
	}
	if err != nil {
		return nil, "", err
	}
	note := line.Note
	line.Note = ""
	next, stowed, err := record.Stow(c, line)
	switch {
	case err != nil:
		return nil, "", err
	case stowed.Item >= 0:
		w.Effect.Made = stowed.Item == len(c.Record.Items) || madeByPlayers(c, w.Kind, next.Record.Items[stowed.Item].Name)
		return noteOnItem(next, stowed.Item, note, w)
	case line.Kind == gear.Coin:
		w.Effect.Number = len(c.Record.Missions)
	default:
		w.Effect.Subject = c.PartyInPlay().Name
	}
	if note != "" {
		next, _, err = writeEntry(next, w)
	}
	return next, stowed.News, err
}

func noteOnItem(c *campaign.Campaign, index int, note string, w *campaign.Writing) (*campaign.Campaign, string, error) {
	item := c.Record.Items[index]
	w.Effect.Subject = item.Name
	news, line := fmt.Sprintf("In the gear: %s × %d.", item.Name, item.Count), markup.Unlinked(signed(note, w))
	if note == "" || record.HasLine(item.Notes, line) {
		return c, news, nil
	}
	w.Effect.Line = line
	next, err := c.ChangeRecord(func(r *campaign.Record) error {
		r.Items[index].Notes = record.AddLines(item.Notes, line)
		return checkRoom("item", linesOn(c, w.Kind, item.Name))
	})
	return next, news, err
}

// unstowGear takes back the count, or as much of it as is left.
func unstowGear(c *campaign.Campaign, w campaign.Writing) (*campaign.Campaign, error) {
	line, err := gear.Parse(record.SplitLine(markup.Unlinked(w.Text)))
	if err != nil {
		return nil, err
	}
	if line.Kind == gear.Thing || line.Kind == gear.Coin && w.Effect.Number == 0 {
		return unstowItem(c, w.Effect, line.Count)
	}
	if w.Effect.Line != "" {
		if c, err = eraseEntry(c, w); err != nil {
			return nil, err
		}
	}
	if line.Kind == gear.Coin {
		return record.ChangeMission(c, w.Effect.Number, func(m *campaign.Mission) {
			m.Coin, m.Spent = max(0, m.Coin-max(0, line.Count)), max(0, m.Spent-max(0, -line.Count))
		})
	}
	group, err := c.Group(w.Effect.Subject)
	if err != nil {
		// It has been renamed, or has joined another.
		group = max(0, c.PartyIndex())
	}
	return changeGroup(c, group, func(company *rules.Company) error {
		stock := &company.Rations
		if line.Kind == gear.Water {
			stock = &company.Water
		}
		*stock = max(0, *stock-line.Count)
		return nil
	})
}

// unstowItem deletes an item that the writing made, if that leaves nothing of it.
func unstowItem(c *campaign.Campaign, e campaign.Effect, count int) (*campaign.Campaign, error) {
	i := c.Record.ItemNamed(e.Subject)
	if i < 0 {
		return c, nil
	}
	item := c.Record.Items[i]
	item.Count, item.Notes = max(0, item.Count-count), record.WithoutLine(item.Notes, e.Line)
	gone := e.Made && item.Count == 0 && item.Notes == ""
	next, err := c.ChangeRecord(func(r *campaign.Record) error {
		r.Items[i] = item
		if gone {
			r.Items = slices.Delete(r.Items, i, i+1)
		}
		return nil
	})
	if err != nil || !gone || item.GMNotes == "" {
		return next, err
	}
	// To keep the item for the sake of its private notes would tell the players that it had some.
	return record.AddEntry(next, fmt.Sprintf("The item %q was taken back. Your notes on it were: %s", item.Name, item.GMNotes), true)
}

// carrierOf finds where the record keeps the carrier of an item, of the rations or of the water, and the name that it gives that.
func carrierOf(r *campaign.Record, name string) (carrier *string, own string) {
	if i := r.ItemNamed(name); i >= 0 {
		return &r.Items[i].Carrier, r.Items[i].Name
	}
	for i, supply := range r.SupplyItems() {
		if atlas.SameName(supply.Name, name) {
			return []*string{&r.FoodCarrier, &r.WaterCarrier}[i], supply.Name
		}
	}
	return nil, ""
}

func handGear(c *campaign.Campaign, w *campaign.Writing) (*campaign.Campaign, string, error) {
	if w.Text != "" {
		carriers := roster.Carriers(c)
		i := slices.IndexFunc(carriers, func(name string) bool { return atlas.SameName(name, w.Text) })
		if i < 0 {
			return nil, "", errNobody(w.Text)
		}
		w.Text = carriers[i]
	}
	next, err := c.ChangeRecord(func(r *campaign.Record) error {
		carrier, own := carrierOf(r, w.Name)
		if carrier == nil {
			return fmt.Errorf("the gear has no %.80q", w.Name)
		}
		w.Name, w.Effect.Was, *carrier = own, *carrier, w.Text
		return nil
	})
	return next, newsOf(*w), err
}

func handBack(c *campaign.Campaign, w campaign.Writing) (*campaign.Campaign, error) {
	return c.ChangeRecord(func(r *campaign.Record) error {
		if carrier, _ := carrierOf(r, w.Name); carrier != nil && *carrier == w.Text {
			*carrier = w.Effect.Was
		}
		return nil
	})
}
