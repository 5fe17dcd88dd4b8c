package ui

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"fyne.io/fyne/v2"
)

// How long a lone letter waits for the rest of a word. Most names start with a capital, and few shortcuts do.
const (
	letterWait  = 500 * time.Millisecond
	capitalWait = time.Second
)

// A typist decides whether letters typed on the map are a name or shortcuts. Straight after a gesture, two letters
// in a row start a name. A single letter is a shortcut, and runs at the next click or key, or after a moment.
type typist struct {
	// run acts on a key as a shortcut, and reports whether the map still has the keyboard.
	run func(keystroke) bool
	// mayBeShortcut reports whether a GM might well press a key as a shortcut now.
	mayBeShortcut func(keystroke) bool
	// name opens the name box with some letters in it.
	name func(start string)
	// after does some work later, on the window's thread.
	after func(time.Duration, func())

	// expecting is set from the end of a gesture until the GM does something other than type.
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
	case r == first.letter || r == 'b' && first.held == 0:
		// Few names start like this, whereas Shift+T is pressed twice for the next terrain, and B follows a tool's key for its brush.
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
