package ui

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// A sheetForm is the rows of a dialog that edit some values in place. What is wrong with a row is shown under it.
type sheetForm struct {
	w      *window
	object *fyne.Container
	fields []*field
	// reads take the values from the controls, and pending is those of the row being made.
	reads, pending []func() error
	// grown is called when a row has changed its height.
	grown func()
}

func newSheetForm(w *window) *sheetForm { return &sheetForm{w: w, object: form(), grown: func() {}} }

// text is a field, which is read by a function.
func (f *sheetForm) text(placeholder, text string, read func(string) error) *field {
	box := newField(f.w.fyne, placeholder, nil)
	box.fill(text)
	// What is typed after a Tab goes at the end.
	box.CursorColumn = utf8.RuneCountInString(text)
	f.fields, f.pending = append(f.fields, box), append(f.pending, func() error { return read(box.Text) })
	return box
}

func (f *sheetForm) count(value *int, least, most int) fyne.CanvasObject {
	box := newCountBox(f.w, least, most)
	box.set(*value)
	f.fields, f.pending = append(f.fields, box.field), append(f.pending, func() (err error) {
		*value, err = box.value()
		return err
	})
	return box.object
}

func (f *sheetForm) check(label string, value *bool) fyne.CanvasObject {
	box := f.w.dialogCheck(label)
	box.Checked = *value
	f.pending = append(f.pending, func() error {
		*value = box.Checked
		return nil
	})
	return box
}

// choose is a row of buttons that sets a value at once.
func choose[T comparable](value *T, values []T, label func(T) string) fyne.CanvasObject {
	var s *switcher[T]
	s = newSwitcher(values, label, func(picked T) {
		*value = picked
		s.set(picked)
	})
	s.set(*value)
	return s.Container
}

// pickOne is choose, as a drop-down list.
func pickOne[T comparable](value *T, values []T, label func(T) string) fyne.CanvasObject {
	box := newMenuBox(label, func(picked T) { *value = picked })
	box.set(values, *value)
	return box.Select
}

// row adds the controls made since the last row. One alone takes the whole width.
func (f *sheetForm) row(label string, controls ...fyne.CanvasObject) {
	reads, problem, line := f.pending, problemLine(), controls[0]
	if f.pending = nil; len(controls) > 1 {
		line = container.NewHBox(controls...)
	}
	f.object.Add(widget.NewLabel(label))
	f.object.Add(container.NewVBox(line, problem))
	f.reads = append(f.reads, func() (err error) {
		for i := 0; i < len(reads) && err == nil; i++ {
			err = reads[i]()
		}
		problem.Resize(fyne.NewSize(line.Size().Width, 0))
		setProblem(problem, err)
		return err
	})
}

// read takes every value, and returns errShown if any is wrong.
func (f *sheetForm) read() (err error) {
	for _, read := range f.reads {
		if read() != nil {
			err = errShown
		}
	}
	f.object.Refresh()
	f.grown()
	return err
}

// whenRead is an answer's work, which is done only if every value can be read.
func (f *sheetForm) whenRead(do func() error) func() error {
	return func() error {
		if err := f.read(); err != nil {
			return err
		}
		return do()
	}
}

// ask opens the form as a dialog, with the keyboard in its first field.
func (f *sheetForm) ask(title string, width float32, answers ...answer) {
	s := f.w.ask(title, f.object, width, "Cancel", answers...)
	f.grown = func() { s.dialog.Resize(s.dialog.MinSize()) }
	s.adopt(f.fields...)
}

// into reads a field as it stands.
func into(value *string) func(string) error {
	return func(text string) error {
		*value = text
		return nil
	}
}
