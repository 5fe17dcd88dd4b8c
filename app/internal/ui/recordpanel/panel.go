package recordpanel

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/keyeditor"
	"pathcrawl/app/internal/ui/keypanel"
	"pathcrawl/app/internal/ui/kit"
)

// A recordTab is the part of the record that one of the four roles keeps.
type recordTab string

const (
	reportTab recordTab = "Report"
	peopleTab recordTab = "People"
	keysTab   recordTab = "Keys"
	gearTab   recordTab = "Gear"
	orderTab  recordTab = "Order"
	// writingsTab has a wide button of its own, once the players have written something.
	writingsTab recordTab = "Writings"
)

// A recordPage is what stands under a tab.
type recordPage interface {
	content() fyne.CanvasObject
	// fill is called when the page comes into view, and then whenever the campaign changes.
	fill(*campaign.Campaign)
}

// The panel is a mission, one of the record's pages, and the ways to look back.
type panel struct {
	record       *Record
	object, head *fyne.Container
	mission      *missionBar
	handout      *kit.Button
	writings     *widget.Button

	tab    recordTab
	tabs   *kit.Switcher[recordTab]
	pages  map[recordTab]recordPage
	report *reportPage
	time   *timeBar

	// placing names the person whom the next click on the map places.
	placing string
	// tool is the one that was in hand when the panel came into view. It is empty while the panel is away.
	tool  tool.Name
	shown *campaign.Campaign
	// width is that to which the report was wrapped.
	width float32
}

func newPanel(rec *Record) *panel {
	p := &panel{record: rec, tab: reportTab, handout: kit.ActionButton(rec.shell, playersHandout)}
	p.report, p.time = newReportPage(p), newTimeBar(rec.shell)
	p.mission = newMissionBar(rec.shell, p.showMission)
	order := []recordTab{reportTab, peopleTab, keysTab, gearTab, orderTab}
	p.tabs = kit.NewSwitcher(order, func(tab recordTab) string { return string(tab) }, kit.Handler(rec.shell, p.showTab))
	p.tabs.Layout = layout.NewGridLayoutWithColumns(len(order))
	p.pages = map[recordTab]recordPage{reportTab: p.report, peopleTab: newPeoplePage(rec), keysTab: newKeysPage(rec), gearTab: newGearPage(rec.shell), orderTab: newOrderPage(rec.shell)}
	p.pages[writingsTab] = newWritingsPage(rec.shell)
	p.writings = widget.NewButton("", rec.shell.Callback(func() { p.showTab(writingsTab) }))
	pages := container.NewStack()
	for _, tab := range append(order, writingsTab) {
		pages.Add(p.pages[tab].content())
	}
	p.head = container.NewVBox(p.mission.row, p.mission.roles, p.mission.summary, widget.NewSeparator(), p.tabs.Container, p.writings)
	foot := container.NewVBox(widget.NewSeparator(), p.time.object, container.NewGridWithColumns(2, p.handout, kit.ActionButton(rec.shell, otherHandouts)))
	p.object = container.NewBorder(p.head, foot, nil, nil, pages)
	return p
}

// shownMission is the one chosen, or else the latest. It is 0 if there has been none.
func (p *panel) shownMission() int {
	missions := len(p.record.shell.Desk().Campaign().Record.Missions)
	if missions != p.mission.count || p.mission.chosen == 0 || !p.record.shell.Mode().Has(recordName) {
		return missions
	}
	return p.mission.chosen
}

func (p *panel) showTab(tab recordTab) {
	p.record.shell.Mode().Open(recordName)
	p.tab, p.shown = tab, nil
	// An old notice would hide the page's hint.
	p.record.shell.Desk().Tell("")
}

func (p *panel) showMission(number int) {
	p.mission.chosen, p.mission.count = number, len(p.record.shell.Desk().Campaign().Record.Missions)
	p.showTab(reportTab)
}

// showEntry shows an entry in its mission's report. An entry between two missions has mission 0, and opens in a dialog.
func (p *panel) showEntry(mission int, e chronicle.Entry) {
	if c := p.record.shell.Desk().Campaign(); mission == 0 && e.Events[0] < c.Unrecorded() || mission == 0 && c.Mission() > 0 {
		p.record.showEntry(e)
		askEntry(p.record.shell, e)
		return
	}
	p.showMission(mission)
	p.report.pick(e)
}

// follow closes the panel if another tool has been picked, since that needs the map.
// Once the panel is out of view, it forgets what meant something only there.
func (p *panel) follow() {
	mode := p.record.shell.Mode()
	if p.tool != "" && p.tool != p.record.shell.Tools().Tool() {
		mode.Close(recordName)
	}
	if top := mode.Top(); top != recordName && top != kit.StartScreen {
		p.shown, p.placing, p.tool, p.mission.count = nil, "", "", -1
		p.time.reset()
	}
}

func (p *panel) sync(d *desk.Desk) {
	if p.tool == "" {
		// A selection is not drawn here, and so must not be there to delete.
		d.Selection.Clear()
	}
	c := d.Campaign()
	p.tool = p.record.shell.Tools().Tool()
	p.time.sync(c)
	if c == p.shown && p.width == p.object.Size().Width {
		return
	}
	p.shown, p.width = c, p.object.Size().Width
	p.mission.sync(c)
	kit.SetButton(p.handout, playersHandout, kit.HighIf(len(c.Record.Missions) > 0 && c.Mission() == 0))
	written := len(c.Record.Writings)
	if written == 0 && p.tab == writingsTab {
		p.tab = reportTab
	}
	kit.SetVisible(p.writings, written > 0)
	kit.SetButton(p.writings, fmt.Sprintf("What the players wrote (%d)", written), kit.HighIf(p.tab == writingsTab))
	p.tabs.Set(p.tab)
	for tab, page := range p.pages {
		kit.SetVisible(page.content(), tab == p.tab)
	}
	kit.Relayout(p.object, p.head, p.mission.row)
	p.pages[p.tab].fill(c)
}

// hint says what the map does while the panel is in view.
func (p *panel) hint() string {
	switch {
	case p.placing != "":
		return "Click where " + p.placing + " is to be found. Esc leaves the card as it is."
	case p.time.past != nil:
		return "The players' tracing " + p.record.When() + ". Ctrl+E exports it."
	case p.tab == writingsTab:
		return "Undo never takes these away. Strike takes one back, and hides it from the players."
	case p.tab == keysTab:
		return "Click a hex, a site or a room to write its key. Drag to pan."
	default:
		return "Click a line to see where it belongs. Drag the map to pan."
	}
}

// tapped takes a click on the map.
func (p *panel) tapped(at orb.Point) {
	rec := p.record
	_, marked := keypanel.SlipUnder(rec.shell, rec.view, at)
	switch {
	case p.time.past != nil:
	case p.placing != "":
		rec.placePerson(p.placing, at)
		p.placing = ""
	case marked || p.tab == keysTab:
		keyeditor.Open(rec.shell, keypanel.PlaceUnder(rec.shell, rec.view, at))
	}
}
