package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/tool"
)

// The playPanel is the route, the day, and under them one of several tabs.
type playPanel struct {
	object, top *fyne.Container
	route       *routePanel
	day         *dayPanel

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
)

func newPlayPanel(w *window) *playPanel {
	p := &playPanel{
		route: newRoutePanel(w), day: newDayPanel(w), tab: logTab,
		log: newLogPanel(w), party: newPartyPanel(w), vitality: newVitalityPanel(w),
	}
	p.tabs = newSwitcher([]playTab{logTab, partyTab}, func(tab playTab) string { return string(tab) }, handler(w, func(tab playTab) { p.tab = tab }))
	p.lower = container.NewStack(p.log.list.List, p.party.object, p.vitality.object)
	p.top = container.NewVBox(p.route.object, widget.NewSeparator(), p.day.object, widget.NewSeparator())
	// The scroll keeps a crowded panel from making the window taller.
	p.object = container.NewStack(container.NewVScroll(container.NewBorder(p.top, nil, nil, nil,
		container.NewBorder(container.NewBorder(nil, nil, p.tabs.Container, nil, p.day.supplies), nil, nil, nil, p.lower))))
	return p
}

func (p *playPanel) sync(d *tool.Desk) {
	c := d.Campaign()
	p.route.sync(d)
	p.day.sync(d)
	party, _ := c.Party()
	spending := party.Today.Spending && p.tab == logTab
	p.tabs.set(p.tab)
	setButton(p.tabs.buttons[0], map[bool]string{true: "Vitality", false: string(logTab)}[party.Today.Spending], lit(p.tab == logTab))
	setVisible(p.log.list.List, p.tab == logTab && !spending)
	setVisible(p.party.object, p.tab == partyTab)
	setVisible(p.vitality.object, spending)
	switch {
	case spending:
		p.vitality.sync(c)
	case p.tab == partyTab:
		p.party.sync(d)
	default:
		p.log.sync(c)
	}
	scroll := p.object.Objects[0].(*container.Scroll)
	scroll.Content.Resize(scroll.Content.MinSize().Max(scroll.Size()))
	relayout(scroll.Content.(*fyne.Container), p.top, p.tabs.Container)
}
