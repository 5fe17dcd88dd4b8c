package kit

import (
	"unicode/utf8"

	"fyne.io/fyne/v2/widget"
)

// A caret keeps the place in a wrapped entry's text where the next letter goes. Fyne keeps only a row
// and a column, and a space at which a line wraps is in no row. So after such a space its cursor falls
// back before it, and "and deep" would become "anddeep ".
type caret struct {
	// These are the entry's text and cursor offset after the last edit, and how many letters the caret is past that cursor.
	text         string
	shown, ahead int
}

// edit runs a change at the caret, and then corrects the cursor. The change deletes so many letters after the caret.
func (c *caret) edit(e *widget.Entry, deleted int, change func()) {
	if !e.MultiLine || e.SelectedText() != "" {
		change()
		return
	}
	if e.Text == c.text && e.CursorTextOffset() == c.shown {
		e.CursorColumn += c.ahead
	}
	after := max(utf8.RuneCountInString(e.Text)-e.CursorTextOffset()-deleted, 0)
	change()
	c.moveTo(e, max(utf8.RuneCountInString(e.Text)-after, 0))
}

// moveTo puts the caret after so many letters, and the entry's cursor as near to that as it can go.
func (c *caret) moveTo(e *widget.Entry, offset int) {
	if e.CursorTextOffset() != offset {
		row, start := 0, 0
		for e.CursorRow, e.CursorColumn = 1, 0; ; e.CursorRow++ {
			// A row past the last starts at zero.
			next := e.CursorTextOffset()
			if next == 0 || next > offset {
				break
			}
			row, start = e.CursorRow, next
		}
		e.CursorRow, e.CursorColumn = row, offset-start
		e.Refresh()
	}
	c.text, c.shown = e.Text, e.CursorTextOffset()
	c.ahead = offset - c.shown
}

// CaretOffset is how many letters of the field's text are before the place where the next one goes.
func (f *Field) CaretOffset() int {
	offset := f.CursorTextOffset()
	if f.Text == f.caret.text && offset == f.caret.shown {
		offset += f.caret.ahead
	}
	return offset
}
