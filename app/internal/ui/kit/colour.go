package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/colour"
)

type namedColour struct{ name, value string }

// mapColours read well on paper, both as ink and as a thin wash.
func mapColours() []namedColour {
	return []namedColour{
		{"Red", "#b23a2e"}, {"Orange", "#d07a28"}, {"Gold", "#d0a92c"},
		{"Green", "#4a8444"}, {"Teal", "#2b8a86"}, {"Blue", "#2f65a8"},
		{"Violet", "#74489c"}, {"Rose", "#c25a88"}, {"Brown", "#7a5230"},
		{"Black", "#26211c"}, {"Grey", "#7d7f82"}, {"White", "#f7f2e6"},
	}
}

// A ColourButton shows a colour, and opens a choice of others beneath it. A colour is "#rrggbb", or "" for the usual one.
type ColourButton struct {
	*Button
	// Usual is what "" is called. It starts as "Usual".
	Usual  string
	value  string
	picked func(string)
}

// NewColourButton makes a button that shows the usual colour until Set. It shows what the GM picks, and then calls picked.
func NewColourButton(shell Shell, tip string, picked func(hex string)) *ColourButton {
	b := &ColourButton{Usual: "Usual", picked: picked}
	b.Button = NewButton(shell, "", Saying(tip), b.open)
	b.Alignment = widget.ButtonAlignLeading
	b.Set("")
	return b
}

// Set shows a colour.
func (b *ColourButton) Set(hex string) { b.show(hex, b.nameOf(hex)) }

// SetMixed shows that what is being changed has several colours.
func (b *ColourButton) SetMixed() { b.show("", mixed) }

func (b *ColourButton) show(hex, name string) {
	if hex != b.value || name != b.Text {
		b.value, b.Text, b.Icon = hex, name, Swatch(hex)
		b.Refresh()
	}
}

func (b *ColourButton) nameOf(hex string) string {
	for _, c := range append(mapColours(), namedColour{b.Usual, ""}) {
		if strings.EqualFold(c.value, hex) {
			return c.name
		}
	}
	return hex
}

// Swatch is a square of a colour, or for "" an empty one that is struck through.
func Swatch(hex string) fyne.Resource {
	shapes := `<rect x="2" y="2" width="20" height="20" rx="4" fill="` + hex + `" stroke="#8c8274"/>`
	if hex == "" {
		shapes = `<rect x="2" y="2" width="20" height="20" rx="4" fill="none" stroke="#8c8274"/><path d="M4 20L20 4" stroke="#8c8274"/>`
	}
	return fyne.NewStaticResource("swatch"+hex+".svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">`+shapes+`</svg>`))
}

func (b *ColourButton) open() {
	canvas := b.shell.Canvas()
	choices, problem := container.NewGridWithColumns(3), ProblemLine()
	typed := NewField(canvas, "#rrggbb", nil)
	content := container.NewVBox(choices)
	popup := widget.NewPopUp(container.NewPadded(content), canvas)
	pick := func(hex string) {
		popup.Hide()
		b.Set(hex)
		b.picked(hex)
	}
	choice := func(c namedColour) fyne.CanvasObject {
		return &widget.Button{Text: c.name, Icon: Swatch(c.value), Alignment: widget.ButtonAlignLeading, OnTapped: func() { pick(c.value) }}
	}
	for _, c := range mapColours() {
		choices.Add(choice(c))
	}
	content.Add(container.NewGridWithColumns(2, choice(namedColour{b.Usual, ""}), typed))
	content.Add(problem)
	typed.Fill(b.value)
	typed.OnSubmitted = func(text string) {
		value, err := colour.Parse(text)
		if err == nil {
			pick(value)
			return
		}
		problem.Resize(fyne.NewSize(choices.Size().Width, 0))
		SetProblem(problem, err)
		popup.Resize(popup.MinSize())
	}
	typed.OnLeft = func(escaped bool) {
		if escaped {
			popup.Hide()
		}
	}
	canvas.Unfocus()
	popup.ShowAtRelativePosition(fyne.NewPos(0, b.Size().Height), b.Button)
	typed.TakeFocus(typed)
}

// Colour is a ColourButton, which sets a value at once.
func (f *Form) Colour(value *string, tip string) fyne.CanvasObject {
	button := NewColourButton(f.shell, tip, func(hex string) { *value = hex })
	button.Set(*value)
	return button.Button
}
