package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// A Switcher is a row of buttons, of which one is lit.
type Switcher[T comparable] struct {
	*fyne.Container
	values  []T
	Buttons []*widget.Button
}

// NewSwitcher makes a button for each value. None is lit until Set.
func NewSwitcher[T comparable](values []T, label func(T) string, picked func(T)) *Switcher[T] {
	s := &Switcher[T]{Container: container.New(layout.NewCustomPaddedHBoxLayout(1)), values: values}
	for _, value := range values {
		button := widget.NewButton(label(value), func() { picked(value) })
		s.Buttons = append(s.Buttons, button)
		s.Add(button)
	}
	return s
}

// Explain gives each button a tip. It is for a switcher whose buttons are never hidden.
func (s *Switcher[T]) Explain(shell Shell, tip func(T) Tip) {
	for i, button := range s.Buttons {
		s.Objects[i] = Explained(shell, button, func() Tip { return tip(s.values[i]) })
	}
}

// Set lights the button of a value.
func (s *Switcher[T]) Set(value T) {
	for i, button := range s.Buttons {
		SetButton(button, button.Text, HighIf(s.values[i] == value))
	}
}

// mixed stands for the value of a control whose features differ.
const mixed = "(mixed)"

// A DropDown is a drop-down list of values.
type DropDown[T comparable] struct {
	*widget.Select
	Values []T
	label  func(T) string
}

// NewDropDown makes an empty list, for Set to fill.
func NewDropDown[T comparable](label func(T) string, picked func(T)) *DropDown[T] {
	b := &DropDown[T]{Select: widget.NewSelect(nil, nil), label: label}
	b.PlaceHolder = mixed
	b.OnChanged = func(string) {
		if i := b.SelectedIndex(); i >= 0 {
			picked(b.Values[i])
		}
	}
	return b
}

// Set lists some values and selects one. If that is not among them, the placeholder shows.
func (b *DropDown[T]) Set(values []T, value T) {
	selected := ""
	if slices.Contains(values, value) {
		selected = b.label(value)
	}
	if slices.Equal(b.Values, values) && b.Selected == selected {
		return
	}
	b.Values, b.Options, b.Selected = values, nil, selected
	for _, v := range values {
		b.Options = append(b.Options, b.label(v))
	}
	b.Refresh()
}
