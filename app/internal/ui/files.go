package ui

import (
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/store"
)

// later runs something once the dialog that asked for it has closed.
func (w *window) later(act func()) { w.thread.do(w.then(act)) }

// closing is an answer that closes its dialog and then acts.
func (w *window) closing(label string, act func()) answer {
	return answer{label, func() error {
		w.later(act)
		return nil
	}}
}

// keepingWork does something that closes the document, once its changes are saved or given up.
func (w *window) keepingWork(act func()) {
	if !w.document.unsaved() {
		act()
		return
	}
	w.ask("Save your changes?", widget.NewLabel(w.document.title()+" has changes that are not saved."), 380, "Cancel",
		w.closing("Don't save", act),
		w.closing("Save", func() { w.save(act) }))
}

func (w *window) askQuit() {
	if w.dialogs == 0 {
		w.fyne.Canvas().Unfocus()
		w.desk().Settle()
		w.rememberView()
		w.keepingWork(func() {
			// Whatever is unsaved now, the GM has given up, so it is not to be offered back.
			w.document.kept = w.desk().Campaign()
			w.thread.end()
			w.app.Quit()
		})
	}
}

// save saves the document, and then does the next thing if there is one.
func (w *window) save(next func()) {
	saveAs := w.closing("Save as…", func() { w.askSaveAs(next) })
	replace := func() {
		if err := w.saveTo(w.document.path, next); err != nil {
			w.warn("The campaign was not saved", err, saveAs)
		}
	}
	switch {
	case w.document.path == "":
		w.askSaveAs(next)
	case w.document.overtaken():
		w.warn("The file has changed", fmt.Errorf("%s was written by another window or a command after this one read it: saving here would replace that work", w.document.path),
			w.closing("Replace it", replace), saveAs)
	default:
		replace()
	}
}

func (w *window) saveTo(path string, next func()) error {
	if err := w.document.saveAs(path); err != nil {
		return err
	}
	w.rememberFile(path)
	w.tell("Saved " + path)
	if next != nil {
		w.later(next)
	}
	return nil
}

// fileName suggests a name for a file, with no extension.
func (w *window) fileName() string {
	if path := w.document.path; path != "" {
		return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	words := strings.FieldsFunc(strings.ToLower(w.document.title()), func(r rune) bool { return strings.ContainsRune(` /\:*?"<>|.`, r) })
	if len(words) == 0 {
		return "campaign"
	}
	return strings.Join(words, "-")
}

func (w *window) askSaveAs(next func()) {
	w.choose(fileQuestion{
		title: "Save the campaign", verb: "Save", extensions: []string{store.Extension}, name: w.fileName() + store.Extension,
		chosen: func(path string) error { return w.saveTo(path, next) },
	})
}

func (w *window) load(file, sample string) error {
	d, err := load(file, sample, w.setup.Seed)
	if err == nil {
		w.open(d)
	} else if w.offerLastGood(err, file) {
		return nil
	}
	return err
}

func (w *window) askOpen() {
	w.keepingWork(func() {
		w.choose(fileQuestion{
			title: "Open a campaign", verb: "Open", extensions: []string{store.Extension},
			chosen: func(path string) error { return w.load(path, "") },
		})
	})
}

// openPath opens a file or a sample that the GM has picked from a list.
func (w *window) openPath(file, sample string) {
	w.keepingWork(func() {
		if err := w.load(file, sample); err != nil {
			w.warn("That cannot be opened", err)
		}
	})
}

func (w *window) showStart() {
	w.starting = true
	w.start.show(w)
}
