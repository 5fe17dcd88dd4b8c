package tool

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// The selector picks features by a click or a box, and drags them.
type selector struct {
	trail stroke
	at    orb.Point
	// under is what was pressed on.
	under atlas.Feature
	// carried holds the features that a drag moves. With none, a drag draws a box.
	carried []atlas.Feature
}

func (s *selector) busy() bool { return s.trail.points != nil }

func (s *selector) press(d *Desk, p Pointer) {
	*s = selector{at: p.At}
	s.trail.add(p)
	under, ok := d.hit(p)
	s.under = under
	switch {
	case !ok || p.Shift:
	case slices.Contains(d.selection, under.ID):
		s.carried = d.Selection()
	case under.Area == nil:
		// An area moves only once it is selected, or every box would drag the land.
		d.SelectOnly(under.ID)
		s.carried = d.Selection()
	}
}

func (s *selector) move(_ *Desk, p Pointer, down bool) {
	if down {
		s.trail.add(p)
		s.at = p.At
	}
}

func (s *selector) offset() orb.Point {
	return geo.Round(orb.Point{s.at[0] - s.trail.points[0][0], s.at[1] - s.trail.points[0][1]})
}

func (s *selector) box() orb.Bound { return s.trail.points[0].Bound().Extend(s.at) }

func (s *selector) release(d *Desk, p Pointer) {
	switch {
	case !s.trail.dragged:
		s.click(d, p)
	case len(s.carried) > 0:
		by := s.offset()
		d.Do("move "+titleOf(s.carried), func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return c.Move(idsOf(s.carried), by[0], by[1])
		})
	default:
		var ids []atlas.ID
		if p.Shift {
			ids = slices.Clone(d.selection)
		}
		box := s.box()
		for _, f := range d.Campaign().Atlas().Within(box) {
			if box.Contains(f.Bound().Min) && box.Contains(f.Bound().Max) && !slices.Contains(ids, f.ID) {
				ids = append(ids, f.ID)
			}
		}
		d.SelectOnly(ids...)
	}
	*s = selector{}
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
			d.naming = id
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
	if len(s.carried) == 0 {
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
	return "Drag to move it, double-click to rename it, or press Delete. Shift-click adds more."
}
