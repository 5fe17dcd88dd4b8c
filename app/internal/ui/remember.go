package ui

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/disk"
)

// A memory is what is remembered from one start to the next. Fyne's preferences are
// not used, because they are written in place and can be read back half written.
type memory struct {
	Recent       []string `json:"recent"`
	Folder       string   `json:"folder"`
	ImportFolder string   `json:"import_folder"`
	Width        float32  `json:"width"`
	Height       float32  `json:"height"`
	Hexes        bool     `json:"hexes"`
	// Showings is keyed by the campaign's path.
	Showings map[string]showingMemory `json:"showings,omitempty"`
}

func (w *window) memoryFile() string { return filepath.Join(w.setup.Folder, "window.json") }

// recall reads the memory afresh, since another window may have added to it. A damaged one is an empty one.
func (w *window) recall() (m memory) {
	if data, err := os.ReadFile(w.memoryFile()); err != nil || json.Unmarshal(data, &m) != nil {
		return memory{}
	}
	return m
}

// remember changes the memory. It is only a convenience, so a failure is not worth the GM's attention.
func (w *window) remember(change func(*memory)) {
	m := w.recall()
	change(&m)
	if os.MkdirAll(w.setup.Folder, 0o700) == nil {
		_ = disk.Write(w.memoryFile(), func(out io.Writer) error { return json.NewEncoder(out).Encode(m) })
	}
}

// recentFiles lists those that are still there, the latest first.
func (w *window) recentFiles() []string {
	return slices.DeleteFunc(w.recall().Recent, func(path string) bool { return !disk.Exists(path) })
}

func (w *window) rememberFile(path string) {
	const most = 10
	if old := w.recall().Recent; path == "" || len(old) > 0 && old[0] == path {
		return
	}
	w.remember(func(m *memory) {
		m.Recent = append([]string{path}, slices.DeleteFunc(m.Recent, func(p string) bool { return p == path })...)
		m.Recent = m.Recent[:min(most, len(m.Recent))]
	})
	w.buildMenus()
}

func (w *window) recentActions() []action {
	var actions []action
	for _, path := range w.recentFiles() {
		name := filepath.Base(path) + "  (" + tail(filepath.Dir(path), 30) + ")"
		actions = append(actions, action{name: name, run: func() { w.openPath(path, "") }, atStart: true})
	}
	return actions
}

func (w *window) rememberedSize() fyne.Size {
	const least, most = 400, 8000
	if m := w.recall(); min(m.Width, m.Height) >= least && max(m.Width, m.Height) <= most {
		return fyne.NewSize(m.Width, m.Height)
	}
	return fyne.NewSize(1320, 700)
}

func (w *window) rememberView() {
	size := w.fyne.Canvas().Size()
	w.remember(func(m *memory) { m.Width, m.Height, m.Hexes = size.Width, size.Height, w.hexes })
}
