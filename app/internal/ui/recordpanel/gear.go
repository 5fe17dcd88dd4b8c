package recordpanel

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/ui/kit"
)

// The gearPage is the inventory, by who carries it.
type gearPage struct {
	listPage
	shell                kit.Shell
	rations, water, fund *widget.Label
	food, drink          *kit.DropDown[string]
}

func newGearPage(shell kit.Shell) *gearPage {
	p := &gearPage{shell: shell, rations: widget.NewLabel(""), water: widget.NewLabel(""), fund: kit.ClippedLabel()}
	carrier := func(of func(*campaign.Record) *string) *kit.DropDown[string] {
		return kit.NewDropDown(func(name string) string { return "with " + cmp.Or(name, "everyone") }, kit.Handler(shell, func(name string) {
			if err := changeRecord(shell, "choose a carrier", func(r *campaign.Record) { *of(r) = name }); err != nil {
				shell.Desk().Refuse(err)
			}
		}))
	}
	p.food = carrier(func(r *campaign.Record) *string { return &r.FoodCarrier })
	p.drink = carrier(func(r *campaign.Record) *string { return &r.WaterCarrier })
	p.setUp(shell, container.NewGridWithColumns(2, p.rations, p.food.Select, p.water, p.drink.Select),
		container.NewVBox(newQuickAddRow(shell, func(bool) quickAdd { return addItem() }).object, container.NewBorder(nil, nil, nil, listButtons(shell), p.fund)))
	return p
}

// carriers lists "" for nobody, every member, and the present carrier, who may have left the party.
func carriers(c *campaign.Campaign, now string) []string {
	names := append([]string{""}, roster.Carriers(c)...)
	if !slices.Contains(names, now) {
		names = append(names, now)
	}
	return names
}

func itemLine(item campaign.Item) string {
	return kit.IfElse(item.Count == 1, item.Name, fmt.Sprintf("%s × %d", item.Name, item.Count))
}

func shareName(s campaign.Share) string { return phrase.Sentence(string(s)) }

func (p *gearPage) fill(c *campaign.Campaign) {
	party, _ := c.Party()
	kit.SetText(p.rations, phrase.Counted(float64(party.Company.Rations), 0, "ration", "rations"), widget.MediumImportance)
	kit.SetText(p.water, fmt.Sprint(party.Company.Water, " water"), widget.MediumImportance)
	kit.SetText(p.fund, fmt.Sprint("Common fund: ", campaign.Fund(c.Record.Missions)), widget.MediumImportance)
	p.food.Set(carriers(c, c.Record.FoodCarrier), c.Record.FoodCarrier)
	p.drink.Set(carriers(c, c.Record.WaterCarrier), c.Record.WaterCarrier)
	p.refill("Type an item below, or press Ctrl+L on the map. Click it then, to say who carries it.", func() {
		carried := map[string][]int{}
		for i, item := range c.Record.Items {
			carried[item.Carrier] = append(carried[item.Carrier], i)
		}
		for _, carrier := range slices.Sorted(maps.Keys(carried)) {
			p.add(nil, kit.Row{Text: cmp.Or(carrier, "Nobody carries these yet"), Bold: true})
			for _, i := range carried[carrier] {
				item := c.Record.Items[i]
				p.add(func() { askItem(p.shell, i) }, kit.Row{Text: itemLine(item), Detail: string(item.Share)})
			}
		}
	})
}

func askItem(shell kit.Shell, index int) {
	const width = 500
	c, f := shell.Desk().Campaign(), kit.NewForm(shell)
	item := c.Record.Items[index]
	f.AddRow("Name", f.Text("", item.Name, kit.StoreIn(&item.Name)))
	f.AddRow("Count", kit.AtLeast(80, 0, f.Count(&item.Count, 0, campaign.MaxCount)), widget.NewLabel("carried by"),
		kit.AtLeast(180, 0, kit.DropDownFor(&item.Carrier, carriers(c, item.Carrier), func(name string) string { return cmp.Or(name, "nobody") })))
	f.AddRow("Share", kit.ButtonsFor(&item.Share, campaign.Shares(), shareName))
	f.AddRow("For the players", f.Text("", item.Notes, kit.StoreIn(&item.Notes)).WithRows(2))
	f.AddRow("Private notes", f.Text("what it really is", item.GMNotes, kit.StoreIn(&item.GMNotes)).WithRows(2))
	f.Ask(kit.FitWidth(item.Name, width), width, kit.Answer{Label: "Delete", Do: func() error {
		return changeRecord(shell, "delete "+item.Name, func(r *campaign.Record) {
			r.Items = slices.DeleteFunc(r.Items, func(other campaign.Item) bool { return other.Name == c.Record.Items[index].Name })
		})
	}}, kit.Answer{Label: "Save", Do: f.IfValid(func() error {
		item.Name = phrase.OneLine(item.Name)
		return kit.Try(shell, "change "+item.Name, func(now *campaign.Campaign) (*campaign.Campaign, error) { return record.MergeItem(c, now, index, item) })
	})})
}
