package kit

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/output"
)

// A FileQuestion asks for a path. Fyne's own save dialog cannot be used, because
// it empties the chosen file before anything has been written.
type FileQuestion struct {
	Title, Verb string
	// Extensions are the files to list. A name to be written gets the first if it has none.
	Extensions []string
	// Name is suggested for a file to be written. It is empty for one to be read.
	Name string
	// Imports starts the chooser in the folder of the last import, since other people's files are seldom where the GM saves.
	Imports bool
	// Extra holds more controls, or is nil.
	Extra fyne.CanvasObject
	// Precious, if set, reports whether to ask before replacing a file even though Pathcrawl wrote it.
	Precious func(path string) bool
	// Chosen is given the path. If it returns an error, the GM can choose another.
	// It may replace the file there, since the chooser has already asked if it needed to.
	Chosen func(path string) error
}

type chooser struct {
	FileQuestion
	folder  string
	place   *widget.Label
	entries *RowList
	typed   *Field
	sheet   *Dialog
	// warned is the path for which the GM has been told that a file would be replaced or a folder made.
	warned string
	// entered is when a click last opened a folder.
	entered time.Time
}

// ChooseFile opens the file chooser.
func (ds *Dialogs) ChooseFile(q FileQuestion) {
	c := &chooser{FileQuestion: q, place: ClippedLabel(), typed: NewField(ds.shell.Canvas(), "a name, or a whole path", nil)}
	c.typed.Fill(q.Name)
	c.entries = NewRowList(c.picked)
	home, _ := os.UserHomeDir()
	top := container.NewBorder(nil, nil, container.NewHBox(
		widget.NewButtonWithIcon("Up", theme.MoveUpIcon(), func() { c.enter(filepath.Dir(c.folder)) }),
		widget.NewButtonWithIcon("Home", theme.HomeIcon(), func() { c.enter(home) })), nil, c.place)
	bottom := container.NewVBox(Labelled(widget.NewLabel("File"), c.typed))
	if q.Extra != nil {
		bottom.Add(q.Extra)
	}
	c.sheet = ds.Ask(q.Title, container.NewBorder(top, bottom, nil, nil, AtLeast(0, 230, c.entries.List)), 560, "Cancel", Answer{Label: q.Verb, Do: func() error {
		path, err := c.resolve()
		if err == nil {
			err = q.Chosen(path)
		}
		if err == nil {
			ds.folders.RememberFolder(q.Imports, filepath.Dir(path))
		}
		return err
	}})
	c.sheet.FocusFirst(c.typed)
	c.enter(cmp.Or(ds.folders.StartFolder(q.Imports), home))
}

// Folders remembers where the file chooser starts. Imports have a folder of their own.
type Folders interface {
	// StartFolder returns "" if there is none to prefer.
	StartFolder(imports bool) string
	RememberFolder(imports bool, folder string)
}

// IsFolder reports whether there is a folder at a path.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (c *chooser) lists(name string) bool {
	return slices.Contains(c.Extensions, strings.ToLower(filepath.Ext(name)))
}

func (c *chooser) enter(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		c.sheet.ShowProblem(fmt.Errorf("that folder cannot be listed: %w", err))
		return
	}
	var folders, files []Row
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case IsFolder(filepath.Join(folder, name)):
			folders = append(folders, Row{Text: name, Detail: "folder", Bold: true})
		case c.lists(name):
			files = append(files, Row{Text: name})
		}
	}
	c.folder = folder
	SetText(c.place, folder, widget.MediumImportance)
	c.entries.Set(append(folders, files...))
}

func (c *chooser) picked(i int) {
	if time.Since(c.entered) < DoubleClickTime {
		return // the second half of a double click on a folder
	}
	name := c.entries.Rows[i].Text
	if path := filepath.Join(c.folder, name); IsFolder(path) {
		c.enter(path)
		c.entered = time.Now()
	} else if c.typed.Text == name && c.Name == "" {
		c.sheet.Accept() // a second click opens it
		return
	} else {
		c.typed.Fill(name)
	}
	c.typed.TakeFocus(c.typed)
}

// wouldLoseWork reports whether writing to a path would replace anything but an output as Pathcrawl left it.
func (q FileQuestion) wouldLoseWork(path string) bool {
	return disk.Exists(path) && output.File{Path: path}.Check() != nil || q.Precious != nil && q.Precious(path)
}

// resolve turns what was typed into a path that may be used.
func (c *chooser) resolve() (string, error) {
	path := strings.TrimSpace(c.typed.Text)
	if path == "" {
		return "", errors.New("click a file, or type its name")
	}
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		home, _ := os.UserHomeDir()
		path = filepath.Join(home, rest)
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(c.folder, path)
	}
	if IsFolder(path) {
		c.enter(filepath.Clean(path))
		c.typed.Fill(c.Name)
		c.typed.TakeFocus(c.typed)
		return "", errors.New("that is a folder, and it is open above: now choose a file in it")
	}
	if !c.lists(path) && (c.Name != "" || !disk.Exists(path) && disk.Exists(path+c.Extensions[0])) {
		path += c.Extensions[0]
	}
	if c.Name != "" && c.warned != path && c.wouldLoseWork(path) {
		c.warned = path
		return "", fmt.Errorf("the file %s may hold work of yours: press %s again to replace it", filepath.Base(path), c.Verb)
	}
	if folder := filepath.Dir(path); c.Name != "" && !disk.Exists(folder) {
		if c.warned != path {
			c.warned = path
			return "", fmt.Errorf("the folder %s does not exist: press %s again to make it", folder, c.Verb)
		}
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return "", fmt.Errorf("the folder cannot be made: %w", err)
		}
	}
	return path, nil
}

// DoubleClickTime is the longest between the two presses of a double click.
const DoubleClickTime = 400 * time.Millisecond
