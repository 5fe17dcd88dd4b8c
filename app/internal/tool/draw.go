package tool

import (
	"errors"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// add draws a feature as one step and selects it. It returns zero if it could not.
func (d *Desk) add(verb string, f atlas.Feature) atlas.ID {
	var ids []atlas.ID
	if !d.Do(verb+" "+f.Word(), func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, ids, err = c.Add(f)
		return next, err
	}) {
		return 0
	}
	d.SelectOnly(ids...)
	return ids[0]
}

// geography is a blank feature of the kind that the tool in hand draws.
func (d *Desk) geography() atlas.Feature {
	kinds := map[Name]atlas.Kind{Land: atlas.Land, Lake: atlas.Lake, Terrain: d.Options.Terrain, River: atlas.River}
	f := atlas.Feature{Kind: kinds[d.name]}
	if d.Options.Major && f.Kind != atlas.Land {
		f.Tier = atlas.Major
	}
	return f
}

// The lasso fills what a stroke goes round.
type lasso struct {
	idle
	trail stroke
}

func (l *lasso) busy() bool { return l.trail.points != nil }

func (l *lasso) press(_ *Desk, p Pointer) { l.trail.add(p) }

func (l *lasso) move(_ *Desk, p Pointer, down bool) {
	if down {
		l.trail.add(p)
	}
}

func (l *lasso) release(d *Desk, p Pointer) {
	trail := l.trail
	*l = lasso{}
	f := d.geography()
	var err error
	if trail.dragged {
		f.Area, err = geo.Repair(orb.Polygon{orb.Ring(fair(trail.points, p.Pixel))})
	}
	switch {
	case err != nil:
		d.Refuse(err)
	case f.Area == nil:
		d.Refuse(errors.New("that encloses nothing: hold the button down and draw round the " + f.Word()))
	default:
		d.add("draw", f)
	}
}

func (l *lasso) preview() Preview {
	if !l.trail.dragged {
		return Preview{}
	}
	return Preview{Stroke: append(slices.Clip(l.trail.points), l.trail.points[0])}
}

func (l *lasso) hint(d *Desk) string {
	if d.name == Land && !d.Campaign().Atlas().HasLand() {
		return "Draw round the land, and the rest becomes sea. A map with no coast needs none."
	}
	return "Hold the button down and draw round the " + d.geography().Word() + "."
}

// The stamp places a site where it is clicked, and asks for its name.
type stamp struct {
	idle
	cue snap
}

func isWay(f atlas.Feature) bool { return f.Kind.IsWay() }

func (s *stamp) move(d *Desk, p Pointer, _ bool) { s.cue = d.snap(p, isWay) }

func (s *stamp) release(d *Desk, p Pointer) {
	tight := p
	tight.Pixel /= 2
	if other, ok := nearestPoint(d.near(p), tight); ok {
		d.SelectOnly(other.ID)
		d.naming = other.ID
		return
	}
	if id := d.add("place", atlas.Feature{Kind: d.Options.Site, Tier: d.Options.SiteTier, Point: s.cue.at}); id != 0 {
		d.naming, d.typing = id, namingKey(id)
	}
}

func (s *stamp) preview() Preview { return Preview{Snaps: s.cue.cue()} }

func (s *stamp) hint(d *Desk) string {
	return "Click to place a " + string(d.Options.Site) + ", then type its name."
}
