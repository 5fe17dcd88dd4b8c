package ui

import (
	"fyne.io/fyne/v2/widget"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

// A mode is which panel the GM has.
type mode string

const (
	drawMode   mode = "Draw"
	playMode   mode = "Play"
	recordMode mode = "Record"
)

func (w *window) shownMode() mode {
	switch {
	case w.recording:
		return recordMode
	case w.playing:
		return playMode
	default:
		return drawMode
	}
}

// showPanel brings the panel for play, or else that for drawing, into view. The tool in hand stays.
func (w *window) showPanel(playing bool) { w.playing, w.recording = playing, false }

func (w *window) setMode(m mode) {
	if m == recordMode {
		w.recording = true
	} else {
		w.setPlaying(m == playMode)
	}
}

func (w *window) askName() {
	d := w.desk()
	if z, ok := d.TakeZoning(); ok {
		w.typist.stop()
		w.askZone(z)
	}
	if from, to, ok := d.TakeScaling(); ok {
		w.askScale(from, to)
	}
	if at, ok := d.TakeNumbering(); ok {
		w.askCellNumber(at)
	}
	f, ok := d.TakeNaming()
	if !ok {
		return
	}
	w.typist.stop()
	prompt := either("Name, then Enter", "GM's name, then Enter")(f.Kind.HasPrivateName())
	w.view.name.open(w.view, f.Spot(), prompt, nameWidth, f.Name, func(name string) {
		d.Rename(f.ID, name)
		if _, placed := d.Campaign().Party(); placed && w.playing && d.Tool() == tool.Site {
			// What was dropped in during play is done with, and the next click is a route again.
			d.Pick(tool.Route)
		}
		w.sync()
	})
}

func (w *window) pick(name tool.Name) {
	w.recording = false
	w.desk().Pick(name)
	w.suitTool()
}

// suitTool shows what the tool in hand works with.
func (w *window) suitTool() {
	name := w.desk().Tool()
	if name == tool.Measure || name == tool.Route || name == tool.Party {
		w.playing = true
	}
	w.traced = w.traced || name == tool.Reveal
	if name == tool.Measure && w.desk().Campaign().Sheet().Setting == atlas.RegionMap || name == tool.Grid {
		w.hexes = true
	}
}

func (w *window) setPlaying(on bool) {
	w.showPanel(on)
	_, placed := w.desk().Campaign().Party()
	switch inHand := w.desk().Tool(); {
	case on && placed:
		w.desk().Pick(tool.Route)
	case on && len(w.desk().Campaign().Parties) > 0:
		// A click must not bring the party from another map by accident.
		w.desk().Pick(tool.Measure)
	case on:
		w.desk().Pick(tool.Party)
	case inHand == tool.Measure || inHand == tool.Route || inHand == tool.Party:
		w.desk().Pick(tool.Select)
	}
}

func (w *window) setPlayers(on bool) {
	// News of a day travelled in the players' view must still be there for the GM.
	if on {
		w.desk().Pick(w.desk().Tool())
		// It may be flashing at a secret.
		w.view.beacon.stop()
		w.document.look(w.desk().Campaign().ForPlayers().Open)
	}
	w.players = on
	setText(w.status.place, "", widget.MediumImportance)
}

func (w *window) typeRoute() {
	if w.showPanel(true); w.desk().Tool() != tool.Measure {
		w.pick(tool.Route)
	}
	w.sync()
	field := w.play.route.route
	if _, known := w.desk().RouteStart(); !known {
		field = w.play.route.from
	}
	field.takeKeyboard(field)
}

func (w *window) pansOnly() bool { return w.players || w.recording || w.desk().Tool() == tool.Pan }

func (w *window) pressed(p tool.Pointer) {
	w.then(func() {
		var chosen bool
		if p.OnPennant, chosen = w.pressPennant(p); !chosen {
			w.desk().Press(p)
		}
	})()
}

func (w *window) moved(p tool.Pointer) { w.thread.guard(func() { w.follow(p) }) }

func (w *window) follow(p tool.Pointer) {
	w.status.point(w.view.scene.Atlas, p.At, !w.players)
	// Finding a mark in a heap of hundreds is too slow for a moving pointer.
	const mostMarks = 200
	if len(w.view.scene.Markers) <= mostMarks {
		w.status.note, _ = w.noteUnder(p.At)
	}
	if !w.players && !w.recording {
		w.desk().Move(p)
	}
	if !w.players {
		w.syncMap()
	}
}

func (w *window) released(p tool.Pointer) {
	w.thread.guard(func() {
		w.desk().Release(p)
		w.expectName()
	})
}

func (w *window) tapped(at orb.Point) {
	if w.record.object.Visible() {
		w.then(func() { w.record.tapped(at) })()
	} else {
		w.settled()
	}
}

// left runs any key that waits, so that its tool's options are there by the time that the pointer is.
func (w *window) left() { w.typist.flush() }

func (w *window) settled() { w.thread.guard(w.sync) }
