package ui

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

const panelWidth, mostCostHeight = 310, 217

// The routePanel is the route box, its cost, and the other ways to where it ends.
// It takes only the height that it needs.
type routePanel struct {
	object *fyne.Container
	// cost is all that is under the route box. It scrolls if it would be too tall.
	cost   *fyne.Container
	scroll *container.Scroll

	from, route *field
	boat        *widget.Check

	headline, whole, problem *widget.Label
	swap, grow, turn         *widget.Button
	subline                  *fyne.Container

	assumed    *assumedRow
	comparison *comparisonTable
	// The legs stand in the comparison's place when they are asked for, and on a journey.
	legs     *rowList
	legsBox  *fyne.Container
	showLegs bool
}

func newRoutePanel(w *window) *routePanel {
	p := &routePanel{headline: clipped(), whole: clipped(), problem: paragraph(""), assumed: newAssumedRow(w), comparison: newComparisonTable(w)}
	p.headline.TextStyle.Bold, p.headline.SizeName = true, theme.SizeNameSubHeadingText
	p.addRouteBox(w)
	p.swap, p.grow = w.button(swapCount), widget.NewButton("Grow the frame", w.then(func() { w.desk().Route.GrowFrame() }))
	p.turn = widget.NewButton("", w.then(func() { p.showLegs = !p.showLegs }))
	p.subline = container.NewBorder(nil, nil, nil, container.NewHBox(p.swap, p.turn), p.whole)
	p.legs = newRowList(handler(w, func(int) {}))
	p.legsBox = atLeast(0, 0, p.legs.List)
	p.cost = container.New(layout.NewCustomPaddedVBoxLayout(0), p.headline, p.subline, p.problem, p.grow, p.assumed.object, p.comparison.object, p.legsBox)
	p.scroll = container.NewVScroll(p.cost)
	p.object = container.New(layout.NewCustomPaddedVBoxLayout(1),
		form(widget.NewLabel("From"), container.NewBorder(nil, nil, nil, p.boat, p.from), widget.NewLabel("Route"), p.route), p.scroll)
	return p
}

func (p *routePanel) addRouteBox(w *window) {
	edit := func(change func(*planning.Request)) {
		draft := w.desk().Route.Draft()
		change(&draft)
		w.desk().Route.SetDraft(draft)
		w.desk().Tell("")
		w.sync()
	}
	p.from = newField(w.fyne, "the party", func(text string) { edit(func(d *planning.Request) { d.From = text }) })
	p.route = newField(w.fyne, "", func(text string) {
		edit(func(d *planning.Request) { d.Route = runOn(text) })
	}).wrapped(2)
	p.boat = widget.NewCheck("Boat", handler(w, func(on bool) { edit(func(d *planning.Request) { d.Boat = on }) }))
}

func (p *routePanel) sync(d *desk.Desk) {
	draft := d.Route.Draft()
	p.from.fill(draft.From)
	if runOn(p.route.Text) != draft.Route {
		p.route.fill(inLines(draft.Route))
	}
	afloat := strings.TrimSpace(draft.From) == "" && d.Route.Afloat()
	setChecked(p.boat, draft.Boat || afloat)
	setEnabled(p.boat, !afloat)
	if example := routeExample(d.Campaign()); example != p.route.PlaceHolder {
		p.route.SetPlaceHolder(example)
	}
	p.syncCost(d)
	p.assumed.sync(d)
	p.syncBelow(d)
	height := min(p.cost.MinSize().Height, mostCostHeight)
	if setVisible(p.scroll, height > 0); height != p.scroll.MinSize().Height {
		p.scroll.SetMinSize(fyne.NewSize(0, height))
		p.scroll.Refresh()
	}
	relayout(p.object, p.cost, p.subline, p.comparison.object)
}

// inLines breaks a route between its steps. Fyne would wrap one long line afresh at each new step, in time that grows with its square.
func inLines(route string) string {
	const room = 32 // letters
	var lines []string
	for step := range strings.SplitSeq(route, "; ") {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(step) < room {
			lines[last] += "; " + step
		} else {
			lines = append(lines, step)
		}
	}
	return strings.Join(lines, ";\n")
}

// runOn undoes inLines.
func runOn(lines string) string { return strings.ReplaceAll(lines, ";\n", "; ") }

func routeExample(c *campaign.Campaign) string {
	return "click the map, or type: " + map[atlas.Setting]string{
		atlas.RegionMap: "south until river; downstream to a town", atlas.TownMap: "to building 3", atlas.DungeonMap: "to room 3",
	}[c.Sheet().Setting]
}

func (p *routePanel) syncCost(d *desk.Desk) {
	c := d.Campaign()
	plan, planned := d.Route.Plan()
	var problem string
	if err := d.Route.Problem(); err != nil {
		problem = err.Error()
	} else if planned {
		problem = plan.Warning()
		setText(p.headline, planning.Headline(c, *plan), widget.MediumImportance)
		setText(p.whole, plan.Whole(), widget.MediumImportance)
		setButton(p.swap, strings.NewReplacer(" hexes", "", " hex", "", " squares", "", " square", "").Replace(planning.OtherCount(c, *plan)), widget.MediumImportance)
		setVisible(p.swap, p.swap.Text != "")
	}
	_, leavesFrame := errors.AsType[*route.FrameError](d.Route.Problem())
	// A wrapped label knows its height only once it has its width.
	p.problem.Resize(fyne.NewSize(max(p.object.Size().Width, panelWidth-2*theme.Padding()), p.problem.Size().Height))
	setText(p.problem, phrase.Sentence(problem), widget.DangerImportance)
	setVisible(p.problem, problem != "")
	setVisible(p.grow, leavesFrame)
	setVisible(p.headline, planned)
	setVisible(p.subline, planned && (problem == "" || p.showLegs) && c.Sheet().Setting == atlas.RegionMap)
}

// syncBelow shows the comparison or the legs.
func (p *routePanel) syncBelow(d *desk.Desk) {
	const rowHeight, mostOfPlan, mostOfJourney = 21, 6, 3
	c, course := d.Campaign(), d.Route.Course()
	_, planned := d.Route.Plan()
	var rows []row
	most := mostOfPlan
	switch {
	case planned && p.showLegs:
		rows = legRows(c, course.Plan)
	case d.Route.Draft().Route == "" && len(course.Legs) > 0:
		rows, most = append([]row{{text: "Still to go", bold: true}}, legRows(c, course.Plan)...), mostOfJourney
	}
	setButton(p.turn, "Legs", lit(p.showLegs))
	if planned && p.showLegs || p.assumed.object.Visible() {
		setVisible(p.comparison.object, false)
	} else {
		p.comparison.sync(d)
	}
	p.legs.set(rows)
	p.legsBox.Objects[0].(*canvas.Rectangle).SetMinSize(fyne.NewSize(0, float32(rowHeight*min(len(rows), most))))
	setVisible(p.legsBox, len(rows) > 0)
}

func legRows(c *campaign.Campaign, plan planning.Plan) []row {
	var rows []row
	for i := range plan.Legs {
		title, distance, days := planning.LegRow(c, plan, i)
		rows = append(rows, row{text: title, detail: strings.TrimPrefix(distance+" · "+days, " · ")})
	}
	for _, river := range plan.Rivers {
		rows = append(rows, row{text: "crosses " + river, colour: theme.ColorNamePlaceHolder})
	}
	return rows
}
