package ui

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2/container"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/store"
)

const openAgain = "Open the file again"

func (w *window) askBackups() {
	const width = 480
	d := w.document
	path := d.path
	backups := store.Backups(path)
	if path == "" || len(backups) == 0 {
		w.tell("There are no backups yet: each save keeps the one before it.")
		return
	}
	rows := make([]row, len(backups))
	w.meanwhile("Reading the backups", func() {
		for i, b := range backups {
			rows[i].text = b.When()
			rows[i].detail = b.Describe()
		}
	}, func() {
		var s *sheet
		list := newRowList(func(i int) {
			s.give(w.closing("", func() { w.keepingWork(func() { w.openBackup(backups[i], d.path, d.base) }) }))
		})
		list.set(rows)
		help := wrappedTo(width, "Click one to open it. The file changes only when you save, and what it holds now becomes a backup then.")
		s = w.ask("Earlier saves of "+tail(filepath.Base(path), 40), container.NewBorder(help, nil, nil, nil, atLeast(0, 230, list.List)), width, "Cancel")
	})
}

// openBackup opens an earlier save as unsaved work on a file, whose contents the GM has seen as base.
func (w *window) openBackup(b store.Backup, path string, base disk.Fingerprint) {
	c, err := b.Open()
	if err != nil {
		w.warn("That backup cannot be opened", err)
		return
	}
	d := unkept(c, path)
	d.base = base
	w.open(d)
	w.tell("This is the save of " + b.When() + ". Save, to keep it as the campaign.")
}

// offerLastGood reports whether an error is of a damaged file with a good backup, and if so offers that.
func (w *window) offerLastGood(err error, path string) bool {
	damaged, ok := errors.AsType[store.DamagedError](err)
	if ok {
		// Any chooser has to close first.
		w.later(func() {
			w.warn("That cannot be opened", fmt.Errorf("%w\n\nThe last good copy was saved on %s", damaged.Cause, damaged.LastGood.When()),
				w.closing("Open the last good copy", func() { w.openBackup(damaged.LastGood, path, damaged.Contents) }))
		})
	}
	return ok
}

// watchFile looks for other writers of the open file until done is closed. A synced copy may have any time,
// so it reads the whole file, off the window's thread, and rests the longer the longer that takes.
func (w *window) watchFile(done <-chan struct{}) {
	const leastRest, restPerWork = 2 * time.Second, 50
	took := make(chan time.Duration, 1)
	for rest := leastRest; ; {
		select {
		case <-done:
			return
		case <-time.After(rest):
			w.thread.do(func() { w.lookAtFile(took) })
		}
		select {
		case <-done:
			return
		case work := <-took:
			rest = max(leastRest, restPerWork*work)
		}
	}
}

// lookAtFile says so, once for each time, if something else has written the open file. It sends how long the reading took.
func (w *window) lookAtFile(took chan<- time.Duration) {
	d := w.document
	path, base := d.path, d.base
	w.thread.aside(func() {
		began := time.Now()
		found := disk.FingerprintAt(path)
		took <- time.Since(began)
		if found == base || found == disk.NoFile {
			return
		}
		w.thread.do(func() {
			// The GM may have saved meanwhile, or opened another campaign.
			if d == w.document && d.path == path && d.base == base && found != d.toldOf {
				d.toldOf = found
				d.desk.Refuse(fmt.Errorf("another program has changed this file: %s opens it again", w.action(openAgain).keys()))
				w.status.sync(w)
			}
		})
	})
}

func (w *window) openAgain() {
	if w.document.path == "" {
		w.tell("This campaign has no file yet.")
		return
	}
	w.openPath(w.document.path, "")
}
