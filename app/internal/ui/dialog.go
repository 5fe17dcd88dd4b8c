package ui

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/render/fault"
)

// A sheet is a dialog. Enter gives its last answer and Esc closes it, in a field too.
// In a note of several lines Enter starts a line, and Ctrl+Enter gives the answer.
type sheet struct {
	w       *window
	dialog  *dialog.CustomDialog
	problem *widget.Label
	// hint names the key that answers from within a note.
	hint   *widget.Label
	accept func()
	closed bool
	// under takes the keys again when this closes.
	under func(fyne.KeyName)
}

// An answer is a button of a sheet. If it returns an error, the sheet stays open and shows it.
type answer struct {
	label string
	give  func() error
}

// errShown keeps a sheet open whose own content says what is wrong.
var errShown = errors.New("the problem is on show")

// ask opens a sheet with some answers, and a button to close it.
func (w *window) ask(title string, content fyne.CanvasObject, width float32, dismiss string, answers ...answer) *sheet {
	s := &sheet{w: w, problem: paragraph(""), under: w.dialogKey}
	s.problem.Hide()
	s.hint = &widget.Label{Alignment: fyne.TextAlignCenter, SizeName: theme.SizeNameCaptionText}
	s.hint.Hide()
	s.accept = s.close
	s.dialog = dialog.NewCustomWithoutButtons(title, atLeast(width, 0, container.NewBorder(nil, container.NewVBox(s.problem, s.hint), nil, nil, content)), w.fyne)
	buttons := []fyne.CanvasObject{widget.NewButton(dismiss, s.close)}
	for i, a := range answers {
		s.accept = func() { w.thread.guard(func() { s.give(a) }) }
		buttons = append(buttons, &widget.Button{Text: a.label, OnTapped: s.accept, Importance: lit(i == len(answers)-1)})
	}
	s.dialog.SetButtons(buttons)
	w.fyne.Canvas().Unfocus()
	w.dialogs, w.dialogKey = w.dialogs+1, s.key
	s.dialog.Show()
	return s
}

func (s *sheet) key(key fyne.KeyName) {
	switch key {
	case fyne.KeyEscape:
		s.close()
	case fyne.KeyReturn, fyne.KeyEnter:
		s.accept()
	default:
	}
}

// adopt listens in some fields, and gives the keyboard to the first.
func (s *sheet) adopt(fields ...*field) {
	s.listenIn(fields...)
	fields[0].takeKeyboard(fields[0])
}

// listenIn makes Enter and Esc work in the sheet's fields.
func (s *sheet) listenIn(fields ...*field) {
	for _, f := range fields {
		if f.MultiLine {
			f.oneLine = false
			s.showHint()
		} else {
			f.OnSubmitted = func(string) { s.accept() }
		}
		f.left = func(escaped bool) {
			if escaped {
				fyne.Do(s.close)
			}
		}
	}
}

func (s *sheet) showHint() {
	if !s.hint.Visible() {
		s.hint.SetText("In a note, Enter starts a new line. " + action{key: fyne.KeyReturn, modifier: ctrl}.keys() + " finishes.")
		s.hint.Show()
		s.dialog.Resize(s.dialog.MinSize())
	}
}

func (s *sheet) give(a answer) {
	if err := a.give(); err != nil {
		if !errors.Is(err, errShown) {
			s.show(err)
		}
		return
	}
	s.close()
	s.w.sync()
}

func (s *sheet) show(err error) {
	// A wrapped label knows its height only once it has its width.
	s.problem.Resize(fyne.NewSize(s.dialog.MinSize().Width-40, 0))
	setText(s.problem, phrase.Sentence(err.Error()), widget.DangerImportance)
	s.problem.Show()
	s.dialog.Resize(s.dialog.MinSize())
}

func (s *sheet) close() {
	if !s.closed {
		s.closed = true
		s.w.dialogs, s.w.dialogKey = s.w.dialogs-1, s.under
		s.dialog.Hide()
	}
}

// wrappedTo is a paragraph that knows its height before a dialog is measured.
func wrappedTo(width float32, text string) *widget.Label {
	label := paragraph(text)
	label.Resize(fyne.NewSize(width, 0))
	return label
}

// warn tells the GM of a failure that must not be missed.
func (w *window) warn(title string, err error, answers ...answer) {
	const width = 460
	w.ask(title, wrappedTo(width, err.Error()), width, "Close", answers...)
}

// dialogCheck is a tick box that gives the keyboard back, so that Enter still answers the dialog.
func (w *window) dialogCheck(label string) *widget.Check {
	return widget.NewCheck(label, func(bool) { w.fyne.Canvas().Unfocus() })
}

// meanwhile does some slow work behind a dialog, and then acts on it, unless the dialog was closed.
func (w *window) meanwhile(title string, work, then func()) {
	bar := widget.NewProgressBarInfinite()
	waiting := w.ask(title, bar, 380, "Cancel")
	// A second Enter, meant for the chooser, must not cancel.
	waiting.accept = func() {}
	go func() {
		panicked := fault.Catch(work)
		w.later(func() {
			bar.Stop()
			wanted := !waiting.closed
			if waiting.close(); panicked != nil {
				w.faulted(panicked)
			} else if wanted {
				then()
			}
		})
	}()
}
