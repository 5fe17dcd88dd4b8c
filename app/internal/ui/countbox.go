package ui

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/phrase"
)

// A countBox is a narrow field for a whole number. Blank is 0.
type countBox struct {
	*field
	object      fyne.CanvasObject
	least, most int
}

func newCountBox(w *window, least, most int) *countBox {
	b := &countBox{field: newField(w.fyne, "0", nil), least: least, most: most}
	// With nothing to scroll, the wheel moves the panel that the box is in.
	b.Wrapping, b.Scroll = fyne.TextWrapOff, fyne.ScrollNone
	b.object = atLeast(44, 0, b.field)
	return b
}

func (b *countBox) value() (int, error) {
	n, err := parseWhole(strings.ReplaceAll(b.Text, "−", "-"))
	if err != nil || n < b.least || n > b.most {
		return 0, fmt.Errorf("use a whole number, %d to %d", b.least, b.most)
	}
	return n, nil
}

// set shows a number, unless one is being typed.
func (b *countBox) set(n int) {
	switch {
	case b.window.Canvas().Focused() == b.field:
	case n == 0:
		b.fill("")
	default:
		b.fill(strconv.Itoa(n))
	}
}

// problemLine is a line for what is wrong with the field beside it. It takes no room until then.
func problemLine() *widget.Label {
	label := paragraph("")
	label.Hide()
	return label
}

func setProblem(label *widget.Label, err error) {
	if setVisible(label, err != nil); err != nil {
		setText(label, phrase.Sentence(err.Error()), widget.DangerImportance)
	}
}

// snug takes away most of the room above and below a label.
func snug(object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(-4, -4, 0, 0), object)
}
