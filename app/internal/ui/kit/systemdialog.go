package kit

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver"

	"pathcrawl/app/internal/filedialog"
	"pathcrawl/render/fault"
)

// UseSystemDialogs makes ChooseFile and ChooseFolder ask through the system. With nil they use our own chooser.
func (ds *Dialogs) UseSystemDialogs(ask filedialog.Ask) { ds.system = ask }

// askSystem shows the system's dialog. The window goes on drawing meanwhile, under a
// dialog of ours, so that the campaign cannot change between the question and the answer.
func (ds *Dialogs) askSystem(q FileQuestion) {
	const width = 420
	words := "Choose in the dialog that has opened."
	if q.Hint != "" {
		words += "\n" + q.Hint
	}
	waiting := ds.Ask(q.Title, WrappedTo(width, words), width, "Cancel", Closing(ds.shell, "Choose here instead", func() { ds.openChooser(q) }))
	// A second Enter, meant for the dialog before, must not put the system's away.
	waiting.Accept = func() {}
	ctx, cancel := context.WithCancel(context.Background())
	waiting.OnClosed(cancel)
	ask, request := ds.system, ds.requestFor(q)
	go func() {
		var path string
		var err error
		panicked := fault.Catch(func() { path, err = ask(ctx, request) })
		Later(ds.shell, func() {
			if waiting.closed {
				return
			}
			waiting.Close()
			if err != nil || panicked != nil {
				ds.openChooser(q)
			} else if path != "" {
				ds.confirm(q, q.withExtension(path))
			}
		})
	}()
}

func (ds *Dialogs) requestFor(q FileQuestion) filedialog.Request {
	r := filedialog.Request{Purpose: filedialog.Open, Title: q.Title, Verb: q.Verb, Start: ds.startFolder(q), Name: q.Name}
	for _, extension := range q.Extensions {
		if !slices.Contains(r.Extensions, extension) {
			r.Extensions = append(r.Extensions, extension)
		}
	}
	if q.forFolder {
		r.Purpose = filedialog.Folder
	} else if q.writes() {
		r.Purpose = filedialog.Save
	}
	if native, ok := ds.window.(driver.NativeWindow); ok {
		native.RunNative(func(handles any) {
			if x11, ok := handles.(driver.X11WindowContext); ok {
				r.X11Window = x11.WindowHandle
			}
		})
	}
	return r
}

// confirm asks what the system's dialog could not, if anything, and then hands the path over.
// Not every desktop asks before replacing a file, and none has seen the name with its extension added.
func (ds *Dialogs) confirm(q FileQuestion, path string) {
	const width = 460
	name, again := filepath.Base(path), Closing(ds.shell, "Choose another", func() { ds.ChooseFile(q) })
	take := func() {
		if err := ds.handOver(q, path); err != nil && !errors.Is(err, ErrShown) {
			ds.Warn(q.Title, err, again)
		}
	}
	replaces := q.writes() && q.wouldLoseWork(path)
	if !replaces && q.Extra == nil {
		take()
		return
	}
	content := container.NewVBox(WrappedTo(width, IfElse(replaces, "The file "+name+" may hold work of yours.", name)))
	if q.Extra != nil {
		content.Add(q.Extra)
	}
	if replaces {
		// Enter gives the last answer, which must be the one that loses nothing.
		ds.Ask(q.Title, content, width, "Cancel", Closing(ds.shell, "Replace it", take), again)
	} else {
		ds.Ask(q.Title, content, width, "Cancel", again, Closing(ds.shell, q.Verb, take))
	}
}
