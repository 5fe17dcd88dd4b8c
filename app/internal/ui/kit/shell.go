package kit

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// A Shell is all that a panel may ask of the GM's window. Its methods are for the window's thread.
type Shell interface {
	// Desk and Tools are those of the open campaign. Ask for them each time, since opening a file replaces them.
	Desk() *desk.Desk
	Tools() *tool.Toolbox
	Mode() *Mode
	Display() *Display
	Canvas() fyne.Canvas
	Dialogs() *Dialogs
	Thread() *Thread
	// Dice roll names and new regions. They are not the campaign's, so no roll of theirs alters play.
	Dice() *rand.Rand

	// Sync makes everything on the screen agree with the desk, the mode and the display.
	Sync()
	// Callback wraps a control's work. It first finishes whatever was being typed, and calls Sync afterwards.
	Callback(act func()) func()
	// Action finds an action by its name.
	Action(name string) Action
	// Runner is Callback for an action, which it refuses in a mode that does not allow it.
	Runner(a Action) func()
	// Announce sets the notice that the players' view shows in place of the desk's.
	Announce(edit.Notice)
	// TurnTo opens another of the campaign's maps, which does not count as a change.
	TurnTo(open campaign.MapID)
}

// Display holds the GM's choices of what is drawn on the map.
type Display struct {
	Hexes, PathLengths bool
	// Furniture is the title, the scale and the compass.
	Furniture bool
	// Tracing lays the players' tracing over the GM's map.
	Tracing bool
	// PictureHidden takes away a picture that is being traced over.
	PictureHidden bool
	// FoundHex is highlighted after a search, until the next action.
	FoundHex []hex.Cell
	// Unit is miles or kilometres, if the GM prefers one.
	Unit atlas.Unit
}

// Handler is Shell.Callback for work that is given a value.
func Handler[T any](shell Shell, act func(T)) func(T) {
	return func(value T) { shell.Callback(func() { act(value) })() }
}

// Later runs some work after the present event, and so after the dialog that asked for it has closed.
func Later(shell Shell, act func()) { shell.Thread().Do(shell.Callback(act)) }

// Closing is an answer that closes its dialog and then acts.
func Closing(shell Shell, label string, act func()) Answer {
	return Answer{Label: label, Do: func() error {
		Later(shell, act)
		return nil
	}}
}

// Tell gives news that holds no secret, in the GM's view or the players'.
func Tell(shell Shell, text string) {
	shell.Announce(edit.Notice{Text: text})
	shell.Desk().Tell(text)
}

// RefuseLater reports a problem in the status bar, from any goroutine.
func RefuseLater(shell Shell, err error) {
	shell.Thread().Do(func() {
		shell.Desk().Refuse(err)
		shell.Sync()
	})
}
