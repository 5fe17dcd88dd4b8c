package tool

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

// A Name is one of the tools.
type Name string

// The tools. Pan is the window's own, and does nothing at the desk.
const (
	Select  Name = "Select"
	Pan     Name = "Pan"
	Land    Name = "Land"
	Lake    Name = "Lake"
	Terrain Name = "Terrain"
	River   Name = "River"
	Site    Name = "Site"
	Path    Name = "Path"
	Eraser  Name = "Eraser"
	Label   Name = "Label"
	Reshape Name = "Reshape"
	Split   Name = "Split"
	Grid    Name = "Grid"
	Measure Name = "Measure"
	Route   Name = "Route"
	Party   Name = "Party"
	Reveal  Name = "Reveal"
	Rumour  Name = "Rumour"
	Zone    Name = "Zone"
	Room    Name = "Room"
	Pen     Name = "Pen"
	Picture Name = "Picture"
)

// A Pointer is the mouse over the map.
type Pointer struct {
	At orb.Point
	// Pixel is the size of a screen pixel in map units. Hit margins are in pixels.
	Pixel float64
	// Shift adds to a selection, or makes a route go straight. Free turns snapping off.
	Shift, Free bool
	// Double marks the second press of a double click.
	Double bool
	// On is the name under the pointer, if any. Only a press needs it.
	On Lettering
	// OnPennant is set if the party's pennant is under it. Only a press needs that, too.
	OnPennant bool
}

// A Lettering is a feature's name as the view has placed it.
type Lettering struct {
	Feature atlas.ID
	Middle  orb.Point
}

// A Preview is what a gesture in progress shows.
type Preview struct {
	Stroke []orb.Point
	// Width is that of the brush, in map units. With it, a stroke of one point is the brush at rest.
	Width float64
	// Snaps are the points that the gesture has snapped to, or would.
	Snaps []orb.Point
	// Ghosts stand in for the selection while it is dragged.
	Ghosts []atlas.Feature
	// Atlas, if set, is drawn in place of the map: it has the name that is being dragged.
	Atlas *atlas.Atlas
}

// A tool is a state machine. It changes the campaign only when a gesture ends,
// so cancelling one is only a matter of forgetting it.
type tool interface {
	press(*Desk, Pointer)
	// move is called with the button up or down.
	move(d *Desk, p Pointer, down bool)
	release(*Desk, Pointer)
	// busy reports whether a gesture is in progress.
	busy() bool
	preview() Preview
	hint(*Desk) string
}

// A finisher is a tool whose gesture can last over several clicks.
type finisher interface{ finish(*Desk) }

func newTool(name Name) tool {
	switch name {
	case Land, Lake, Terrain, Eraser:
		return &painter{}
	case Reshape:
		return &reshaper{}
	case Split:
		return &knife{}
	case Grid:
		return &gridder{}
	case Label:
		return &labeller{}
	case River, Path, Pen:
		return &pen{}
	case Site:
		return &stamp{}
	case Measure, Route:
		return &router{}
	case Party:
		return &mover{}
	case Reveal:
		return &revealer{}
	case Rumour:
		return rumourer{}
	case Zone:
		return &zoner{}
	case Room:
		return &builder{}
	case Picture:
		return &picturer{}
	case Pan:
		return idle{}
	default:
		return &selector{}
	}
}

// Suits reports whether a tool has a place in the palette for the open map. Its key works anyway.
func (d *Desk) Suits(name Name) bool {
	c := d.Campaign()
	switch setting := c.Sheet().Setting; name {
	case d.name:
		return true
	case Picture:
		return c.Backdrop().Picture != nil
	case Room:
		return setting != atlas.RegionMap
	case Zone:
		return setting != atlas.TownMap
	case Land, Terrain, Path, Split:
		return setting != atlas.DungeonMap
	default:
		return true
	}
}

// Tool is the tool in hand.
func (d *Desk) Tool() Name { return d.name }

// Pick takes up a tool. A line being clicked out is finished first.
func (d *Desk) Pick(name Name) {
	d.Settle()
	d.notice = Notice{}
	d.Finish()
	if name != d.name {
		d.Options.dropMajor()
	}
	d.name, d.tool, d.pressed = name, newTool(name), false
	switch name {
	case Zone:
		d.SelectOnly()
		d.Options.Zoning = NewZone
	case Measure, Route, Picture:
		d.SelectOnly()
	case Land, Lake, Terrain, Pen:
		d.Options.Erases = name
	default:
	}
}

// Press is the main button going down.
func (d *Desk) Press(p Pointer) {
	d.Settle()
	d.notice, d.pressed, d.double = Notice{}, true, p.Double
	if p.OnPennant && (d.name == Route || d.name == Select) {
		d.tool = &carrier{}
	}
	if d.DrawsMajor() {
		d.Options.majorKind = d.geography(d.name).Kind
	}
	d.tool.press(d, p)
}

// Move is the pointer moving, with the button up or down.
func (d *Desk) Move(p Pointer) { d.tool.move(d, p, d.pressed) }

// Release is the main button coming up.
func (d *Desk) Release(p Pointer) {
	if d.pressed {
		p.Double = p.Double || d.double
		d.tool.move(d, p, true)
		d.pressed = false
		d.tool.release(d, p)
	}
}

// Finish ends a line that is being drawn click by click, and reports whether there was one.
func (d *Desk) Finish() bool {
	f, ok := d.tool.(finisher)
	if ok = ok && d.tool.busy() && !d.pressed; ok {
		f.finish(d)
	}
	return ok
}

// Cancel drops the gesture in progress, or else the selection, or else the route.
func (d *Desk) Cancel() {
	d.Settle()
	d.notice = Notice{}
	switch {
	case d.cancelGesture():
	case d.name == Zone && d.zoning.picked != 0:
		d.zoning = zoning{}
	case len(d.Selection()) > 0:
		d.SelectOnly()
	default:
		d.clearDraft()
	}
}

func (d *Desk) cancelGesture() bool {
	busy := d.tool.busy()
	d.tool, d.pressed = newTool(d.name), false
	return busy
}

// Preview is what to show of the gesture in progress.
func (d *Desk) Preview() Preview {
	if d.aside != nil {
		return d.aside.preview
	}
	return d.tool.preview()
}

// Hint says what the tool does next.
func (d *Desk) Hint() string { return d.tool.hint(d) }

// idle is a tool that does nothing, and the defaults for those that do little.
type idle struct{}

func (idle) press(*Desk, Pointer)      {}
func (idle) move(*Desk, Pointer, bool) {}
func (idle) release(*Desk, Pointer)    {}
func (idle) busy() bool                { return false }
func (idle) preview() Preview          { return Preview{} }
func (idle) hint(*Desk) string {
	return "Drag to move the map. With any tool, hold Space or the middle button."
}
