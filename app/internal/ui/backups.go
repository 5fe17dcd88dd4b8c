package ui

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2/container"

	"pathcrawl/app/internal/store"
)

const openAgain = "Open the file again"

func (w *window) askBackups() {
	const width = 480
	path := w.document.path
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
			s.give(w.closing("", func() { w.keepingWork(func() { w.openBackup(backups[i], path) }) }))
		})
		list.set(rows)
		help := wrappedTo(width, "Click one to open it. The file changes only when you save, and what it holds now becomes a backup then.")
		s = w.ask("Earlier saves of "+tail(filepath.Base(path), 40), container.NewBorder(help, nil, nil, nil, atLeast(0, 230, list.List)), width, "Cancel")
	})
}

// openBackup opens an earlier save as unsaved work on a file.
func (w *window) openBackup(b store.Backup, path string) {
	c, err := b.Open()
	if err != nil {
		w.warn("That backup cannot be opened", err)
		return
	}
	w.open(unkept(c, path))
	w.tell("This is the save of " + b.When() + ". Save, to keep it as the campaign.")
}

// offerLastGood reports whether an error is of a damaged file with a good backup, and if so offers that.
func (w *window) offerLastGood(err error, path string) bool {
	damaged, ok := errors.AsType[store.DamagedError](err)
	if ok {
		// Any chooser has to close first.
		w.later(func() {
			w.warn("That cannot be opened", fmt.Errorf("%w\n\nThe last good copy was saved on %s", damaged.Cause, damaged.LastGood.When()),
				w.closing("Open the last good copy", func() { w.openBackup(damaged.LastGood, path) }))
		})
	}
	return ok
}

// watchFile says so, once for each time, when something else writes the open file. It runs until done is closed.
func (w *window) watchFile(done <-chan struct{}) {
	ticker := time.NewTicker(2 * time.Second)
	defer ticker.Stop()
	var told time.Time
	for {
		select {
		case <-done:
			return
		case <-ticker.C:
			w.thread.do(func() {
				if written := writtenAt(w.document.path); w.document.overtaken() && !written.Equal(told) {
					told = written
					w.desk().Refuse(fmt.Errorf("another program has changed this file: %s opens it again", w.action(openAgain).keys()))
					w.status.sync(w)
				}
			})
		}
	}
}

func (w *window) openAgain() {
	if w.document.path == "" {
		w.tell("This campaign has no file yet.")
		return
	}
	w.openPath(w.document.path, "")
}
