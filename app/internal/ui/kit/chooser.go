package kit

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/disk"
)

// A chooser is our own file dialog, for a system that has none. Fyne's cannot be used, because
// it empties the chosen file before anything has been written.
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

func (ds *Dialogs) openChooser(q FileQuestion) {
	label, placeholder := "File", "a name, or a whole path"
	if q.forFolder {
		label, placeholder = IfElse(q.existing, "Folder", "New folder"), "leave this empty for the folder that is open above"
	}
	c := &chooser{FileQuestion: q, place: ClippedLabel(), typed: NewField(ds.shell.Canvas(), placeholder, nil)}
	c.typed.Fill(q.Name)
	c.entries = NewRowList(c.picked)
	home, _ := os.UserHomeDir()
	top := container.NewBorder(nil, nil, container.NewHBox(
		widget.NewButtonWithIcon("Up", theme.MoveUpIcon(), func() { c.enter(filepath.Dir(c.folder)) }),
		widget.NewButtonWithIcon("Home", theme.HomeIcon(), func() { c.enter(home) })), nil, c.place)
	bottom := container.NewVBox(Labelled(widget.NewLabel(label), c.typed))
	if q.Hint != "" {
		bottom.Add(WrappedTo(540, q.Hint))
	}
	if q.Extra != nil {
		bottom.Add(q.Extra)
	}
	c.sheet = ds.Ask(q.Title, container.NewBorder(top, bottom, nil, nil, AtLeast(0, 230, c.entries.List)), 560, "Cancel", Answer{Label: q.Verb, Do: func() error {
		path, err := c.resolve()
		if err != nil {
			return err
		}
		return ds.handOver(q, path)
	}})
	c.sheet.FocusFirst(c.typed)
	c.enter(ds.startFolder(q))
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

// resolve turns what was typed into a path that may be used.
func (c *chooser) resolve() (string, error) {
	path := strings.TrimSpace(c.typed.Text)
	if path == "" && !c.forFolder {
		return "", errors.New("click a file, or type its name")
	}
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		home, _ := os.UserHomeDir()
		path = filepath.Join(home, rest)
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(c.folder, path)
	}
	if c.existing {
		return path, IfElse(IsFolder(path), nil, fmt.Errorf("there is no folder %s", path))
	}
	if c.forFolder {
		return path, c.makeFolder(path, filepath.Dir(path))
	}
	if IsFolder(path) {
		c.enter(filepath.Clean(path))
		c.typed.Fill(c.Name)
		c.typed.TakeFocus(c.typed)
		return "", errors.New("that is a folder, and it is open above: now choose a file in it")
	}
	path = c.withExtension(path)
	if !c.writes() {
		return path, nil
	}
	if c.warned != path && c.wouldLoseWork(path) {
		c.warned = path
		return "", fmt.Errorf("the file %s may hold work of yours: press %s again to replace it", filepath.Base(path), c.Verb)
	}
	return path, c.makeFolder(filepath.Dir(path), filepath.Dir(path))
}

// makeFolder makes a folder if it is missing. If one that the GM took to exist is missing too, it asks first, since that may be a slip.
func (c *chooser) makeFolder(folder, expected string) error {
	if !disk.Exists(expected) && c.warned != expected {
		c.warned = expected
		return fmt.Errorf("the folder %s does not exist: press %s again to make it", expected, c.Verb)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("the folder cannot be made: %w", err)
	}
	return nil
}

// DoubleClickTime is the longest between the two presses of a double click.
const DoubleClickTime = 400 * time.Millisecond
