package tool

import (
	"errors"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Zone draws and picks the areas that have encounters of their own.
const Zone Name = "Zone"

func zoneSpec() Spec {
	return Spec{
		Name: Zone, Key: "Z",
		icon:       `<path d="M4 11c0-5 5-7 9-7s8 3 7 8-3 8-8 8-8-4-8-9z" fill="#c98cc0" fill-opacity="0.45" stroke="#b052a2" stroke-dasharray="3 3"/><path d="M12 8v5M12 16v.3" stroke="#b052a2" stroke-width="2.2"/>`,
		hint:       "Draw round an area with encounters of its own, or click one. Players never see zones.",
		Traits:     ClearsSelection | ShowsZones,
		Controls:   ZoneBar,
		suits:      exceptOn(atlas.TownMap),
		picked:     func(o *Options) { o.ZoneAction = NewZone },
		newGesture: func() gesture { return &zoneGesture{} },
	}
}

// A ZoneAction is what a lasso of the Zone tool does.
type ZoneAction uint8

// The last two change the picked zone.
const (
	NewZone ZoneAction = iota
	AddToZone
	CutFromZone
)

// A zoneGesture lassoes a zone, or picks one with a click.
type zoneGesture struct {
	drag stroke
	at   Pointer
}

func (g *zoneGesture) busy() bool { return g.drag.points != nil }

func (g *zoneGesture) press(tb *Toolbox, p Pointer) { g.move(tb, p, true) }

func (g *zoneGesture) move(_ *Toolbox, p Pointer, down bool) {
	g.at = p
	if down {
		g.drag.add(p)
	}
}

func (g *zoneGesture) release(tb *Toolbox, p Pointer) {
	drag := g.drag
	g.drag = stroke{}
	if !drag.dragged {
		pickZone(tb, p)
		if p.Double {
			g.editPicked(tb)
		}
		return
	}
	frame := tb.Desk.Campaign().Sheet().Frame
	ring := offTheEdge(smoothed(drag.upTo(p.At), p.Pixel), frame.Pad(-edgeSlack*p.Pixel), frame.Pad(p.Pixel))
	area, err := geo.Repair(orb.Polygon{ring})
	if err == nil && area == nil {
		err = errors.New("that encloses nothing: hold the button down and draw round the zone")
	}
	switch how := tb.Options.ZoneAction; {
	case err != nil:
		tb.Desk.Refuse(err)
	case p.Free || how == CutFromZone && !p.Shift:
		reshapeZone(tb, area, (*geo.Area).Difference)
	case p.Shift || how == AddToZone:
		reshapeZone(tb, area, (*geo.Area).Union)
	default:
		if putZone(tb, "draw a zone", campaign.Zone{Name: zones.FreshName(tb.Desk.Campaign()), Area: area}) {
			g.editPicked(tb)
		}
	}
}

// pickZone picks the smallest zone under the pointer, so that one inside another can be reached.
func pickZone(tb *Toolbox, p Pointer) {
	tb.pickedZone = 0
	under := slices.DeleteFunc(zones.Areas(tb.Desk.Campaign()), func(z campaign.Zone) bool { return !z.Area.Covers(p.At) })
	for _, z := range under {
		if picked, ok := tb.PickedZone(); !ok || z.Area.Size() <= picked.Area.Size() {
			tb.pickedZone = z.ID
		}
	}
}

func putZone(tb *Toolbox, step string, z campaign.Zone) bool {
	return tb.Desk.Do(step, func(c *campaign.Campaign) (*campaign.Campaign, error) {
		next, put, err := zones.Put(c, z)
		tb.pickedZone = put.ID
		return next, err
	})
}

func reshapeZone(tb *Toolbox, lasso *geo.Area, combine func(a, b *geo.Area) (*geo.Area, error)) {
	z, ok := tb.PickedZone()
	if !ok {
		tb.Desk.Refuse(errors.New("click a zone first, to add to it or cut from it"))
		return
	}
	switch area, err := combine(z.Area, lasso); {
	case err != nil:
		tb.Desk.Refuse(err)
	case area == nil:
		tb.Desk.Refuse(errors.New("that would leave nothing of " + z.Title() + ": to delete it, with its tables, press Delete"))
	case !area.Equal(z.Area):
		z.Area = area
		putZone(tb, "reshape "+z.Title(), z)
	}
}

// PickedZone is the zone that was last clicked or drawn, while zones are on show.
func (tb *Toolbox) PickedZone() (campaign.Zone, bool) {
	if tb.Has(ShowsZones) {
		for _, z := range zones.Areas(tb.Desk.Campaign()) {
			if z.ID == tb.pickedZone {
				return z, true
			}
		}
	}
	return campaign.Zone{}, false
}

func (*zoneGesture) editPicked(tb *Toolbox) bool {
	z, ok := tb.PickedZone()
	if ok {
		tb.Desk.Ask(desk.EditZone{Zone: z})
	}
	return ok
}

func (*zoneGesture) dropPicked(tb *Toolbox) bool {
	picked := tb.pickedZone != 0
	tb.pickedZone = 0
	return picked
}

func (*zoneGesture) deletePicked(tb *Toolbox) {
	if z, ok := tb.PickedZone(); !ok {
		tb.Desk.Refuse(errors.New("click a zone first, to delete it"))
	} else if tb.Desk.Do("delete "+z.Title(), func(c *campaign.Campaign) (*campaign.Campaign, error) { return zones.Delete(c, z), nil }) {
		tb.Desk.Tell("Deleted " + z.Title())
	}
}

func (g *zoneGesture) preview() Preview {
	if !g.drag.dragged {
		return Preview{}
	}
	return Preview{Stroke: g.drag.upTo(g.drag.points[0])}
}

func (g *zoneGesture) hint(tb *Toolbox) string {
	if z, ok := tb.PickedZone(); ok {
		return z.Title() + ": double-click for its tables. Shift-drag adds to it, Ctrl-drag cuts from it, Delete deletes it."
	}
	return ""
}
