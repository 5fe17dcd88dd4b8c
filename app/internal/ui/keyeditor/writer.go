package keyeditor

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/ui/kit"
)

const mostSuggestions = 4

// A writer is the box for one part of a key. While a link is being typed, the row under it offers names to finish it with.
type writer struct {
	kit.Field
	canvas fyne.Canvas
	row    *fyne.Container
	hint   *widget.Label
	names  func(typed string) []keys.Suggestion
	// offered are the names on show, and chosen is the one that Enter or Tab takes.
	offered []keys.Suggestion
	chosen  int
	// focused is called when the box gains the keyboard.
	focused func()
}

func newWriter(canvas fyne.Canvas, placeholder string, names func(string) []keys.Suggestion, changed func()) *writer {
	w := &writer{canvas: canvas, names: names, hint: kit.ClippedLabel(), row: container.NewHBox()}
	w.Init(canvas, placeholder, func(string) { changed() })
	w.ExtendBaseWidget(w)
	w.WithRows(3).OneLine = false
	w.hint.Importance, w.hint.SizeName = widget.LowImportance, theme.SizeNameCaptionText
	return w
}

// withRow is the box under a heading, with its row of names.
func (w *writer) withRow(heading fyne.CanvasObject) fyne.CanvasObject {
	height := widget.NewButton("M", nil).MinSize().Height
	return container.NewBorder(heading, kit.AtLeast(0, height, container.NewStack(w.hint, container.NewHScroll(w.row))), nil, nil, w)
}

// around is the text before the cursor and after it.
func (w *writer) around() (before, after string) {
	letters := []rune(w.Text)
	at := min(w.CaretOffset(), len(letters))
	return string(letters[:at]), string(letters[at:])
}

// suggest offers names if the cursor is at the end of a link that is not yet closed.
func (w *writer) suggest() {
	before, after := w.around()
	typed, unfinished := markup.Unfinished(before)
	rest, _, _ := strings.Cut(after, "\n")
	rest, _, _ = strings.Cut(rest, "[[")
	if w.offered, w.chosen = nil, 0; unfinished && !strings.Contains(rest, "]]") {
		w.offered = w.names(typed)
	}
	w.showOffers()
}

func (w *writer) showOffers() {
	if len(w.offered)+len(w.row.Objects) == 0 {
		return
	}
	w.row.Objects = nil
	for i, offer := range w.offered {
		label := kit.KeepStart(offer.Name, 28) + " · " + offer.Word
		w.row.Objects = append(w.row.Objects, &widget.Button{Text: label, Importance: kit.HighIf(i == w.chosen), OnTapped: func() { w.finish(offer) }})
	}
	kit.SetVisible(w.hint, len(w.offered) == 0)
	w.row.Refresh()
}

// finish puts a name in place of what has been typed of it.
func (w *writer) finish(offer keys.Suggestion) {
	before, _ := w.around()
	typed, _ := markup.Unfinished(before)
	w.canvas.Focus(w)
	for range []rune(typed) {
		w.Field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	}
	w.insert(offer.Name + "]]")
}

// insert puts text at the cursor, in place of any that is selected. It goes as a paste, so that Ctrl+Z takes it back.
func (w *writer) insert(text string) {
	w.canvas.Focus(w)
	w.TypedShortcut(&fyne.ShortcutPaste{Clipboard: pasted(text)})
}

// enclose puts marks round the selected text, or round the cursor.
func (w *writer) enclose(mark string) {
	selected := w.SelectedText()
	w.insert(mark + selected + mark)
	if selected == "" {
		for range mark {
			w.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
		}
	}
}

// startLine is insert for what must be at the start of a line.
func (w *writer) startLine(text string) {
	if before, _ := w.around(); before != "" && !strings.HasSuffix(before, "\n") {
		text = "\n" + text
	}
	w.insert(text)
}

// pasted is a clipboard that holds one text.
type pasted string

func (p pasted) Content() string { return string(p) }
func (pasted) SetContent(string) {}

// AcceptsTab is part of fyne.Tabbable.
func (w *writer) AcceptsTab() bool { return len(w.offered) > 0 }

// TypedRune is part of fyne.Focusable.
func (w *writer) TypedRune(r rune) {
	w.Field.TypedRune(r)
	w.suggest()
}

// TypedShortcut is part of fyne.Shortcutable.
func (w *writer) TypedShortcut(s fyne.Shortcut) {
	w.Field.TypedShortcut(s)
	w.suggest()
}

// TypedKey is part of fyne.Focusable.
func (w *writer) TypedKey(e *fyne.KeyEvent) {
	switch count := len(w.offered); {
	case count > 0 && (e.Name == fyne.KeyTab || e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter):
		w.finish(w.offered[w.chosen])
	case count > 0 && (e.Name == fyne.KeyDown || e.Name == fyne.KeyUp):
		w.chosen = (w.chosen + kit.IfElse(e.Name == fyne.KeyDown, 1, count-1)) % count
		w.showOffers()
	case count > 0 && e.Name == fyne.KeyEscape:
		w.offered = nil
		w.showOffers()
	default:
		w.Field.TypedKey(e)
		w.suggest()
	}
}

// Tapped is part of fyne.Tappable.
func (w *writer) Tapped(e *fyne.PointEvent) {
	w.Field.Tapped(e)
	w.suggest()
}

// FocusGained is part of fyne.Focusable.
func (w *writer) FocusGained() {
	w.Field.FocusGained()
	w.focused()
}
