package ui

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/tool"
)

// How long a lone letter waits for the rest of a word. Most names start with a capital, and few shortcuts do.
const (
	letterWait  = 500 * time.Millisecond
	capitalWait = time.Second
)

// nameWidth is that of the box in which a feature is named.
const nameWidth = 190

// A typist tells a name from a shortcut. Straight after a gesture on the map, two letters running are the
// start of a name. A lone letter is a shortcut still, and acts at the next click or key, or after a moment.
type typist struct {
	// run acts on a key as a shortcut, and reports whether the map still has the keyboard.
	run func(keystroke) bool
	// mayBeShortcut reports whether a GM might well press a key as a shortcut now.
	mayBeShortcut func(keystroke) bool
	// name opens the name box with some letters in it.
	name func(start string)
	// after does some work later, on the window's thread.
	after func(time.Duration, func())

	expecting bool
	// pressed is the key whose letter is yet to arrive, and waiting the letter that may start a name.
	pressed keystroke
	waiting *keystroke
}

type keystroke struct {
	key    fyne.KeyName
	held   fyne.KeyModifier
	letter rune
}

// key takes a key that no field has. If it types a letter, that follows.
func (t *typist) key(key fyne.KeyName, held fyne.KeyModifier) {
	t.pressed = keystroke{key: key, held: held}
	lettered := len(key) == 1 && key >= fyne.KeyA && key <= fyne.KeyZ || key == fyne.KeyApostrophe && t.waiting != nil
	switch {
	case t.expecting && (lettered || key == fyne.KeyUnknown || isModifier(key)):
	case t.waiting != nil && key == fyne.KeyBackspace:
		t.waiting = nil
	case t.flush():
		t.run(t.pressed)
	}
}

func isModifier(key fyne.KeyName) bool {
	return slices.ContainsFunc([]string{"Shift", "Control", "Alt", "Super", "CapsLock"}, func(name string) bool { return strings.HasSuffix(string(key), name) })
}

// letter takes a character that no field has.
func (t *typist) letter(r rune) {
	if !t.expecting || !unicode.IsLetter(r) && (r != '\'' || t.waiting == nil) {
		return
	}
	now := t.pressed
	now.letter = r
	switch first := t.waiting; {
	case first == nil && t.mayBeShortcut(now):
		t.wait(&now)
	case first == nil:
		t.expecting = false
		t.name(string(r))
	case r == first.letter || r == 'b':
		// Hardly a name starts so, but Shift+T is pressed again for the next terrain, and B follows a tool for its brush.
		if t.flush() {
			t.run(now)
		}
	default:
		t.expecting, t.waiting = false, nil
		t.name(string([]rune{first.letter, r}))
	}
}

func (t *typist) wait(k *keystroke) {
	t.waiting = k
	wait := letterWait
	if k.held != 0 {
		wait = capitalWait
	}
	t.after(wait, func() {
		if t.waiting == k {
			t.flush()
		}
	})
}

// flush runs any waiting letter as a shortcut, and reports whether the map still has the keyboard.
func (t *typist) flush() bool {
	k := t.waiting
	t.waiting = nil
	return k == nil || t.run(*k)
}

// stop is for when the GM goes on to something other than a name.
func (t *typist) stop() {
	t.expecting = false
	t.flush()
}

func newTypist(w *window) *typist {
	return &typist{
		run: func(k keystroke) bool {
			w.typedKey(k.key, k.held)
			return w.dialogs == 0 && w.fyne.Canvas().Focused() == nil
		},
		mayBeShortcut: w.mayBeShortcut,
		name:          func(start string) { w.then(func() { w.startName(start) })() },
		after:         func(wait time.Duration, work func()) { time.AfterFunc(wait, func() { w.thread.do(work) }) },
	}
}

// expectName follows a gesture. Those that play the game or measure have nothing to name, and their keys never wait.
func (w *window) expectName() {
	w.typist.expecting = !w.tools().Has(tool.NamesNothing)
}

// mayBeShortcut holds for any key that has an action, except that while the GM is drawing,
// a capital whose action has nothing to do with drawing can only be the start of a name.
func (w *window) mayBeShortcut(k keystroke) bool {
	drawing := !w.playing && !w.tools().Has(tool.Selects)
	return slices.ContainsFunc(w.actions, func(a action) bool {
		draws := a.menu == "Edit" || a.menu == "Tools" || a.name == proposePaths
		return a.key == k.key && a.modifier == k.held && (k.held == 0 || draws || !drawing)
	})
}

// startName opens the name box on what was just drawn or selected. With no such thing, the box keeps the words from acting as keys.
func (w *window) startName(start string) {
	d, box := w.desk(), w.view.name
	w.tools().Finish()
	if len(d.Selection.Features()) == 1 {
		w.tools().AskName()
		w.takeRequest()
	}
	if box.done == nil {
		box.open(w.view, w.view.focus(), "", nameWidth, "", func(string) {
			d.Refuse(errors.New("that named nothing: select one thing whose name is not locked, and press F2"))
			w.sync()
		})
	}
	for _, r := range start {
		box.TypedRune(r)
	}
}
