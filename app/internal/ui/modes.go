package ui

import (
	"fyne.io/fyne/v2/widget"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/desk"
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

// takeRequest asks the GM whatever the desk wants to know.
func (w *window) takeRequest() {
	d := w.desk()
	switch r := d.TakeRequest().(type) {
	case desk.EditZone:
		w.typist.stop()
		w.askZone(r.Zone)
	case desk.SetScale:
		w.askScale(r.From, r.To)
	case desk.NumberCell:
		w.askCellNumber(r.At)
	case desk.NameFeature:
		w.askName(r.Feature)
	}
}

func (w *window) askName(f atlas.Feature) {
	d := w.desk()
	w.typist.stop()
	prompt := either("Name, then Enter", "GM's name, then Enter")(f.Kind.HasPrivateName())
	w.view.name.open(w.view, f.Spot(), prompt, nameWidth, f.Name, func(name string) {
		d.Names.Rename(f.ID, name)
		if _, placed := d.Campaign().Party(); placed && w.playing && w.tools().Has(tool.YieldsToRoute) {
			// What was dropped in during play is done with, and the next click is a route again.
			w.tools().Pick(tool.Route)
		}
		w.sync()
	})
}

func (w *window) pick(name tool.Name) {
	w.recording = false
	w.tools().Pick(name)
	w.suitTool()
}

// suitTool shows what the tool in hand works with.
func (w *window) suitTool() {
	tools := w.tools()
	w.playing = w.playing || tools.Has(tool.OpensPlay)
	w.traced = w.traced || tools.Has(tool.OpensTracing)
	w.hexes = w.hexes || tools.TurnsOnHexes()
}

func (w *window) setPlaying(on bool) {
	w.showPanel(on)
	_, placed := w.desk().Campaign().Party()
	switch {
	case on && placed:
		w.tools().Pick(tool.Route)
	case on && len(w.desk().Campaign().Parties) > 0:
		// A click must not bring the party from another map by accident.
		w.tools().Pick(tool.Measure)
	case on:
		w.tools().Pick(tool.Party)
	case w.tools().Has(tool.OpensPlay):
		w.tools().Pick(tool.Select)
	}
}

func (w *window) setPlayers(on bool) {
	// News of a day travelled in the players' view must still be there for the GM.
	if on {
		w.tools().Pick(w.tools().Tool())
		// It may be flashing at a secret.
		w.view.beacon.stop()
		w.document.look(w.desk().Campaign().ForPlayers().Open)
	}
	w.players = on
	setText(w.status.place, "", widget.MediumImportance)
}

func (w *window) typeRoute() {
	if w.showPanel(true); !w.tools().Has(tool.Measures) {
		w.pick(tool.Route)
	}
	w.sync()
	field := w.play.route.route
	if _, known := w.desk().Route.Start(); !known {
		field = w.play.route.from
	}
	field.takeKeyboard(field)
}

func (w *window) pansOnly() bool { return w.players || w.recording || w.tools().Has(tool.PansOnly) }

func (w *window) pressed(p tool.Pointer) {
	w.then(func() {
		var chosen bool
		if p.OnPennant, chosen = w.pressPennant(p); !chosen {
			w.tools().Press(p)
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
		w.tools().Move(p)
	}
	if !w.players {
		w.syncMap()
	}
}

func (w *window) released(p tool.Pointer) {
	w.thread.guard(func() {
		w.tools().Release(p)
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
