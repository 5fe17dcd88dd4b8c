package mapview

import (
	"fyne.io/fyne/v2"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/ui/kit"
)

// A TextBox is the field that opens on the map, beside a feature to be named or the party whose record is being added to.
type TextBox struct {
	kit.Field
	view  *View
	at    orb.Point
	width float32
	old   string
	done  func(name string)
}

func newTextBox(view *View) *TextBox {
	b := &TextBox{view: view}
	b.Init(view.canvas, "", nil)
	b.OnLeft = b.close
	b.ExtendBaseWidget(b)
	b.Hide()
	return b
}

// Open shows the box under a point of the map with some text in it, and gives it the keyboard. It has no die until SetRoll.
func (b *TextBox) Open(at orb.Point, prompt string, width float32, name string, done func(string)) {
	b.at, b.width, b.old, b.done = at, width, name, done
	b.SetRoll(nil)
	b.SetPlaceHolder(prompt)
	b.Fill(name)
	b.Show()
	b.place()
	b.TakeFocus(b)
}

// close hides the box and reports its text, or the text that it opened with if the GM pressed Esc.
func (b *TextBox) close(escaped bool) {
	if done := b.done; done != nil {
		b.done = nil
		b.Hide()
		if escaped {
			b.Fill(b.old)
		}
		done(b.Text)
	}
}

func (b *TextBox) place() {
	v := b.view
	if b.done == nil {
		return
	}
	size := fyne.NewSize(b.width, b.MinSize().Height)
	at := v.PositionOf(b.at).AddXY(-size.Width/2, 18)
	b.Resize(size)
	b.Move(fyne.NewPos(max(0, min(at.X, v.Size().Width-size.Width)), max(0, min(at.Y, v.Size().Height-size.Height))))
}

// IsOpen reports whether the box is waiting for an answer.
func (b *TextBox) IsOpen() bool { return b.done != nil }
