package help

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
)

// Panel declares the Help menu. It is given the way to list all the window's actions.
func Panel(shell kit.Shell, actions func() []kit.Action) kit.Panel {
	return kit.Panel{Actions: kit.InSection(menus.HelpAll,
		kit.Action{Name: "Shortcuts", Key: fyne.KeyF1, Run: func() { showShortcuts(shell, actions()) }, Public: true, AtStart: true},
		kit.Action{Name: "How to write a route", Key: fyne.KeyF1, Modifier: kit.Ctrl, Run: func() { showRouteWords(shell) }, Public: true, AtStart: true},
	)}
}

// showShortcuts lists every action's key, and what the mouse does.
func showShortcuts(shell kit.Shell, actions []kit.Action) {
	rows := []kit.Row{
		{Text: "Mouse", Bold: true},
		{Text: "Zoom", Detail: "wheel"},
		{Text: "Pan", Detail: "Space, middle or right drag"},
		{Text: "Draw with no snapping", Detail: "hold Ctrl"},
		{Text: "Add to the selection", Detail: "Shift+click"},
		{Text: "Point, for the players", Detail: "Ctrl+Shift+click"},
		{Text: "Move the party", Detail: "drag its flag"},
		{Text: "Take a step off the route", Detail: "Backspace"},
	}
	menu := ""
	for _, a := range actions {
		if a.Section.Menu() != menu {
			menu, rows = a.Section.Menu(), append(rows, kit.Row{Text: a.Section.Menu(), Bold: true})
		}
		// A run of numbered keys takes one line.
		switch line := (kit.Row{Text: a.Name, Detail: a.KeyText()}); {
		case a.Modifier == 0 || a.Key < fyne.Key1 || a.Key > fyne.Key9:
			rows = append(rows, line)
		case a.Key == fyne.Key1:
			rows = append(rows, kit.Row{Text: cmp.Or(a.Submenu, "Take a step"), Detail: line.Detail + "…"})
		}
	}
	const columns = 4
	var lists []fyne.CanvasObject
	for part := range slices.Chunk(rows, (len(rows)+columns-1)/columns) {
		list := kit.NewRowList(func(int) { shell.Canvas().Unfocus() })
		list.Rows = part
		lists = append(lists, list.List)
	}
	shell.Dialogs().Ask("Shortcuts", kit.AtLeast(0, min(490, shell.Canvas().Size().Height-150), container.NewGridWithColumns(columns, lists...)), min(1160, shell.Canvas().Size().Width-60), "Close")
}

func showRouteWords(shell kit.Shell) {
	list := kit.NewRowList(func(int) { shell.Canvas().Unfocus() })
	list.Rows = []kit.Row{
		{Text: "Join steps with ; or then. A place is a site's name, hex 0407 or @12.5,40."},
		{},
		{Text: "to Highkeep", Bold: true, Detail: "the quickest way along roads, trails, sight lines and banks"},
		{Text: "straight to hex 0407", Bold: true, Detail: "in a straight line, off the trail"},
		{Text: "across to Old Mill", Bold: true, Detail: "the quickest way over any ground, on the ways and off them"},
		{Text: "south 3 hexes", Bold: true, Detail: "on any of the 16 bearings: also ne 10 miles"},
		{Text: "south until river", Bold: true, Detail: "or road, trail, path, coast, a terrain, or any name"},
		{Text: "downstream to Saltmouth", Bold: true, Detail: "along the bank, or on the water with a boat: also upstream to"},
		{Text: "follow road east", Bold: true, Detail: "or a trail, to the next site or fork"},
		{Text: "back", Bold: true, Detail: "along the party's own track, to the last site on it"},
		{Text: "back to Oakford", Bold: true, Detail: "along the track, leaving out side trips"},
		{Text: "sketch 1", Bold: true, Detail: "a line that you dragged on the map"},
	}
	shell.Dialogs().Ask("How to write a route", kit.AtLeast(0, 270, list.List), 620, "Close")
}
