package help

import (
	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
)

// Panel declares the Help menu. It is given the way to list all the window's actions.
func Panel(shell kit.Shell, actions func() []kit.Action) kit.Panel {
	return kit.Panel{Actions: kit.InSection(menus.HelpAll,
		kit.Action{Name: "Shortcuts", Key: fyne.KeyF1, Run: func() { showShortcuts(shell, actions()) }, Public: true, AtStart: true},
		kit.Action{Name: "How to write a route", Run: func() { showRouteWords(shell) }, Public: true, AtStart: true},
	)}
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
