package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/ui/menus"
)

// A Button is a button with a tip.
type Button struct {
	widget.Button
	shell Shell
	Tip   func() Tip
}

// NewButton makes a button that a tip explains.
func NewButton(shell Shell, label string, tip func() Tip, tapped func()) *Button {
	b := &Button{shell: shell, Tip: tip}
	b.Text, b.OnTapped = label, tapped
	b.ExtendBaseWidget(b)
	return b
}

// IconButton is a plain button with an icon in place of its words, which are its tip.
func IconButton(shell Shell, icon fyne.Resource, words string, tapped func()) *Button {
	b := NewButton(shell, "", Saying(words), tapped)
	b.Icon, b.Importance = icon, widget.LowImportance
	return b
}

// ActionButton is a button that runs the action of a name, and is labelled with that name.
func ActionButton(shell Shell, name string) *Button {
	return NewButton(shell, name, ActionTip(shell, name), func() { shell.Runner(shell.Action(name))() })
}

// ActionTip gives the name, the key and the explanation of an action.
func ActionTip(shell Shell, name string) func() Tip {
	return func() Tip { return Tip{Title: name, Key: shell.Action(name).KeyText(), Text: menus.Tip(name)} }
}

// MouseIn is part of desktop.Hoverable.
func (b *Button) MouseIn(e *desktop.MouseEvent) {
	b.Button.MouseIn(e)
	b.shell.Dialogs().awaitTip(b, e, b.Tip)
}

// MouseOut is part of desktop.Hoverable.
func (b *Button) MouseOut() {
	b.Button.MouseOut()
	b.shell.Dialogs().HideTip()
}

// Tapped is part of fyne.Tappable.
func (b *Button) Tapped(e *fyne.PointEvent) {
	b.shell.Dialogs().HideTip()
	b.Button.Tapped(e)
}
