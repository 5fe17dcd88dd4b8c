package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/desk"
)

// The playPanel is the route, one of several tabs, and the day.
type playPanel struct {
	object, middle, tabRow *fyne.Container
	scroll                 *container.Scroll
	route                  *routePanel
	day                    *dayPanel

	tab      playTab
	tabs     *switcher[playTab]
	lower    *fyne.Container
	log      *logPanel
	party    *partyPanel
	vitality *vitalityPanel
}

type playTab string

const (
	logTab   playTab = "Log"
	partyTab playTab = "Party"
	// vitalityTab is there only while vitality is being spent.
	vitalityTab playTab = "Vitality"
)

func newPlayPanel(w *window) *playPanel {
	p := &playPanel{
		route: newRoutePanel(w), day: newDayPanel(w), tab: logTab,
		log: newLogPanel(w), party: newPartyPanel(w), vitality: newVitalityPanel(w),
	}
	p.tabs = newSwitcher([]playTab{logTab, partyTab, vitalityTab}, func(tab playTab) string { return string(tab) }, handler(w, func(tab playTab) { p.tab = tab }))
	p.tabs.buttons[2].Hide()
	p.lower = container.NewStack(p.log.list.List, p.party.object, p.vitality.object)
	p.tabRow = container.NewBorder(nil, nil, p.tabs.Container, nil, p.day.supplies)
	p.middle = container.NewBorder(container.NewVBox(widget.NewSeparator(), p.tabRow),
		widget.NewSeparator(), nil, nil, p.lower)
	// The scroll keeps a crowded panel from making the window taller.
	p.scroll = container.NewVScroll(container.NewBorder(p.route.object, nil, nil, nil, p.middle))
	// The day is at the foot, so that its button stays under the pointer whatever comes and goes.
	p.object = container.NewBorder(nil, p.day.object, nil, nil, p.scroll)
	return p
}

func (p *playPanel) sync(d *desk.Desk) {
	c := d.Campaign()
	p.route.sync(d)
	p.day.sync(d)
	party, _ := c.Party()
	if button := p.tabs.buttons[2]; party.Today.Spending && !button.Visible() {
		p.tab = vitalityTab
	} else if !party.Today.Spending && p.tab == vitalityTab {
		p.tab = logTab
	}
	spending := p.tab == vitalityTab
	p.tabs.set(p.tab)
	setVisible(p.tabs.buttons[2], party.Today.Spending)
	setVisible(p.log.list.List, p.tab == logTab)
	setVisible(p.party.object, p.tab == partyTab)
	setVisible(p.vitality.object, spending)
	switch {
	case spending:
		p.vitality.sync(c)
	case p.tab == partyTab:
		p.party.sync(d)
	}
	relayout(p.object)
	p.scroll.Content.Resize(p.scroll.Content.MinSize().Max(p.scroll.Size()))
	relayout(p.scroll.Content.(*fyne.Container), p.middle, p.tabRow, p.tabs.Container)
	if p.log.list.Visible() {
		p.log.sync(c)
	}
}
