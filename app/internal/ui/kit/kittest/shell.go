// Package kittest is a shell with no menus, map or other panels, for testing one panel alone.
package kittest

import (
	"math/rand/v2"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/kit"
)

// A Shell is a kit.Shell whose thread is the test's goroutine. A panic on it fails the test.
type Shell struct {
	// OpenTools returns the toolbox, which holds the desk, and OnSync, if it is set, is all that Sync does.
	OpenTools func() *tool.Toolbox
	OnSync    func()

	t       *testing.T
	window  fyne.Window
	mode    kit.Mode
	display kit.Display
	dialogs *kit.Dialogs
	thread  *kit.Thread
	queue   chan func()
}

// NewShell opens a window of Fyne's test driver, which lasts as long as the test. It has no file chooser.
func NewShell(t *testing.T) *Shell {
	s := &Shell{t: t, window: test.NewTempApp(t).NewWindow(""), mode: kit.NewMode(false), queue: make(chan func(), 1000)}
	s.thread = kit.NewThread(func(work func()) { s.queue <- work }, func(err error) { t.Error(err) })
	s.dialogs = kit.NewDialogs(s, s.window, nil)
	t.Cleanup(s.thread.End)
	return s
}

// Await does the work that other goroutines queue, until a condition holds.
func (s *Shell) Await(done func() bool) {
	s.t.Helper()
	for !done() {
		select {
		case work := <-s.queue:
			work()
		case <-time.After(time.Minute):
			s.t.Fatalf("the window says only %q", s.Desk().Notice().Text)
		}
	}
}

// Desk is part of kit.Shell.
func (s *Shell) Desk() *desk.Desk { return s.OpenTools().Desk }

// Tools is part of kit.Shell.
func (s *Shell) Tools() *tool.Toolbox { return s.OpenTools() }

// Mode is part of kit.Shell.
func (s *Shell) Mode() *kit.Mode { return &s.mode }

// Display is part of kit.Shell.
func (s *Shell) Display() *kit.Display { return &s.display }

// Canvas is part of kit.Shell.
func (s *Shell) Canvas() fyne.Canvas { return s.window.Canvas() }

// Dialogs is part of kit.Shell.
func (s *Shell) Dialogs() *kit.Dialogs { return s.dialogs }

// Thread is part of kit.Shell.
func (s *Shell) Thread() *kit.Thread { return s.thread }

// Sync is part of kit.Shell.
func (s *Shell) Sync() {
	if s.OnSync != nil {
		s.OnSync()
	}
}

// Callback is part of kit.Shell.
func (s *Shell) Callback(act func()) func() {
	return func() {
		act()
		s.Sync()
	}
}

// Action is part of kit.Shell. The action has only its name.
func (s *Shell) Action(name string) kit.Action { return kit.Action{Name: name} }

// Runner is part of kit.Shell.
func (s *Shell) Runner(a kit.Action) func() { return s.Callback(a.Run) }

// Announce is part of kit.Shell. There is no players' view to show the notice in.
func (s *Shell) Announce(edit.Notice) {}

// TurnTo is part of kit.Shell.
func (s *Shell) TurnTo(open campaign.MapID) { s.Desk().Look(open) }

// Dice is part of kit.Shell. They roll the same each time.
func (s *Shell) Dice() *rand.Rand { return rand.New(rand.NewPCG(1, 0)) }
