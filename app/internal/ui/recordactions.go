package ui

import "fyne.io/fyne/v2"

// The names of the record's actions that have a button too.
const (
	showRecord     = "Record panel"
	startOrEnd     = "Start or end a mission…"
	missionDetails = "Who came, roles and haul…"
	randomCard     = "Draw a random card"
	playersHandout = "Players' handout"
	otherHandouts  = "Other handouts…"
	importList     = "Import a list from CSV…"
	exportList     = "Export a list as CSV…"
	find           = "Find…"
)

func (w *window) recordActions() []action {
	jot := func(name string, key fyne.KeyName, modifier fyne.KeyModifier, j jotter) action {
		return action{name: name, key: key, modifier: modifier, run: func() { w.jot(j, "") }}
	}
	return inMenu("Record",
		action{name: showRecord, key: fyne.KeyF10, run: func() { w.recording = !w.recording }, ticked: func() bool { return w.recording }},
		action{name: startOrEnd, key: fyne.KeyF12, run: w.askStartOrEnd, apart: true},
		action{name: missionDetails, key: fyne.KeyF10, modifier: shift, run: func() { w.askMission(w.record.shownMission()) }},
		jot("Add a note for the players", fyne.KeyA, shift, entryJotter(false)),
		jot("Add a note for the GM alone", fyne.KeyG, shift, entryJotter(true)),
		jot("Add a person", fyne.KeyF, shift, personJotter(false)),
		jot("Add an item", fyne.KeyL, ctrl, itemJotter()),
		action{name: "Key a note at the pointer…", key: fyne.KeyApostrophe, run: func() { w.askNoteAt(w.view.focus()) }},
		action{name: randomCard, key: fyne.KeyC, modifier: ctrlShift, run: w.drawCard},
		action{name: playersHandout, key: fyne.KeyU, modifier: ctrl, run: func() { w.handOut(w.record.shownMission()) }, apart: true},
		action{name: otherHandouts, key: fyne.KeyF12, modifier: ctrl, run: w.askHandout},
		action{name: importList, key: fyne.KeyF10, modifier: ctrl, run: w.askImportList, apart: true},
		action{name: exportList, key: fyne.KeyF10, modifier: ctrlShift, run: w.askExportList},
	)
}
