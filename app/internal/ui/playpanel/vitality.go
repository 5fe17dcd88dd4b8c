package playpanel

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/rules"
)

// The vitalityPanel has a row for each character, with a menu of all that they can still buy.
type vitalityPanel struct {
	travel *Play
	object *container.Scroll
	rows   *fyne.Container
	shown  *campaign.Campaign
}

func newVitalityPanel(tr *Play) *vitalityPanel {
	p := &vitalityPanel{travel: tr, rows: container.New(layout.NewCustomPaddedVBoxLayout(1))}
	p.object = container.NewVScroll(p.rows)
	p.object.SetMinSize(fyne.NewSize(0, 110))
	return p
}

func (p *vitalityPanel) sync(c *campaign.Campaign) {
	if c == p.shown {
		return
	}
	party, _ := c.Party()
	offers := play.Offers(c)
	p.shown, p.rows.Objects = c, nil
	for _, m := range party.Company.Members {
		if m.Role == rules.Character && !m.Dead {
			own := slices.DeleteFunc(slices.Clone(offers), func(choice rules.Choice) bool { return choice.Who != m.Name })
			p.rows.Add(p.row(m, own, c.Rules))
		}
	}
	p.object.Refresh()
}

func (p *vitalityPanel) row(m rules.Member, offers []rules.Choice, set *rules.Set) fyne.CanvasObject {
	name := kit.ClippedLabel()
	name.Text = fmt.Sprintf("%s, %s", m.Name, m.TacticTaken())
	for _, c := range m.Conditions {
		name.Text += ", " + c.String()
	}
	spend := widget.NewButton(fmt.Sprintf("Spend %d", m.Vitality), nil)
	spend.OnTapped = func() {
		var items []*fyne.MenuItem
		for _, choice := range offers {
			label := fmt.Sprintf("%d  %s", set.Cost(choice), choice)
			items = append(items, fyne.NewMenuItem(label, p.travel.shell.Callback(func() { p.travel.order(play.Order{Do: play.Buy, Choice: choice}) })))
		}
		items = append(items, &fyne.MenuItem{Label: "Other tactics buy other things", Disabled: true})
		widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items...), p.travel.shell.Canvas(), fyne.NewPos(0, spend.Size().Height), spend)
	}
	if len(offers) == 0 {
		spend.Text = fmt.Sprintf("%d left", m.Vitality)
		spend.Disable()
	}
	return container.NewBorder(nil, nil, nil, kit.AtLeast(90, 0, spend), name)
}
