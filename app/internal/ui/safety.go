package ui

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/recovery"
)

// keepSafe hands the keeper whatever closing the window now would lose.
func (w *window) keepSafe() {
	var work recovery.Work
	if w.document.unsaved() {
		work = recovery.Work{Campaign: w.desk().Campaign(), Path: w.document.path, Base: w.document.base}
	}
	w.keeper.Keep(work)
}

// keeperFailed is called on the keeper's goroutine.
func (w *window) keeperFailed(err error) {
	w.thread.do(func() {
		w.desk().Refuse(err)
		w.sync()
	})
}

func (w *window) recoveryFolder() string { return filepath.Join(w.setup.Folder, "recovery") }

func (w *window) orphans() []recovery.Orphan { return recovery.Orphans(w.recoveryFolder()) }

func keptAt(o recovery.Orphan) string { return o.Kept.Format("2 January, 15:04") }

// offerBack asks what to do with work that a crash left. Closing the dialog keeps it for next time.
func (w *window) offerBack(o recovery.Orphan) {
	const width = 440
	// There is no undo for this, so it is the one place that asks twice.
	discard := w.closing("Discard it…", func() {
		w.ask("Discard the work?", widget.NewLabel("It will be gone for good."), 320, "Keep it", answer{"Discard it", func() error {
			err := o.Discard()
			w.start.show(w)
			return err
		}})
	})
	work, err := o.Open()
	if err != nil {
		w.warn("Unsaved work was left, but cannot be read", err, discard, answer{"Keep it", func() error { return nil }})
		return
	}
	text := fmt.Sprintf("Pathcrawl stopped with changes to %s that were not saved. They were kept, as they stood on %s.", work.Campaign.Title(), keptAt(o))
	w.ask("Your work was kept", wrappedTo(width, text), width, "Later", discard,
		w.closing("Restore it", func() { w.keepingWork(func() { w.restore(o, work) }) }))
}

func (w *window) restore(o recovery.Orphan, work recovery.Work) {
	d := unkept(work.Campaign, work.Path)
	d.base = work.Base
	w.open(d)
	// The old copy goes only once this program has one of its own.
	err := w.keeper.Flush()
	if err == nil {
		err = o.Discard()
	}
	if w.tell("Your work is back. It is not saved yet."); err != nil {
		d.desk.Refuse(err)
	}
}
