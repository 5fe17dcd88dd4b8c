package tool

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// add draws features as one step, and selects the first. It returns their ids, or nil if it could not.
func (d *Desk) add(name string, features ...atlas.Feature) []atlas.ID {
	for _, f := range features {
		if !d.mayDraw(f) {
			return nil
		}
	}
	var ids []atlas.ID
	if !d.Do(name, func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, ids, err = c.Add(features...)
		return next, err
	}) {
		return nil
	}
	d.SelectOnly(ids[0])
	return ids
}

// place is add for what is named as it is placed.
func (d *Desk) place(features ...atlas.Feature) {
	if ids := d.add("place "+features[0].Word(), features...); ids != nil {
		d.nameNew(ids[0])
	}
}

// nameNew asks for the name of a feature just added. The name is part of the same step.
func (d *Desk) nameNew(id atlas.ID) {
	if !d.Locked.Has(atlas.Names) {
		d.naming, d.typing = id, namingKey(id)
	}
}

// The stamp places a site where it is clicked, and asks for its name. A drag
// between open ground and a way, a site or the party places one with its path.
type stamp struct {
	trail      stroke
	start, cue snap
	// fromParty is set if the drag began on the party, out in the open.
	fromParty bool
}

func isWay(f atlas.Feature) bool { return f.Kind.IsWay() }

func (s *stamp) busy() bool { return s.trail.points != nil }

func (s *stamp) press(d *Desk, p Pointer) {
	s.trail, s.start = stroke{leash: d.Options.Steadying}, d.snap(p, siteOrWay)
	party, placed := d.Campaign().Party()
	if s.fromParty = placed && !s.start.snapped() && geo.Distance(party.At, p.At) <= 2*siteMargin*p.Pixel; s.fromParty {
		s.start.at = party.At
	}
	s.move(d, p, true)
}

func (s *stamp) move(d *Desk, p Pointer, down bool) {
	if down {
		s.trail.add(p)
	}
	if s.cue = d.snap(p, isWay); s.trail.dragged {
		s.cue = d.snap(p, siteOrWay)
	}
}

func (s *stamp) release(d *Desk, p Pointer) {
	trail, from, to, fromParty := s.trail, s.start, s.cue, s.fromParty
	*s = stamp{}
	site := atlas.Feature{Kind: d.Options.Site, Tier: d.Options.siteTier(), Point: to.at}
	site.Secret = site.Kind.Row().StartsSecret && d.Campaign().InPlay()
	other, taken := d.siteAt(p.At, p.Pixel)
	if !taken {
		other, taken = d.siteAt(to.at, p.Pixel)
	}
	line := geo.NewLine(fair(between(from.at, trail.points, to.at, p.Pixel), p.Pixel)...)
	pathBetween := func(ends ...atlas.Feature) atlas.Feature {
		path := d.path(line, ends...)
		if !p.Free {
			path.Line = d.throughSites(path, p.Pixel)
		}
		return path
	}
	switch long := trail.dragged && line.Length() > siteMargin*p.Pixel; {
	case long && from.to.Kind.IsSite() && to.to.Kind.IsSite():
		d.add("draw path", pathBetween(from.to, to.to))
	case long && (from.snapped() || to.snapped() || fromParty):
		foot := from.to
		if !from.snapped() && !fromParty || to.to.Kind.IsSite() {
			site.Point, foot = from.at, to.to
		}
		path := pathBetween(site, foot)
		path.Tier = Options{}.pathTier(site, foot)
		d.place(site, path)
	case !taken:
		d.place(site)
	case d.mayDraw(other):
		d.SelectOnly(other.ID)
		d.askName(other.ID)
	}
}

// siteAt finds a site so near a point that another there would hide it.
func (d *Desk) siteAt(at orb.Point, pixel float64) (atlas.Feature, bool) {
	tight := Pointer{At: at, Pixel: pixel / 2}
	return nearestPoint(slices.DeleteFunc(d.near(tight), func(f atlas.Feature) bool { return !f.Kind.IsSite() }), tight)
}

func (s *stamp) preview() Preview {
	if !s.trail.dragged {
		return Preview{Snaps: s.cue.cue()}
	}
	return Preview{Stroke: s.trail.upTo(s.cue.at), Snaps: append(s.start.cue(), s.cue.cue()...)}
}

func (s *stamp) hint(d *Desk) string {
	return "Click to place the " + string(d.Options.Site) + ", or drag out from a way to give it a path too. Then type its name."
}

// The labeller puts free words on the map.
type labeller struct {
	idle
	under atlas.Feature
}

func (l *labeller) press(d *Desk, p Pointer) {
	if l.under, _ = d.named(p); l.under.Kind != atlas.Label {
		l.under, _ = d.hit(p)
	}
}

func (l *labeller) release(d *Desk, p Pointer) {
	if l.under.Kind == atlas.Label {
		d.SelectOnly(l.under.ID)
		d.askName(l.under.ID)
		return
	}
	d.place(atlas.Feature{Kind: atlas.Label, Point: geo.Round(p.At)})
}

func (*labeller) hint(*Desk) string { return "Click where the words go, then type them." }

// dropLabel removes a label with no words, which could be neither seen nor found.
func (d *Desk) dropLabel(id atlas.ID) {
	if d.typing == namingKey(id) {
		d.history.Retract()
		d.typing = ""
		return
	}
	d.Do("delete label", func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.Delete(id) })
}
