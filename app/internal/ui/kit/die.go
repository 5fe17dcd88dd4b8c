package kit

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
)

// A NameRoll makes up a name that suits a campaign.
type NameRoll func(*campaign.Campaign, *rand.Rand) string

// A Die stands at the end of a field, and types a rolled name into it. It never takes the keyboard, so Tab passes it by.
type Die struct {
	widget.BaseWidget
	shell Shell
	field *Field
	roll  NameRoll
	// rolled is the text that the last roll left in the field, and replaced is what was there before.
	rolled, replaced string
}

// DieIcon is the face of a die, in the colour of the window's text.
func DieIcon() fyne.Resource {
	const body = "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM7 4.6A2.4 2.4 0 0 0 4.6 7v10A2.4 2.4 0 0 0 7 19.4h10a2.4 2.4 0 0 0 2.4-2.4V7A2.4 2.4 0 0 0 17 4.6z"
	const ink = "#000000"
	shapes := svgFill(ink, body) + svgDisc(ink, 12, 12, 1.4) +
		svgDisc(ink, 8.2, 8.2, 1.4) + svgDisc(ink, 15.8, 8.2, 1.4) + svgDisc(ink, 8.2, 15.8, 1.4) + svgDisc(ink, 15.8, 15.8, 1.4)
	return theme.NewThemedResource(fyne.NewStaticResource("die.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">`+shapes+`</svg>`)))
}

// WithDie gives the field a die. Call it before the field is filled or shown, which is when Fyne lists its parts.
func (f *Field) WithDie(shell Shell, roll NameRoll) *Field {
	f.die = &Die{shell: shell, field: f}
	f.die.ExtendBaseWidget(f.die)
	f.ActionItem = f.die
	f.SetRoll(roll)
	return f
}

// SetRoll changes what the field's die rolls. Nil hides the die.
func (f *Field) SetRoll(roll NameRoll) {
	if d := f.die; d != nil {
		d.roll, d.rolled = roll, ""
		SetVisible(d, roll != nil)
	}
}

// CreateRenderer is part of fyne.Widget.
func (d *Die) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewCenter(widget.NewIcon(DieIcon())))
}

// MinSize is part of fyne.Widget.
func (d *Die) MinSize() fyne.Size {
	return fyne.NewSize(theme.IconInlineSize()+theme.Padding(), theme.IconInlineSize())
}

// Tapped is part of fyne.Tappable.
func (d *Die) Tapped(*fyne.PointEvent) {
	d.shell.Thread().Guard(func() {
		d.shell.Dialogs().HideTip()
		if !d.field.hasKeyboard() {
			d.field.Resume()
		}
		if name := d.roll(d.shell.Desk().Campaign(), d.shell.Dice()); name != "" {
			d.rolled, d.replaced = name, d.field.Text
			d.enter(name)
		}
	})
}

// enter replaces the field's text as if it had been typed.
func (d *Die) enter(text string) {
	d.field.SetText(text)
	// The first may only drop the selection.
	for range 2 {
		d.field.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	}
}

// undo takes back the last roll, and reports whether that was the last change to the field.
func (d *Die) undo() bool {
	if d == nil || d.rolled == "" || d.rolled != d.field.Text {
		return false
	}
	d.rolled = ""
	d.enter(d.replaced)
	return true
}

// Cursor is part of desktop.Cursorable.
func (d *Die) Cursor() desktop.Cursor { return desktop.PointerCursor }

// MouseIn is part of desktop.Hoverable.
func (d *Die) MouseIn(e *desktop.MouseEvent) {
	d.shell.Dialogs().awaitTip(d, e, func() Tip {
		return Tip{Title: "Roll a name", Text: "Makes one up that sounds like the map's others. Click again for another."}
	})
}

// MouseMoved is part of desktop.Hoverable.
func (d *Die) MouseMoved(*desktop.MouseEvent) {}

// MouseOut is part of desktop.Hoverable.
func (d *Die) MouseOut() { d.shell.Dialogs().HideTip() }
