package tool

import (
	"cmp"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/geo/atlas"
)

// A Toolbox holds the tool in hand and the tools' options, and feeds the pointer to that tool.
type Toolbox struct {
	Desk    *desk.Desk
	Options Options

	spec    Spec
	gesture gesture
	pressed bool
	// double is set if the last press was the second of a double click.
	double bool
	// waiting is the preview of a gesture whose change is still being worked out.
	waiting Preview

	// These outlast a gesture.
	handles    handleCache
	pickedZone atlas.ID
	fillPart   fillPart
	beforeFill Name
	// kinds is the table that the options were last checked against.
	kinds *atlas.KindTable
}

// NewToolbox gives a desk its tools, with Select in hand.
func NewToolbox(d *desk.Desk) *Toolbox {
	tb := &Toolbox{Desk: d, Options: usualOptions(), kinds: d.Campaign().Kinds()}
	tb.hold(selectSpec())
	d.Attach(deskTools{tb})
	return tb
}

// Tool names the tool in hand.
func (tb *Toolbox) Tool() Name { return tb.spec.Name }

// Has reports whether the tool in hand has a trait.
func (tb *Toolbox) Has(t Trait) bool { return tb.spec.Has(t) }

// Shows reports whether the tool in hand has a control in the options bar.
func (tb *Toolbox) Shows(c Control) bool { return tb.spec.Controls&c != 0 }

// TurnsOnHexes reports whether picking the tool in hand should turn on the open map's grid.
func (tb *Toolbox) TurnsOnHexes() bool {
	return tb.Has(OpensHexes) || tb.Has(OpensRegionHexes) && tb.Desk.Campaign().Sheet().Setting == atlas.RegionMap
}

// Suits reports whether a tool has a place in the palette for the open map. Its key works anyway.
func (tb *Toolbox) Suits(s Spec) bool {
	return s.Name == tb.spec.Name || s.suits == nil || s.suits(tb.Desk.Campaign())
}

// Pick takes up a tool. A line being clicked out is finished first.
func (tb *Toolbox) Pick(name Name) {
	tb.Desk.Settle()
	tb.Desk.Tell("")
	tb.Finish()
	if name != tb.spec.Name {
		tb.Options.dropMajor()
	}
	tb.hold(specOf(name))
	if tb.Has(ClearsSelection) {
		tb.Desk.Selection.Clear()
	}
	if tb.spec.picked != nil {
		tb.spec.picked(&tb.Options)
	}
}

// hold puts a tool in hand with a new gesture, and has none of Pick's other effects.
func (tb *Toolbox) hold(s Spec) {
	tb.spec, tb.gesture, tb.pressed = s, s.newGesture(), false
	tb.Desk.Route.SetMeasuring(s.Has(Measures))
	if !s.Has(Fills) {
		tb.Desk.Filler.Stop()
	}
}

// Press is the main button going down.
func (tb *Toolbox) Press(p Pointer) {
	tb.Desk.Settle()
	tb.FollowKinds()
	tb.Desk.Tell("")
	tb.pressed, tb.double = true, p.Double
	if p.OnPennant && tb.Has(DragsPennant) {
		tb.gesture = &pennantGesture{}
	} else if tb.takesFurniture(p) {
		tb.gesture = &furnitureGesture{}
	}
	if tb.DrawsMajor() {
		tb.Options.majorKind = tb.nextFeature().Kind
	}
	tb.gesture.press(tb, p)
}

// Move is the pointer moving, with the button up or down.
func (tb *Toolbox) Move(p Pointer) { tb.gesture.move(tb, p, tb.pressed) }

// Release is the main button coming up.
func (tb *Toolbox) Release(p Pointer) {
	if tb.pressed {
		p.Double = p.Double || tb.double
		tb.gesture.move(tb, p, true)
		tb.pressed = false
		tb.gesture.release(tb, p)
	}
}

// Finish ends a line that is being drawn click by click, and reports whether there was one.
func (tb *Toolbox) Finish() bool {
	f, ok := tb.gesture.(finisher)
	if !ok || !tb.gesture.busy() || tb.pressed {
		return false
	}
	f.finish(tb)
	return true
}

// Cancel drops the first of these that there is: the gesture in progress, what the tool has picked, the selection, a key that is being read, the route.
func (tb *Toolbox) Cancel() {
	d := tb.Desk
	d.Settle()
	d.Tell("")
	if tb.cancelGesture() {
		return
	}
	if p, ok := tb.gesture.(picker); ok && p.dropPicked(tb) {
		return
	}
	// A key that was opened by planning a route closes with that route.
	wasOnlyReading := d.Reading.OnlyLooking()
	d.Reading.Close()
	if len(d.Selection.Features()) > 0 {
		d.Selection.Clear()
	} else if !wasOnlyReading {
		d.Route.Clear()
	}
}

func (tb *Toolbox) cancelGesture() bool {
	busy := tb.gesture.busy()
	tb.hold(tb.spec)
	return busy
}

// Delete deletes what the tool has picked, if it is one that picks, and otherwise the selection.
func (tb *Toolbox) Delete() {
	tb.cancelGesture()
	if p, ok := tb.gesture.(picker); ok {
		p.deletePicked(tb)
	} else {
		tb.Desk.Selection.Delete()
	}
}

// AskName asks for the name of what the tool has picked, or else of the selected feature.
func (tb *Toolbox) AskName() {
	if p, ok := tb.gesture.(picker); ok && p.editPicked(tb) {
		return
	}
	if features := tb.Desk.Selection.Require("rename"); len(features) > 0 {
		tb.Desk.Names.Ask(features[0].ID)
	}
}

// Preview is what to show of the gesture in progress.
func (tb *Toolbox) Preview() Preview {
	if tb.Desk.Busy() {
		return tb.waiting
	}
	if tb.Has(Fills) && !tb.gesture.busy() {
		return Preview{Stroke: tb.fillPart.outline}
	}
	return tb.gesture.preview()
}

// Hint says what the tool does next.
func (tb *Toolbox) Hint() string {
	if h, ok := tb.gesture.(hinter); ok {
		return cmp.Or(h.hint(tb), tb.spec.hint)
	}
	return tb.spec.hint
}

// doInBackground makes a slow change, which also says what to select. The preview stays on show until it is made.
func (tb *Toolbox) doInBackground(name string, preview Preview, change func(*campaign.Campaign) (*campaign.Campaign, []atlas.ID, error)) {
	var selected []atlas.ID
	tb.Desk.DoInBackground(name, func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, selected, err = change(c)
		return next, err
	}, func() { tb.Desk.Selection.Select(selected...) })
	tb.waiting = preview
}

// deskTools is a toolbox as the desk sees it: see desk.Tools.
type deskTools struct{ tb *Toolbox }

func (t deskTools) CancelGesture() bool { return t.tb.cancelGesture() }
func (t deskTools) Pressed() bool       { return t.tb.pressed }
func (t deskTools) PickSelect()         { t.tb.Pick(Select) }
func (t deskTools) PickRoute()          { t.tb.Pick(Route) }
func (t deskTools) DropCaches()         { t.tb.handles = handleCache{} }

func (t deskTools) StopMeasuring() {
	if t.tb.Has(Measures) {
		t.tb.hold(routeSpec())
	}
}

func (t deskTools) LeaveMap() {
	t.tb.pickedZone = 0
	t.tb.SetFillPart(nil)
	t.tb.Options.dropMajor()
}
