package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/ui/kit"
)

func TestANoteHoldsWhatIsTypedPastedAndRubbedOutAtAnyWidth(t *testing.T) {
	clipboard := test.NewTempApp(t).Clipboard()
	window := test.NewTempWindow(t, nil)
	rapid.Check(t, func(t *rapid.T) {
		box := kit.NewField(window.Canvas(), "", nil).WithRows(3)
		box.OneLine = false
		window.SetContent(box)
		window.Resize(fyne.NewSize(float32(rapid.IntRange(60, 500).Draw(t, "width")), 200))

		// The GM writes either after the text that is there, or before it.
		var before, after []rune
		old := ct.Typed(true).Draw(t, "old text")
		box.Fill(old)
		window.Canvas().Focus(box)
		if rapid.Bool().Draw(t, "at the start") {
			box.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageUp})
			after = []rune(old)
		} else {
			before = []rune(old)
		}

		for range rapid.IntRange(1, 3).Draw(t, "bursts") {
			text := ct.Typed(true).Draw(t, "text")
			if rapid.Bool().Draw(t, "pasted") {
				clipboard.SetContent(text)
				box.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
			} else {
				typeInto(box, text)
			}
			before = append(before, []rune(text)...)
			for range rapid.IntRange(0, min(4, len(before))).Draw(t, "backspaces") {
				box.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
				before = before[:len(before)-1]
			}
			if want := string(before) + string(after); box.Text != want {
				t.Fatalf("it holds\n%q, want\n%q", box.Text, want)
			}
		}
	})
}

func typeInto(box *kit.Field, text string) {
	for _, r := range text {
		if r == '\n' {
			box.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		} else {
			box.TypedRune(r)
		}
	}
}
