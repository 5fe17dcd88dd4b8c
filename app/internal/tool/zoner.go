package tool

import (
	"errors"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A Zoning is what a lasso of the Zone tool does.
type Zoning uint8

// The last two change the picked zone.
const (
	NewZone Zoning = iota
	AddToZone
	CutFromZone
)

// zoning is the desk's part of the Zone tool, which outlasts a gesture.
type zoning struct {
	picked atlas.ID
	// asking is set if the GM should be shown the picked zone's dialog.
	asking bool
}

// The zoner lassoes a zone, or picks one with a click.
type zoner struct {
	trail stroke
	at    Pointer
}

func (t *zoner) busy() bool { return t.trail.points != nil }

func (t *zoner) press(d *Desk, p Pointer) { t.move(d, p, true) }

func (t *zoner) move(_ *Desk, p Pointer, down bool) {
	if t.at = p; down {
		t.trail.add(p)
	}
}

func (t *zoner) release(d *Desk, p Pointer) {
	trail := t.trail
	if t.trail = (stroke{}); !trail.dragged {
		d.pickZone(p)
		return
	}
	frame := d.Campaign().Sheet().Frame
	ring := offTheEdge(fair(trail.upTo(p.At), p.Pixel), frame.Pad(-edgeSlack*p.Pixel), frame.Pad(p.Pixel))
	area, err := geo.Repair(orb.Polygon{ring})
	if err == nil && area == nil {
		err = errors.New("that encloses nothing: hold the button down and draw round the zone")
	}
	switch how := d.Options.Zoning; {
	case err != nil:
		d.Refuse(err)
	case p.Free || how == CutFromZone && !p.Shift:
		d.reshapeZone(area, (*geo.Area).Difference)
	case p.Shift || how == AddToZone:
		d.reshapeZone(area, (*geo.Area).Union)
	default:
		d.zoning.asking = d.putZone("draw a zone", campaign.Zone{Name: zones.FreshName(d.Campaign()), Area: area})
	}
}

// pickZone picks the smallest zone under the pointer, so that one inside another can be reached.
func (d *Desk) pickZone(p Pointer) {
	d.zoning = zoning{}
	under := slices.DeleteFunc(zones.Areas(d.Campaign()), func(z campaign.Zone) bool { return !z.Area.Covers(p.At) })
	for _, z := range under {
		if picked, ok := d.PickedZone(); !ok || z.Area.Size() <= picked.Area.Size() {
			d.zoning = zoning{z.ID, p.Double}
		}
	}
}

func (d *Desk) putZone(step string, z campaign.Zone) bool {
	return d.Do(step, func(c *campaign.Campaign) (*campaign.Campaign, error) {
		next, put, err := zones.Put(c, z)
		d.zoning.picked = put.ID
		return next, err
	})
}

func (d *Desk) reshapeZone(lasso *geo.Area, combine func(a, b *geo.Area) (*geo.Area, error)) {
	z, ok := d.PickedZone()
	if !ok {
		d.Refuse(errors.New("click a zone first, to add to it or cut from it"))
		return
	}
	switch area, err := combine(z.Area, lasso); {
	case err != nil:
		d.Refuse(err)
	case area == nil:
		d.Refuse(errors.New("that would leave nothing of " + z.Title() + ": to delete it, with its tables, press Delete"))
	case !area.Equal(z.Area):
		z.Area = area
		d.putZone("reshape "+z.Title(), z)
	}
}

// PickedZone is the zone that was last clicked or drawn, while the Zone tool is in hand.
func (d *Desk) PickedZone() (campaign.Zone, bool) {
	if d.name == Zone {
		for _, z := range zones.Areas(d.Campaign()) {
			if z.ID == d.zoning.picked {
				return z, true
			}
		}
	}
	return campaign.Zone{}, false
}

// TakeZoning returns, once, a zone whose dialog should now open.
func (d *Desk) TakeZoning() (campaign.Zone, bool) {
	if !d.zoning.asking {
		return campaign.Zone{}, false
	}
	d.zoning.asking = false
	return d.PickedZone()
}

func (d *Desk) deleteZone() {
	if z, ok := d.PickedZone(); !ok {
		d.Refuse(errors.New("click a zone first, to delete it"))
	} else if d.Do("delete "+z.Title(), func(c *campaign.Campaign) (*campaign.Campaign, error) { return zones.Delete(c, z), nil }) {
		d.Tell("Deleted " + z.Title())
	}
}

func (t *zoner) preview() Preview {
	if !t.trail.dragged {
		return Preview{}
	}
	return Preview{Stroke: t.trail.upTo(t.trail.points[0])}
}

func (t *zoner) hint(d *Desk) string {
	if z, ok := d.PickedZone(); ok {
		return z.Title() + ": double-click for its tables. Shift-drag adds to it, Ctrl-drag cuts from it, Delete deletes it."
	}
	return "Draw round an area with encounters of its own, or click one. Players never see zones."
}
