package tool

import (
	"errors"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// The revealer brushes a part of the sheet onto the players' map, or off it.
type revealer struct {
	trail stroke
	at    Pointer
	width float64
	// swapped is set if Shift was held at the press, which brushes the other way.
	swapped bool
}

func (r *revealer) busy() bool { return r.trail.points != nil }

func (r *revealer) press(d *Desk, p Pointer) {
	r.swapped = p.Shift
	r.move(d, p, true)
}

func (r *revealer) move(d *Desk, p Pointer, down bool) {
	if r.at, r.width = p, d.Options.BrushSize*p.Pixel; down {
		r.trail.add(p)
	}
}

func (r *revealer) release(d *Desk, p Pointer) {
	preview, in, step := r.preview(), d.Options.BrushOut == r.swapped, "brush out"
	floor, onFloor := d.Campaign().Atlas().FloorAt(p.At)
	if door, ok := mapedit.DoorwayAt(d.Campaign(), p.At, lineMargin*p.Pixel); ok {
		floor, onFloor = door, true
	}
	clicked := !r.trail.dragged
	if r.trail = (stroke{}); in {
		step = "brush in"
	}
	if clicked && onFloor {
		d.revealFloor(floor, in)
		return
	}
	d.doAside(step, preview, func(c *campaign.Campaign) (*campaign.Campaign, []atlas.ID, error) {
		next, err := disclose.Brush(c, geo.NewLine(fair(preview.Stroke, p.Pixel)...), preview.Width/2, in)
		return next, nil, err
	})
}

// revealFloor gives the players one room or one door, or takes it from them. A door is small enough that a click on a secret one is meant.
func (d *Desk) revealFloor(floor atlas.Feature, in bool) {
	if in && floor.Kind.IsFloor() && d.Campaign().Tracing().Withholds(floor) {
		d.Refuse(errors.New(floor.Title() + " is secret: select it, and press Reveal"))
		return
	}
	if d.SelectOnly(floor.ID); in {
		d.Reveal()
	} else {
		d.Conceal()
	}
	d.SelectOnly()
}

func (r *revealer) preview() Preview {
	if r.width == 0 {
		return Preview{}
	}
	return Preview{Stroke: r.trail.upTo(r.at.At), Width: r.width}
}

func (*revealer) hint(d *Desk) string {
	if d.Campaign().Underground() && !d.Options.BrushOut {
		return "Click a room, a corridor or a secret door to reveal it, or brush over any part. Shift takes it back."
	}
	if d.Options.BrushOut {
		return "Brush over what the players should lose. Shift brushes in, and [ and ] size the brush."
	}
	return "Brush over what the players should have: never a secret. Shift brushes out."
}

// The rumourer places a site that is not there, and asks for its name. The players are
// told once it has one, as they would be of a true site.
type rumourer struct{ idle }

func (rumourer) release(d *Desk, p Pointer) {
	site := atlas.Feature{Kind: d.Options.Site, Tier: atlas.Local, Point: geo.Round(p.At), False: true, Known: atlas.KnownNo}
	switch {
	case !d.Campaign().Sheet().Frame.Contains(site.Point):
		d.Refuse(errors.New("that is outside the map's frame, where the players would not see it"))
	case d.Locked.Has(atlas.Names):
		d.Refuse(errNamesLocked)
	default:
		if ids := d.add("tell a false rumour", site); ids != nil {
			d.Pick(Select)
			d.nameNew(ids[0])
		}
	}
}

// namingChange is the change that gives a feature its name, and that tells a false rumour just placed.
func (d *Desk) namingChange(f atlas.Feature) func(*campaign.Campaign) (*campaign.Campaign, error) {
	telling := f.False && d.typing == namingKey(f.ID)
	return func(c *campaign.Campaign) (*campaign.Campaign, error) {
		next, err := c.Change(f)
		if err != nil || !telling {
			return next, err
		}
		return disclose.GiveDirections(&d.planner, next, false, f.ID)
	}
}

func (rumourer) hint(d *Desk) string {
	return "Click where the " + string(d.Options.Site) + " is falsely said to be, then type its name."
}
