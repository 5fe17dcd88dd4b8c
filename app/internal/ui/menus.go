package ui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// buildMenus makes the menus, which also take the keys that have a modifier.
func (w *window) buildMenus() {
	clear(w.ticks)
	var menus []*fyne.Menu
	for _, a := range w.actions {
		if len(menus) == 0 || menus[len(menus)-1].Label != a.menu {
			menus = append(menus, fyne.NewMenu(a.menu))
		}
		menu := menus[len(menus)-1]
		if a.submenu != "" {
			menu = submenu(menu, a.submenu)
		}
		w.addItem(menu, a)
		if a.name == openFile {
			for _, recent := range w.recentActions() {
				w.addItem(submenu(menu, "Open recent"), recent)
			}
		}
	}
	w.fyne.SetMainMenu(fyne.NewMainMenu(menus...))
}

// submenu is the one that ends a menu, which is added if it has another name.
func submenu(menu *fyne.Menu, name string) *fyne.Menu {
	if len(menu.Items) == 0 || menu.Items[len(menu.Items)-1].Label != name {
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: name, ChildMenu: fyne.NewMenu(name)})
	}
	return menu.Items[len(menu.Items)-1].ChildMenu
}

func (w *window) addItem(menu *fyne.Menu, a action) {
	if a.apart {
		menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
	}
	item := &fyne.MenuItem{Label: a.name, Action: w.fromMenu(a), IsQuit: a.name == quit}
	// A Mac's menu would take a plain key away from the field being typed in.
	if a.key != "" && (a.modifier&ctrl != 0 || runtime.GOOS != "darwin") {
		item.Shortcut = a.shortcut()
	}
	if a.ticked != nil {
		item.Checked = a.ticked()
		w.ticks[item] = a.ticked
	}
	menu.Items = append(menu.Items, item)
}

// fromMenu guards an action, because a menu's keys fire even in a field or under a dialog.
func (w *window) fromMenu(a action) func() {
	run := w.doer(a)
	return func() {
		_, custom := a.shortcut().(*desktop.CustomShortcut)
		if entry, typing := w.fyne.Canvas().Focused().(fyne.Shortcutable); typing && !custom {
			entry.TypedShortcut(a.shortcut())
			return
		}
		if a.name == goOn && w.finishWriting() {
			return
		}
		if w.dialogs == 0 {
			run()
		}
	}
}

// finishWriting is what Ctrl+Enter does in a dialog or a note, where it must not play a day. It reports whether there was one.
func (w *window) finishWriting() bool {
	if w.dialogs > 0 {
		w.dialogKey(fyne.KeyReturn)
		return true
	}
	if f, typing := w.fyne.Canvas().Focused().(*field); typing && !f.oneLine {
		w.fyne.Canvas().Unfocus()
		return true
	}
	return false
}

func (w *window) syncMenus() {
	changed := false
	for item, ticked := range w.ticks {
		if now := ticked(); now != item.Checked {
			item.Checked, changed = now, true
		}
	}
	if changed {
		w.fyne.MainMenu().Refresh()
	}
}
