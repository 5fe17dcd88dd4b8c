package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/phrase"
)

// The playersPanel stands in for the GM's panels in the players' view, so that
// the whole window can be turned to the table.
type playersPanel struct {
	object *fyne.Container
	days   *widget.Label
	day    *widget.Button
}

func newPlayersPanel(w *window) *playersPanel {
	p := &playersPanel{days: paragraph(""), day: w.button(goOn)}
	p.object = container.NewVBox(heading("The players' tracing"), p.days, p.day, w.button(exportTracing))
	return p
}

func (p *playersPanel) sync(d *desk.Desk) {
	setText(p.days, fmt.Sprintf("As it stands after %s of travel.", phrase.Counted(float64(d.Campaign().Days), 0, "day", "days")), widget.MediumImportance)
	prompt := d.Day.Prompt()
	setButton(p.day, prompt.Next, widget.HighImportance)
	setEnabled(p.day, prompt.Ready)
}
