package ui

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"pathcrawl/app/internal/campaign"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/roster"
)

// The gearPage is the inventory, by who carries it.
type gearPage struct {
	listPage
	w                    *window
	rations, water, fund *widget.Label
	food, drink          *menuBox[string]
}

func newGearPage(w *window) *gearPage {
	p := &gearPage{w: w, rations: widget.NewLabel(""), water: widget.NewLabel(""), fund: clipped()}
	carrier := func(of func(*campaign.Record) *string) *menuBox[string] {
		return newMenuBox(func(name string) string { return "with " + cmp.Or(name, "everyone") }, handler(w, func(name string) {
			if err := w.changeRecord("choose a carrier", func(r *campaign.Record) { *of(r) = name }); err != nil {
				w.desk().Refuse(err)
			}
		}))
	}
	p.food = carrier(func(r *campaign.Record) *string { return &r.FoodCarrier })
	p.drink = carrier(func(r *campaign.Record) *string { return &r.WaterCarrier })
	p.setUp(w, container.NewGridWithColumns(2, p.rations, p.food.Select, p.water, p.drink.Select),
		container.NewVBox(newJotRow(w, func(bool) jotter { return itemJotter() }).object, container.NewBorder(nil, nil, nil, listButtons(w), p.fund)))
	return p
}

// carriers lists nobody, every member, and one more who may have left.
func carriers(c *campaign.Campaign, now string) []string {
	names := append([]string{""}, roster.Carriers(c)...)
	if !slices.Contains(names, now) {
		names = append(names, now)
	}
	return names
}

func itemLine(item campaign.Item) string {
	return either(fmt.Sprintf("%s × %d", item.Name, item.Count), item.Name)(item.Count == 1)
}

func shareName(s campaign.Share) string { return phrase.Sentence(string(s)) }

func (p *gearPage) fill(c *campaign.Campaign) {
	party, _ := c.Party()
	setText(p.rations, phrase.Counted(float64(party.Company.Rations), 0, "ration", "rations"), widget.MediumImportance)
	setText(p.water, fmt.Sprint(party.Company.Water, " water"), widget.MediumImportance)
	setText(p.fund, fmt.Sprint("Common fund: ", campaign.Fund(c.Record.Missions)), widget.MediumImportance)
	p.food.set(carriers(c, c.Record.FoodCarrier), c.Record.FoodCarrier)
	p.drink.set(carriers(c, c.Record.WaterCarrier), c.Record.WaterCarrier)
	p.refill("Type an item below, or press Ctrl+L on the map. Click it then, to say who carries it.", func() {
		carried := map[string][]int{}
		for i, item := range c.Record.Items {
			carried[item.Carrier] = append(carried[item.Carrier], i)
		}
		for _, carrier := range slices.Sorted(maps.Keys(carried)) {
			p.add(nil, row{text: cmp.Or(carrier, "Nobody carries these yet"), bold: true})
			for _, i := range carried[carrier] {
				item := c.Record.Items[i]
				p.add(func() { p.w.askItem(i) }, row{text: itemLine(item), detail: string(item.Share)})
			}
		}
	})
}

func (w *window) askItem(index int) {
	const width = 500
	c, f := w.desk().Campaign(), newSheetForm(w)
	item := c.Record.Items[index]
	f.row("Name", f.text("", item.Name, into(&item.Name)))
	f.row("Count", atLeast(80, 0, f.count(&item.Count, 0, campaign.MostCount)), widget.NewLabel("carried by"),
		atLeast(180, 0, pickOne(&item.Carrier, carriers(c, item.Carrier), func(name string) string { return cmp.Or(name, "nobody") })))
	f.row("Share", choose(&item.Share, campaign.Shares(), shareName))
	f.row("For the players", f.text("", item.Notes, into(&item.Notes)).wrapped(2))
	f.row("Private notes", f.text("what it really is", item.GMNotes, into(&item.GMNotes)).wrapped(2))
	f.ask(fitted(item.Name, width), width, answer{"Delete", func() error {
		return w.changeRecord("delete "+item.Name, func(r *campaign.Record) { r.Items = slices.Delete(r.Items, index, index+1) })
	}}, answer{"Save", f.whenRead(func() error {
		item.Name = phrase.OneLine(item.Name)
		return w.changeRecord("change "+item.Name, func(r *campaign.Record) { r.Items[index] = item })
	})})
}
