package ui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
)

// An action is one thing that the GM can ask for. The one table of them feeds the
// menus, the keys, the tool palette, the buttons and the sheet of shortcuts.
type action struct {
	// menu holds the action, and submenu, if it is set, is a menu within that.
	menu, submenu, name string
	key                 fyne.KeyName
	modifier            fyne.KeyModifier
	run                 func()
	// apart starts a new group in the menu.
	apart bool
	// open marks an action that can show no secret, and so works in the players' view.
	open bool
	// atStart marks an action that needs no map, and so works on the start screen.
	atStart bool
	// ticked, if set, says whether the menu shows a tick.
	ticked func() bool
	// tool is the tool that the action picks, if any.
	tool *tool.Spec
}

// The names of the actions that have a button too.
const (
	newMap          = "New map…"
	openFile        = "Open…"
	importFile      = "Import a map or tables…"
	exportTracing   = "Export the players' tracing…"
	rename          = "Rename"
	resetName       = "Put the name back"
	deleteSelection = "Delete"
	duplicate       = "Duplicate"
	join            = "Join"
	reverse         = "Reverse the flow"
	roughen         = "Roughen"
	mapSettings     = "Name and frame…"
	showHexes       = "Hexes"
	reveal          = "Reveal"
	conceal         = "Conceal"
	giveDirections  = "Give directions"
	giveRumour      = "Rumour only"
	falseRumour     = "Tell a false rumour"
	swapCount       = "Count the hexes crossed"
	addLair         = "Add a lair and its trail"
)

const (
	shift     = fyne.KeyModifierShift
	ctrl      = fyne.KeyModifierShortcutDefault
	ctrlShift = ctrl | shift
)

func (w *window) allActions() []action {
	return slices.Concat(w.fileActions(), w.editActions(), w.viewActions(), w.screenActions(), w.toolActions(), w.mapActions(), w.mapsActions(), w.pictureActions(),
		w.dayActions(), w.entranceActions(), w.playActions(), w.countryActions(), w.recordActions(), w.helpActions())
}

func inMenu(menu string, actions ...action) []action {
	for i := range actions {
		actions[i].menu = menu
	}
	return actions
}

// onDesk is an action on whichever desk is open when it is asked for.
func (w *window) onDesk(do func(*desk.Desk)) func() { return func() { do(w.desk()) } }

// onTools is onDesk, for its toolbox.
func (w *window) onTools(do func(*tool.Toolbox)) func() { return func() { do(w.tools()) } }

func digit(n int) fyne.KeyName { return fyne.KeyName(fmt.Sprint(n)) }

func (w *window) fileActions() []action {
	return inMenu("File",
		action{name: newMap, key: fyne.KeyN, modifier: ctrl, run: w.askNewMap, atStart: true},
		action{name: openFile, key: fyne.KeyO, modifier: ctrl, run: w.askOpen, atStart: true},
		action{name: "Samples and recent files", key: fyne.KeyO, modifier: ctrlShift, run: w.showStart, atStart: true},
		action{name: importFile, key: fyne.KeyI, modifier: ctrl, run: w.askImport, atStart: true},
		action{name: "Save", key: fyne.KeyS, modifier: ctrl, run: func() { w.save(nil) }, open: true, apart: true},
		action{name: "Save as…", key: fyne.KeyS, modifier: ctrlShift, run: func() { w.askSaveAs(nil) }, open: true},
		action{name: openAgain, key: fyne.KeyF5, modifier: ctrl, run: w.openAgain},
		action{name: "Backups…", key: fyne.KeyF6, modifier: ctrl, run: w.askBackups},
		action{name: exportTracing, key: fyne.KeyE, modifier: ctrl, run: func() { w.askExport(export.Player) }, open: true, apart: true},
		action{name: "Export the GM's map…", key: fyne.KeyE, modifier: ctrlShift, run: func() { w.askExport(export.GM) }},
		action{name: quit, key: fyne.KeyQ, modifier: ctrl, run: w.askQuit, open: true, atStart: true, apart: true},
	)
}

func (w *window) editActions() []action {
	cut := func() {
		if w.clipboard.Copy(w.desk()) {
			w.tools().Delete()
		}
	}
	return inMenu("Edit",
		action{name: "Undo", key: fyne.KeyZ, modifier: ctrl, run: w.onDesk((*desk.Desk).Undo)},
		action{name: "Redo", key: fyne.KeyZ, modifier: ctrlShift, run: w.onDesk((*desk.Desk).Redo)},
		action{name: "Cut", key: fyne.KeyX, modifier: ctrl, run: cut, apart: true},
		action{name: "Copy", key: fyne.KeyC, modifier: ctrl, run: func() { w.clipboard.Copy(w.desk()) }},
		action{name: "Paste", key: fyne.KeyV, modifier: ctrl, run: func() { w.clipboard.Paste(w.desk(), w.view.focus()) }},
		action{name: duplicate, key: fyne.KeyD, modifier: ctrl, run: func() { desk.Duplicate(w.desk(), w.view.camera.pixel()) }},
		action{name: deleteSelection, key: fyne.KeyDelete, run: w.onTools((*tool.Toolbox).Delete)},
		action{name: rename, key: fyne.KeyF2, run: w.onTools((*tool.Toolbox).AskName), apart: true},
		action{name: resetName, key: fyne.KeyN, modifier: shift, run: func() { w.desk().Selection.ResetNames() }},
		action{name: join, key: fyne.KeyJ, modifier: ctrl, run: func() { w.desk().Selection.Join() }},
		action{name: reverse, key: fyne.KeyR, modifier: shift, run: func() { w.desk().Selection.Reverse() }},
		action{name: roughen, key: fyne.KeyL, modifier: shift, run: func() { w.tools().Roughen(w.view.camera.pixel()) }},
		action{name: find, key: fyne.KeyF, modifier: ctrl, run: w.askSearch, apart: true},
		action{name: "Select all", key: fyne.KeyA, modifier: ctrl, run: func() { w.pick(tool.Select); w.desk().Selection.SelectAll() }},
		action{name: "Cancel, or select nothing", key: fyne.KeyEscape, run: func() { w.record.placing = ""; w.tools().Cancel() }},
	)
}

func toggle(name string, key fyne.KeyName, flag *bool) action {
	return action{name: name, key: key, run: func() { *flag = !*flag }, ticked: func() bool { return *flag }, open: true}
}

func (w *window) viewActions() []action {
	actions := []action{
		{name: "Zoom in", key: fyne.KeyEqual, run: func() { w.view.zoomMiddle(1) }, open: true},
		{name: "Zoom out", key: fyne.KeyMinus, run: func() { w.view.zoomMiddle(-1) }, open: true},
		{name: "Whole map", key: fyne.Key0, run: func() { w.view.fit() }, open: true},
		{name: "Turn right", key: fyne.KeyPeriod, run: func() { w.view.turnBy(1) }, open: true},
		{name: "Turn left", key: fyne.KeyComma, run: func() { w.view.turnBy(-1) }, open: true},
		{name: "Play panel", key: fyne.KeyF3, run: func() { w.setPlaying(!w.playing || w.recording) }, ticked: func() bool { return w.shownMode() == playMode }, apart: true},
		{name: "Players' view", key: fyne.KeyF4, run: func() { w.setPlayers(!w.players) }, ticked: func() bool { return w.players }, open: true},
		toggle(showHexes, fyne.KeyX, &w.hexes),
		toggle("Path lengths", fyne.KeyD, &w.distances),
		toggle("Title, scale and compass", fyne.KeyF, &w.furniture),
	}
	for _, l := range layers() {
		actions = append(actions, action{
			submenu: "Show layers", name: "Show " + strings.ToLower(l.name), key: l.key, modifier: shift,
			run: func() { l.toggleShown(w) }, ticked: func() bool { return l.shown(w) },
		})
	}
	for _, l := range layers() {
		actions = append(actions, action{
			submenu: "Lock layers", name: "Lock " + strings.ToLower(l.name), key: l.key, modifier: ctrlShift,
			run: func() { l.toggleLocked(w) }, ticked: func() bool { return l.locked(w) },
		})
	}
	return inMenu("View", actions...)
}

// next is the value after one in a list, going round.
func next[T comparable](values []T, value T) T {
	return values[(slices.Index(values, value)+1)%len(values)]
}

func (w *window) toolActions() []action {
	var actions []action
	for _, spec := range tool.Specs() {
		if !spec.Unlisted {
			actions = append(actions, action{name: spec.Title(), key: fyne.KeyName(spec.Key), tool: &spec, apart: spec.StartsGroup, run: func() { w.pick(spec.Name) }})
		}
	}
	option := func(name string, key fyne.KeyName, modifier fyne.KeyModifier, run func(*tool.Toolbox)) action {
		return action{submenu: "Options", name: name, key: key, modifier: modifier, run: w.onTools(run)}
	}
	tier := func(t atlas.Tier) action {
		return option(fmt.Sprint("Tier ", t), digit(int(t)), 0, func(tools *tool.Toolbox) { tools.SetTier(t) })
	}
	return inMenu("Tools", append(actions,
		option("Lasso or brush", fyne.KeyB, 0, func(tools *tool.Toolbox) { tools.Options.Brush = !tools.Options.Brush }),
		option("Smaller brush", fyne.KeyLeftBracket, 0, func(tools *tool.Toolbox) { tools.Options.ResizeBrush(0.75) }),
		option("Larger brush", fyne.KeyRightBracket, 0, func(tools *tool.Toolbox) { tools.Options.ResizeBrush(1 / 0.75) }),
		option("Next terrain", fyne.KeyT, shift, func(tools *tool.Toolbox) {
			tools.Options.Terrain = next(atlas.Terrains(), tools.Options.Terrain)
			tools.Pick(tool.Terrain)
		}),
		option("Next kind of site", fyne.KeyS, shift, func(tools *tool.Toolbox) {
			tools.Options.ChooseSite(next(atlas.Sites(), tools.Options.Site))
			tools.Pick(tool.Site)
		}),
		option("Next kind of room", fyne.KeyB, shift, func(tools *tool.Toolbox) {
			tools.Options.RoomShape = next(tool.RoomShapes(tools.Desk.Campaign().Sheet().Setting), tools.Options.RoomShape)
			tools.Pick(tool.Room)
		}),
		tier(atlas.Major), tier(atlas.Local), tier(atlas.Spotted),
	)...)
}

func (w *window) mapActions() []action {
	var actions []action
	for i, step := range tool.Steps() {
		actions = append(actions, action{name: fmt.Sprint(i+1, "  ", step.Name), key: digit(i + 1), modifier: ctrl, run: func() { w.takeStep(step) }})
	}
	show := func(tab drawTab) func() { return func() { w.showPanel(false); w.draw.tab = tab } }
	pointy := func() bool { return w.desk().Campaign().Sheet().Grid.Pointy }
	return inMenu("Map", append(actions,
		action{name: string(stepsTab), key: fyne.KeyF5, run: show(stepsTab), apart: true},
		action{name: string(layersTab), key: fyne.KeyF6, run: show(layersTab)},
		action{name: string(checkTab), key: fyne.KeyF7, run: show(checkTab)},
		w.proposeAction(),
		action{name: mapSettings, key: fyne.KeyM, modifier: ctrl, run: w.askMapSettings, apart: true},
		action{name: numberHexes, key: fyne.KeyG, modifier: ctrlShift, run: w.askFirstCellNumber},
		action{name: "Pointy tops", key: fyne.KeyX, modifier: shift, run: func() { w.setGrid(printedGrid{hex.Hexes, !pointy()}) }, ticked: pointy},
	)...)
}

func (w *window) playActions() []action {
	crossed := func() bool { return w.desk().Campaign().Count == route.Crossed }
	swap := func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return c.WithCount(next([]route.Count{route.Measured, route.Crossed}, c.Count))
	}
	return inMenu("Play",
		action{name: "Type a route", key: fyne.KeyG, modifier: ctrl, run: w.typeRoute},
		action{name: "Table of distances…", key: fyne.KeyM, modifier: ctrlShift, run: w.showDistances},
		action{name: swapCount, key: fyne.KeyC, run: func() { w.desk().Do("change the count", swap) }, ticked: crossed},
		action{name: encounterTables, key: fyne.KeyE, modifier: shift, run: w.askTables, apart: true},
		action{name: addLair, key: fyne.KeyA, run: w.onTools((*tool.Toolbox).AddLair), apart: true},
		action{name: reveal, key: fyne.KeyR, modifier: ctrl, run: func() { w.desk().Selection.Reveal() }, apart: true},
		action{name: conceal, key: fyne.KeyR, modifier: ctrlShift, run: func() { w.desk().Selection.Conceal() }},
		action{name: giveDirections, key: fyne.KeyT, modifier: ctrl, run: func() { w.desk().Selection.GiveDirections(true) }},
		action{name: giveRumour, key: fyne.KeyT, modifier: ctrlShift, run: func() { w.desk().Selection.GiveDirections(false) }},
		action{name: falseRumour, key: fyne.KeyU, modifier: shift, run: func() { w.pick(tool.Rumour) }},
		action{name: "Dice tray", key: fyne.KeyD, modifier: ctrlShift, run: func() { w.tray.show() }, apart: true},
		action{name: "Rules…", key: fyne.KeyComma, modifier: ctrl, run: w.askRules},
	)
}

func (w *window) helpActions() []action {
	return inMenu("Help",
		action{name: "Shortcuts", key: fyne.KeyF1, run: w.showShortcuts, open: true, atStart: true},
		action{name: "How to write a route", key: fyne.KeyF1, modifier: ctrl, run: w.showRouteWords, open: true, atStart: true},
	)
}
