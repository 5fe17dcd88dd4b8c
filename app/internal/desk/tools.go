package desk

import "pathcrawl/app/internal/desk/day"

// Tools is all that the desk asks of the pointer tools.
type Tools interface {
	day.Tools
	// Pressed reports whether the button is down on the map.
	Pressed() bool
	// PickSelect and PickRoute take up the tool that suits what has just happened.
	PickSelect()
	PickRoute()
	// LeaveMap forgets what was chosen for the map that was open.
	LeaveMap()
	// DropCaches forgets what a panic may have left half updated.
	DropCaches()
}

// Attach gives the desk its pointer tools. It works without any, too.
func (d *Desk) Attach(tools Tools) { d.tools.Tools = tools }

// attachedTools is handed to the desk's parts by pointer, since they are made before Attach is called.
type attachedTools struct{ Tools }

type noTools struct{}

func (noTools) CancelGesture() bool { return false }
func (noTools) StopMeasuring()      {}
func (noTools) Pressed() bool       { return false }
func (noTools) PickSelect()         {}
func (noTools) PickRoute()          {}
func (noTools) LeaveMap()           {}
func (noTools) DropCaches()         {}
