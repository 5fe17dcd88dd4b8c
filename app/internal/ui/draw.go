package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

// A drawTab is one of the pages at the top of the draw panel.
type drawTab string

const (
	stepsTab  drawTab = "Eight steps"
	layersTab drawTab = "Layers"
	checkTab  drawTab = "Map check"
)

// The drawPanel is the side panel while the GM draws: the method, the layers or
// the map check, over the inspector.
type drawPanel struct {
	object fyne.CanvasObject
	column *fyne.Container
	tab    drawTab
	tabs   *switcher[drawTab]

	steps  *rowList
	counts tool.LayerCounts
	advice *widget.Label
	// propose shows with the two steps that it can do.
	propose *widget.Button

	layers    *layersPage
	check     *checkPage
	inspector *inspector
}

func newDrawPanel(w *window) *drawPanel {
	p := &drawPanel{tab: stepsTab, inspector: newInspector(w), layers: newLayersPage(w), check: newCheckPage(w), advice: paragraph("")}
	p.tabs = newSwitcher([]drawTab{stepsTab, layersTab, checkTab}, func(t drawTab) string { return string(t) }, handler(w, func(t drawTab) { p.tab = t }))
	p.steps = newRowList(handler(w, func(i int) { w.takeStep(w.tools().Steps()[i]) }))
	pages := atLeast(0, 174, container.NewStack(p.steps.List, p.layers.object, p.check.list.List))
	p.propose = w.button(proposePaths)
	p.column = container.NewVBox(p.propose, p.advice, p.inspector.object)
	p.object = container.NewBorder(container.NewVBox(p.tabs.Container, pages, widget.NewSeparator()), nil, nil, nil, container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 6), p.column)))
	return p
}

func (p *drawPanel) sync(w *window) {
	d := w.desk()
	steps, eight := w.tools().Steps(), w.tools().OwnSteps() == nil
	setButton(p.tabs.buttons[0], either("Steps", string(stepsTab))(eight), lit(p.tab == stepsTab))
	p.tabs.set(p.tab)
	setVisible(p.steps.List, p.tab == stepsTab)
	setVisible(p.layers.object, p.tab == layersTab)
	setVisible(p.check.list.List, p.tab == checkTab)
	advice := "Select anything to name it, write notes on it, or make it secret."
	switch p.tab {
	case stepsTab:
		p.syncSteps(w.tools(), steps, w.hexes)
		advice = "Click a step to pick its tool. Take them in any order, in play too.\n\n" + advice
		if i := w.tools().CurrentStep(); i >= 0 {
			advice = steps[i].Advice
		}
	case layersTab:
		p.layers.sync(w)
	case checkTab:
		p.check.sync(d.Campaign())
	}
	step := w.tools().CurrentStep()
	setVisible(p.propose, p.tab == stepsTab && step >= 0 && eight && steps[step].Layer&(atlas.Trails|atlas.SightLines) != 0)
	p.inspector.sync(d)
	setText(p.advice, advice, widget.MediumImportance)
	setVisible(p.advice, !p.inspector.object.Visible())
	relayout(p.column)
}

func (p *drawPanel) syncSteps(tools *tool.Toolbox, steps []tool.Step, hexes bool) {
	var rows []row
	for i, step := range steps {
		r := row{text: fmt.Sprintf("%d  %s", i+1, step.Name)}
		if step.IsGrid() {
			r.detail = either("off", "on")(hexes)
		} else if n := p.counts.Count(tools.Desk.Campaign().Atlas(), step.Layer); n > 0 {
			r.detail = fmt.Sprint(n, " drawn")
		}
		if i == tools.CurrentStep() {
			r.bold, r.colour = true, theme.ColorNamePrimary
		}
		rows = append(rows, r)
	}
	p.steps.set(rows)
}

func (w *window) takeStep(step tool.Step) {
	w.tools().TakeStep(step)
	// The geography is drawn with no grid, which is only a ruler.
	w.showPanel(false)
	w.hexes = step.IsGrid() || w.hexes && step.Layer != atlas.Geography
	w.suitTool()
}
