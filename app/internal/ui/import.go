package ui

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/exchange"
	"pathcrawl/app/internal/fault"
	"pathcrawl/app/internal/store"
)

func (w *window) askImport() {
	add := w.dialogCheck("Add it to this map")
	setVisible(add, !w.document.placeholder)
	planar := w.dialogCheck("Its coordinates are map units, not degrees")
	w.choose(fileQuestion{
		title: "Import a picture, GeoJSON, or Azgaar's Full JSON", verb: "Import",
		// A .map is listed so that the GM who picks one is told what to export instead.
		extensions: append([]string{".geojson", ".json", ".gz", ".map"}, pictureExtensions()...), extra: container.NewHBox(add, planar),
		chosen: func(path string) error {
			var options exchange.Options
			if planar.Checked {
				options.Coordinates = exchange.Planar
			}
			w.later(func() { w.importFile(path, add.Checked, options) })
			return nil
		},
	})
}

// meanwhile does some slow work behind a dialog, and then acts on it, unless the dialog was closed.
func (w *window) meanwhile(title string, work, then func()) {
	bar := widget.NewProgressBarInfinite()
	waiting := w.ask(title, bar, 380, "Cancel")
	// A second Enter, meant for the chooser, must not cancel.
	waiting.accept = func() {}
	go func() {
		panicked := fault.Catch(work)
		w.later(func() {
			bar.Stop()
			wanted := !waiting.closed
			if waiting.close(); panicked != nil {
				w.faulted(panicked)
			} else if wanted {
				then()
			}
		})
	}()
}

func (w *window) importFile(path string, add bool, o exchange.Options) {
	if slices.Contains(pictureExtensions(), strings.ToLower(filepath.Ext(path))) {
		w.readPicture(path)
		return
	}
	var onto, c *campaign.Campaign
	var summary string
	var err error
	if add {
		onto = w.desk().Campaign()
	}
	seed := w.setup.Seed()
	w.meanwhile("Importing "+filepath.Base(path), func() { c, summary, err = store.Import([]string{path}, onto, o, seed) }, func() {
		// The players' window can play a day while the dialog is up.
		if err == nil && add && onto != w.desk().Campaign() {
			err = errors.New("the map changed while the file was being read, so nothing was added: import it again")
		}
		if err != nil {
			w.warn("That cannot be imported", errors.New(inWindowWords(err.Error())), w.closing("Choose again", w.askImport))
			return
		}
		w.takeImport(c, add, inWindowWords(strings.TrimSpace(summary)))
	})
}

// inWindowWords rewrites the reader's advice, which names the command's flags.
func inWindowWords(advice string) string {
	return strings.NewReplacer(
		"--planar", "the box for map units", "--add", "the box to add it to this map", "use --hex", "use the Grid tool",
	).Replace(advice)
}

func (w *window) takeImport(c *campaign.Campaign, added bool, summary string) {
	report := func() { w.ask("Imported", wrappedTo(460, summary), 460, "Close") }
	if added {
		w.desk().Do("import", func(*campaign.Campaign) (*campaign.Campaign, error) { return c, nil })
		w.starting = false
		report()
		return
	}
	w.keepingWork(func() {
		w.open(unkept(c, ""))
		report()
	})
}
