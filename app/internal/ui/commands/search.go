// Package commands is the command search, which finds any of the window's actions by name and runs it.
// It is handed the actions, and knows no panel.
package commands

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
)

// Panel declares the search and its button. It is given the way to list all the window's actions.
func Panel(shell kit.Shell, actions func() []kit.Action) kit.Panel {
	button := kit.ActionButton(shell, menus.FindCommand)
	button.Icon, button.Importance = theme.SearchIcon(), widget.LowImportance
	return kit.Panel{Place: kit.AboveMap, Object: button, Actions: kit.InSection(menus.HelpAll, kit.Action{
		Name: menus.FindCommand, Key: fyne.KeyK, Modifier: kit.Ctrl, Public: true, AtStart: true,
		Run: func() { ask(shell, actions()) },
	})}
}

// A search is the open dialog.
type search struct {
	shell  kit.Shell
	dialog *kit.Dialog
	list   *kit.RowList
	// about explains the chosen action, or says why there is none.
	about *widget.Label
	// allowed are the actions that may run now, found those that fit the words, and chosen the one that Enter runs.
	allowed, found []kit.Action
	chosen         int
}

func ask(shell kit.Shell, actions []kit.Action) {
	const width, listHeight = 620, 260
	s := &search{shell: shell, about: kit.ClippedLabel()}
	s.allowed = slices.DeleteFunc(actions, func(a kit.Action) bool { return !a.AllowedIn(shell.Mode()) || a.Name == menus.FindCommand })
	s.list = kit.NewRowList(s.run)
	typed := kit.NewField(shell.Canvas(), "what you want to do, such as export, dice or camp", s.find)
	typed.OnUpDown = func(by int) { s.choose(s.chosen + by) }
	content := container.NewBorder(typed, s.about, nil, nil, kit.AtLeast(0, listHeight, s.list.List))
	s.dialog = shell.Dialogs().Ask("Find a command", content, width, "Cancel", kit.Answer{Label: "Run", Do: func() error {
		s.run(s.chosen)
		return kit.ErrShown
	}})
	s.dialog.FocusFirst(typed)
	s.find("")
}

func (s *search) find(text string) {
	s.found = matching(s.allowed, text)
	s.choose(0)
}

func (s *search) choose(index int) {
	s.chosen = max(0, min(index, len(s.found)-1))
	rows := make([]kit.Row, len(s.found))
	for i, a := range s.found {
		rows[i] = kit.Row{Text: a.Name, Detail: detailOf(a)}
	}
	if len(rows) == 0 {
		s.list.Set(nil)
		kit.SetText(s.about, nothingFound(s.shell), widget.DangerImportance)
		return
	}
	rows[s.chosen].Bold, rows[s.chosen].Colour = true, theme.ColorNamePrimary
	s.list.Set(rows)
	s.list.ScrollTo(s.chosen)
	kit.SetText(s.about, menus.Tip(s.found[s.chosen].Name), widget.MediumImportance)
}

// detailOf gives the state of a switch, the menu, and the key.
func detailOf(a kit.Action) string {
	parts := []string{menuPath(a)}
	if a.Ticked != nil {
		parts = slices.Insert(parts, 0, kit.IfElse(a.Ticked(), "on", "off"))
	}
	if a.Key != "" {
		parts = append(parts, a.KeyText())
	}
	return strings.Join(parts, "  ·  ")
}

func nothingFound(shell kit.Shell) string {
	switch {
	case shell.Mode().Has(kit.StartScreen):
		return "No command here has those words. Most need an open map."
	case shell.Mode().Has(kit.PlayersPanel):
		return "No command here has those words. Most need the GM's view."
	default:
		return "No command has those words. To find a place or a person, press " + shell.Action(menus.Find).KeyText() + "."
	}
}

// run closes the dialog first, since the action may open another or take the keyboard.
func (s *search) run(index int) {
	if index < len(s.found) {
		s.dialog.Close()
		s.shell.Runner(s.found[index])()
	}
}
