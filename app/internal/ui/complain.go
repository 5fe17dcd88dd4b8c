package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/ui/kit"
)

// Complain says in a small window why the GM's could not open, and returns when it has been closed.
func Complain(app fyne.App, message string) {
	const width = 520
	kit.UseTheme(app)
	notice := app.NewWindow("Pathcrawl cannot start")
	dismiss := &widget.Button{Text: "Close", OnTapped: notice.Close, Importance: widget.HighImportance}
	notice.SetContent(kit.AtLeast(width, 0, container.NewPadded(container.NewBorder(nil, container.NewCenter(dismiss), nil, nil, kit.WrappedTo(width-20, message)))))
	notice.Canvas().SetOnTypedKey(func(e *fyne.KeyEvent) {
		if e.Name == fyne.KeyEscape || e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter {
			notice.Close()
		}
	})
	notice.CenterOnScreen()
	kit.DropStopHook(app)
	notice.ShowAndRun()
}
