package ui

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/disk"
)

// What is remembered from one start to the next.
const (
	recentPreference = "recent"
	sizePreference   = "size"
	folderPreference = "folder"
)

// recentFiles lists those that are still there, the latest first.
func (w *window) recentFiles() []string {
	paths := slices.Clone(w.app.Preferences().StringList(recentPreference))
	return slices.DeleteFunc(paths, func(path string) bool { return !disk.Exists(path) })
}

func (w *window) rememberFile(path string) {
	const most = 10
	old := w.app.Preferences().StringList(recentPreference)
	if path == "" || len(old) > 0 && old[0] == path {
		return
	}
	paths := append([]string{path}, slices.DeleteFunc(slices.Clone(old), func(p string) bool { return p == path })...)
	w.app.Preferences().SetStringList(recentPreference, paths[:min(most, len(paths))])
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
	const least = 400
	if size := w.app.Preferences().FloatList(sizePreference); len(size) == 2 && min(size[0], size[1]) >= least {
		return fyne.NewSize(float32(size[0]), float32(size[1]))
	}
	return fyne.NewSize(1320, 700)
}

func (w *window) rememberSize() {
	if size := w.fyne.Canvas().Size(); size != w.rememberedSize() && !w.fyne.FullScreen() {
		w.app.Preferences().SetFloatList(sizePreference, []float64{float64(size.Width), float64(size.Height)})
	}
}
