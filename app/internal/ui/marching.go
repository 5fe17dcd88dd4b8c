package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/roster"
	"pathcrawl/rules"
)

// The orderPage is the marching order, front first, with the watch that each member keeps.
type orderPage struct {
	w      *window
	object *fyne.Container
	scroll *container.Scroll
	lines  *fyne.Container
}

func newOrderPage(w *window) *orderPage {
	p := &orderPage{w: w, lines: container.NewVBox()}
	p.scroll = container.NewVScroll(p.lines)
	add := newJotRow(w, func(bool) jotter {
		return jotter{"Add a member: a name, then Enter", "add a member", func(c *campaign.Campaign, name string) (*campaign.Campaign, string, error) {
			next, err := roster.AddMember(c, name)
			return next, "", err
		}}
	})
	p.object = container.NewBorder(nil, add.object, nil, nil, p.scroll)
	return p
}

func (p *orderPage) content() fyne.CanvasObject { return p.object }

func (p *orderPage) fill(c *campaign.Campaign) {
	party, _ := c.Party()
	p.lines.Objects = []fyne.CanvasObject{wrappedTo(290, "The first marches in front. An encounter names who that is, or at night, who is awake.")}
	for i, m := range party.Company.Members {
		p.lines.Objects = append(p.lines.Objects, p.line(m, i, len(party.Company.Members)))
	}
	p.lines.Refresh()
	p.scroll.Refresh()
}

func (p *orderPage) line(m rules.Member, place, count int) fyne.CanvasObject {
	w, name := p.w, clipped()
	name.Text = fmt.Sprintf("%d. %s%s", place+1, m.Name, either("", " (dead)")(m.Dead))
	mover := func(icon fyne.Resource, by int) *widget.Button {
		button := &widget.Button{Icon: icon, Importance: widget.LowImportance, OnTapped: w.then(func() {
			w.desk().Do("change the marching order", func(c *campaign.Campaign) (*campaign.Campaign, error) { return roster.MoveMember(c, m.Name, by) })
		})}
		setEnabled(button, place+by >= 0 && place+by < count)
		return button
	}
	watch := newMenuBox(func(n int) string { return either(fmt.Sprint("Watch ", n), "Sleeps")(n == 0) }, handler(w, func(n int) {
		w.desk().Do("set "+m.Name+"'s watch", func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return roster.ChangeMember(c, m.Name, func(m *rules.Member) error {
				m.Watch = n
				return nil
			})
		})
	}))
	watches := make([]int, rules.MostWatches+1)
	for i := range watches {
		watches[i] = i
	}
	watch.set(watches, m.Watch)
	return container.NewBorder(nil, nil, nil, container.NewHBox(mover(theme.MoveUpIcon(), -1), mover(theme.MoveDownIcon(), 1), watch.Select), name)
}
