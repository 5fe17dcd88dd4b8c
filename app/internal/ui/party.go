package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/tool"
	"pathcrawl/rules"
)

// The partyPanel is the active group: its supplies and its members.
type partyPanel struct {
	w      *window
	object fyne.CanvasObject
	scroll *container.Scroll

	unplaced, body, list *fyne.Container
	groups               *groupBar
	rations, water, owed *supply
	rows                 []*memberRow
	add                  *field
	// countProblem is under the supplies, and addProblem over the new member's name.
	countProblem, addProblem *widget.Label

	shown *campaign.Campaign
}

func newPartyPanel(w *window) *partyPanel {
	p := &partyPanel{w: w, groups: newGroupBar(w), countProblem: problemLine(), addProblem: problemLine()}
	p.rations = p.newSupply("Rations", func(c *rules.Company) *int { return &c.Rations })
	p.water = p.newSupply("Water", func(c *rules.Company) *int { return &c.Water })
	p.owed = p.newSupply("Days of rest owed", func(c *rules.Company) *int { return &c.Owed })
	p.add = newField(w.fyne, "Add a member: a name, then Enter", func(string) { p.complain(p.addProblem, nil) })
	p.add.OnSubmitted = p.addMember
	p.list = container.New(layout.NewCustomPaddedVBoxLayout(1))
	supplies := container.New(layout.NewCustomPaddedHBoxLayout(0), p.rations.object, layout.NewSpacer(), p.water.object)
	p.body = container.NewVBox(p.groups.chooser.Select, p.groups.wait, supplies, p.owed.object, p.countProblem, p.list, p.addProblem, p.add, p.groups.buttons)
	p.unplaced = container.NewVBox(paragraph("The party is not on the map yet. Put it there, and then you can list its members and supplies, if you want them kept."),
		widget.NewButton("Put the party on the map", w.doer(w.action(string(tool.Party)))))
	p.scroll = container.NewVScroll(container.New(layout.NewCustomPaddedLayout(2, 2, 0, 6), container.NewVBox(p.unplaced, p.body)))
	p.object = p.scroll
	return p
}

func (p *partyPanel) complain(label *widget.Label, err error) {
	if err != nil || label.Visible() {
		setProblem(label, err)
		p.scroll.Refresh()
	}
}

// addMember keeps the keyboard, for the next name. Enter with no name gives it back to the map.
func (p *partyPanel) addMember(name string) {
	if strings.TrimSpace(name) == "" {
		p.w.fyne.Canvas().Unfocus()
		return
	}
	err := p.w.try("add "+phrase.OneLine(name), func(c *campaign.Campaign) (*campaign.Campaign, error) { return roster.AddMember(c, name) })
	if err == nil {
		p.add.fill("")
	}
	p.complain(p.addProblem, err)
	p.w.sync()
	p.scroll.ScrollToBottom()
}

// try makes a change one undo step, or returns why it cannot be made, to be shown where it was asked for.
func (w *window) try(name string, change func(*campaign.Campaign) (*campaign.Campaign, error)) error {
	w.desk().Settle()
	next, err := w.desk().Tried(change)
	if err == nil {
		w.desk().Do(name, func(*campaign.Campaign) (*campaign.Campaign, error) { return next, nil })
	}
	return err
}

func (p *partyPanel) sync(d *desk.Desk) {
	c := d.Campaign()
	if c == p.shown {
		return
	}
	p.shown = c
	party, placed := c.Party()
	setVisible(p.unplaced, !placed)
	setVisible(p.body, placed)
	p.groups.sync(c)
	for _, s := range []*supply{p.rations, p.water, p.owed} {
		s.box.set(*s.of(&party.Company))
	}
	setVisible(p.rations.object, c.Rules.Uses().Food)
	setVisible(p.water.object, c.Rules.Uses().Water)
	setVisible(p.owed.object, party.Company.Owed > 0 || p.w.fyne.Canvas().Focused() == p.owed.box.field)

	members := party.Company.Members
	for len(p.rows) < len(members) {
		p.rows = append(p.rows, newMemberRow(p))
	}
	p.list.Objects = nil
	for i, m := range members {
		p.rows[i].set(c.Rules, m)
		p.list.Objects = append(p.list.Objects, p.rows[i].object)
	}
	setVisible(p.list, len(members) > 0)
	p.scroll.Refresh()
}

// typedIn makes a box change the campaign as it is typed in, all as one undo step.
func (p *partyPanel) typedIn(box *countBox, step func() string, change func(*campaign.Campaign, int) (*campaign.Campaign, error)) {
	box.OnChanged = func(string) {
		n, err := box.value()
		if p.complain(p.countProblem, err); err == nil {
			p.w.desk().Type(step(), step(), func(c *campaign.Campaign) (*campaign.Campaign, error) { return change(c, n) })
			p.w.sync()
		}
	}
	box.left = func(bool) {
		p.complain(p.countProblem, nil)
		// Fyne still counts the box as focused.
		fyne.Do(func() {
			p.shown = nil
			p.sync(p.w.desk())
		})
	}
}

// A supply is one of the party's counts, to type or to step.
type supply struct {
	object fyne.CanvasObject
	box    *countBox
	of     func(*rules.Company) *int
}

func (p *partyPanel) newSupply(label string, of func(*rules.Company) *int) *supply {
	s, step := &supply{box: newCountBox(p.w, 0, mostSupplies), of: of}, "change the "+strings.ToLower(label)
	set := func(c *campaign.Campaign, n int) (*campaign.Campaign, error) {
		return roster.ChangeCompany(c, func(company *rules.Company) error {
			*of(company) = n
			return nil
		})
	}
	p.typedIn(s.box, func() string { return step }, set)
	buttons := make([]fyne.CanvasObject, 0, 2)
	for _, by := range []int{-1, 1} {
		icon := map[int]fyne.Resource{-1: theme.ContentRemoveIcon(), 1: theme.ContentAddIcon()}[by]
		button := &widget.Button{Icon: icon, Importance: widget.LowImportance, OnTapped: p.w.then(func() {
			p.w.desk().Do(step, func(c *campaign.Campaign) (*campaign.Campaign, error) {
				party, _ := c.Party()
				return set(c, max(0, *of(&party.Company)+by))
			})
		})}
		buttons = append(buttons, container.New(layout.NewCustomPaddedLayout(0, 0, -3, -3), button))
	}
	name := container.New(layout.NewCustomPaddedLayout(0, 0, 0, -4), widget.NewLabel(label))
	s.object = container.New(layout.NewCustomPaddedHBoxLayout(0), slices.Insert(buttons, 1, s.box.object)...)
	s.object = container.New(layout.NewCustomPaddedHBoxLayout(0), name, s.object)
	return s
}

const mostSupplies = 1_000_000
