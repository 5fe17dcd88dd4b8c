// Package manualview is the manual's own window, which can stay open beside the map. It knows nothing of campaigns.
package manualview

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/manual"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/app/internal/ui/sizing"
	"pathcrawl/app/internal/ui/textpage"
	"pathcrawl/docs"
)

// Panel declares the action that opens the manual, or brings it to the front.
func Panel(shell kit.Shell, app fyne.App) kit.Panel {
	var open *reader
	show := func() {
		if open != nil {
			open.window.RequestFocus()
			return
		}
		m, err := manual.Read(docs.Files)
		if err != nil {
			shell.Dialogs().Warn("The manual cannot be read", err)
			return
		}
		open = newReader(app, shell.Thread(), m)
		open.window.SetOnClosed(func() { open = nil })
	}
	return kit.Panel{Actions: kit.InSection(menus.HelpAll, kit.Action{Name: "Manual", Run: show, Public: true, AtStart: true})}
}

// A reader shows one topic at a time, beside the contents or what a search has found.
type reader struct {
	manual manual.Manual
	thread *kit.Thread
	window fyne.Window
	search *kit.Field
	list   *kit.RowList
	back   *widget.Button
	page   *textpage.Page
	// listed has the topic of each row of the list, and visited those that have been shown, the present one last.
	listed, visited []int
}

func newReader(app fyne.App, thread *kit.Thread, m manual.Manual) *reader {
	const listWidth = 270
	r := &reader{manual: m, thread: thread, window: app.NewWindow("Pathcrawl: the manual"), page: textpage.New()}
	r.search = kit.NewField(r.window.Canvas(), "Search the manual", func(string) { r.fillList() })
	r.search.OnSubmitted = func(string) { r.pick(0) }
	r.list = kit.NewRowList(r.pick)
	r.back = widget.NewButtonWithIcon("Back", theme.NavigateBackIcon(), func() {
		r.visited = r.visited[:len(r.visited)-1]
		r.show()
	})
	side := container.NewBorder(container.NewBorder(nil, nil, r.back, nil, r.search), nil, nil, widget.NewSeparator(), r.list.List)
	r.window.SetContent(container.NewBorder(nil, nil, kit.AtLeast(listWidth, 0, side), nil, kit.AtLeast(360, 300, container.New(layout.NewCustomPaddedLayout(8, 0, 10, 6), r.page))))
	r.window.Canvas().SetOnTypedKey(r.typedKey)
	r.window.Canvas().SetOnTypedRune(func(letter rune) {
		r.window.Canvas().Focus(r.search)
		r.search.TypedRune(letter)
	})
	sizing.Show(r.window, fyne.NewSize(980, 680))
	r.visit(0)
	return r
}

func (r *reader) typedKey(e *fyne.KeyEvent) {
	const line = 40
	screen := r.page.Size().Height - line
	steps := map[fyne.KeyName]float32{fyne.KeyUp: line, fyne.KeyDown: -line, fyne.KeyPageUp: screen, fyne.KeyPageDown: -screen}
	if e.Name == fyne.KeyEscape {
		r.window.Close()
	} else if step, ok := steps[e.Name]; ok {
		r.page.ScrollBy(-step)
	}
}

func (r *reader) present() int { return r.visited[len(r.visited)-1] }

func (r *reader) pick(row int) {
	r.window.Canvas().Unfocus()
	if row < len(r.listed) {
		r.visit(r.listed[row])
	}
}

func (r *reader) visit(topic int) {
	if len(r.visited) == 0 || r.present() != topic {
		r.visited = append(r.visited, topic)
	}
	r.thread.Guard(r.show)
}

// fillList lists what the search finds, or with no search the pages, of which the open one has its topics too.
func (r *reader) fillList() {
	var rows []kit.Row
	searching := strings.TrimSpace(r.search.Text) != ""
	r.listed = r.manual.Search(r.search.Text)
	for i, t := range r.manual {
		if !searching && (t.Level == 1 || t.Page == r.manual[r.present()].Page) {
			r.listed = append(r.listed, i)
		}
	}
	for _, i := range r.listed {
		t := r.manual[i]
		row := kit.Row{Text: strings.Repeat("    ", t.Level-1) + t.Title, Bold: t.Level == 1}
		if searching {
			row = kit.Row{Text: t.Title, Detail: kit.IfElse(t.Level == 1, "", kit.KeepStart(t.PageTitle, 11))}
		}
		if i == r.present() {
			row.Colour, row.Bold = theme.ColorNamePrimary, true
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		rows = []kit.Row{{Text: "No topic has all those words.", Colour: theme.ColorNamePlaceHolder}}
	}
	r.list.Set(rows)
}
