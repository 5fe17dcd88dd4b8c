package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"pathcrawl/render/fault"
)

// faulted drops the gesture that may have caused a panic, makes the work safe, and tells
// the GM. A fault that comes again gets only the status line, so that play can go on.
func (w *window) faulted(cause error) {
	w.desk().Abandon()
	w.view.held, w.view.panning = 0, false
	w.keepSafe()
	f := asFault(cause)
	if slices.Contains(w.faults, f.What) {
		w.desk().Refuse(fmt.Errorf("that was stopped by %w", f))
	} else {
		w.faults = append(w.faults, f.What)
		w.warn("Pathcrawl met a fault", fmt.Errorf("%s\n\n%s", w.safety(), w.writeDown(f)), w.closing("Save", func() { w.save(nil) }))
	}
	// The fault may lie in sync itself.
	_ = fault.Catch(w.sync)
}

func asFault(err error) fault.Fault {
	if f, ok := errors.AsType[fault.Fault](err); ok {
		return f
	}
	return fault.Of(err.Error())
}

func (w *window) safety() string {
	const stopped = "The last thing that you did may not have worked. "
	switch err := w.keeper.Flush(); {
	case err != nil:
		return stopped + "Save now: " + err.Error()
	case w.document.unsaved():
		return stopped + "Your work is whole, and a copy of it has been kept. You can go on."
	default:
		return stopped + "Your work is whole, and saved. You can go on."
	}
}

// writeDown adds a fault to a file that the GM can send to us, and says where that is.
func (w *window) writeDown(f fault.Fault) string {
	path := filepath.Join(w.setup.Folder, "faults.txt")
	_ = os.MkdirAll(w.setup.Folder, 0o700) // opening the file will say what is wrong
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err == nil {
		_, err = fmt.Fprintf(file, "%s, Pathcrawl %s\n%s\n", time.Now().Format(time.DateTime), w.app.Metadata().Version, f.Report)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return "The fault: " + f.What
	}
	return "The details are in " + path
}

// stopped words a fault that nothing nearer caught, and that has closed the window.
func (w *window) stopped(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w closed the window: start Pathcrawl again, and it will offer any unsaved work back. %s", cause, w.writeDown(asFault(cause)))
}
