package ui

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/handout"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/recovery"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/hex"
	"pathcrawl/render/fault"
)

// A Setup is what the window takes from outside.
type Setup struct {
	// Seed gives the dice of a new campaign.
	Seed func() uint64
	// Folder is where unsaved work, the recent files and the size of the window are kept.
	Folder string
}

// A window is the GM's window. Every action changes the desk or the fields below,
// and then sync makes all that is on the screen agree with them.
type window struct {
	app      fyne.App
	fyne     fyne.Window
	setup    Setup
	document *Document
	keeper   *recovery.Keeper
	thread   *thread
	// faults are the panics that the GM has been told of.
	faults    []string
	clipboard desk.Clipboard

	starting, playing, players bool
	// recording puts the record's panel over that for drawing or play.
	recording                   bool
	hexes, distances, furniture bool
	// traced lays the tracing over the GM's map.
	traced    bool
	underlay  underlay
	presenter *presenter
	// pictureHidden takes away a picture that is being traced over.
	pictureHidden bool
	// viewed is the map in view, and viewpoints are those of the maps that have been left, by name.
	viewed     viewpoint
	viewpoints map[string]viewpoint
	// manner is how days are played, and walk the last of them being shown.
	manner play.Manner
	walk   *walk
	// foundHex is lit after a search, until the next action.
	foundHex []hex.Cell
	// openNotice is news that the players may read.
	openNotice edit.Notice

	actions []action
	typist  *typist
	ticks   map[*fyne.MenuItem]func() bool
	// dialogs counts the open dialogs, and dialogKey takes the keys of the top one.
	dialogs   int
	dialogKey func(fyne.KeyName)
	exports   *exportBar
	// lastExport holds the export dialog's last state, by the view with which it opens.
	lastExport map[export.View]*exportState
	handouts   handoutHabit
	finder     chronicle.Finder

	start      *startScreen
	editor     *fyne.Container
	middle     *fyne.Container
	tray       *diceTray
	view       *mapView
	maps       *mapsBar
	palette    *palette
	options    *optionsBar
	draw       *drawPanel
	play       *playPanel
	record     *recordPanel
	forPlayers *playersPanel
	status     *statusBar
	mode       *switcher[mode]
	side       *switcher[side]
	hexButton  *widget.Button
}

// Run shows a document, and returns when the window has closed.
func Run(app fyne.App, first *Document, setup Setup) error {
	w := newWindow(app, first, setup, fyne.Do)
	done := make(chan struct{})
	w.thread.endWith(app, done)
	app.Lifecycle().SetOnStarted(func() {
		// A window that is not yet on the screen adds the menu's height to its size.
		w.fyne.Resize(w.rememberedSize())
		// The log finds its end only once it has its size.
		fyne.Do(w.sync)
		if orphans := w.orphans(); !w.offerLastGood(first.damage, first.damaged) && len(orphans) > 0 {
			w.offerBack(orphans[0])
		}
	})
	w.keepWatch(done)
	err := fault.Catch(w.fyne.ShowAndRun)
	w.thread.end()
	close(done)
	return errors.Join(w.stopped(err), w.close())
}

// keepWatch starts what goes on beside the window until done is closed.
func (w *window) keepWatch(done <-chan struct{}) {
	go w.watchFile(done)
	go shedAtRest(done)
}

// close ends the workers. A signal closes the window with no question asked, and
// Fyne drops its queue then, so the last of the work is kept here.
func (w *window) close() error {
	w.desk().Settle()
	w.keepSafe()
	err := w.keeper.Close()
	w.exports.workers.Wait()
	w.presenter.close()
	w.view.tiles.Close()
	return err
}

func newWindow(app fyne.App, first *Document, setup Setup, queue func(func())) *window {
	app.Settings().SetTheme(deskTheme{theme.DefaultTheme()})
	w := &window{
		app: app, fyne: app.NewWindow("Pathcrawl"), setup: setup, document: first,
		distances: true, furniture: true, manner: play.Manner{Pause: true}, ticks: map[*fyne.MenuItem]func() bool{},
	}
	w.hexes = w.recall().Hexes
	w.thread = &thread{queue: queue, faulted: w.faulted}
	w.typist = newTypist(w)
	w.keeper, w.actions = recovery.NewKeeper(w.recoveryFolder(), w.keeperFailed), w.allActions()
	w.exports, w.lastExport = newExportBar(), map[export.View]*exportState{}
	w.view, w.status = newMapView(w.fyne, w.thread, w), newStatusBar(w.exports.object)
	w.start, w.palette, w.options = newStartScreen(w), newPalette(w), newOptionsBar(w)
	w.draw, w.play, w.forPlayers = newDrawPanel(w), newPlayPanel(w), newPlayersPanel(w)
	w.record, w.handouts = newRecordPanel(w), handoutHabit{handout.Extensions()[0], export.A4, map[string]bool{}}
	w.mode = newSwitcher([]mode{drawMode, playMode, recordMode}, func(m mode) string { return string(m) }, handler(w, w.setMode))
	w.side = newSwitcher([]side{gmSide, tracedSide, playersSide}, func(s side) string { return string(s) }, handler(w, w.setSide))
	w.presenter, w.maps = newPresenter(w), newMapsBar(w)
	w.view.looked = func() { w.presenter.project(w) }
	w.hexButton = w.button(showHexes)
	w.tray = newDiceTray(w)

	w.fyne.SetMaster()
	w.fyne.SetPadded(false)
	w.buildMenus()
	w.listenForKeys()
	w.editor = w.layOut()
	w.fyne.SetContent(container.NewStack(w.editor, w.start.object))
	w.fyne.SetCloseIntercept(w.askQuit)
	w.fyne.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) { w.dropped(uris) })
	w.fyne.Resize(w.rememberedSize())
	w.open(first)
	return w
}

func (w *window) layOut() *fyne.Container {
	switches := container.NewHBox(w.hexButton, widget.NewSeparator(), w.mode.Container, widget.NewSeparator(), w.side.Container)
	top := container.NewPadded(container.NewBorder(nil, nil, nil, switches, container.NewHScroll(w.options.object)))
	panels := atLeast(310, 0, container.NewPadded(container.NewStack(w.draw.object, w.play.object, w.record.object, w.forPlayers.object)))
	w.middle = container.NewBorder(nil, w.tray.object, nil, nil, container.NewStack(container.NewClip(w.view), w.presenter.bar.object, w.maps.object))
	return container.NewBorder(top, w.status.object, w.palette.object, panels, w.middle)
}

func (w *window) desk() *desk.Desk { return w.document.desk }

func (w *window) tools() *tool.Toolbox { return w.document.tools }

// open puts a document in the window.
func (w *window) open(d *Document) {
	w.view.name.done = nil
	w.view.name.Hide()
	w.document, w.starting, w.players, w.view.fitting, w.view.camera.turn = d, false, false, true, 0
	if _, w.playing = d.desk.Campaign().Party(); w.playing {
		d.tools.Pick(tool.Route)
	}
	clear(w.lastExport)
	w.viewpoints, w.pictureHidden, w.recording = map[string]viewpoint{}, false, false
	w.presenter.open(w)
	setText(w.status.place, "", widget.MediumImportance)
	d.desk.Jobs.Failed, d.desk.Jobs.Wake = w.thread.fail, w.thread.coalesced(func() {
		d.desk.Poll()
		w.sync()
	})
	if w.rememberFile(d.path); d.placeholder {
		w.showStart()
	}
	w.sync()
}

// then makes a control's callback: it takes the keyboard from any field, which
// finishes what was being typed, then acts, and then brings the window up to date.
func (w *window) then(act func()) func() {
	whole := func() {
		w.typist.stop()
		if w.dialogs == 0 {
			w.fyne.Canvas().Unfocus()
		}
		w.desk().Settle()
		w.openNotice, w.foundHex, w.status.note = edit.Notice{}, nil, chronicle.Key{}
		act()
		w.sync()
	}
	return func() { w.thread.guard(whole) }
}

// handler is then, for a callback that is given a value.
func handler[T comparable](w *window, act func(T)) func(T) {
	return func(value T) { w.then(func() { act(value) })() }
}

// tell gives news that holds no secret, in either view.
func (w *window) tell(text string) {
	w.openNotice = edit.Notice{Text: text}
	w.desk().Tell(text)
}

func (w *window) sync() {
	d := w.desk()
	title := w.document.title() + " - Pathcrawl"
	if w.document.placeholder {
		title = "Pathcrawl"
	} else if w.document.unsaved() {
		title = "* " + title
	}
	if w.fyne.Title() != title {
		w.fyne.SetTitle(title)
	}
	w.keepSafe()
	w.followMap()
	w.presenter.sync(w)
	setVisible(w.start.object, w.starting)
	if setVisible(w.editor, !w.starting); w.starting {
		return
	}
	w.recording = w.recording && !w.record.givesWay()
	w.mode.set(w.shownMode())
	for _, button := range w.mode.buttons {
		setEnabled(button, !w.players)
	}
	w.side.set(w.shownSide())
	shape := d.Campaign().Sheet().Grid.Shape
	_, cells := shape.Words()
	setButton(w.hexButton, phrase.Sentence(cells), lit(w.hexes))
	setVisible(w.hexButton, shape != hex.None)
	w.maps.sync(w)
	setVisible(w.options.object, !w.players && !w.recording)
	// In play too, what is selected is shown in the inspector.
	travelling := w.playing && (!w.tools().Has(tool.Selects) || len(d.Selection.Features()) == 0)
	setVisible(w.draw.object, !w.players && !w.recording && !travelling)
	setVisible(w.play.object, !w.players && !w.recording && travelling)
	setVisible(w.forPlayers.object, w.players)
	if setVisible(w.record.object, !w.players && w.recording); !w.record.object.Visible() {
		w.record.leave()
	}
	switch {
	case w.players:
		w.forPlayers.sync(d)
	case w.recording:
		w.record.sync(d)
	case travelling:
		w.play.sync(d)
	default:
		w.draw.sync(w)
	}
	if w.palette.sync(w.tools(), !w.players); !w.players {
		w.options.sync(w.tools())
	}
	w.tray.sync()
	w.syncMenus()
	w.syncMap()
	w.takeRequest()
}
