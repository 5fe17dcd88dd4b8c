package ui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo"
)

// The playPanel is the routePanel, the day's buttons, and the log.
type playPanel struct {
	object *fyne.Container
	route  *routePanel

	day, onward *widget.Button
	halt        *widget.Check
	party       *widget.Label

	log    *rowList
	logged campaign.Log
	// events has the event of each of the log's rows.
	events []campaign.Event
}

func newPlayPanel(w *window) *playPanel {
	p := &playPanel{route: newRoutePanel(w), party: paragraph("")}
	p.day, p.onward = w.button(travelDay), w.button(travelOn)
	p.halt = widget.NewCheck("On arrival, keep the rest of the day", handler(w, func(bool) {}))
	p.log = newRowList(handler(w, func(i int) { w.view.bringIntoView(p.events[i].At) }))

	today := container.NewVBox(container.NewBorder(nil, nil, nil, p.onward, p.day), p.halt, p.party, widget.NewSeparator())
	p.object = container.NewGridWithRows(2, p.route.object, container.NewBorder(today, nil, nil, nil, p.log.List))
	return p
}

func (p *playPanel) sync(d *tool.Desk) {
	c, draft := d.Campaign(), d.Draft()
	p.route.sync(d)

	label, ready := nextDay(d)
	setButton(p.day, label, widget.HighImportance)
	setEnabled(p.day, ready)
	setEnabled(p.onward, ready && label != makeCamp)
	status := c.PartyStatus()
	party, placed := c.Party()
	if start, known := d.RouteStart(); known && placed && geo.Distance(start, party.At) > c.Sheet().Ranges.Join {
		status = "This route starts away from the party. Travelling would first put the party there."
	} else if party.Journey != nil && strings.TrimSpace(draft.Route) != "" {
		status = "Travelling takes the new route above, in place of the journey under way. Esc drops it."
	}
	setText(p.party, status, widget.MediumImportance)
	if c.Log != p.logged {
		p.logged = c.Log
		p.syncLog(c)
	}
}

const makeCamp = "Make camp"

// nextDay says what the travel button would do, and whether it can.
func nextDay(d *tool.Desk) (label string, ready bool) {
	c := d.Campaign()
	party, _ := c.Party()
	label = fmt.Sprintf("Travel day %d", c.Days+1)
	switch plan, planned := d.Plan(); {
	case planned:
		return label, plan.Walkable() && len(plan.Legs) > 0
	case d.PlanProblem() != nil:
		return label, false
	case party.Journey == nil && party.Today.Begun():
		return makeCamp, true
	default:
		return label, party.Journey != nil
	}
}

// syncLog lists the latest days first, each in the order that it happened.
func (p *playPanel) syncLog(c *campaign.Campaign) {
	const mostDays = 100
	var days [][]campaign.Event
	for e := range c.Log.Backward() {
		if len(days) == 0 || e.Day < days[len(days)-1][0].Day {
			if len(days) == mostDays {
				break
			}
			days = append(days, nil)
		}
		days[len(days)-1] = append(days[len(days)-1], e)
	}
	var rows []row
	p.events = nil
	for _, day := range days {
		title := fmt.Sprintf("Day %d", day[0].Day)
		if day[0].Day == 0 {
			title = "Before the first day"
		}
		rows, p.events = append(rows, row{text: title, bold: true}), append(p.events, day[0])
		for _, e := range slices.Backward(day) {
			r := row{text: e.Text(c.Sheet().Unit)}
			switch e.Kind {
			case campaign.Encounter:
				r.colour, r.bold = theme.ColorNameError, true
			case campaign.Spotted, campaign.Visited:
				r.colour = theme.ColorNamePrimary
			default:
			}
			rows, p.events = append(rows, r), append(p.events, e)
		}
	}
	p.log.set(rows)
}
