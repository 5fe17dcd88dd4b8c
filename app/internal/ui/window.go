package ui

import (
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/tool"
	"pathcrawl/render"
)

// A window is the GM's window. Every action changes the desk or the fields below,
// and then sync makes all that is on the screen agree with them.
type window struct {
	app      fyne.App
	fyne     fyne.Window
	document *Document
	seed     func() uint64

	playing, players            bool
	hexes, distances, furniture bool
	// openNotice is news that the players may read.
	openNotice tool.Notice

	actions []action
	ticks   map[*fyne.MenuItem]func() bool
	// dialogs counts the open dialogs, and dialogKey takes the keys of the top one.
	dialogs   int
	dialogKey func(fyne.KeyName)
	exports   sync.WaitGroup

	view       *mapView
	palette    *palette
	options    *optionsBar
	draw       *drawPanel
	play       *playPanel
	forPlayers *playersPanel
	status     *statusBar
	mode, side *switcher[bool]
	hexButton  *widget.Button
}

// Run shows a document, and returns when the window has closed.
func Run(app fyne.App, first *Document, seed func() uint64) error {
	w := newWindow(app, first, seed)
	w.fyne.ShowAndRun()
	w.exports.Wait()
	w.view.tiles.Close()
	return nil
}

func newWindow(app fyne.App, first *Document, seed func() uint64) *window {
	app.Settings().SetTheme(deskTheme{theme.DefaultTheme()})
	w := &window{app: app, fyne: app.NewWindow("Pathcrawl"), document: first, seed: seed, distances: true, furniture: true, ticks: map[*fyne.MenuItem]func() bool{}}
	w.actions = slices.Concat(w.fileActions(), w.editActions(), w.viewActions(), w.toolActions(), w.playActions(), w.helpActions())
	w.view, w.status = newMapView(w.fyne, w), newStatusBar()
	w.palette, w.options = newPalette(w), newOptionsBar(w)
	w.draw, w.play, w.forPlayers = newDrawPanel(w), newPlayPanel(w), newPlayersPanel(w)
	either := func(no, yes string) func(bool) string {
		return func(on bool) string { return map[bool]string{false: no, true: yes}[on] }
	}
	w.mode = newSwitcher([]bool{false, true}, either("Draw", "Play"), handler(w, w.setPlaying))
	w.side = newSwitcher([]bool{false, true}, either("GM", "Players"), handler(w, w.setPlayers))
	w.hexButton = w.button(showHexes)

	w.fyne.SetPadded(false)
	w.buildMenus()
	w.listenForKeys()
	w.fyne.SetContent(w.layOut())
	w.fyne.SetCloseIntercept(w.askQuit)
	w.fyne.Resize(fyne.NewSize(1320, 700))
	w.open(first)
	return w
}

func (w *window) layOut() fyne.CanvasObject {
	switches := container.NewHBox(w.hexButton, widget.NewSeparator(), w.mode.Container, widget.NewSeparator(), w.side.Container)
	top := container.NewPadded(container.NewBorder(nil, nil, nil, switches, container.NewHScroll(w.options.object)))
	panels := atLeast(310, 0, container.NewPadded(container.NewStack(w.draw.object, w.play.object, w.forPlayers.object)))
	return container.NewBorder(top, w.status.object, w.palette.object, panels, container.NewClip(w.view))
}

func (w *window) desk() *tool.Desk { return w.document.desk }

// open puts a document in the window.
func (w *window) open(d *Document) {
	w.view.name.close(true)
	w.document, w.players, w.view.fitting = d, false, true
	_, w.playing = d.desk.Campaign().Party()
	w.sync()
}

// then makes a control's callback: it takes the keyboard from any field, which
// finishes what was being typed, then acts, and then brings the window up to date.
func (w *window) then(act func()) func() {
	return func() {
		if w.dialogs == 0 {
			w.fyne.Canvas().Unfocus()
		}
		w.openNotice = tool.Notice{}
		act()
		w.sync()
	}
}

// handler is then, for a callback that is given a value.
func handler[T comparable](w *window, act func(T)) func(T) {
	return func(value T) { w.then(func() { act(value) })() }
}

// tell gives news that holds no secret, in either view.
func (w *window) tell(text string) {
	w.openNotice = tool.Notice{Text: text}
	w.desk().Tell(text)
}

func (w *window) sync() {
	d := w.desk()
	title := w.document.title() + " - Pathcrawl"
	if w.document.unsaved() {
		title = "* " + title
	}
	if w.fyne.Title() != title {
		w.fyne.SetTitle(title)
	}
	w.mode.set(w.playing)
	w.side.set(w.players)
	setButton(w.hexButton, showHexes, lit(w.hexes))
	setVisible(w.options.object, !w.players)
	setVisible(w.draw.object, !w.players && !w.playing)
	setVisible(w.play.object, !w.players && w.playing)
	setVisible(w.forPlayers.object, w.players)
	switch {
	case w.players:
		w.forPlayers.sync(d)
		w.palette.sync(tool.Pan)
	case w.playing:
		w.play.sync(d)
	default:
		w.draw.sync(d)
	}
	if !w.players {
		w.palette.sync(d.Tool())
		w.options.sync(d)
	}
	w.syncMenus()
	w.syncMap()
	w.askName()
}

// syncMap is the part of sync that a moving pointer needs.
func (w *window) syncMap() {
	d, v := w.desk(), w.view
	if w.players {
		v.scene, v.overlay.want, v.stroke.want = export.Scene(d.Campaign(), export.Player, w.hexes), render.Overlay{}, tool.Preview{}
	} else {
		v.scene, v.overlay.want, v.stroke.want = export.Scene(d.Campaign(), export.GM, w.hexes), overlayOf(d, w.hexes), d.Preview()
		v.scene.Distances = w.distances
	}
	v.scene.Furniture = w.furniture
	v.draw()
	w.status.sync(w)
}

func (w *window) askName() {
	d := w.desk()
	f, ok := d.TakeNaming()
	if !ok {
		return
	}
	at := f.Bound().Center()
	if f.Line != nil {
		at = f.Line.At(f.Line.Length() / 2)
	}
	w.view.name.open(w.view, at, f.Name, func(name string) {
		d.Rename(f.ID, name)
		w.sync()
	})
}

func (w *window) pick(name tool.Name) {
	w.desk().Pick(name)
	if name == tool.Measure || name == tool.Route || name == tool.Party {
		w.playing = true
	}
	if name == tool.Measure {
		w.hexes = true
	}
}

func (w *window) setPlaying(on bool) {
	w.playing = on
	_, placed := w.desk().Campaign().Party()
	switch inHand := w.desk().Tool(); {
	case on && placed:
		w.desk().Pick(tool.Route)
	case on:
		w.desk().Pick(tool.Party)
	case inHand == tool.Measure || inHand == tool.Route || inHand == tool.Party:
		w.desk().Pick(tool.Select)
	}
}

func (w *window) setPlayers(on bool) {
	w.desk().Pick(w.desk().Tool())
	w.players = on
	setText(w.status.place, "", widget.MediumImportance)
}

func (w *window) typeRoute() {
	if w.playing = true; w.desk().Tool() != tool.Measure {
		w.pick(tool.Route)
	}
	w.sync()
	field := w.play.route
	if _, known := w.desk().RouteStart(); !known {
		field = w.play.from
	}
	field.takeKeyboard(field)
}

func (w *window) travel(days int) {
	d := w.desk()
	before := d.Campaign()
	d.Travel(days, w.play.halt.Checked)
	w.playing = true
	if party, _ := d.Campaign().Party(); d.Campaign() != before {
		w.view.bringIntoView(party.At)
	} else {
		w.openNotice = tool.Notice{Text: "The party has no route that it can walk: give it one in the GM's view.", Problem: true}
	}
}

func (w *window) pansOnly() bool { return w.players || w.desk().Tool() == tool.Pan }

func (w *window) pressed(p tool.Pointer) { w.then(func() { w.desk().Press(p) })() }

func (w *window) moved(p tool.Pointer) {
	w.status.point(w.view.scene.Atlas, p.At, !w.players)
	if !w.players {
		w.desk().Move(p)
		w.syncMap()
	}
}

func (w *window) released(p tool.Pointer) { w.desk().Release(p) }

func (w *window) settled() { w.sync() }
