package ui

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/render/fault"
)

// The exportBar stands in the status bar while exports run, and shows the newest of them.
type exportBar struct {
	object  *fyne.Container
	words   *widget.Label
	bar     *widget.ProgressBar
	running []*runningExport
	workers sync.WaitGroup
}

type runningExport struct {
	path  string
	share float64
	stop  context.CancelFunc
}

func newExportBar() *exportBar {
	b := &exportBar{bar: widget.NewProgressBar(), words: clipped()}
	b.words.Alignment = fyne.TextAlignTrailing
	// The bar's own lettering is too faint to read on its empty part.
	b.bar.TextFormatter = func() string { return "" }
	cancel := widget.NewButton("Cancel", func() {
		if len(b.running) > 0 {
			b.running[len(b.running)-1].stop()
		}
	})
	b.object = container.NewHBox(atLeast(200, 0, b.words), atLeast(110, 0, b.bar), cancel)
	b.object.Hide()
	return b
}

func (w *window) syncExports() {
	b := w.exports
	if setVisible(b.object, len(b.running) > 0); len(b.running) > 0 {
		newest := b.running[len(b.running)-1]
		setText(b.words, fmt.Sprintf("%s  %.0f%%", tail(filepath.Base(newest.path), 22), 100*newest.share), widget.MediumImportance)
		b.bar.SetValue(newest.share)
	}
	relayout(w.status.left)
}

func (w *window) export(job export.Job, path string) {
	w.inBackground(path, job.Write, func(err error) { w.exported(job, path, err) })
}

// inBackground writes a file while play goes on.
func (w *window) inBackground(path string, write func(context.Context, string, func(done, total int)) error, written func(error)) {
	ctx, stop := context.WithCancel(context.Background())
	b, run := w.exports, &runningExport{path: path, stop: stop}
	for _, older := range b.running {
		if older.path == path {
			older.stop() // it might finish last, and replace this one
		}
	}
	w.tell("")
	b.running = append(b.running, run)
	w.syncExports()
	b.workers.Go(func() {
		defer stop()
		progress := func(done, total int) {
			w.thread.do(func() {
				run.share = float64(done) / float64(total)
				w.syncExports()
			})
		}
		var err error
		panicked := fault.Catch(func() { err = write(ctx, path, progress) })
		w.thread.do(func() {
			b.running = slices.DeleteFunc(b.running, func(r *runningExport) bool { return r == run })
			if w.syncExports(); panicked != nil {
				w.faulted(panicked)
				return
			}
			written(err)
			w.sync()
		})
	})
}

func (w *window) exported(job export.Job, path string, err error) {
	const width = 560
	switch {
	case errors.Is(err, export.ErrStopped):
		w.tell(phrase.Sentence(export.ErrStopped.Error()))
		return
	case err != nil:
		w.warn("The map was not exported", err)
		return
	}
	w.tell("Exported " + path)
	settings := job.TabletopSettings()
	if settings == "" {
		return
	}
	lines := container.NewVBox()
	for line := range strings.SplitSeq(settings, "\n") {
		lines.Add(wrappedTo(width, line))
	}
	for _, warning := range job.Warnings(path) {
		label := wrappedTo(width, phrase.Sentence(warning))
		label.Importance = widget.DangerImportance
		lines.Add(label)
	}
	w.ask("Tabletop settings for "+tail(filepath.Base(path), 40), lines, width, "Close", answer{"Copy and close", func() error {
		w.app.Clipboard().SetContent(settings)
		return nil
	}})
}
