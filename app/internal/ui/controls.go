package ui

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// The window is brought up to date after every action. These controls do nothing
// when they are set to what they show already, and never call back when they are set.

func setText(label *widget.Label, text string, importance widget.Importance) {
	if label.Text != text || label.Importance != importance {
		if label.Importance = importance; label.Truncation != fyne.TextTruncateOff {
			label.Truncation = truncationOf(label, text)
		}
		label.SetText(text)
	}
}

// truncationOf asks for an ellipsis only where one may be needed, since Fyne sets up a new shaper to look for its place.
func truncationOf(label *widget.Label, text string) fyne.TextTruncation {
	size := theme.Size(cmp.Or(label.SizeName, theme.SizeNameText))
	if fyne.MeasureText(text, size, label.TextStyle).Width+2*theme.InnerPadding() < label.Size().Width {
		return fyne.TextTruncateClip
	}
	return fyne.TextTruncateEllipsis
}

func setVisible(object fyne.CanvasObject, visible bool) {
	if visible && !object.Visible() {
		object.Show()
	} else if !visible && object.Visible() {
		object.Hide()
	}
}

func setEnabled(control fyne.Disableable, enabled bool) {
	if enabled && control.Disabled() {
		control.Enable()
	} else if !enabled && !control.Disabled() {
		control.Disable()
	}
}

func setButton(button *widget.Button, text string, importance widget.Importance) {
	if button.Text != text || button.Importance != importance {
		button.Text, button.Importance = text, importance
		button.Refresh()
	}
}

func setChecked(check *widget.Check, checked bool) {
	if check.Checked != checked {
		check.Checked = checked
		check.Refresh()
	}
}

func lit(on bool) widget.Importance {
	if on {
		return widget.HighImportance
	}
	return widget.MediumImportance
}

func heading(text string) *widget.Label {
	return widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
}

func paragraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

func clipped() *widget.Label { return &widget.Label{Truncation: fyne.TextTruncateEllipsis} }

// atLeast gives an object a least size.
func atLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	strut := canvas.NewRectangle(color.Transparent)
	strut.SetMinSize(fyne.NewSize(width, height))
	return container.NewStack(strut, object)
}

// form lays out labels and their controls, given in turn.
func form(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewFormLayout(), objects...)
}

// A switcher is a row of buttons, of which one is lit.
type switcher[T comparable] struct {
	*fyne.Container
	values  []T
	buttons []*widget.Button
}

func newSwitcher[T comparable](values []T, label func(T) string, picked func(T)) *switcher[T] {
	s := &switcher[T]{Container: container.New(layout.NewCustomPaddedHBoxLayout(1)), values: values}
	for _, value := range values {
		button := widget.NewButton(label(value), func() { picked(value) })
		s.buttons = append(s.buttons, button)
		s.Add(button)
	}
	return s
}

func (s *switcher[T]) set(value T) {
	for i, button := range s.buttons {
		setButton(button, button.Text, lit(s.values[i] == value))
	}
}

// A menuBox is a drop-down list of values.
type menuBox[T comparable] struct {
	*widget.Select
	values []T
	label  func(T) string
}

func newMenuBox[T comparable](label func(T) string, picked func(T)) *menuBox[T] {
	b := &menuBox[T]{Select: widget.NewSelect(nil, nil), label: label}
	b.PlaceHolder = "(mixed)"
	b.OnChanged = func(string) {
		if i := b.SelectedIndex(); i >= 0 {
			picked(b.values[i])
		}
	}
	return b
}

func (b *menuBox[T]) set(values []T, value T) {
	selected := ""
	if slices.Contains(values, value) {
		selected = b.label(value)
	}
	if slices.Equal(b.values, values) && b.Selected == selected {
		return
	}
	b.values, b.Options, b.Selected = values, nil, selected
	for _, v := range values {
		b.Options = append(b.Options, b.label(v))
	}
	b.Refresh()
}

// A row is one line of a rowList.
type row struct {
	text, detail string
	bold         bool
	colour       fyne.ThemeColorName
}

// wrapped is the row broken between words into as many as fit the right panel.
func (r row) wrapped() []row {
	const room, surelyShort = 268, 28
	style := fyne.TextStyle{Bold: r.bold}
	var rows []row
	for len(r.text) > surelyShort && fyne.MeasureText(r.text, theme.TextSize(), style).Width > room {
		end := len(r.text)
		for end > 2 && fyne.MeasureText(r.text[:end], theme.TextSize(), style).Width > room {
			end = strings.LastIndexByte(r.text[:end], ' ')
		}
		if end <= 2 {
			break
		}
		first := r
		first.text, r.text = r.text[:end], "  "+r.text[end:]
		rows = append(rows, first)
	}
	return append(rows, r)
}

// A rowList is a tight list of lines, each with a detail at its right.
type rowList struct {
	*widget.List
	rows []row
}

func newRowList(picked func(int)) *rowList {
	l := &rowList{}
	l.List = widget.NewList(func() int { return len(l.rows) }, func() fyne.CanvasObject {
		text, detail := canvas.NewText("", nil), canvas.NewText("", nil)
		return container.New(layout.NewCustomPaddedLayout(0, 0, 6, 8), container.NewBorder(nil, nil, nil, detail, text))
	}, l.fillRow)
	l.HideSeparators = true
	l.OnSelected = func(i widget.ListItemID) {
		l.UnselectAll()
		picked(i)
	}
	return l
}

func (l *rowList) fillRow(i widget.ListItemID, item fyne.CanvasObject) {
	line := item.(*fyne.Container).Objects[0].(*fyne.Container)
	text, detail, r := line.Objects[0].(*canvas.Text), line.Objects[1].(*canvas.Text), l.rows[i]
	detail.Text, detail.Color = r.detail, theme.Color(theme.ColorNamePlaceHolder)
	text.Color, text.TextStyle.Bold = theme.Color(theme.ColorNameForeground), r.bold
	if r.colour != "" {
		text.Color = theme.Color(r.colour)
	}
	room := l.Size().Width - detail.MinSize().Width - 22
	text.Text = r.text
	for letters := []rune(r.text); len(letters) > 4 && text.MinSize().Width > room && room > 0; {
		letters = letters[:len(letters)-max(1, len(letters)/16)]
		text.Text = string(letters) + "…"
	}
	line.Refresh()
}

func (l *rowList) set(rows []row) {
	if !slices.Equal(rows, l.rows) {
		if len(rows) != len(l.rows) {
			// ScrollToTop would crash in a list that has not been drawn yet.
			l.ScrollToOffset(0)
		}
		l.rows = rows
		l.Refresh()
	}
}

// relayout places the children of containers again after some were shown or hidden.
// Unlike Refresh, it does not draw them again.
func relayout(containers ...*fyne.Container) {
	for _, c := range containers {
		c.Layout.Layout(c.Objects, c.Size())
	}
}
