package files

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/ui/kit"
)

// AfterSaving asks the GM to save or give up any unsaved changes, and then does something that closes the document.
func (fs *Files) AfterSaving(closing func()) {
	act := func() {
		fs.released = fs.shell.Desk().Campaign()
		closing()
	}
	if !fs.document.Unsaved() {
		act()
		return
	}
	words := fs.document.title() + " has changes that are not saved."
	if fs.document.hasUnsavedWritings() {
		words += "\nThe players wrote some of them, on their phones."
	}
	fs.shell.Dialogs().Ask("Save your changes?", widget.NewLabel(words), 380, "Cancel",
		kit.Closing(fs.shell, "Don't save", act),
		// A player may write between the save and the closing.
		kit.Closing(fs.shell, "Save", func() { fs.Save(func() { fs.AfterSaving(closing) }) }))
}

// OpenUnlessChanged is Open for a document that was chosen in a dialog after AfterSaving.
// A player may have written from their phone meanwhile, and then the GM is asked again.
func (fs *Files) OpenUnlessChanged(d *Document) { fs.unlessChanged(func() { fs.Open(d) }) }

// unlessChanged does something that closes the document, and asks first if that has changed since AfterSaving.
func (fs *Files) unlessChanged(closing func()) {
	if fs.shell.Desk().Campaign() == fs.released {
		closing()
		return
	}
	kit.Later(fs.shell, func() { fs.AfterSaving(closing) })
}

// Save saves the document, and then does the next thing if there is one.
func (fs *Files) Save(next func()) {
	if fs.document.path == "" {
		fs.askSaveAs(next)
		return
	}
	fs.saveOver(fs.document.base, next)
}

// saveOver saves to the document's own file if that has certain contents, and otherwise asks.
func (fs *Files) saveOver(contents disk.Fingerprint, next func()) {
	saveAs := kit.Closing(fs.shell, "Save as…", func() { fs.askSaveAs(next) })
	err := fs.saveTo(fs.document.path, contents, next)
	if changed, ok := errors.AsType[store.ChangedError](err); ok {
		fs.shell.Dialogs().Warn("The file has changed", fmt.Errorf("%s was written by another window or program after this work began: saving here would replace that work", fs.document.path),
			kit.Closing(fs.shell, "Replace it", func() { fs.saveOver(changed.Found, next) }), saveAs)
	} else if err != nil {
		fs.shell.Dialogs().Warn("The campaign was not saved", err, saveAs)
	}
}

func (fs *Files) saveTo(path string, contents disk.Fingerprint, next func()) error {
	receipt, err := fs.document.saveOver(path, contents)
	if err != nil {
		return err
	}
	fs.rememberFile(path)
	if receipt.NoBackup != nil {
		fs.tellOfNoBackup(receipt.NoBackup, next)
		return nil //nolint:nilerr // it is saved, and the GM has been told of the backup
	}
	kit.Tell(fs.shell, "Saved "+path)
	if next != nil {
		kit.Later(fs.shell, next)
	}
	return nil
}

// tellOfNoBackup says in the status bar that no backup was kept. A dialog says so too the first time,
// and whenever a next step would wipe the status bar.
func (fs *Files) tellOfNoBackup(cause error, next func()) {
	const width, title = 460, "Saved, but no backup could be kept"
	fs.shell.Desk().Refuse(fmt.Errorf("%s: %w", title, cause))
	if fs.document.warnedOfBackups && next == nil {
		return
	}
	fs.document.warnedOfBackups = true
	// Any chooser has to close first.
	kit.Later(fs.shell, func() {
		s := fs.shell.Dialogs().Ask(title, kit.WrappedTo(width, phrase.Sentence(cause.Error())), width, "Close")
		if next != nil {
			s.OnClosed(func() { kit.Later(fs.shell, next) })
		}
	})
}

// BaseName suggests a name for a file, with no extension.
func (fs *Files) BaseName() string {
	if path := fs.document.path; path != "" {
		return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	words := strings.FieldsFunc(strings.ToLower(fs.document.title()), func(r rune) bool { return strings.ContainsRune(` /\:*?"<>|.`, r) })
	if len(words) == 0 {
		return "campaign"
	}
	return strings.Join(words, "-")
}

func (fs *Files) askSaveAs(next func()) {
	fs.shell.Dialogs().ChooseFile(kit.FileQuestion{
		Title: "Save the campaign", Verb: "Save", Extensions: []string{store.Extension}, Name: fs.BaseName() + store.Extension,
		Chosen: func(path string) error { return fs.saveTo(path, disk.FingerprintAt(path), next) },
	})
}

func (fs *Files) load(file, sample string) error {
	d, err := load(file, sample, fs.seed)
	if err == nil {
		fs.OpenUnlessChanged(d)
	} else if fs.offerLastGood(err, file) {
		return nil
	}
	return err
}

func (fs *Files) askOpen() {
	fs.AfterSaving(func() {
		fs.shell.Dialogs().ChooseFile(kit.FileQuestion{
			Title: "Open a campaign", Verb: "Open", Extensions: []string{store.Extension},
			Chosen: func(path string) error { return fs.load(path, "") },
		})
	})
}

// OpenPath opens a file or a sample that the GM has picked from a list.
func (fs *Files) OpenPath(file, sample string) {
	fs.AfterSaving(func() {
		if err := fs.load(file, sample); err != nil {
			fs.shell.Dialogs().Warn("That cannot be opened", err)
		}
	})
}

func (fs *Files) showStart() {
	fs.shell.Mode().Open(kit.StartScreen)
	fs.start.show(fs)
}
