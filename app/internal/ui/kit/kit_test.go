package kit

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestUndoAndPasteArriveAsFynesOwnShortcuts(t *testing.T) {
	test.NewTempApp(t)
	for key, want := range map[fyne.KeyName]string{fyne.KeyZ: "Undo", fyne.KeyV: "Paste", fyne.KeyA: "SelectAll"} {
		if got := (Action{Key: key, Modifier: Ctrl}).Shortcut().ShortcutName(); got != want {
			t.Errorf("Ctrl+%s is %s", key, got)
		}
	}
}

func TestANumberMayHaveADecimalCommaButIsNeverGuessed(t *testing.T) {
	for text, want := range map[string]float64{"2.5": 2.5, "2,5": 2.5, "": 0} {
		if got, err := ParseNumber(text); err != nil || got != want {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"1,000", "two"} {
		if got, err := ParseNumber(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestNothingIsQueuedOnceTheProgramIsEnding(t *testing.T) {
	queued := 0
	th := &Thread{queue: func(func()) { queued++ }}
	th.Do(func() {})
	th.End()
	if th.Do(func() {}); queued != 1 {
		t.Errorf("%d were queued", queued)
	}
}
