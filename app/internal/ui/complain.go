package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Complain says in a small window why the GM's could not open, and returns when it has been closed.
func Complain(app fyne.App, message string) {
	const width = 520
	app.Settings().SetTheme(deskTheme{theme.DefaultTheme()})
	notice := app.NewWindow("Pathcrawl cannot start")
	dismiss := &widget.Button{Text: "Close", OnTapped: notice.Close, Importance: widget.HighImportance}
	notice.SetContent(atLeast(width, 0, container.NewPadded(container.NewBorder(nil, container.NewCenter(dismiss), nil, nil, wrappedTo(width-20, message)))))
	notice.Canvas().SetOnTypedKey(func(e *fyne.KeyEvent) {
		if e.Name == fyne.KeyEscape || e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter {
			notice.Close()
		}
	})
	notice.CenterOnScreen()
	dropStopHook(app)
	notice.ShowAndRun()
}
