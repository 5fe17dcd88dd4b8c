package kit

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A Field is a text entry that can be filled without calling back, and that gives
// the keyboard back to the map at Esc or Enter.
type Field struct {
	widget.Entry
	canvas fyne.Canvas
	// OnLeft is called when the field loses the keyboard. Its argument says whether Esc did it.
	OnLeft           func(escaped bool)
	escaped, leaving bool
	// OnUpDown and OnLeftRight, if set, take the arrow keys for a list beneath the field. Down and right are 1, and the others -1.
	OnUpDown, OnLeftRight func(by int)
	// OneLine makes Enter leave the field even if its text wraps. A field without it is a note, where Enter starts a line.
	OneLine  bool
	longLine bool
	skipping bool
	caret    caret
	// pressing is set during a press, and gained if that gave the field the keyboard.
	pressing, gained bool
	// resuming is set if the next gain of the keyboard carries on with what was being typed.
	resuming bool
	// die is nil unless the field can roll a name.
	die *Die
}

// NewField makes a field of one line. The function, which may be nil, is called as the GM types.
func NewField(canvas fyne.Canvas, placeholder string, changed func(string)) *Field {
	f := &Field{}
	f.Init(canvas, placeholder, changed)
	f.ExtendBaseWidget(f)
	return f
}

// Init does NewField's work for a widget that embeds a Field.
func (f *Field) Init(canvas fyne.Canvas, placeholder string, changed func(string)) {
	f.canvas, f.PlaceHolder, f.OnChanged, f.OneLine = canvas, placeholder, changed, true
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
}

// WithRows makes the field some rows high.
func (f *Field) WithRows(rows int) *Field {
	f.MultiLine, f.Wrapping, f.CursorColumn = true, fyne.TextWrapWord, 0
	f.SetMinRowsVisible(rows)
	return f
}

// WrappedOver makes the field some rows high, for one long line. Even in a dialog it is not a note.
func (f *Field) WrappedOver(rows int) *Field {
	f.longLine = true
	return f.WithRows(rows)
}

// Fill sets the text without calling back.
func (f *Field) Fill(text string) {
	if f.Text != text {
		changed := f.OnChanged
		f.OnChanged = nil
		f.SetText(text)
		f.OnChanged = changed
	}
}

// AcceptsTab is part of fyne.Tabbable: Tab goes on to the next field.
func (f *Field) AcceptsTab() bool { return false }

// SkipNextLetter ignores the letter of the shortcut that opened the field, which arrives just after it opens.
func (f *Field) SkipNextLetter() {
	f.skipping = true
	fyne.Do(func() { f.skipping = false })
}

// TypedRune is part of fyne.Focusable.
func (f *Field) TypedRune(r rune) {
	if !f.skipping {
		f.caret.edit(&f.Entry, 0, func() { f.Entry.TypedRune(r) })
	}
	f.skipping = false
}

// TypedKey is part of fyne.Focusable.
func (f *Field) TypedKey(e *fyne.KeyEvent) {
	enter := e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter
	switch {
	case enter && f.OnSubmitted != nil:
		f.OnSubmitted(f.Text)
	case f.OnUpDown != nil && (e.Name == fyne.KeyUp || e.Name == fyne.KeyDown):
		f.OnUpDown(IfElse(e.Name == fyne.KeyDown, 1, -1))
	case f.OnLeftRight != nil && (e.Name == fyne.KeyLeft || e.Name == fyne.KeyRight):
		f.OnLeftRight(IfElse(e.Name == fyne.KeyRight, 1, -1))
	case e.Name == fyne.KeyEscape || enter && f.OneLine:
		f.escaped = !enter
		f.canvas.Unfocus()
	case len(e.Name) > 1 && e.Name[0] == 'F' && e.Name[1] <= '9':
		// A function key types nothing, so it does what it does anywhere else.
		f.canvas.OnTypedKey()(e)
	case enter || e.Name == fyne.KeyBackspace:
		f.caret.edit(&f.Entry, 0, func() { f.Entry.TypedKey(e) })
	case e.Name == fyne.KeyDelete:
		f.caret.edit(&f.Entry, 1, func() { f.Entry.TypedKey(e) })
	default:
		f.Entry.TypedKey(e)
	}
}

// TypedShortcut is part of fyne.Shortcutable.
func (f *Field) TypedShortcut(s fyne.Shortcut) {
	if _, undo := s.(*fyne.ShortcutUndo); undo && f.die.undo() {
		return
	}
	if _, paste := s.(*fyne.ShortcutPaste); paste {
		f.caret.edit(&f.Entry, 0, func() { f.Entry.TypedShortcut(s) })
	} else {
		f.Entry.TypedShortcut(s)
	}
}

// MouseDown is part of desktop.Mouseable. An entry that gains the keyboard scrolls to its
// old cursor, and only then finds what was pressed, so here it is told of the keyboard afterwards.
func (f *Field) MouseDown(e *desktop.MouseEvent) {
	f.pressing, f.gained = true, false
	f.Entry.MouseDown(e)
	f.pressing = false
	if f.gained {
		f.Entry.FocusGained()
	}
}

// FocusGained is part of fyne.Focusable.
func (f *Field) FocusGained() {
	resuming := f.resuming
	f.gained, f.resuming = true, false
	if !f.pressing {
		f.Entry.FocusGained()
		if !f.MultiLine && !resuming {
			// What is typed after a Tab replaces a single line.
			f.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
		} else if !f.OneLine && f.CursorRow == 0 && f.CursorColumn == 0 {
			// What is typed after a Tab goes at the end of a note.
			f.caret.moveTo(&f.Entry, utf8.RuneCountInString(f.Text))
		}
	}
}

// FocusLost is part of fyne.Focusable.
func (f *Field) FocusLost() {
	// Fyne counts the field as focused until this returns, so an OnLeft that takes the keyboard away would come here again.
	if f.leaving {
		return
	}
	f.leaving = true
	defer func() { f.leaving = false }()
	f.Entry.FocusLost()
	escaped := f.escaped
	f.escaped = false
	// If the canvas still counts the field as focused afterwards, it was the whole window that lost the keyboard.
	fyne.Do(func() { f.resuming = f.hasKeyboard() && !f.gained })
	f.gained = false
	if f.OnLeft != nil {
		f.OnLeft(escaped)
	}
}

func (f *Field) hasKeyboard() bool {
	focused, ok := f.canvas.Focused().(interface{ field() *Field })
	return ok && focused.field() == f
}

// field finds the Field in a widget that embeds one.
func (f *Field) field() *Field { return f }

// Resume gives the field the keyboard, with its cursor where it was and nothing newly selected.
func (f *Field) Resume() {
	f.resuming = true
	f.canvas.Focus(f)
	f.resuming = false
}

// TakeFocus gives the keyboard to self, the widget that is or embeds the field.
// The text is selected, ready to be typed over, except in a note.
func (f *Field) TakeFocus(self fyne.Focusable) {
	f.canvas.Focus(self)
	if f.OneLine {
		f.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// NewFilledField is a field that starts with some text.
func NewFilledField(canvas fyne.Canvas, text string) *Field {
	f := NewField(canvas, "", nil)
	f.Fill(text)
	return f
}
