package ui

import (
	"image"
	"runtime"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/tool"
)

const quit = "Quit"

// keys writes an action's key the way that a keyboard shows it.
func (a action) keys() string {
	text := string(a.key)
	if short, ok := map[fyne.KeyName]string{fyne.KeyReturn: "Enter", fyne.KeyEscape: "Esc", fyne.KeyEqual: "+"}[a.key]; ok {
		text = short
	}
	if a.modifier&shift != 0 {
		text = "Shift+" + text
	}
	if a.modifier&ctrl != 0 && runtime.GOOS == "darwin" {
		return "Cmd+" + text
	} else if a.modifier&ctrl != 0 {
		return "Ctrl+" + text
	}
	return text
}

// shortcut is the type in which Fyne delivers an action's key. A few arrive as built-in types.
func (a action) shortcut() fyne.Shortcut {
	if a.modifier == ctrl {
		builtIn := map[fyne.KeyName]fyne.Shortcut{
			fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyA: &fyne.ShortcutSelectAll{}, fyne.KeyC: &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()},
			fyne.KeyX: &fyne.ShortcutCut{Clipboard: fyne.CurrentApp().Clipboard()}, fyne.KeyV: &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()},
		}
		if shortcut, ok := builtIn[a.key]; ok {
			return shortcut
		}
	}
	return &desktop.CustomShortcut{KeyName: a.key, Modifier: a.modifier}
}

func (w *window) action(name string) action {
	return w.actions[slices.IndexFunc(w.actions, func(a action) bool { return a.name == name })]
}

// doer runs an action, if the view allows it, and then brings the window up to date.
func (w *window) doer(a action) func() {
	return w.then(func() {
		if w.starting && !a.atStart {
			return
		}
		if w.players && !a.open {
			w.openNotice = edit.Notice{Text: "That needs the GM's view: press F4, or click GM.", Problem: true}
			return
		}
		a.run()
	})
}

func (w *window) button(name string) *widget.Button {
	return widget.NewButton(name, w.doer(w.action(name)))
}

// listenForKeys takes the plain keys, which reach the canvas only when no field has the keyboard.
func (w *window) listenForKeys() {
	canvas := w.fyne.Canvas()
	canvas.SetOnTypedKey(func(e *fyne.KeyEvent) {
		if w.dialogs > 0 {
			w.dialogKey(e.Name)
		} else if canvas.Overlays().Top() == nil {
			w.typist.key(e.Name, heldKeys()&shift)
		}
	})
	canvas.SetOnTypedRune(func(r rune) {
		if w.dialogs == 0 && canvas.Overlays().Top() == nil {
			w.thread.guard(func() { w.typist.letter(r) })
		}
	})
	canvas.AddShortcut(&fyne.ShortcutRedo{}, func(fyne.Shortcut) { w.fromMenu(w.action("Redo"))() })
	if keyboard, ok := canvas.(desktop.Canvas); ok {
		w.listenForSpace(keyboard)
	}
}

// listenForSpace pans while Space is held. In Play, a tap of it goes on with the day.
func (w *window) listenForSpace(keyboard desktop.Canvas) {
	const longestTap = 500 * time.Millisecond
	var pressed time.Time
	var view image.Rectangle
	keyboard.SetOnKeyDown(func(e *fyne.KeyEvent) {
		if e.Name == fyne.KeySpace && !w.view.space {
			w.view.space, pressed, view = true, time.Now(), w.view.camera.view
		}
	})
	keyboard.SetOnKeyUp(func(e *fyne.KeyEvent) {
		if e.Name != fyne.KeySpace || !w.view.space {
			return
		}
		w.view.space = false
		tapped := time.Since(pressed) < longestTap && view == w.view.camera.view && !w.view.panning
		if tapped && w.playing && w.dialogs == 0 && w.fyne.Canvas().Overlays().Top() == nil && w.desk().Day.Prompt().Ready {
			w.doer(w.action(goOn))()
		}
	})
}

func (w *window) typedKey(key fyne.KeyName, held fyne.KeyModifier) {
	const stride = 120
	arrows := map[fyne.KeyName]image.Point{fyne.KeyLeft: {X: -stride}, fyne.KeyRight: {X: stride}, fyne.KeyUp: {Y: -stride}, fyne.KeyDown: {Y: stride}}
	if by, ok := arrows[key]; ok {
		w.view.panBy(by)
		return
	}
	if _, waiting := play.Wanted(w.desk().Campaign()); waiting && w.play.object.Visible() && held == 0 && len(key) == 1 && key >= "0" && key <= "9" {
		// The digit itself arrives next, at whatever has the keyboard.
		w.fyne.Canvas().Focus(w.play.day.total)
		return
	}
	switch {
	case key == fyne.KeyReturn || key == fyne.KeyEnter:
		w.doer(action{run: func() {
			if w.tools().Finish() {
				w.expectName()
			}
		}})()
		return
	case key == fyne.KeyBackspace && w.tools().Has(tool.EditsRoute):
		w.doer(action{run: w.desk().Route.DropStep})()
		return
	case key == fyne.KeyBackspace:
		key = fyne.KeyDelete
	case key == fyne.KeyPlus:
		key = fyne.KeyEqual
	}
	// A key with Shift does the plain key's action unless it has one of its own.
	for _, modifier := range []fyne.KeyModifier{held, 0} {
		if i := slices.IndexFunc(w.actions, func(a action) bool { return a.key == key && a.modifier == modifier }); i >= 0 {
			w.doer(w.actions[i])()
			if opened, ok := w.fyne.Canvas().Focused().(interface{ skipKey() }); ok && len(key) == 1 {
				opened.skipKey()
			}
			return
		}
	}
}
