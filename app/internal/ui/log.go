package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/rules"
)

// The logPanel lists the last days in order, and keeps the latest event in view.
type logPanel struct {
	list   *rowList
	logged campaign.Log
	height float32
	// events has the event of each row.
	events []campaign.Event
	// wrapped remembers how the rows on show were broken, since measuring text is slow.
	wrapped map[row][]row
}

func newLogPanel(w *window) *logPanel {
	p := &logPanel{}
	p.list = newRowList(handler(w, func(i int) {
		if e := p.events[i]; e.Map == w.desk().Campaign().Open && !e.Mapless {
			w.view.bringIntoView(e.At)
		}
	}))
	return p
}

func (p *logPanel) sync(c *campaign.Campaign) {
	const mostDays = 100
	if height := p.list.Size().Height; c.Log == p.logged {
		if height != p.height {
			p.height = height
			p.list.ScrollToBottom()
		}
		return
	}
	var days [][]campaign.Event
	for e := range c.Log.Backward() {
		if e.Kind == campaign.Noted && e.Words == "" {
			continue // it was deleted
		}
		if len(days) == 0 || e.Day != days[len(days)-1][0].Day || e.Party != days[len(days)-1][0].Party {
			if len(days) == mostDays {
				break
			}
			days = append(days, nil)
		}
		days[len(days)-1] = append(days[len(days)-1], e)
	}
	var rows []row
	wrapped := map[row][]row{}
	p.logged, p.events = c.Log, nil
	for _, day := range slices.Backward(days) {
		title := fmt.Sprintf("Day %d", day[0].Day)
		if day[0].Day == 0 {
			title = "Before the first day"
		}
		rows, p.events = append(rows, row{text: title, detail: day[0].Party, bold: true}), append(p.events, day[0])
		for _, e := range slices.Backward(day) {
			for _, r := range p.rowsOf(e, c, wrapped) {
				rows, p.events = append(rows, r), append(p.events, e)
			}
		}
	}
	p.wrapped = wrapped
	p.list.set(rows)
	p.height = p.list.Size().Height
	p.list.ScrollToBottom()
}

// rowsOf is an event's rows, which it also notes in wrapped.
func (p *logPanel) rowsOf(e campaign.Event, c *campaign.Campaign, wrapped map[row][]row) []row {
	r := logRow(e, c)
	if wrapped[r] = p.wrapped[r]; wrapped[r] == nil {
		wrapped[r] = r.wrapped()
	}
	return wrapped[r]
}

func logRow(e campaign.Event, c *campaign.Campaign) row {
	r := row{text: c.Told(e)}
	harms := []rules.NoteKind{rules.Met, rules.Soon, rules.Outside, rules.Strayed, rules.Starved, rules.Thirsted, rules.Fell, rules.Died, rules.Broke}
	switch {
	case e.Kind == campaign.Encounter:
		r.colour, r.bold = theme.ColorNameError, true
	case slices.Contains(harms, e.Note.Kind):
		r.colour = theme.ColorNameError
	case e.Kind == campaign.Spotted || e.Kind == campaign.Visited || e.Note.Kind == rules.Found:
		r.colour = theme.ColorNamePrimary
	}
	return r
}
