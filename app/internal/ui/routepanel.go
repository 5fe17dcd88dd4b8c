package ui

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/route"
)

// The routePanel is the route box and its cost.
type routePanel struct {
	object, top *fyne.Container

	from, route *field

	headline, whole, problem *widget.Label
	swap, grow               *widget.Button
	subline                  *fyne.Container
	legs                     *rowList
}

func newRoutePanel(w *window) *routePanel {
	p := &routePanel{headline: clipped(), whole: clipped(), problem: paragraph("")}
	p.headline.TextStyle.Bold, p.headline.SizeName = true, theme.SizeNameSubHeadingText
	p.addRouteBox(w)
	p.swap, p.grow = w.button(swapCount), widget.NewButton("Grow the frame", w.then(func() { w.desk().GrowFrame() }))
	p.subline = container.NewBorder(nil, nil, nil, p.swap, p.whole)
	p.legs = newRowList(handler(w, func(int) {}))
	p.top = container.NewVBox(
		form(widget.NewLabel("From"), p.from, widget.NewLabel("Route"), p.route),
		p.headline, p.subline, p.problem, p.grow)
	p.object = container.NewBorder(p.top, nil, nil, nil, p.legs.List)
	return p
}

func (p *routePanel) addRouteBox(w *window) {
	edit := func(change func(*tool.Draft)) {
		draft := w.desk().Draft()
		change(&draft)
		w.desk().SetDraft(draft)
		w.desk().Tell("")
		w.sync()
	}
	p.from = newField(w.fyne, "the party", func(text string) { edit(func(d *tool.Draft) { d.From = text }) })
	p.route = newField(w.fyne, "click the map, or type: south until river; downstream to a town", func(text string) {
		edit(func(d *tool.Draft) { d.Route = text })
	}).wrapped(2)
}

func (p *routePanel) sync(d *tool.Desk) {
	draft := d.Draft()
	p.from.fill(draft.From)
	p.route.fill(draft.Route)
	p.syncCost(d)
}

func (p *routePanel) syncCost(d *tool.Desk) {
	c := d.Campaign()
	plan, planned := d.Plan()
	var problem string
	var rows []row
	if err := d.PlanProblem(); err != nil {
		problem = err.Error()
	} else if planned {
		problem = plan.Warning()
		setText(p.headline, c.Headline(*plan), widget.MediumImportance)
		setText(p.whole, plan.Whole(), widget.MediumImportance)
		setButton(p.swap, "Use "+c.OtherCount(*plan), widget.MediumImportance)
		rows = legRows(c, *plan)
	}
	if ahead, underWay := c.JourneyPlan(); underWay && d.Draft().Route == "" {
		rows = append([]row{{text: "Still to go", bold: true}}, legRows(c, ahead)...)
	}
	_, leavesFrame := errors.AsType[*route.FrameError](d.PlanProblem())
	setText(p.problem, tool.Sentence(problem), widget.DangerImportance)
	setVisible(p.problem, problem != "")
	setVisible(p.grow, leavesFrame)
	setVisible(p.headline, planned)
	setVisible(p.subline, planned)
	p.legs.set(rows)
	relayout(p.top, p.subline)
}

func legRows(c *campaign.Campaign, plan campaign.Plan) []row {
	var rows []row
	for i := range plan.Legs {
		title, distance, days := c.LegRow(plan, i)
		rows = append(rows, row{text: title, detail: strings.TrimPrefix(distance+" · "+days, " · ")})
	}
	for _, river := range plan.Rivers {
		rows = append(rows, row{text: "crosses " + river, colour: theme.ColorNamePlaceHolder})
	}
	return rows
}
