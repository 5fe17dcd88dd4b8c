package progress

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/render/fault"
)

// The Bar stands in the status bar while exports run, and shows the newest of them.
type Bar struct {
	shell kit.Shell
	// resized is called when the bar may have come or gone.
	resized func()
	Object  *fyne.Container
	words   *widget.Label
	bar     *widget.ProgressBar
	running []*job
	workers sync.WaitGroup
}

type job struct {
	path  string
	share float64
	stop  context.CancelFunc
}

// New makes a hidden bar. It calls resized when the bar may have come or gone.
func New(shell kit.Shell, resized func()) *Bar {
	b := &Bar{shell: shell, resized: resized, bar: widget.NewProgressBar(), words: kit.ClippedLabel()}
	b.words.Alignment = fyne.TextAlignTrailing
	// The bar's own lettering is too faint to read on its empty part.
	b.bar.TextFormatter = func() string { return "" }
	cancel := widget.NewButton("Cancel", func() {
		if len(b.running) > 0 {
			b.running[len(b.running)-1].stop()
		}
	})
	b.Object = container.NewHBox(kit.AtLeast(200, 0, b.words), kit.AtLeast(110, 0, b.bar), cancel)
	b.Object.Hide()
	return b
}

func (b *Bar) sync() {
	kit.SetVisible(b.Object, len(b.running) > 0)
	if len(b.running) > 0 {
		newest := b.running[len(b.running)-1]
		kit.SetText(b.words, fmt.Sprintf("%s  %.0f%%", kit.KeepEnd(filepath.Base(newest.path), 22), 100*newest.share), widget.MediumImportance)
		b.bar.SetValue(newest.share)
	}
	b.resized()
}

// Write writes a file while play goes on.
func (b *Bar) Write(path string, write func(context.Context, string, func(done, total int)) error, written func(error)) {
	ctx, stop := context.WithCancel(context.Background())
	run := &job{path: path, stop: stop}
	for _, older := range b.running {
		if older.path == path {
			older.stop() // it might finish last, and replace this one
		}
	}
	kit.Tell(b.shell, "")
	b.running = append(b.running, run)
	b.sync()
	b.workers.Go(func() {
		defer stop()
		progress := func(done, total int) {
			b.shell.Thread().Do(func() {
				run.share = float64(done) / float64(total)
				b.sync()
			})
		}
		var err error
		panicked := fault.Catch(func() { err = write(ctx, path, progress) })
		b.shell.Thread().Do(func() {
			b.running = slices.DeleteFunc(b.running, func(r *job) bool { return r == run })
			b.sync()
			if panicked != nil {
				b.shell.Thread().Faulted(panicked)
				return
			}
			written(err)
			b.shell.Sync()
		})
	})
}

// Wait returns when every file has been written.
func (b *Bar) Wait() { b.workers.Wait() }
