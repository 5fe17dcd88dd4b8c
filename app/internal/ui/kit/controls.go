package kit

import (
	"cmp"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/phrase"
)

// The window is synced after every action. So the Set functions and methods of this package
// do nothing if a control already shows what it is given, and never fire the control's callback.

// SetText changes a label.
func SetText(label *widget.Label, text string, importance widget.Importance) {
	if label.Text != text || label.Importance != importance {
		label.Importance = importance
		if label.Truncation != fyne.TextTruncateOff {
			label.Truncation = truncationOf(label, text)
		}
		label.SetText(text)
	}
}

// truncationOf asks for an ellipsis only if the text may not fit, since Fyne is slow to work out where it goes.
func truncationOf(label *widget.Label, text string) fyne.TextTruncation {
	size := theme.Size(cmp.Or(label.SizeName, theme.SizeNameText))
	if fyne.MeasureText(text, size, label.TextStyle).Width+2*theme.InnerPadding() < label.Size().Width {
		return fyne.TextTruncateClip
	}
	return fyne.TextTruncateEllipsis
}

// SetVisible shows or hides an object.
func SetVisible(object fyne.CanvasObject, visible bool) {
	if visible && !object.Visible() {
		object.Show()
	} else if !visible && object.Visible() {
		object.Hide()
	}
}

// SetEnabled enables or disables a control.
func SetEnabled(control fyne.Disableable, enabled bool) {
	if enabled && control.Disabled() {
		control.Enable()
	} else if !enabled && !control.Disabled() {
		control.Disable()
	}
}

// SetButton changes a button's label and colour.
func SetButton[B *widget.Button | *Button](either B, text string, importance widget.Importance) {
	var button *widget.Button
	switch b := any(either).(type) {
	case *widget.Button:
		button = b
	case *Button:
		button = &b.Button
	}
	if button.Text != text || button.Importance != importance {
		button.Text, button.Importance = text, importance
		button.Refresh()
	}
}

// SetChecked changes a tick box.
func SetChecked(check *widget.Check, checked bool) {
	if check.Checked != checked {
		check.Checked = checked
		check.Refresh()
	}
}

// HighIf is the importance of a control that is highlighted while something is on.
func HighIf(on bool) widget.Importance {
	if on {
		return widget.HighImportance
	}
	return widget.MediumImportance
}

// Heading is a bold label.
func Heading(text string) *widget.Label {
	return widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
}

// Paragraph is a label that wraps.
func Paragraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// ClippedLabel is a label that ends in an ellipsis if its text does not fit.
func ClippedLabel() *widget.Label { return &widget.Label{Truncation: fyne.TextTruncateEllipsis} }

// AtLeast gives an object a minimum size.
func AtLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	strut := canvas.NewRectangle(color.Transparent)
	strut.SetMinSize(fyne.NewSize(width, height))
	return container.NewStack(strut, object)
}

// Labelled lays out labels and their controls, given in turn.
func Labelled(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewFormLayout(), objects...)
}

// Relayout places the children of containers again after some were shown or hidden.
// Unlike Refresh, it does not draw them again.
func Relayout(containers ...*fyne.Container) {
	for _, c := range containers {
		c.Layout.Layout(c.Objects, c.Size())
	}
}

// ScrollBeyond shows all of an object, up to a height past which it scrolls.
func ScrollBeyond(height float32, object fyne.CanvasObject) fyne.CanvasObject {
	return AtLeast(0, min(object.MinSize().Height, height), container.NewVScroll(object))
}

// ScrolledSummary is as tall as its text, up to a height past which it scrolls.
func ScrolledSummary(summary string, width, tallest float32) fyne.CanvasObject {
	text := Paragraph(strings.TrimSpace(summary))
	// A label wraps only once it has been measured and then given a width.
	text.Resize(fyne.NewSize(width, text.MinSize().Height))
	return ScrollBeyond(tallest, text)
}

// WrappedTo is a paragraph that knows its height before a dialog is measured.
func WrappedTo(width float32, text string) *widget.Label {
	label := Paragraph(text)
	label.Resize(fyne.NewSize(width, 0))
	return label
}

// ProblemLine is a hidden label, for SetProblem to say what is wrong with the field beside it.
func ProblemLine() *widget.Label {
	label := Paragraph("")
	label.Hide()
	return label
}

// SetProblem shows an error in a ProblemLine, or hides the line if there is none.
func SetProblem(label *widget.Label, err error) {
	SetVisible(label, err != nil)
	if err != nil {
		SetText(label, phrase.Sentence(err.Error()), widget.DangerImportance)
	}
}

// DensityOf is the number of the screen's pixels to one of Fyne's units. Canvas.Scale leaves out Retina scaling.
func DensityOf(on fyne.Canvas) float64 {
	const probe = 1000
	x, _ := on.PixelCoordinateForPosition(fyne.NewPos(probe, 0))
	return max(0.1, float64(x)/probe)
}
