package ui

import (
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

// A fileQuestion asks for a path. Fyne's own save dialog cannot be used, because
// it empties the chosen file before anything has been written.
type fileQuestion struct {
	title, verb string
	// extensions are the files to list. A name to be written gets the first if it has none.
	extensions []string
	// name is suggested for a file to be written. It is empty for one to be read.
	name string
	// imports has its own folder remembered, since other people's files are seldom where the GM saves.
	imports bool
	// extra holds more controls, or is nil.
	extra fyne.CanvasObject
	// precious, if it is not nil, reports whether the GM is to be asked about a path even if Pathcrawl wrote its file.
	precious func(path string) bool
	// chosen may refuse the path, and the GM can then choose another. It may replace what is there: the GM has been asked, if need be.
	chosen func(path string) error
}

type chooser struct {
	fileQuestion
	folder  string
	place   *widget.Label
	entries *rowList
	typed   *field
	sheet   *sheet
	// warned is the path for which the GM has been told that a file would be replaced or a folder made.
	warned string
	// entered is when a click last opened a folder.
	entered time.Time
}

func (w *window) choose(q fileQuestion) {
	c := &chooser{fileQuestion: q, place: clipped(), typed: newField(w.fyne, "a name, or a whole path", nil)}
	c.typed.fill(q.name)
	c.entries = newRowList(c.picked)
	home, _ := os.UserHomeDir()
	top := container.NewBorder(nil, nil, container.NewHBox(
		widget.NewButtonWithIcon("Up", theme.MoveUpIcon(), func() { c.enter(filepath.Dir(c.folder)) }),
		widget.NewButtonWithIcon("Home", theme.HomeIcon(), func() { c.enter(home) })), nil, c.place)
	bottom := container.NewVBox(form(widget.NewLabel("File"), c.typed))
	if q.extra != nil {
		bottom.Add(q.extra)
	}
	c.sheet = w.ask(q.title, container.NewBorder(top, bottom, nil, nil, atLeast(0, 230, c.entries.List)), 560, "Cancel", answer{q.verb, func() error {
		path, err := c.resolve()
		if err == nil {
			err = q.chosen(path)
		}
		if err == nil {
			w.remember(func(m *memory) { *q.folderIn(m) = filepath.Dir(path) })
		}
		return err
	}})
	c.sheet.adopt(c.typed)
	c.enter(w.startingFolder(q, home))
}

func (q fileQuestion) folderIn(m *memory) *string {
	if q.imports {
		return &m.ImportFolder
	}
	return &m.Folder
}

func (w *window) startingFolder(q fileQuestion, home string) string {
	switch last := *q.folderIn(new(w.recall())); {
	case isFolder(last) && (q.imports || w.document.path == ""):
		return last
	case w.document.path != "":
		return filepath.Dir(w.document.path)
	default:
		return home
	}
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (c *chooser) lists(name string) bool {
	return slices.Contains(c.extensions, strings.ToLower(filepath.Ext(name)))
}

func (c *chooser) enter(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		c.sheet.show(fmt.Errorf("that folder cannot be listed: %w", err))
		return
	}
	var folders, files []row
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case isFolder(filepath.Join(folder, name)):
			folders = append(folders, row{text: name, detail: "folder", bold: true})
		case c.lists(name):
			files = append(files, row{text: name})
		}
	}
	c.folder = folder
	setText(c.place, folder, widget.MediumImportance)
	c.entries.set(append(folders, files...))
}

func (c *chooser) picked(i int) {
	if time.Since(c.entered) < doubleTime {
		return // the second half of a double click on a folder
	}
	name := c.entries.rows[i].text
	if path := filepath.Join(c.folder, name); isFolder(path) {
		c.enter(path)
		c.entered = time.Now()
	} else if c.typed.Text == name && c.name == "" {
		c.sheet.accept() // a second click opens it
		return
	} else {
		c.typed.fill(name)
	}
	c.typed.takeKeyboard(c.typed)
}

// wouldLoseWork reports whether writing to a path would replace anything but an output as Pathcrawl left it.
func (q fileQuestion) wouldLoseWork(path string) bool {
	return disk.Exists(path) && output.File{Path: path}.Check() != nil || q.precious != nil && q.precious(path)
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
	if isFolder(path) {
		c.enter(filepath.Clean(path))
		c.typed.fill(c.name)
		c.typed.takeKeyboard(c.typed)
		return "", errors.New("that is a folder, and it is open above: now choose a file in it")
	}
	if !c.lists(path) && (c.name != "" || !disk.Exists(path) && disk.Exists(path+c.extensions[0])) {
		path += c.extensions[0]
	}
	if c.name != "" && c.warned != path && c.wouldLoseWork(path) {
		c.warned = path
		return "", fmt.Errorf("the file %s may hold work of yours: press %s again to replace it", filepath.Base(path), c.verb)
	}
	if folder := filepath.Dir(path); c.name != "" && !disk.Exists(folder) {
		if c.warned != path {
			c.warned = path
			return "", fmt.Errorf("the folder %s does not exist: press %s again to make it", folder, c.verb)
		}
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return "", fmt.Errorf("the folder cannot be made: %w", err)
		}
	}
	return path, nil
}
