package ui

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/tool"
)

// A recordTab is the part of the record that one of the four roles keeps.
type recordTab string

const (
	reportTab recordTab = "Report"
	peopleTab recordTab = "People"
	notesTab  recordTab = "Notes"
	gearTab   recordTab = "Gear"
	orderTab  recordTab = "Order"
)

// A recordPage is what stands under a tab.
type recordPage interface {
	content() fyne.CanvasObject
	// fill is called when the page comes into view, and then whenever the campaign changes.
	fill(*campaign.Campaign)
}

// The recordPanel is a mission, one of the record's pages, and the ways to look back.
type recordPanel struct {
	w                 *window
	object, head      *fyne.Container
	chooser           *menuBox[int]
	turn, roles, owed *widget.Button
	handout           *widget.Button

	tab    recordTab
	tabs   *switcher[recordTab]
	pages  map[recordTab]recordPage
	report *reportPage
	time   *timeBar

	// chosen is the mission whose report is on show, until missions, their count, changes. Zero is the time since the last.
	chosen, missions int
	// placing names the person whom the next click on the map places.
	placing string
	// tool is the one that was in hand when the panel came into view. It is empty while the panel is away.
	tool  tool.Name
	shown *campaign.Campaign
}

func newRecordPanel(w *window) *recordPanel {
	p := &recordPanel{w: w, tab: reportTab, turn: w.button(startOrEnd), roles: w.button(missionDetails), handout: w.button(playersHandout)}
	p.report, p.time = newReportPage(p), newTimeBar(w)
	p.chooser = newMenuBox(p.missionName, handler(w, p.showMission))
	p.owed = widget.NewButton("", w.then(func() { w.askSummary(record.SummaryOwed(w.desk().Campaign())) }))
	order := []recordTab{reportTab, peopleTab, notesTab, gearTab, orderTab}
	p.tabs = newSwitcher(order, func(tab recordTab) string { return string(tab) }, handler(w, p.showTab))
	p.tabs.Layout = layout.NewGridLayoutWithColumns(len(order))
	p.pages = map[recordTab]recordPage{reportTab: p.report, peopleTab: newPeoplePage(w), notesTab: newNotesPage(w), gearTab: newGearPage(w), orderTab: newOrderPage(w)}
	pages := container.NewStack()
	for _, tab := range order {
		pages.Add(p.pages[tab].content())
	}
	search := w.button(find)
	search.Text, search.Icon = "", theme.SearchIcon()
	p.head = container.NewVBox(container.NewBorder(nil, nil, nil, container.NewHBox(p.turn, search), p.chooser.Select), p.roles, p.owed, widget.NewSeparator(), p.tabs.Container)
	foot := container.NewVBox(widget.NewSeparator(), p.time.object, container.NewGridWithColumns(2, p.handout, w.button(otherHandouts)))
	p.object = container.NewBorder(p.head, foot, nil, nil, pages)
	return p
}

func (p *recordPanel) missionName(number int) string {
	missions := p.w.desk().Campaign().Record.Missions
	switch {
	case len(missions) == 0:
		return "No mission yet"
	case number == 0:
		return fmt.Sprint("Since mission ", len(missions))
	default:
		return strings.TrimSuffix(fmt.Sprintf("Mission %d: %s", number, missions[number-1].Title), ": ")
	}
}

// shownMission is the one chosen, or else the latest. It is 0 if there has been none.
func (p *recordPanel) shownMission() int {
	missions := len(p.w.desk().Campaign().Record.Missions)
	if missions != p.missions || p.chosen == 0 || !p.w.recording {
		return missions
	}
	return p.chosen
}

func (p *recordPanel) showTab(tab recordTab) {
	p.w.recording, p.tab, p.shown = true, tab, nil
	// Old news would stand over the page's hint.
	p.w.desk().Tell("")
}

func (p *recordPanel) showMission(number int) {
	p.chosen, p.missions = number, len(p.w.desk().Campaign().Record.Missions)
	p.showTab(reportTab)
}

// showEntry turns to an entry of a mission, or with 0, of some time between two.
func (p *recordPanel) showEntry(mission int, e chronicle.Entry) {
	if c := p.w.desk().Campaign(); mission == 0 && e.Events[0] < c.Unrecorded() || mission == 0 && c.Mission() > 0 {
		p.w.showEntry(e)
		p.w.askEntry(e)
		return
	}
	p.showMission(mission)
	p.report.pick(e)
}

// leave forgets what meant something only while the panel was in view.
func (p *recordPanel) leave() {
	p.shown, p.placing, p.tool, p.missions = nil, "", "", -1
	p.time.reset()
}

// givesWay reports whether another tool has been picked, and needs the map.
func (p *recordPanel) givesWay() bool { return p.tool != "" && p.tool != p.w.tools().Tool() }

func (p *recordPanel) sync(d *desk.Desk) {
	if p.tool == "" {
		// A selection is not drawn here, and so must not be there to delete.
		d.Selection.Clear()
	}
	c := d.Campaign()
	p.tool = p.w.tools().Tool()
	if p.time.sync(c); c == p.shown {
		return
	}
	missions := c.Record.Missions
	if len(missions) != p.missions || p.chosen == 0 && c.Mission() > 0 {
		if p.chosen, p.missions = len(missions), len(missions); c.Mission() == 0 && len(chronicle.Entries(c, c.Unrecorded(), c.Log.Len(), true)) > 0 {
			p.chosen = 0
		}
	}
	p.shown = c
	var numbers []int
	if c.Mission() == 0 {
		numbers = append(numbers, 0)
	}
	for n := len(missions); n > 0; n-- {
		numbers = append(numbers, n)
	}
	p.chooser.set(numbers, p.chosen)
	setButton(p.turn, either("Start a mission", "End it")(c.Mission() > 0 && p.chosen == c.Mission()), lit(c.Mission() == 0))
	if c.Mission() > 0 && p.chosen != c.Mission() {
		setButton(p.turn, fmt.Sprint("End mission ", c.Mission()), widget.MediumImportance)
	}
	if setVisible(p.roles, p.chosen > 0); p.chosen > 0 {
		p.syncRoles(missions[p.chosen-1])
	}
	setVisible(p.owed, record.SummaryOwed(c) > 0)
	setButton(p.owed, fmt.Sprintf("Sum up phase %d for new players…", record.SummaryOwed(c)/campaign.PhaseLength), widget.WarningImportance)
	setButton(p.handout, playersHandout, lit(len(missions) > 0 && c.Mission() == 0))
	p.tabs.set(p.tab)
	for tab, page := range p.pages {
		setVisible(page.content(), tab == p.tab)
	}
	relayout(p.object, p.head, p.head.Objects[0].(*fyne.Container))
	p.pages[p.tab].fill(c)
}

func (p *recordPanel) syncRoles(m campaign.Mission) {
	const widest = 280
	text := fmt.Sprintf("%d came, and every role is filled…", len(m.Came))
	switch unfilled := m.Unfilled(); len(unfilled) {
	case 0:
	case 1, 2:
		text = "No " + strings.Join(unfilled, " or ") + "…"
	default:
		text = fmt.Sprintf("%d roles are unfilled…", len(unfilled))
	}
	p.roles.Icon = nil
	if len(m.Unfilled()) > 0 {
		p.roles.Icon = theme.WarningIcon()
	}
	p.roles.SetText(fitted(text, widest))
}

// hint says what the map does while the panel is in view.
func (p *recordPanel) hint() string {
	switch {
	case p.placing != "":
		return "Click where " + p.placing + " is to be found. Esc leaves the card as it is."
	case p.time.past != nil:
		return "The players' tracing " + p.time.when() + ". Ctrl+E exports it."
	case p.tab == notesTab:
		return "Click a hex, a site or a room to key a note to it. Drag to pan."
	default:
		return "Click a line to see where it belongs. Drag the map to pan."
	}
}

// tapped takes a click on the map.
func (p *recordPanel) tapped(at orb.Point) {
	w := p.w
	note, marked := w.noteUnder(at)
	switch {
	case p.time.past != nil:
	case p.placing != "":
		w.placePerson(p.placing, at)
		p.placing = ""
	case marked:
		w.askNote(w.desk().Campaign().Record.Notes[note.Index], note.Index)
	case p.tab == notesTab:
		w.askNoteAt(at)
	}
}

// showSpot turns to a spot's map, and flashes it there.
func (w *window) showSpot(s campaign.Spot) {
	w.document.look(s.Map)
	w.sync()
	w.view.bringIntoView(s.At)
	w.view.beacon.flash(s.At)
}

func (w *window) showEntry(e chronicle.Entry) {
	if !e.Mapless {
		w.showSpot(e.Spot)
	}
}
