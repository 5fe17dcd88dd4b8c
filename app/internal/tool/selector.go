package tool

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// The selector picks features by a click or a box, and drags them or their names.
type selector struct {
	trail stroke
	at    orb.Point
	// under is what was pressed on.
	under atlas.Feature
	// carried holds the features that a drag moves. With none, a drag draws a box.
	carried []atlas.Feature
	// cue is the way that a carried site has snapped to.
	cue snap
	// grip is set if a handle was pressed on.
	grip *grip
	// step, if not zero, is the size of the squares by which a floor moves.
	step float64
	// name is set if a name was pressed on, and trial is the map with those words where they are now.
	name  *heldName
	trial *atlas.Atlas
}

func (s *selector) busy() bool { return s.trail.points != nil }

func (s *selector) press(d *Desk, p Pointer) {
	*s = selector{at: p.At}
	s.trail.add(p)
	if s.grip = d.gripAt(p); s.grip != nil {
		// A drag takes the handle, but a click means the site that the handle lies on.
		if s.under, _ = d.hit(p); !s.under.Kind.IsSite() {
			s.under = s.grip.feature
		}
		return
	}
	under, onName := d.named(p)
	if !onName {
		under, _ = d.hit(p)
	}
	s.under = under
	switch {
	case under.ID == 0 || p.Shift:
	case onName && under.Kind != atlas.Label:
		d.SelectOnly(under.ID)
		s.name = &heldName{under, p.On.Middle}
	case slices.Contains(d.selection, under.ID):
		s.carried = d.Selection()
	case under.Area == nil:
		// An area moves only once it is selected, or every box would drag the land.
		d.SelectOnly(under.ID)
		s.carried = d.Selection()
	}
}

func (s *selector) move(d *Desk, p Pointer, down bool) {
	if !down {
		return
	}
	s.trail.add(p)
	s.at, s.cue, s.step = p.At, snap{}, 0
	if grid := d.Campaign().Sheet().Grid; grid.Shape == hex.Squares && !p.Free && slices.ContainsFunc(s.carried, isPlan) {
		s.step = grid.Size
	}
	switch {
	case s.grip != nil:
		s.cue = s.grip.snap(d, p)
	case s.name != nil:
		s.trial = d.Campaign().Atlas().Put(s.name.dragged(s.offset()))
	case len(s.carried) != 1:
	case s.carried[0].Kind == atlas.Label:
		by := s.offset()
		s.trial = d.Campaign().Atlas().Put(s.carried[0].Moved(by[0], by[1]))
	case s.carried[0].Kind.IsSite():
		// A site's own paths will follow it, so it snaps only to the others.
		site, by := s.carried[0], s.offset()
		own := mapedit.IDsOf(mapedit.PathsOf(d.Campaign(), site))
		p.At = orb.Point{site.Point[0] + by[0], site.Point[1] + by[1]}
		s.cue = d.snap(p, func(f atlas.Feature) bool { return isWay(f) && !slices.Contains(own, f.ID) })
	}
}

func (s *selector) offset() orb.Point {
	if s.cue.snapped() && s.grip == nil {
		return orb.Point{s.cue.at[0] - s.carried[0].Point[0], s.cue.at[1] - s.carried[0].Point[1]}
	}
	by := orb.Point{s.at[0] - s.trail.points[0][0], s.at[1] - s.trail.points[0][1]}
	if s.step > 0 {
		by = orb.Point{s.step * math.Round(by[0]/s.step), s.step * math.Round(by[1]/s.step)}
	}
	return geo.Round(by)
}

func isPlan(f atlas.Feature) bool { return f.Layer() == atlas.Plans }

func (s *selector) box() orb.Bound { return s.trail.points[0].Bound().Extend(s.at) }

func (s *selector) release(d *Desk, p Pointer) {
	switch {
	case !s.trail.dragged:
		s.click(d, p)
	case s.grip != nil:
		if geo.Distance(s.grip.line.At(s.grip.along), s.cue.at) >= p.Pixel {
			d.reshape(s.grip.feature, s.grip.ring, s.grip.pulled(s.cue.at), p)
		}
	case s.name != nil:
		s.name.drop(d, s.offset())
	case len(s.carried) > 0:
		s.drop(d, p)
	default:
		var ids []atlas.ID
		if p.Shift {
			ids = slices.Clone(d.selection)
		}
		box := s.box()
		for _, f := range d.Campaign().Atlas().Within(box) {
			if box.Contains(f.Bound().Min) && box.Contains(f.Bound().Max) && !d.frozen(f) && !slices.Contains(ids, f.ID) {
				ids = append(ids, f.ID)
			}
		}
		d.SelectOnly(ids...)
	}
	*s = selector{}
}

// spared says which ways must not follow a drag: the locked ones, or all with snapping off.
func (d *Desk) spared(p Pointer) mapedit.Spared {
	locked := d.Locked
	return func(f atlas.Feature) bool { return p.Free || locked.Has(f.Layer()) }
}

// drop moves what was carried. With snapping off, a site leaves its paths behind.
func (s *selector) drop(d *Desk, p Pointer) {
	by := s.offset()
	before := d.Campaign()
	d.Do("move "+titleOf(s.carried), func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return mapedit.Move(c, mapedit.IDsOf(s.carried), by[0], by[1], d.spared(p))
	})
	for _, site := range s.carried {
		now, _ := d.Campaign().Atlas().Get(site.ID)
		if site.Kind.IsSite() && !p.Free && !d.notice.Problem && len(mapedit.PathsOf(d.Campaign(), now)) < len(mapedit.PathsOf(before, site)) {
			d.Tell(map[bool]string{
				true:  "Paths on a locked layer stay where they are",
				false: "A path stays where it is: the players know it, and must not see it follow a hidden site",
			}[slices.ContainsFunc(mapedit.PathsOf(before, site), d.frozen)])
		}
	}
	d.followGoal(before)
}

func (s *selector) click(d *Desk, p Pointer) {
	id := s.under.ID
	switch at := slices.Index(d.selection, id); {
	case id == 0 && !p.Shift:
		d.SelectOnly()
	case id == 0:
	case !p.Shift:
		d.SelectOnly(id)
		if p.Double {
			d.askName(id)
		}
	case at >= 0:
		d.SelectOnly(slices.Concat(d.selection[:at], d.selection[at+1:])...)
	default:
		d.SelectOnly(append(slices.Clip(d.selection), id)...)
	}
}

func (s *selector) preview() Preview {
	var p Preview
	if !s.trail.dragged {
		return p
	}
	if p.Snaps = s.cue.cue(); s.grip != nil {
		p.Ghosts = []atlas.Feature{{Kind: atlas.Path, Line: s.grip.pulled(s.cue.at)}}
		return p
	}
	if p.Atlas = s.trial; len(s.carried) == 0 && s.name == nil {
		p.Stroke = s.box().ToRing()
	}
	by := s.offset()
	for _, f := range s.carried {
		p.Ghosts = append(p.Ghosts, f.Moved(by[0], by[1]))
	}
	return p
}

func (s *selector) hint(d *Desk) string {
	if len(d.Selection()) == 0 {
		return "Click something to select it, or drag a box round several."
	}
	return "Drag it, its name or one of its points. Double-click renames it, and Shift-click adds more."
}
