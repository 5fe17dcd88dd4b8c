package ui

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/boughtmap"
	"pathcrawl/app/internal/ui/encounters"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapsetup"
)

// The methods in this file are those of kit.Shell, which describes them.

func (w *window) Desk() *desk.Desk              { return w.files.Document().Desk() }
func (w *window) Tools() *tool.Toolbox          { return w.files.Document().Tools() }
func (w *window) Mode() *kit.Mode               { return &w.mode }
func (w *window) Display() *kit.Display         { return &w.display }
func (w *window) Canvas() fyne.Canvas           { return w.fyne.Canvas() }
func (w *window) Dialogs() *kit.Dialogs         { return w.dialogs }
func (w *window) Thread() *kit.Thread           { return w.thread }
func (w *window) Action(name string) kit.Action { return w.actions.named(name) }
func (w *window) Announce(n edit.Notice)        { w.status.public = n }
func (w *window) TurnTo(open campaign.MapID)    { w.files.Document().TurnTo(open) }

func (w *window) Dice() *rand.Rand {
	if w.dice == nil {
		w.dice = rand.New(rand.NewPCG(w.files.NewSeed(), 0))
	}
	return w.dice
}

func (w *window) Callback(act func()) func() {
	whole := func() {
		w.keyboard.typist.stop()
		w.dialogs.HideTip()
		if w.dialogs.Count() == 0 {
			w.Canvas().Unfocus()
		}
		w.Desk().Settle()
		w.display.FoundHex = nil
		w.status.forgetNews()
		act()
		w.Sync()
	}
	return func() { w.thread.Guard(whole) }
}

func (w *window) Runner(a kit.Action) func() {
	return w.Callback(func() {
		switch {
		case a.AllowedIn(&w.mode):
			a.Run()
		case !w.mode.Has(kit.StartScreen):
			w.Announce(edit.Notice{Text: "That needs the GM's view: press F4, or click GM.", Problem: true})
		}
	})
}

func (w *window) Sync() {
	if title := w.files.Document().WindowTitle(); w.fyne.Title() != title {
		w.fyne.SetTitle(title)
	}
	w.pane.followMap()
	for _, p := range w.panels {
		call(p.Follow)
	}
	w.frame.sync()
	if w.mode.Has(kit.StartScreen) {
		return
	}
	w.actions.syncTicks()
	w.pane.sync()
	w.takeRequest()
}

// takeRequest opens the dialog or the name box that the last gesture has asked for.
func (w *window) takeRequest() {
	switch r := w.Desk().TakeRequest().(type) {
	case desk.EditZone:
		w.keyboard.typist.stop()
		encounters.AskZone(w, w.kinds, r.Zone)
	case desk.SetScale:
		boughtmap.AskScale(w, r.From, r.To)
	case desk.NumberCell:
		mapsetup.AskCellNumber(w, r.At)
	case desk.NameFeature:
		w.keyboard.typist.stop()
		w.pane.askName(r.Feature)
	}
}
