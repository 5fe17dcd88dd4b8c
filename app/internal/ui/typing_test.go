package ui

import (
	"strings"
	"testing"
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/geo/atlas"
)

// typeText sends each key and then its letter, as the desktop's driver does. A \b is Backspace.
func (b bench) typeText(text string) {
	canvas := b.fyne.Canvas()
	for _, r := range text {
		key, named := map[rune]fyne.KeyName{'\n': fyne.KeyReturn, '\b': fyne.KeyBackspace, ' ': fyne.KeySpace}[r]
		if !named {
			key = fyne.KeyName(unicode.ToUpper(r))
		}
		if r > unicode.MaxASCII {
			key = fyne.KeyUnknown
		}
		switch focused := canvas.Focused(); {
		case focused != nil:
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		case unicode.IsUpper(r) && b.dialogs.Count() == 0:
			// The test driver has no Shift to hold.
			b.keyboard.typist.key(key, kit.Shift)
		default:
			canvas.OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
		switch focused := canvas.Focused(); {
		case unicode.IsControl(r):
		case focused != nil:
			focused.TypedRune(r)
		default:
			canvas.OnTypedRune()(r)
		}
	}
}

// lasso goes round a square, whose west side is given.
func (b bench) lasso(west float64) {
	at := func(x, y float64) tool.Pointer { return tool.Pointer{At: orb.Point{west + x, 40 + y}, Pixel: 0.1} }
	b.pane.Pressed(at(0, 0))
	for _, corner := range []tool.Pointer{at(20, 0), at(20, 20), at(0, 20)} {
		b.Tools().Move(corner)
	}
	b.pane.Released(at(8, 8))
	b.pane.DragEnded()
}

// drawing is a bench with a tool in hand. Its time passes only when wait is called.
func drawing(t *testing.T, name tool.Name) (b bench, wait func()) {
	b = newBench(t)
	var due []func()
	b.keyboard.typist.after = func(_ time.Duration, work func()) { due = append(due, work) }
	b.Callback(func() { kit.PickTool(b, name) })()
	return b, func() {
		for _, work := range due {
			work()
		}
	}
}

func TestANoteKeepsEveryLetterWhereverItsLinesWrap(t *testing.T) {
	const note = "Queen Isaude is nineteen and deep  in debt. \nShe owes Llanfairpwllgwyngyll a boat."
	b := newBench(t)
	for width := float32(60); width < 200; width += 7 {
		box := kit.NewField(b.Canvas(), "", nil).WithRows(3)
		box.OneLine = false
		b.fyne = test.NewTempWindow(t, box)
		b.fyne.Resize(fyne.NewSize(width, 200))
		b.fyne.Canvas().Focus(box)
		b.typeText(strings.ReplaceAll(note, " ", " x\b"))
		// The same words go in again before the end of a line that is already there.
		b.typeText("\n!")
		box.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageUp})
		b.typeText(note + "\n")
		if want := note + "\n" + note + "\n!"; box.Text != want {
			t.Fatalf("at a width of %v it has %q", width, box.Text)
		}
	}
}

func TestEnterInADialogsNoteStartsALineAndCtrlEnterSaves(t *testing.T) {
	b := newBench(t)
	for _, typed := range []string{"Wolves den here.\nCrows too.", "\nAnd a bear."} {
		b.Runner(b.Action(menus.WriteKey))()
		b.typeText(typed)
		if b.dialogs.Count() != 1 {
			t.Fatalf("%d dialogs are open", b.dialogs.Count())
		}
		b.actions.fromMenu(b.Action(menus.GoOn))()
	}
	if notes := b.Desk().Campaign().Record.Keys; b.dialogs.Count() != 0 || len(notes) != 1 || notes[0].Notes != "Wolves den here.\nCrows too.\nAnd a bear." {
		t.Errorf("%d dialogs are open, and the notes are %+v", b.dialogs.Count(), notes)
	}
}

func TestWordsTypedAfterAGestureNameWhatWasDrawn(t *testing.T) {
	for inHand, name := range map[tool.Name]string{
		tool.Terrain: "Crow Wood", tool.Lake: "still water", tool.River: "Ravenflow", tool.Path: "L'Allée", tool.Room: "Ölkeller", tool.Land: "THE ISLE",
	} {
		b, wait := drawing(t, inHand)
		b.lasso(40)
		b.typeText(name + "\n")
		wait()
		c := b.Desk().Campaign()
		if named := c.Atlas().Named(name); len(named) != 1 || named[0].Name != name || len(c.MapIDs()) != 1 || b.dialogs.Count() != 0 || b.Tools().Tool() != inHand {
			t.Errorf("%q after %s named %v, and left %d maps and the %s tool", name, inHand, named, len(c.MapIDs()), b.Tools().Tool())
		}
	}
}

func TestWordsTypedAfterAGestureWithNothingToNameDoNoHarm(t *testing.T) {
	b, _ := drawing(t, tool.Pen)
	b.lasso(40)
	before := b.Desk().Campaign()
	b.typeText("Crow Wood\n")
	if b.Desk().Campaign() != before || b.Tools().Tool() != tool.Pen || !b.Desk().Notice().Problem {
		t.Errorf("it left the %s tool, and said %q", b.Tools().Tool(), b.Desk().Notice().Text)
	}
}

func TestALoneLetterAfterAGestureIsStillItsKey(t *testing.T) {
	b, wait := drawing(t, tool.Terrain)
	b.lasso(10)
	b.typeText("r")
	b.lasso(40)
	if drawn := b.Desk().Selection.Features(); len(drawn) != 1 || drawn[0].Kind != atlas.River {
		t.Errorf("R and a stroke drew %v", drawn)
	}
	b.typeText("k")
	wait()
	if b.Tools().Tool() != tool.Lake {
		t.Errorf("K and a pause left the %s tool", b.Tools().Tool())
	}
	b.lasso(70)
	b.typeText("TT")
	if b.Tools().Options.Terrain != atlas.Tundra {
		t.Errorf("Shift+T twice went from forest to %s", b.Tools().Options.Terrain)
	}
	b.lasso(100)
	b.typeText("eb")
	if b.Tools().Tool() != tool.Eraser || !b.Tools().Options.Brush {
		t.Errorf("E and B left the %s tool", b.Tools().Tool())
	}
}
