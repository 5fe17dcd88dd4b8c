package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// showShortcuts lists every action's key, and what the mouse does.
func (w *window) showShortcuts() {
	rows := []row{
		{text: "Mouse", bold: true},
		{text: "Zoom", detail: "wheel"},
		{text: "Pan", detail: "Space, middle or right drag"},
		{text: "Draw with no snapping", detail: "hold Ctrl"},
		{text: "Add to the selection", detail: "Shift+click"},
		{text: "Point, for the players", detail: "Ctrl+Shift+click"},
		{text: "Move the party", detail: "drag its flag"},
		{text: "Take a step off the route", detail: "Backspace"},
	}
	menu := ""
	for _, a := range w.actions {
		if a.menu != menu {
			menu, rows = a.menu, append(rows, row{text: a.menu, bold: true})
		}
		// A run of numbered keys takes one line.
		switch line := (row{text: a.name, detail: a.keys()}); {
		case a.modifier == 0 || a.key < fyne.Key1 || a.key > fyne.Key9:
			rows = append(rows, line)
		case a.key == fyne.Key1:
			rows = append(rows, row{text: cmp.Or(a.submenu, "Take a step"), detail: line.detail + "…"})
		}
	}
	const columns = 4
	var lists []fyne.CanvasObject
	for part := range slices.Chunk(rows, (len(rows)+columns-1)/columns) {
		list := newRowList(func(int) { w.fyne.Canvas().Unfocus() })
		list.rows = part
		lists = append(lists, list.List)
	}
	w.ask("Shortcuts", atLeast(0, min(490, w.fyne.Canvas().Size().Height-150), container.NewGridWithColumns(columns, lists...)), min(1160, w.fyne.Canvas().Size().Width-60), "Close")
}

func (w *window) showRouteWords() {
	list := newRowList(func(int) { w.fyne.Canvas().Unfocus() })
	list.rows = []row{
		{text: "Join steps with ; or then. A place is a site's name, hex 0407 or @12.5,40."},
		{},
		{text: "to Highkeep", bold: true, detail: "the quickest way along roads, trails, sight lines and banks"},
		{text: "straight to hex 0407", bold: true, detail: "in a straight line, off the trail"},
		{text: "across to Old Mill", bold: true, detail: "the quickest way over any ground, on the ways and off them"},
		{text: "south 3 hexes", bold: true, detail: "on any of the 16 bearings: also ne 10 miles"},
		{text: "south until river", bold: true, detail: "or road, trail, path, coast, a terrain, or any name"},
		{text: "downstream to Saltmouth", bold: true, detail: "along the bank, or on the water with a boat: also upstream to"},
		{text: "follow road east", bold: true, detail: "or a trail, to the next site or fork"},
		{text: "back", bold: true, detail: "along the party's own track, to the last site on it"},
		{text: "back to Oakford", bold: true, detail: "along the track, leaving out side trips"},
		{text: "sketch 1", bold: true, detail: "a line that you dragged on the map"},
	}
	w.ask("How to write a route", atLeast(0, 270, list.List), 620, "Close")
}
