package ui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/day"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// The dayPanel is the button that goes on, what there is to decide, and the next encounter.
type dayPanel struct {
	w                                *window
	object, words, offerRow, buttons *fyne.Container
	next, more                       *widget.Button
	heading, text                    *widget.Label
	offers                           map[day.Offer]*widget.Button
	total                            *field
	journey                          *journeyBar
	upcoming                         *rowList
	upcomingRow                      *fyne.Container
	// supplies stands beside the tabs.
	supplies *widget.Label
}

func newDayPanel(w *window) *dayPanel {
	p := &dayPanel{w: w, next: w.button(goOn), heading: paragraph(""), text: paragraph(""), journey: newJourneyBar(w), supplies: clipped()}
	p.heading.TextStyle.Bold, p.supplies.Alignment = true, fyne.TextAlignTrailing
	p.more = widget.NewButtonWithIcon("More", theme.MenuDropUpIcon(), p.showMore)
	p.offers, p.offerRow = map[day.Offer]*widget.Button{}, container.NewGridWithColumns(1)
	for offer, name := range map[day.Offer]string{
		day.PushOn: forceMarch, day.CampHere: campHere, day.ReactAgain: reactAgain, day.Overrule: overrule, day.NextTurn: dungeonTurn,
		day.DrawAttention: drawAttention, day.Reorient: reorient, day.Refrain: refrain, day.PlaceFind: placeFind, day.Lodge: lodge,
	} {
		p.offers[offer] = w.button(name)
	}
	p.total = newField(w.fyne, "type what the dice show, then Enter", func(text string) {
		if text == " " {
			w.later(func() { p.rolled("") })
		}
	})
	p.total.OnSubmitted = func(text string) { w.then(func() { p.rolled(text) })() }
	p.upcoming = newRowList(handler(w, func(int) { w.askZone(zones.ServingParty(w.desk().Campaign())) }))
	p.upcomingRow = atLeast(0, 64, p.upcoming.List)
	// Each label has padding of its own, so they may overlap.
	p.words = container.New(layout.NewCustomPaddedVBoxLayout(-12), p.heading, p.text)
	p.buttons = container.NewBorder(nil, nil, nil, p.more, p.next)
	p.object = container.New(layout.NewCustomPaddedVBoxLayout(2), p.upcomingRow, p.journey.object, p.words, p.total, p.offerRow, p.buttons)
	return p
}

func (p *dayPanel) rolled(text string) {
	total, err := parseWhole(text)
	switch {
	case strings.TrimSpace(text) == "":
		p.w.order(play.Order{})
	case err != nil:
		p.w.desk().Refuse(fmt.Errorf("%q is not a roll: type the number that the dice show", text))
	default:
		p.w.order(play.Order{}, total)
	}
	p.total.fill("")
	p.w.later(p.listen)
}

// listen gives the keyboard to the box for a roll, if one is wanted.
func (p *dayPanel) listen() {
	if _, waiting := play.Wanted(p.w.desk().Campaign()); waiting && p.w.dialogs == 0 && !p.w.players {
		fyne.Do(func() { p.total.takeKeyboard(p.total) })
	}
}

func (p *dayPanel) showMore() {
	var items []*fyne.MenuItem
	for _, a := range p.w.dayActions() {
		if a.apart {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		if a.name == goOn || !p.w.suits(a.name) {
			continue
		}
		items = append(items, &fyne.MenuItem{Label: a.name, Action: p.w.doer(a), Checked: a.ticked != nil && a.ticked()})
	}
	menu := widget.NewPopUpMenu(fyne.NewMenu("", items...), p.w.fyne.Canvas())
	size := menu.MinSize()
	menu.ShowAtRelativePosition(fyne.NewPos(p.more.Size().Width-size.Width, -size.Height), p.more)
}

func (p *dayPanel) sync(d *desk.Desk) {
	c, prompt := d.Campaign(), d.Day.Prompt()
	party, placed := c.Party()
	setButton(p.next, prompt.Next, widget.HighImportance)
	setEnabled(p.next, prompt.Ready)
	tone := widget.MediumImportance
	if prompt.Alarm {
		tone = widget.DangerImportance
	}
	// A wrapped label knows its height only once it has its width.
	for label, text := range map[*widget.Label]string{p.heading: phrase.Sentence(prompt.Heading), p.text: prompt.Text} {
		label.Resize(fyne.NewSize(max(p.object.Size().Width, 280), label.Size().Height))
		setVisible(label, text != "")
	}
	setText(p.heading, phrase.Sentence(prompt.Heading), tone)
	setText(p.text, prompt.Text, widget.MediumImportance)
	setVisible(p.total, party.Waiting)
	p.syncOffers(prompt.Offers, party)
	p.journey.sync(d)

	setVisible(p.upcomingRow, placed && c.Rules.Uses().Encounters && !party.Today.Spending && c.Sheet().Setting != atlas.TownMap)
	if p.upcomingRow.Visible() {
		zone := zones.ServingParty(c)
		next := zones.Upcoming(c, zone, 1)[0]
		title := row{text: "Next encounter: " + zone.Title(), colour: theme.ColorNamePlaceHolder}
		if next.Surprised && c.Rules.Uses().Meetings {
			title.detail = "foes surprised"
		}
		lines := row{text: next.What}.wrapped()
		if len(lines) > 2 {
			lines[1].text += " " + strings.TrimSpace(lines[2].text) + "…"
		}
		p.upcoming.set(append([]row{title}, lines[:min(len(lines), 2)]...))
	}
	setText(p.supplies, suppliesOf(party.Company, c.Rules), widget.MediumImportance)
	relayout(p.object, p.words, p.offerRow, p.buttons)
}

func (p *dayPanel) syncOffers(offers []day.Offer, party campaign.Party) {
	var buttons []fyne.CanvasObject
	for _, offer := range offers {
		buttons = append(buttons, p.offers[offer])
	}
	if !slices.Equal(buttons, p.offerRow.Objects) {
		p.offerRow.Objects, p.offerRow.Layout = buttons, layout.NewGridLayoutWithColumns(min(max(1, len(buttons)), 2))
		p.offerRow.Refresh()
	}
	setVisible(p.offerRow, len(buttons) > 0)
	label := refrain
	if party.Journey != nil && !party.Today.Followed && !party.Today.Camped {
		label = "Stay put"
	}
	setButton(p.offers[day.Refrain], label, widget.MediumImportance)
	setButton(p.offers[day.PushOn], "Push on past dusk", widget.MediumImportance)
}

func suppliesOf(company rules.Company, set *rules.Set) string {
	var parts []string
	if len(company.Members) > 0 && set.Uses().Food {
		parts = append(parts, phrase.Counted(float64(company.Rations), 0, "ration", "rations"))
	}
	if len(company.Members) > 0 && set.Uses().Water {
		parts = append(parts, fmt.Sprint(company.Water, " water"))
	}
	return strings.Join(parts, " · ")
}
