package files

import (
	"path/filepath"
	"slices"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/prefs"
)

// recentFiles lists those that are still there, the latest first.
func (fs *Files) recentFiles() []string {
	return slices.DeleteFunc(fs.prefs.Read().Recent, func(path string) bool { return !disk.Exists(path) })
}

func (fs *Files) rememberFile(path string) {
	const most = 10
	if old := fs.prefs.Read().Recent; path == "" || len(old) > 0 && old[0] == path {
		return
	}
	fs.prefs.Change(func(p *prefs.Prefs) {
		p.Recent = append([]string{path}, slices.DeleteFunc(p.Recent, func(other string) bool { return other == path })...)
		p.Recent = p.Recent[:min(most, len(p.Recent))]
	})
	fs.hooks.RecentChanged()
}

func (fs *Files) recentActions() []kit.Action {
	var actions []kit.Action
	for _, path := range fs.recentFiles() {
		name := filepath.Base(path) + "  (" + kit.KeepEnd(filepath.Dir(path), 30) + ")"
		actions = append(actions, kit.Action{Submenu: "Open recent", Name: name, Run: func() { fs.OpenPath(path, "") }, AtStart: true})
	}
	return actions
}

// StartFolder is part of kit.Folders.
func (fs *Files) StartFolder(imports bool) string {
	last := *lastFolder(new(fs.prefs.Read()), imports)
	switch {
	case kit.IsFolder(last) && (imports || fs.document.path == ""):
		return last
	case fs.document.path != "":
		return filepath.Dir(fs.document.path)
	default:
		return ""
	}
}

// RememberFolder is part of kit.Folders.
func (fs *Files) RememberFolder(imports bool, folder string) {
	fs.prefs.Change(func(p *prefs.Prefs) { *lastFolder(p, imports) = folder })
}

func lastFolder(p *prefs.Prefs, imports bool) *string {
	return kit.IfElse(imports, &p.ImportFolder, &p.Folder)
}
