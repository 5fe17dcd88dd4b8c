package ui

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"
)

// A field is a text entry that can be filled without calling back, and that gives
// the keyboard back to the map at Esc or Enter.
type field struct {
	widget.Entry
	window fyne.Window
	// left is called when the field loses the keyboard. Escaped says that Esc did it.
	left    func(escaped bool)
	escaped bool
	// oneLine makes Enter leave even a field whose text wraps.
	oneLine bool
	deaf    bool
	caret   caret
	// pressing is set during a press, and gained if that gave the field the keyboard.
	pressing, gained bool
}

func newField(window fyne.Window, placeholder string, changed func(string)) *field {
	f := &field{}
	f.setUp(window, placeholder, changed)
	f.ExtendBaseWidget(f)
	return f
}

func (f *field) setUp(window fyne.Window, placeholder string, changed func(string)) {
	f.window, f.PlaceHolder, f.OnChanged, f.oneLine = window, placeholder, changed, true
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
}

// wrapped makes the field some rows high.
func (f *field) wrapped(rows int) *field {
	f.MultiLine, f.Wrapping, f.CursorColumn = true, fyne.TextWrapWord, 0
	f.SetMinRowsVisible(rows)
	return f
}

func (f *field) fill(text string) {
	if f.Text != text {
		changed := f.OnChanged
		f.OnChanged = nil
		f.SetText(text)
		f.OnChanged = changed
	}
}

// AcceptsTab is part of fyne.Tabbable: Tab goes on to the next field.
func (f *field) AcceptsTab() bool { return false }

// skipKey keeps out the letter of the key that opened the field, which arrives just after.
func (f *field) skipKey() {
	f.deaf = true
	fyne.Do(func() { f.deaf = false })
}

// TypedRune is part of fyne.Focusable.
func (f *field) TypedRune(r rune) {
	if !f.deaf {
		f.caret.edit(&f.Entry, 0, func() { f.Entry.TypedRune(r) })
	}
	f.deaf = false
}

// TypedKey is part of fyne.Focusable.
func (f *field) TypedKey(e *fyne.KeyEvent) {
	enter := e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter
	switch {
	case enter && f.OnSubmitted != nil:
		f.OnSubmitted(f.Text)
	case e.Name == fyne.KeyEscape || enter && f.oneLine:
		f.escaped = !enter
		f.window.Canvas().Unfocus()
	case len(e.Name) > 1 && e.Name[0] == 'F' && e.Name[1] <= '9':
		// A function key types nothing, so it does what it does anywhere else.
		f.window.Canvas().OnTypedKey()(e)
	case enter || e.Name == fyne.KeyBackspace:
		f.caret.edit(&f.Entry, 0, func() { f.Entry.TypedKey(e) })
	case e.Name == fyne.KeyDelete:
		f.caret.edit(&f.Entry, 1, func() { f.Entry.TypedKey(e) })
	default:
		f.Entry.TypedKey(e)
	}
}

// TypedShortcut is part of fyne.Shortcutable.
func (f *field) TypedShortcut(s fyne.Shortcut) {
	if _, paste := s.(*fyne.ShortcutPaste); paste {
		f.caret.edit(&f.Entry, 0, func() { f.Entry.TypedShortcut(s) })
	} else {
		f.Entry.TypedShortcut(s)
	}
}

// MouseDown is part of desktop.Mouseable. An entry that gains the keyboard scrolls to its
// old cursor, and only then finds what was pressed, so here it is told of the keyboard afterwards.
func (f *field) MouseDown(e *desktop.MouseEvent) {
	f.pressing, f.gained = true, false
	f.Entry.MouseDown(e)
	if f.pressing = false; f.gained {
		f.Entry.FocusGained()
	}
}

// FocusGained is part of fyne.Focusable.
func (f *field) FocusGained() {
	if f.gained = true; !f.pressing {
		f.Entry.FocusGained()
		if !f.oneLine && f.CursorRow == 0 && f.CursorColumn == 0 {
			// What is typed after a Tab goes at the end of a note.
			f.caret.moveTo(&f.Entry, utf8.RuneCountInString(f.Text))
		}
	}
}

// FocusLost is part of fyne.Focusable.
func (f *field) FocusLost() {
	f.Entry.FocusLost()
	escaped := f.escaped
	f.escaped = false
	if f.left != nil {
		f.left(escaped)
	}
}

// takeKeyboard focuses the field with its text selected, ready to be typed over. A note is added to instead.
func (f *field) takeKeyboard(self fyne.Focusable) {
	f.window.Canvas().Focus(self)
	if f.oneLine {
		f.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// A nameBox is the field that opens on the map, beside a feature to be named or the party whose record is being added to.
type nameBox struct {
	field
	at    orb.Point
	width float32
	old   string
	done  func(name string)
}

func newNameBox(window fyne.Window) *nameBox {
	b := &nameBox{}
	b.setUp(window, "", nil)
	b.left = b.close
	b.ExtendBaseWidget(b)
	b.Hide()
	return b
}

func (b *nameBox) open(v *mapView, at orb.Point, prompt string, width float32, name string, done func(string)) {
	b.at, b.width, b.old, b.done = at, width, name, done
	b.SetPlaceHolder(prompt)
	b.fill(name)
	b.Show()
	b.place(v)
	b.takeKeyboard(b)
}

// close gives the name to whoever asked for it: the old one, if the GM pressed Esc.
func (b *nameBox) close(escaped bool) {
	if done := b.done; done != nil {
		b.done = nil
		b.Hide()
		if escaped {
			b.fill(b.old)
		}
		done(b.Text)
	}
}

func (b *nameBox) place(v *mapView) {
	if b.done == nil {
		return
	}
	size := fyne.NewSize(b.width, b.MinSize().Height)
	at := v.positionOf(b.at).AddXY(-size.Width/2, 18)
	b.Resize(size)
	b.Move(fyne.NewPos(max(0, min(at.X, v.Size().Width-size.Width)), max(0, min(at.Y, v.Size().Height-size.Height))))
}
