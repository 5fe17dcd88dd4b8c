package playpanel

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
	"pathcrawl/app/internal/ui/almanacpanel"
	"pathcrawl/app/internal/ui/encounters"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// The dayPanel is the button that goes on, what there is to decide, and the next encounter.
type dayPanel struct {
	travel                           *Play
	object, words, offerRow, buttons *fyne.Container
	next                             *kit.Button
	more                             *widget.Button
	heading, text                    *widget.Label
	offers                           map[day.Offer]*kit.Button
	total                            *kit.Field
	journey                          *journeyBar
	sky                              *almanacpanel.Strip
	upcoming                         *kit.RowList
	upcomingRow                      *fyne.Container
	// dcs has the targets for the ground that the party is on, under rules that have them.
	dcs *widget.Label
	// supplies stands beside the tabs.
	supplies *widget.Label
}

func newDayPanel(tr *Play) *dayPanel {
	p := &dayPanel{travel: tr, next: kit.ActionButton(tr.shell, menus.GoOn), heading: kit.Paragraph(""), text: kit.Paragraph(""), journey: newJourneyBar(tr.shell), supplies: kit.ClippedLabel()}
	p.sky, p.dcs = almanacpanel.NewStrip(tr.shell), kit.ClippedLabel()
	p.heading.TextStyle.Bold, p.supplies.Alignment = true, fyne.TextAlignTrailing
	p.more = widget.NewButtonWithIcon("More", theme.MenuDropUpIcon(), p.showMore)
	p.offers, p.offerRow = map[day.Offer]*kit.Button{}, container.NewGridWithColumns(1)
	for offer, name := range map[day.Offer]string{
		day.PushOn: forceMarch, day.CampHere: campHere, day.ReactAgain: reactAgain, day.Overrule: overrule, day.NextTurn: dungeonTurn,
		day.DrawAttention: drawAttention, day.Reorient: reorient, day.Refrain: refrain, day.PlaceFind: placeFind, day.Lodge: lodge,
		day.StopHere: stopHere,
	} {
		p.offers[offer] = kit.ActionButton(tr.shell, name)
	}
	p.total = kit.NewField(tr.shell.Canvas(), "type what the dice show, then Enter", func(text string) {
		if text == " " {
			kit.Later(tr.shell, func() { p.rolled("") })
		}
	})
	p.total.OnSubmitted = func(text string) { tr.shell.Callback(func() { p.rolled(text) })() }
	p.upcoming = kit.NewRowList(kit.Handler(tr.shell, func(int) {
		encounters.AskZone(tr.shell, tr.kinds, zones.PartyEncounterSource(tr.shell.Desk().Day.Now()))
	}))
	p.upcomingRow = kit.AtLeast(0, 64, p.upcoming.List)
	// Each label has padding of its own, so they may overlap.
	p.words = container.New(layout.NewCustomPaddedVBoxLayout(-12), p.heading, p.text)
	p.buttons = container.NewBorder(nil, nil, nil, p.more, p.next)
	p.object = container.New(layout.NewCustomPaddedVBoxLayout(2), p.upcomingRow, p.dcs, p.sky.Object, p.journey.object, p.words, p.total, p.offerRow, p.buttons)
	return p
}

func (p *dayPanel) rolled(text string) {
	total, err := kit.ParseWhole(text)
	switch {
	case strings.TrimSpace(text) == "":
		p.travel.order(play.Order{})
	case err != nil:
		p.travel.shell.Desk().Refuse(fmt.Errorf("%q is not a roll: type the number that the dice show", text))
	default:
		p.travel.order(play.Order{}, total)
	}
	p.total.Fill("")
	kit.Later(p.travel.shell, p.listen)
}

// listen gives the keyboard to the box for a roll, if one is wanted.
func (p *dayPanel) listen() {
	if _, waiting := play.Wanted(p.travel.shell.Desk().Day.Now()); waiting && p.travel.shell.Dialogs().Count() == 0 && !p.travel.shell.Mode().Has(kit.PlayersPanel) {
		fyne.Do(func() { p.total.TakeFocus(p.total) })
	}
}

func (p *dayPanel) showMore() {
	var items []*fyne.MenuItem
	for _, a := range p.travel.dayActions() {
		if a.StartsGroup {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		if a.Name == menus.GoOn || !isUseful(p.travel.shell, a.Name) {
			continue
		}
		items = append(items, &fyne.MenuItem{Label: a.Name, Action: p.travel.shell.Runner(a), Checked: a.Ticked != nil && a.Ticked()})
	}
	menu := widget.NewPopUpMenu(fyne.NewMenu("", items...), p.travel.shell.Canvas())
	size := menu.MinSize()
	menu.ShowAtRelativePosition(fyne.NewPos(p.more.Size().Width-size.Width, -size.Height), p.more)
}

// sync shows the next encounter only if there is room, which a key needs for itself.
func (p *dayPanel) sync(d *desk.Desk, roomy bool) {
	c, prompt := d.Day.Now(), d.Day.Prompt()
	party, placed := c.Party()
	kit.SetButton(p.next, prompt.Next, widget.HighImportance)
	kit.SetEnabled(p.next, prompt.Ready)
	tone := widget.MediumImportance
	if prompt.Alarm {
		tone = widget.DangerImportance
	} else if prompt.Secret {
		tone = kit.SecretImportance
	}
	// A wrapped label knows its height only once it has its width.
	for label, text := range map[*widget.Label]string{p.heading: phrase.Sentence(prompt.Heading), p.text: prompt.Text} {
		label.Resize(fyne.NewSize(max(p.object.Size().Width, 280), label.Size().Height))
		kit.SetVisible(label, text != "")
	}
	kit.SetText(p.heading, phrase.Sentence(prompt.Heading), tone)
	kit.SetText(p.text, prompt.Text, widget.MediumImportance)
	kit.SetVisible(p.total, party.Waiting)
	if canvas := p.travel.shell.Canvas(); !party.Waiting && canvas.Focused() == p.total {
		// A player's phone has made the roll.
		p.total.Fill("")
		canvas.Unfocus()
	}
	p.syncOffers(prompt.Offers, party)
	p.journey.sync(d)
	p.sky.Sync(c)

	kit.SetVisible(p.upcomingRow, roomy && placed && c.Rules.Uses().Encounters && !party.Today.Spending && c.Sheet().Setting != atlas.TownMap)
	if p.upcomingRow.Visible() {
		zone := zones.PartyEncounterSource(c)
		next := zones.Upcoming(c, zone, 1)[0]
		title := kit.Row{Text: "Next encounter: " + zone.Title(), Colour: theme.ColorNamePlaceHolder}
		if next.Surprised && c.Rules.Uses().Meetings {
			title.Detail = "foes surprised"
		}
		lines := kit.Row{Text: next.What}.WrappedTo(p.object.Size().Width)
		if len(lines) > 2 {
			lines[1].Text += " " + strings.TrimSpace(lines[2].Text) + "…"
		}
		p.upcoming.Set(append([]kit.Row{title}, lines[:min(len(lines), 2)]...))
	}
	dcs := zones.PartyDCs(c)
	kit.SetVisible(p.dcs, roomy && dcs != "")
	kit.SetText(p.dcs, dcs, widget.LowImportance)
	kit.SetText(p.supplies, suppliesOf(c, party.Company), widget.MediumImportance)
	kit.Relayout(p.object, p.words, p.offerRow, p.buttons)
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
	kit.SetVisible(p.offerRow, len(buttons) > 0)
	label := refrain
	if party.Journey != nil && !party.Today.Followed && !party.Today.Camped {
		label = "Stay put"
	}
	kit.SetButton(p.offers[day.Refrain], label, widget.MediumImportance)
	kit.SetButton(p.offers[day.PushOn], "Push on past dusk", widget.MediumImportance)
}

func suppliesOf(c *campaign.Campaign, company rules.Company) string {
	var parts []string
	if torches, counted := day.Torches(c); counted {
		parts = append(parts, phrase.Counted(float64(torches), 0, "torch", "torches"))
	}
	if len(company.Members) > 0 && c.Rules.Uses().Food {
		parts = append(parts, phrase.Counted(float64(company.Rations), 0, "ration", "rations"))
	}
	if len(company.Members) > 0 && c.Rules.Uses().Water {
		parts = append(parts, fmt.Sprint(company.Water, " water"))
	}
	return strings.Join(parts, " · ")
}
