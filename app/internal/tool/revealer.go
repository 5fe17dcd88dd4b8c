package tool

import (
	"pathcrawl/app/internal/campaign"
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
	if r.trail = (stroke{}); in {
		step = "brush in"
	}
	d.doAside(step, preview, func(c *campaign.Campaign) (*campaign.Campaign, []atlas.ID, error) {
		next, err := c.Brush(geo.NewLine(fair(preview.Stroke, p.Pixel)...), preview.Width/2, in)
		return next, nil, err
	})
}

func (r *revealer) preview() Preview {
	if r.width == 0 {
		return Preview{}
	}
	return Preview{Stroke: r.trail.upTo(r.at.At), Width: r.width}
}

func (*revealer) hint(d *Desk) string {
	if d.Options.BrushOut {
		return "Brush over what the players should lose. Shift brushes in, and [ and ] size the brush."
	}
	return "Brush over what the players should have: never a secret. Shift brushes out."
}

// The rumourer puts a site that is not there on the players' map, and asks for its name.
type rumourer struct{ idle }

func (rumourer) release(d *Desk, p Pointer) {
	site := atlas.Feature{Kind: d.Options.Site, Tier: atlas.Local, Point: geo.Round(p.At)}
	if !d.mayDraw(site) || !d.Do("tell a false rumour", func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, site.ID, err = c.AddFalseRumour(site)
		return next, err
	}) {
		return
	}
	d.Pick(Select)
	d.SelectOnly(site.ID)
	d.nameNew(site.ID)
}

func (rumourer) hint(d *Desk) string {
	return "Click where the " + string(d.Options.Site) + " is falsely said to be, then type its name."
}
