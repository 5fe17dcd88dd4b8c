package ui

import (
	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/route"
)

// An action is one thing that the GM can ask for. The one table of them feeds the
// menus, the keys, the tool palette, the buttons and the sheet of shortcuts.
type action struct {
	menu, name string
	key        fyne.KeyName
	modifier   fyne.KeyModifier
	run        func()
	// apart starts a new group in the menu.
	apart bool
	// open marks an action that can show no secret, and so works in the players' view.
	open bool
	// ticked, if set, says whether the menu shows a tick.
	ticked func() bool
	// tool is the tool that the action picks, if any.
	tool tool.Name
}

// The names of the actions that have a button too.
const (
	rename          = "Rename"
	deleteSelection = "Delete"
	reveal          = "Reveal"
	conceal         = "Conceal"
	giveDirections  = "Give directions"
	giveRumour      = "Rumour only"
	swapCount       = "Count the hexes crossed"
	travelDay       = "Travel a day"
	travelOn        = "Press on"
	showHexes       = "Hexes"
	exportTracing   = "Export the players' tracing…"
)

const (
	ctrl      = fyne.KeyModifierShortcutDefault
	ctrlShift = ctrl | fyne.KeyModifierShift
)

func inMenu(menu string, actions ...action) []action {
	for i := range actions {
		actions[i].menu = menu
	}
	return actions
}

// onDesk is an action on whichever desk is open when it is asked for.
func (w *window) onDesk(do func(*tool.Desk)) func() { return func() { do(w.desk()) } }

func (w *window) fileActions() []action {
	return inMenu("File",
		action{name: "New map…", key: fyne.KeyN, modifier: ctrl, run: w.askNewMap},
		action{name: "Open…", key: fyne.KeyO, modifier: ctrl, run: w.askOpen},
		action{name: "Open the sample", key: fyne.KeyO, modifier: ctrlShift, run: w.openSample},
		action{name: "Import GeoJSON…", key: fyne.KeyI, modifier: ctrl, run: w.askImport},
		action{name: "Save", key: fyne.KeyS, modifier: ctrl, run: func() { w.save(nil) }, open: true, apart: true},
		action{name: "Save as…", key: fyne.KeyS, modifier: ctrlShift, run: func() { w.askSaveAs(nil) }, open: true},
		action{name: exportTracing, key: fyne.KeyE, modifier: ctrl, run: func() { w.askExport(true) }, open: true, apart: true},
		action{name: "Export the GM's map…", key: fyne.KeyE, modifier: ctrlShift, run: func() { w.askExport(false) }},
		action{name: quit, key: fyne.KeyQ, modifier: ctrl, run: w.askQuit, open: true, apart: true},
	)
}

func (w *window) editActions() []action {
	return inMenu("Edit",
		action{name: "Undo", key: fyne.KeyZ, modifier: ctrl, run: w.onDesk((*tool.Desk).Undo), open: true},
		action{name: "Redo", key: fyne.KeyZ, modifier: ctrlShift, run: w.onDesk((*tool.Desk).Redo), open: true},
		action{name: rename, key: fyne.KeyF2, run: w.onDesk((*tool.Desk).AskName), apart: true},
		action{name: deleteSelection, key: fyne.KeyDelete, run: w.onDesk((*tool.Desk).Delete)},
		action{name: "Cancel, or select nothing", key: fyne.KeyEscape, run: w.onDesk((*tool.Desk).Cancel)},
	)
}

func (w *window) viewActions() []action {
	return inMenu("View",
		action{name: "Zoom in", key: fyne.KeyEqual, run: func() { w.view.zoomMiddle(1) }, open: true},
		action{name: "Zoom out", key: fyne.KeyMinus, run: func() { w.view.zoomMiddle(-1) }, open: true},
		action{name: "Whole map", key: fyne.Key0, run: func() { w.view.fit() }, open: true},
		action{name: showHexes, key: fyne.KeyX, run: func() { w.hexes = !w.hexes }, ticked: func() bool { return w.hexes }, open: true, apart: true},
		action{name: "Path lengths", key: fyne.KeyD, run: func() { w.distances = !w.distances }, ticked: func() bool { return w.distances }},
		action{name: "Title, scale and compass", key: fyne.KeyF, run: func() { w.furniture = !w.furniture }, ticked: func() bool { return w.furniture }, open: true},
		action{name: "Play panel", key: fyne.KeyF3, run: func() { w.setPlaying(!w.playing) }, ticked: func() bool { return w.playing }, apart: true},
		action{name: "Players' view", key: fyne.KeyF4, run: func() { w.setPlayers(!w.players) }, ticked: func() bool { return w.players }, open: true},
	)
}

func (w *window) toolActions() []action {
	pick := func(name tool.Name, key fyne.KeyName, apart bool) action {
		return action{name: string(name), key: key, tool: name, apart: apart, run: func() { w.pick(name) }}
	}
	return inMenu("Tools",
		pick(tool.Select, fyne.KeyV, false), pick(tool.Pan, fyne.KeyH, false),
		pick(tool.Land, fyne.KeyL, true), pick(tool.Lake, fyne.KeyK, false), pick(tool.Terrain, fyne.KeyT, false), pick(tool.River, fyne.KeyR, false),
		pick(tool.Site, fyne.KeyS, true), pick(tool.Path, fyne.KeyP, false),
		pick(tool.Measure, fyne.KeyM, true), pick(tool.Party, fyne.KeyY, false), pick(tool.Route, fyne.KeyG, false),
	)
}

func (w *window) playActions() []action {
	crossed := func() bool { return w.desk().Campaign().Count == route.Crossed }
	swap := func(c *campaign.Campaign) (*campaign.Campaign, error) {
		if crossed() {
			return c.WithCount(route.Measured)
		}
		return c.WithCount(route.Crossed)
	}
	return inMenu("Play",
		action{name: "Type a route", key: fyne.KeyG, modifier: ctrl, run: w.typeRoute},
		action{name: swapCount, key: fyne.KeyC, run: func() { w.desk().Do("change the count", swap) }, ticked: crossed},
		action{name: travelDay, key: fyne.KeyReturn, modifier: ctrl, run: func() { w.travel(1) }, open: true, apart: true},
		action{name: travelOn, key: fyne.KeyReturn, modifier: ctrlShift, run: func() { w.travel(0) }, open: true},
		action{name: reveal, key: fyne.KeyR, modifier: ctrl, run: w.onDesk((*tool.Desk).Reveal), apart: true},
		action{name: conceal, key: fyne.KeyR, modifier: ctrlShift, run: w.onDesk((*tool.Desk).Conceal)},
		action{name: giveDirections, key: fyne.KeyT, modifier: ctrl, run: func() { w.desk().GiveDirections(true) }},
		action{name: giveRumour, key: fyne.KeyT, modifier: ctrlShift, run: func() { w.desk().GiveDirections(false) }},
	)
}

func (w *window) helpActions() []action {
	return inMenu("Help",
		action{name: "Shortcuts", key: fyne.KeyF1, run: w.showShortcuts, open: true},
		action{name: "How to write a route", key: fyne.KeyF1, modifier: ctrl, run: w.showRouteWords, open: true},
	)
}
