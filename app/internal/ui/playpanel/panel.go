package playpanel

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/gallery"
	"pathcrawl/app/internal/ui/keypanel"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/app/internal/ui/partypanel"
	"pathcrawl/geo/route"
)

// Play is the Play panel, and the actions that play the party's days.
type Play struct {
	shell kit.Shell
	view  *mapview.View
	kinds *gallery.Gallery
	panel *panel
	// redraw shows the next frame of a walk.
	redraw func()
	// manner is how days are played, and walk is the last day's march while it is animated.
	manner play.Manner
	walk   *walk
}

// New builds the panel. It calls redraw when only the map has changed.
func New(shell kit.Shell, view *mapview.View, key *keypanel.Tab, kinds *gallery.Gallery, redraw func()) *Play {
	tr := &Play{shell: shell, view: view, kinds: kinds, redraw: redraw, manner: play.Manner{Pause: true, Cues: true}}
	tr.panel = newPanel(tr, key)
	return tr
}

// Panel declares the panel.
func (tr *Play) Panel() kit.Panel {
	return kit.Panel{
		Name: kit.PlayPanel, Place: kit.AtSide, Object: tr.panel.object, Sync: func() { tr.panel.sync(tr.shell.Desk()) },
		Actions: slices.Concat(tr.dayActions(), tr.routeActions(), countryActions(tr.shell)), Follow: tr.setManner,
	}
}

// FocusRoll gives the keyboard to the box for a roll, and reports whether one is wanted.
func (tr *Play) FocusRoll() bool {
	if _, waiting := play.Wanted(tr.shell.Desk().Day.Now()); !waiting || !tr.panel.object.Visible() {
		return false
	}
	tr.shell.Canvas().Focus(tr.panel.day.total)
	return true
}

const swapCount = "Count the hexes crossed"

func (tr *Play) routeActions() []kit.Action {
	crossed := func() bool { return tr.shell.Desk().Campaign().Count == route.Crossed }
	swap := func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return c.WithCount(kit.Next([]route.Count{route.Measured, route.Crossed}, c.Count))
	}
	return slices.Concat(
		kit.InSection(menus.PlayRoute, kit.Action{Name: "Type a route", Key: fyne.KeyG, Modifier: kit.Ctrl, Run: tr.typeRoute}),
		kit.InSection(menus.PlayCount, kit.Action{Name: swapCount, Run: func() { tr.shell.Desk().Do("change the count", swap) }, Ticked: crossed}),
	)
}

// The panel is the route, one of several tabs, and the day.
type panel struct {
	object, middle, tabRow *fyne.Container
	scroll                 *container.Scroll
	route                  *routePanel
	day                    *dayPanel

	tab      playTab
	tabs     *kit.Switcher[playTab]
	lower    *fyne.Container
	key      *keypanel.Tab
	log      *logPanel
	party    *partypanel.Panel
	vitality *vitalityPanel
}

type playTab string

const (
	keyTab   playTab = "Key"
	logTab   playTab = "Log"
	partyTab playTab = "Party"
	// vitalityTab is there only while vitality is being spent.
	vitalityTab playTab = "Vitality"
)

func newPanel(tr *Play, key *keypanel.Tab) *panel {
	p := &panel{
		route: newRoutePanel(tr.shell, tr.kinds), day: newDayPanel(tr), tab: keyTab, key: key,
		log: newLogPanel(tr.shell, tr.view), party: partypanel.New(tr.shell, tr.view), vitality: newVitalityPanel(tr),
	}
	p.tabs = kit.NewSwitcher([]playTab{keyTab, logTab, partyTab, vitalityTab}, func(tab playTab) string { return string(tab) }, kit.Handler(tr.shell, func(tab playTab) { p.tab = tab }))
	p.vitalityButton().Hide()
	p.lower = container.NewStack(p.key.Object, p.log.list.List, p.party.Object, p.vitality.object)
	p.tabRow = container.NewBorder(nil, nil, p.tabs.Container, nil, p.day.supplies)
	p.middle = container.NewBorder(container.NewVBox(widget.NewSeparator(), p.tabRow),
		widget.NewSeparator(), nil, nil, p.lower)
	// The scroll keeps a crowded panel from making the window taller.
	p.scroll = container.NewVScroll(container.NewBorder(p.route.object, nil, nil, nil, p.middle))
	// The day is at the foot, so that its button stays under the pointer whatever comes and goes.
	p.object = container.NewBorder(nil, p.day.object, nil, nil, p.scroll)
	return p
}

func (p *panel) vitalityButton() fyne.CanvasObject { return p.tabs.Buttons[len(p.tabs.Buttons)-1] }

// follow turns to the key when there is a new one to read, and back to the log when the party has only gone on.
// It reports whether the GM is reading a key for its own sake.
func (p *panel) follow(d *desk.Desk) (reading bool) {
	switch call := p.key.Beckons(d); {
	case p.tab == vitalityTab && call != keypanel.Looked:
	case call == keypanel.Looked || call == keypanel.Arrived:
		p.tab = keyTab
	case call == keypanel.Passed && p.tab == keyTab:
		p.tab = logTab
	}
	return p.tab == keyTab && (d.Reading.OnlyLooking() || !d.Route.HasSteps())
}

func (p *panel) sync(d *desk.Desk) {
	c := d.Day.Now()
	p.route.sync(d, p.follow(d))
	p.day.sync(d, p.tab != keyTab)
	party, _ := c.Party()
	if button := p.vitalityButton(); party.Today.Spending && !button.Visible() {
		p.tab = vitalityTab
	} else if !party.Today.Spending && p.tab == vitalityTab {
		p.tab = kit.IfElse(p.key.AtAPlace(), keyTab, logTab)
	}
	spending := p.tab == vitalityTab
	p.tabs.Set(p.tab)
	kit.SetVisible(p.vitalityButton(), party.Today.Spending)
	kit.SetVisible(p.key.Object, p.tab == keyTab)
	kit.SetVisible(p.log.list.List, p.tab == logTab)
	kit.SetVisible(p.party.Object, p.tab == partyTab)
	kit.SetVisible(p.vitality.object, spending)
	switch {
	case spending:
		p.vitality.sync(c)
	case p.tab == keyTab:
		p.key.Sync()
	case p.tab == partyTab:
		p.party.Sync(d)
	}
	kit.Relayout(p.object)
	p.scroll.Content.Resize(p.scroll.Content.MinSize().Max(p.scroll.Size()))
	kit.Relayout(p.scroll.Content.(*fyne.Container), p.middle, p.tabRow, p.tabs.Container)
	if p.log.list.Visible() {
		p.log.sync(c)
	}
}

func (tr *Play) typeRoute() {
	tr.shell.Mode().Show(kit.PlayPanel)
	if !tr.shell.Tools().Has(tool.Measures) {
		kit.PickTool(tr.shell, tool.Route)
	}
	tr.shell.Sync()
	field := tr.panel.route.box.route
	if _, known := tr.shell.Desk().Route.Start(); !known {
		field = tr.panel.route.box.from
	}
	field.TakeFocus(field)
}
