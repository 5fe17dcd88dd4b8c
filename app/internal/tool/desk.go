// Package tool is the GM's desk: the campaign being worked on, the selection, the
// route being measured, and the pointer tools as state machines. It is free of
// Fyne, so that tests can drive it with no screen.
package tool

import (
	"fmt"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
)

// A Desk is used by one goroutine. The window calls it, and then reads it again to redraw.
type Desk struct {
	history *campaign.History
	planner planning.Planner
	gauge   store.Gauge
	// Options are the settings of the drawing tools.
	Options Options
	// Hidden layers are not shown, and neither they nor Locked ones can be changed.
	Hidden, Locked atlas.Layers
	GridLocked     bool
	// Manner is how days are played.
	Manner play.Manner
	// Wake, if set, is called from another goroutine when Poll has something to do.
	Wake func()
	// Failed, if set, is called from another goroutine with a panic that it has outlived.
	Failed func(error)

	name      Name
	tool      tool
	pressed   bool
	selection []atlas.ID
	route     routing
	country   country
	day       playing
	zoning    zoning
	// scaling is two points on a picture that the GM should be asked about.
	scaling []orb.Point
	aside   *job
	handles handleCache
	// double is set if the last press was the second of a double click.
	double bool

	notice Notice
	// naming is a feature whose name the GM should be asked for.
	naming atlas.ID
	// typing names the last step if more typing belongs to it.
	typing string
}

// A Notice tells the GM what the last action did, or why it did not.
type Notice struct {
	Text    string
	Problem bool
}

// NewDesk starts work on a campaign, with the Select tool in hand.
func NewDesk(c *campaign.Campaign) *Desk {
	d := &Desk{history: campaign.NewHistory(c), Options: usualOptions()}
	// The gauge's first look is its slowest, and is not left for the first stroke.
	_ = d.gauge.Check(c)
	d.Pick(Select)
	return d
}

// Campaign is the campaign as it is now.
func (d *Desk) Campaign() *campaign.Campaign { return d.history.Now() }

// Notice is the news of the last action. It is empty if there is none.
func (d *Desk) Notice() Notice { return d.notice }

// Tell sets the notice.
func (d *Desk) Tell(text string) { d.notice = Notice{Text: text} }

// Refuse sets the notice to a problem.
func (d *Desk) Refuse(err error) { d.notice = Notice{Text: Sentence(err.Error()), Problem: true} }

// Sentence starts a text with a capital.
func Sentence(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Do makes a change one undo step, or else gives notice of why it cannot be made.
// It reports whether the campaign changed.
func (d *Desk) Do(name string, change func(*campaign.Campaign) (*campaign.Campaign, error)) bool {
	d.Settle()
	before := d.Campaign()
	next, err := d.Tried(change)
	if err != nil {
		d.Refuse(err)
		return false
	}
	d.history.Do(name, next)
	d.notice = Notice{}
	if next != before {
		d.typing = ""
		d.leaveMap(before)
	}
	return next != before
}

// Tried is the campaign as a change would leave it. It refuses one that would be too large to open again.
func (d *Desk) Tried(change func(*campaign.Campaign) (*campaign.Campaign, error)) (*campaign.Campaign, error) {
	next, err := change(d.Campaign())
	if err == nil && next != d.Campaign() {
		err = d.gauge.Check(next)
	}
	return next, err
}

// Type is Do for a field that is being typed in: a run of changes with one key is one step.
func (d *Desk) Type(name, key string, change func(*campaign.Campaign) (*campaign.Campaign, error)) {
	if d.Settle(); d.typing != key {
		if d.Do(name, change) {
			d.typing = key
		}
	} else if next, err := d.Tried(change); err != nil {
		d.Refuse(err)
	} else {
		d.history.Amend(next)
		d.notice = Notice{}
	}
}

// Abandon drops the gesture in progress, and all that a panic may have left half worked out.
func (d *Desk) Abandon() {
	d.cancelGesture()
	d.planner, d.gauge, d.handles = planning.Planner{}, store.Gauge{}, handleCache{}
}

// Undo takes back the gesture in progress, or else the last step.
func (d *Desk) Undo() {
	if !d.cancelGesture() {
		d.shift(d.history.Undo, "Undid", "undo")
	}
}

// Redo does again the last step undone.
func (d *Desk) Redo() {
	d.cancelGesture()
	d.shift(d.history.Redo, "Redid", "redo")
}

func (d *Desk) shift(step func() string, did, verb string) {
	d.Settle()
	left := d.Campaign()
	d.typing, d.naming = "", 0
	if name := step(); name != "" {
		d.Tell(did + ": " + name)
		d.leaveMap(left)
		d.route.follow(left, d.Campaign())
	} else {
		d.Tell("There is nothing to " + verb)
	}
}

// Selection returns the selected features that are on the map and can be changed.
func (d *Desk) Selection() []atlas.Feature {
	return slices.DeleteFunc(d.Campaign().Features(d.selection), d.frozen)
}

// frozen reports whether a feature's layer is hidden or locked. Only its own tool changes a picture.
func (d *Desk) frozen(f atlas.Feature) bool {
	return (d.Hidden | d.Locked).Has(f.Layer()) || f.Kind == atlas.Picture
}

// mayDraw refuses a feature whose layer is locked, and shows its layer if that is hidden.
func (d *Desk) mayDraw(f atlas.Feature) bool {
	if d.Locked.Has(f.Layer()) {
		d.Refuse(fmt.Errorf("the layer for the %s is locked: unlock it under Layers", f.Word()))
		return false
	}
	d.Hidden &^= f.Layer()
	return true
}

// SelectOnly replaces the selection.
func (d *Desk) SelectOnly(ids ...atlas.ID) {
	if !slices.Equal(ids, d.selection) {
		d.selection, d.typing = ids, ""
	}
}

// TakeNaming returns, once, a feature that the GM should now be asked to name.
func (d *Desk) TakeNaming() (atlas.Feature, bool) {
	id := d.naming
	d.naming = 0
	return d.Campaign().Atlas().Get(id)
}
