package kit

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
)

// A CountBox is a narrow field for a whole number. Blank is 0.
type CountBox struct {
	*Field
	Object      fyne.CanvasObject
	least, Most int
}

// NewCountBox takes numbers from least to most.
func NewCountBox(shell Shell, least, most int) *CountBox {
	b := &CountBox{Field: NewField(shell.Canvas(), "0", nil), least: least, Most: most}
	// With nothing to scroll, the wheel moves the panel that the box is in.
	b.Wrapping, b.Scroll = fyne.TextWrapOff, fyne.ScrollNone
	b.Object = AtLeast(44, 0, b.Field)
	return b
}

// Value is the number typed, or an error if that is out of range.
func (b *CountBox) Value() (int, error) {
	n, err := ParseWhole(strings.ReplaceAll(b.Text, "−", "-"))
	if err != nil || n < b.least || n > b.Most {
		return 0, fmt.Errorf("use a whole number, %d to %d", b.least, b.Most)
	}
	return n, nil
}

// Set shows a number, unless one is being typed.
func (b *CountBox) Set(n int) {
	switch {
	case b.canvas.Focused() == b.Field:
	case n == 0:
		b.Fill("")
	default:
		b.Fill(strconv.Itoa(n))
	}
}
