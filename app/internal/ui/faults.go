package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"pathcrawl/app/internal/ui/files"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/render/fault"
)

// The faultLog tells the GM of panics, and writes them to a file that can be sent to us.
type faultLog struct {
	shell           kit.Shell
	files           *files.Files
	folder, version string
	// told lists the panics that the GM has been told of.
	told []string
}

// report makes the work safe, and tells the GM. A fault that comes again gets only the status line, so that play can go on.
func (l *faultLog) report(cause error) {
	l.files.KeepRecoveryCopy()
	f := asFault(cause)
	if slices.Contains(l.told, f.What) {
		l.shell.Desk().Refuse(fmt.Errorf("that was stopped by %w", f))
		return
	}
	l.told = append(l.told, f.What)
	l.shell.Dialogs().Warn("Pathcrawl met a fault", fmt.Errorf("%s\n\n%s", l.stateOfWork(), l.write(f)), kit.Closing(l.shell, "Save", func() { l.files.Save(nil) }))
}

func asFault(err error) fault.Fault {
	if f, ok := errors.AsType[fault.Fault](err); ok {
		return f
	}
	return fault.Of(err.Error())
}

func (l *faultLog) stateOfWork() string {
	const stopped = "The last thing that you did may not have worked. "
	switch err := l.files.FlushRecovery(); {
	case err != nil:
		return stopped + "Save now: " + err.Error()
	case l.files.Document().Unsaved():
		return stopped + "Your work is whole, and a copy of it has been kept. You can go on."
	default:
		return stopped + "Your work is whole, and saved. You can go on."
	}
}

// write adds a fault to the file, and returns a sentence that says where that is.
func (l *faultLog) write(f fault.Fault) string {
	path := filepath.Join(l.folder, "faults.txt")
	_ = os.MkdirAll(l.folder, 0o700) // opening the file will say what is wrong
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err == nil {
		_, err = fmt.Fprintf(file, "%s, Pathcrawl %s\n%s\n", time.Now().Format(time.DateTime), l.version, f.Report)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return "The fault: " + f.What
	}
	return "The details are in " + path
}

// fatal logs and describes a panic that nothing else caught, and that has closed the window.
func (l *faultLog) fatal(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w closed the window: start Pathcrawl again, and it will offer any unsaved work back. %s", cause, l.write(asFault(cause)))
}
