package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pathcrawl/app/internal/tool"
)

// The drawPanel is the side panel while the GM draws.
type drawPanel struct {
	object    fyne.CanvasObject
	column    *fyne.Container
	inspector *inspector
	advice    fyne.CanvasObject
}

func newDrawPanel(w *window) *drawPanel {
	p := &drawPanel{inspector: newInspector(w)}
	p.advice = container.NewVBox(heading("Drawing a region"),
		paragraph("Draw the land, lakes, terrain and rivers. Add major sites and roads, then local sites and trails, then what can be spotted from them."),
		paragraph("Select anything to name it, write notes on it, or make it secret."))
	p.column = container.NewVBox(p.advice, p.inspector.object)
	p.object = container.NewVScroll(p.column)
	return p
}

func (p *drawPanel) sync(d *tool.Desk) {
	p.inspector.sync(d)
	setVisible(p.advice, !p.inspector.object.Visible())
	relayout(p.column)
}
