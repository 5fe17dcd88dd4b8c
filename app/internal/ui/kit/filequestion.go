package kit

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/output"
)

// A FileQuestion asks for the path of a file.
type FileQuestion struct {
	Title, Verb string
	// Extensions are the files to list. A name to be written gets the first if it has none.
	Extensions []string
	// Name is suggested for a file to be written. It is empty for one to be read.
	Name string
	// Imports starts the chooser in the folder of the last import, since other people's files are seldom where the GM saves.
	Imports bool
	// Hint is a line of advice, or empty.
	Hint string
	// Extra holds more controls, or is nil. The system's dialog has no room for them, so they are shown after it.
	Extra fyne.CanvasObject
	// Precious, if set, reports whether to ask before replacing a file even though Pathcrawl wrote it.
	Precious func(path string) bool
	// Chosen is given the path. If it returns an error, the GM can choose another.
	// It may replace the file there, since the chooser has already asked if it needed to.
	Chosen func(path string) error

	// forFolder asks for a folder, and existing for one that is not to be made.
	forFolder, existing bool
}

// A FolderQuestion asks for a folder, which the GM may make on the spot.
type FolderQuestion struct {
	Title, Verb string
	// Existing asks for a folder to read from, so none is made.
	Existing bool
	// Chosen is given a folder that exists. It may hold anything, and the GM has not been asked
	// about replacing any of it. If Chosen returns an error, the GM can choose another.
	Chosen func(folder string) error
}

// ChooseFile asks for a file. Cancelling does nothing.
func (ds *Dialogs) ChooseFile(q FileQuestion) {
	if ds.system != nil {
		ds.askSystem(q)
	} else {
		ds.openChooser(q)
	}
}

// ChooseFolder asks for a folder. Cancelling does nothing.
func (ds *Dialogs) ChooseFolder(q FolderQuestion) {
	ds.ChooseFile(FileQuestion{Title: q.Title, Verb: q.Verb, Chosen: q.Chosen, forFolder: true, existing: q.Existing, Imports: q.Existing})
}

// Folders remembers where the file chooser starts. Imports have a folder of their own.
type Folders interface {
	// StartFolder returns "" if there is none to prefer.
	StartFolder(imports bool) string
	RememberFolder(imports bool, folder string)
}

func (ds *Dialogs) startFolder(q FileQuestion) string {
	home, _ := os.UserHomeDir()
	return cmp.Or(ds.folders.StartFolder(q.Imports), home)
}

// handOver answers a question, and remembers the folder if the answer is taken.
func (ds *Dialogs) handOver(q FileQuestion, path string) error {
	err := q.Chosen(path)
	if err == nil {
		ds.folders.RememberFolder(q.Imports, filepath.Dir(path))
	}
	return err
}

// IsFolder reports whether there is a folder at a path.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (q FileQuestion) writes() bool { return q.Name != "" }

func (q FileQuestion) lists(name string) bool {
	return slices.Contains(q.Extensions, strings.ToLower(filepath.Ext(name)))
}

// withExtension adds the first extension to a name that lacks one, if it is to be written or is found only so.
func (q FileQuestion) withExtension(path string) string {
	if len(q.Extensions) == 0 || q.lists(path) {
		return path
	}
	if longer := path + q.Extensions[0]; q.writes() || !disk.Exists(path) && disk.Exists(longer) {
		return longer
	}
	return path
}

// wouldLoseWork reports whether writing to a path would replace anything but an output as Pathcrawl left it.
func (q FileQuestion) wouldLoseWork(path string) bool {
	return disk.Exists(path) && output.File{Path: path}.Check() != nil || q.Precious != nil && q.Precious(path)
}
