package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/phrase"
)

// The reportPage lists a mission's entries, and has the buttons for the one that was clicked.
type reportPage struct {
	panel           *recordPanel
	object, buttons *fyne.Container
	list            *rowList
	audience, word  *widget.Button
	// unworded are the encounters on the page that the players know only as such.
	unworded []chronicle.Sighting
	// entries has the entry of each row, and none for a heading.
	entries []chronicle.Entry
	// picked is the first event of the entry that was clicked, or -1.
	picked int
}

func newReportPage(panel *recordPanel) *reportPage {
	w := panel.w
	p := &reportPage{panel: panel, picked: -1}
	p.list = newRowList(handler(w, func(i int) { p.pick(p.entries[i]) }))
	p.audience = widget.NewButton("", w.then(func() {
		if e, ok := p.pickedEntry(); ok {
			e.GMOnly = !e.GMOnly
			w.changeEntry(e, "")
		}
	}))
	edit := widget.NewButton("Edit…", w.then(func() {
		if e, ok := p.pickedEntry(); ok {
			w.askEntry(e)
		}
	}))
	p.buttons = container.NewBorder(nil, nil, nil, edit, p.audience)
	p.word = widget.NewButton("", w.then(func() { w.askSightings(p.unworded) }))
	p.object = container.NewBorder(nil, container.NewVBox(p.word, p.buttons, newJotRow(w, entryJotter).object), nil, nil, p.list.List)
	return p
}

func (p *reportPage) content() fyne.CanvasObject { return p.object }

func (p *reportPage) pick(e chronicle.Entry) {
	if p.picked, p.panel.shown = -1, nil; len(e.Events) > 0 {
		p.picked = e.Events[0]
		p.panel.w.showEntry(e)
		p.panel.w.tellReader(e)
	}
}

func (p *reportPage) isPicked(e chronicle.Entry) bool {
	return len(e.Events) > 0 && e.Events[0] == p.picked
}

func (p *reportPage) pickedEntry() (chronicle.Entry, bool) {
	if i := slices.IndexFunc(p.entries, p.isPicked); i >= 0 {
		return p.entries[i], true
	}
	return chronicle.Entry{}, false
}

func (p *reportPage) fill(c *campaign.Campaign) {
	// Breaking lines is slow, and a GM who starts no missions has the whole campaign here.
	const most = 300
	from, to := c.MissionSpan(p.panel.chosen)
	entries := chronicle.Entries(c, from, to, true)
	first := max(0, len(entries)-most)
	if i := slices.IndexFunc(entries, p.isPicked); i >= 0 && i < first {
		first = max(0, i-most/2)
	}
	var rows []row
	p.entries = nil
	add := func(r row, e chronicle.Entry) {
		for _, line := range r.wrapped() {
			rows, p.entries = append(rows, line), append(p.entries, e)
		}
	}
	if len(entries) == 0 {
		add(row{text: "Travel fills the report by itself. Shift+A adds a note from the map.", colour: theme.ColorNamePlaceHolder}, chronicle.Entry{})
	} else if first > 0 {
		add(row{text: fmt.Sprintf("%d earlier entries are in the handouts, and Find finds them.", first), colour: theme.ColorNamePlaceHolder}, chronicle.Entry{})
	}
	day := -1
	for _, e := range entries[first:min(first+most, len(entries))] {
		if e.Day != day {
			day = e.Day
			add(row{text: either(fmt.Sprint("Day ", day), "Before the first day")(day == 0), bold: true}, chronicle.Entry{})
		}
		add(entryRow(e, p.isPicked(e)), e)
	}
	if n := p.panel.chosen; n > 0 && c.Record.Missions[n-1].Summary != "" {
		add(row{text: "The phase in brief", bold: true}, chronicle.Entry{})
		add(row{text: phrase.OneLine(c.Record.Missions[n-1].Summary)}, chronicle.Entry{})
	}
	grown := len(rows) > len(p.list.rows)
	picked, ok := p.pickedEntry()
	setVisible(p.buttons, ok)
	p.unworded = chronicle.Unworded(chronicle.Sightings(c, from, to))
	setVisible(p.word, len(p.unworded) > 0)
	setButton(p.word, "Word "+phrase.Counted(float64(len(p.unworded)), 0, "encounter", "encounters")+" for the players…", widget.MediumImportance)
	setButton(p.audience, either("Keep it from the players", "Give it to the players")(picked.GMOnly), widget.MediumImportance)
	relayout(p.object)
	if p.list.set(rows); ok {
		p.list.ScrollTo(slices.IndexFunc(p.entries, p.isPicked))
	}
	if grown && (!ok || picked.Events[0] < from) {
		p.list.ScrollToBottom()
	}
}

func entryRow(e chronicle.Entry, picked bool) row {
	r := row{text: e.Text}
	if e.LeftOut {
		r.text = "(Left out) " + r.text
	}
	if e.GMOnly {
		r.text, r.colour = "GM: "+r.text, secretColour
	}
	if picked {
		r.colour = theme.ColorNamePrimary
	}
	return r
}

func (w *window) changeEntry(e chronicle.Entry, words string) {
	w.desk().Do("change an entry", func(c *campaign.Campaign) (*campaign.Campaign, error) { return chronicle.ChangeEntry(c, e, words), nil })
	w.tellReader(e)
}

// tellReader says what the players get of an entry, which may be less than the GM reads.
func (w *window) tellReader(e chronicle.Entry) {
	d := w.desk()
	if d.Tell("That entry is for the GM alone."); !e.GMOnly {
		d.Tell("The players read: " + chronicle.PlayersWords(d.Campaign(), e))
	}
}

func (w *window) askEntry(e chronicle.Entry) {
	const width = 480
	c, f := w.desk().Campaign(), newSheetForm(w)
	// It starts from the players' words, so that a small change cannot bring the GM's along.
	offered, words := chronicle.PlayersWords(c, e), ""
	if e.GMOnly || offered == "" {
		offered = e.Text
	}
	if offered != e.Text {
		f.row("You read", wrappedTo(width-90, e.Text))
	}
	f.row("Words", f.text("", offered, into(&words)).wrapped(4))
	f.row("It is for", choose(&e.GMOnly, []bool{false, true}, either("The players", "The GM alone")))
	f.row("", f.check("Leave it out of the narrative of all the missions", &e.LeftOut))
	answers := []answer{{"Save", f.whenRead(func() error {
		w.changeEntry(e, either(words, "")(words == offered))
		return nil
	})}}
	if e.Typed {
		event := c.Log.Between(e.Events[0], e.Events[0]+1)[0]
		answers = slices.Insert(answers, 0, answer{either("Use its own words", "Delete")(event.Kind == campaign.Noted), func() error {
			return w.try("change an entry", func(c *campaign.Campaign) (*campaign.Campaign, error) { return chronicle.ForgetWords(c, e), nil })
		}})
	}
	f.ask(fmt.Sprint("An entry of day ", e.Day), width, answers...)
}
