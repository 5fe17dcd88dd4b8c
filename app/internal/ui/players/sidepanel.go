package players

import (
	"fmt"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
)

// SidePanel declares the panel that replaces the GM's in the players' view, so that the whole window can be turned to the table.
func SidePanel(shell kit.Shell) kit.Panel {
	days, next := kit.Paragraph(""), kit.ActionButton(shell, menus.GoOn)
	return kit.Panel{
		Name: kit.PlayersPanel, Place: kit.AtSide,
		Object: container.NewVBox(kit.Heading("The players' tracing"), days, next, kit.ActionButton(shell, menus.ExportTracing)),
		Hint:   func() string { return "This is all that the players know. Drag to pan, and roll the wheel to zoom." },
		Sync: func() {
			d := shell.Desk()
			kit.SetText(days, fmt.Sprintf("As it stands after %s of travel.", phrase.Counted(float64(d.Campaign().Days), 0, "day", "days")), widget.MediumImportance)
			label, ready := d.Day.PlayersNext()
			kit.SetButton(next, label, widget.HighImportance)
			kit.SetEnabled(next, ready)
		},
	}
}
