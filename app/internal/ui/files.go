package ui

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/phrase"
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
	if w.document.path == "" {
		w.askSaveAs(next)
		return
	}
	w.saveOver(w.document.base, next)
}

// saveOver saves to the document's own file if that has certain contents, and otherwise asks.
func (w *window) saveOver(contents disk.Fingerprint, next func()) {
	saveAs := w.closing("Save as…", func() { w.askSaveAs(next) })
	err := w.saveTo(w.document.path, contents, next)
	if changed, ok := errors.AsType[store.ChangedError](err); ok {
		w.warn("The file has changed", fmt.Errorf("%s was written by another window or program after this work began: saving here would replace that work", w.document.path),
			w.closing("Replace it", func() { w.saveOver(changed.Found, next) }), saveAs)
	} else if err != nil {
		w.warn("The campaign was not saved", err, saveAs)
	}
}

func (w *window) saveTo(path string, contents disk.Fingerprint, next func()) error {
	receipt, err := w.document.saveOver(path, contents)
	if err != nil {
		return err
	}
	w.rememberFile(path)
	if receipt.NoBackup != nil {
		w.tellOfNoBackup(receipt.NoBackup, next)
		return nil
	}
	w.tell("Saved " + path)
	if next != nil {
		w.later(next)
	}
	return nil
}

// tellOfNoBackup says so at the foot of the window. A dialog does too, the first time, and before a next step that would wipe that line.
func (w *window) tellOfNoBackup(cause error, next func()) {
	const width, title = 460, "Saved, but no backup could be kept"
	w.desk().Refuse(fmt.Errorf("%s: %w", title, cause))
	if w.document.warnedOfBackups && next == nil {
		return
	}
	w.document.warnedOfBackups = true
	// Any chooser has to close first.
	w.later(func() {
		s := w.ask(title, wrappedTo(width, phrase.Sentence(cause.Error())), width, "Close")
		if next != nil {
			s.dialog.SetOnClosed(func() { w.later(next) })
		}
	})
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
		chosen: func(path string) error { return w.saveTo(path, disk.FingerprintAt(path), next) },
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
