// Package filedialog opens the system's own dialogs for choosing a file or a folder.
// It only brings back a path: it reads and writes nothing, and knows nothing of the window.
package filedialog

import "context"

// A Purpose is what a path is wanted for.
type Purpose int

// The purposes.
const (
	Open Purpose = iota
	Save
	Folder
)

// A Request describes one dialog.
type Request struct {
	Purpose     Purpose
	Title, Verb string
	// Start is the folder that the dialog opens in, and Name is suggested for a file to be saved.
	Start, Name string
	// Extensions are the files to list, such as ".png".
	Extensions []string
	// X11Window is the window that the dialog belongs over, or 0.
	X11Window uintptr
}

// An Ask shows a dialog and waits for the path, which is empty if the dialog was cancelled.
// Ending the context closes the dialog, where the system allows that.
type Ask func(context.Context, Request) (path string, err error)
