package tool

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// The pen draws a river, a path or a free stroke, freehand or click by click. The ends of a way snap.
type pen struct {
	// laid holds the points clicked so far, from the snapped start.
	laid []orb.Point
	// start and end are what its first and latest points snapped to.
	start, end snap
	trail      stroke
	cue        snap
	pixel      float64
	// free is set while the key that stops snapping is held.
	free bool
	// stray is set if the line began with the second press of a double click, whose first ended another.
	stray bool
}

func (t *pen) busy() bool { return t.laid != nil }

// snapEnd snaps the end of a path to a site or a way, and that of a river to a river or a shore.
func (d *Desk) snapEnd(kind atlas.Kind, p Pointer, except atlas.ID) snap {
	if !kind.IsWay() {
		return snap{at: geo.Round(p.At)}
	}
	if kind == atlas.Path {
		s := d.snap(p, func(f atlas.Feature) bool { return siteOrWay(f) && f.ID != except })
		if site, ok := d.siteDrawnAt(p); ok && !s.to.Kind.IsSite() {
			return snap{site.Point, site}
		}
		return s
	}
	s := d.snap(p, func(f atlas.Feature) bool { return f.Kind == atlas.River && f.ID != except })
	if s.snapped() || p.Free {
		return s
	}
	least := lineMargin * p.Pixel
	for _, f := range d.near(p) {
		if !f.Kind.HasShore() {
			continue
		}
		if shore := f.Area.NearestEdge(p.At); geo.Distance(shore, p.At) <= least {
			s, least = snap{shore, f}, geo.Distance(shore, p.At)
		}
	}
	return s
}

func (d *Desk) penKind() atlas.Kind {
	if d.name == Path {
		return atlas.Path
	}
	return d.geography(d.name).Kind
}

func (t *pen) press(d *Desk, p Pointer) {
	if t.trail.leash = d.Options.Steadying; d.name == Pen {
		t.trail.leash = 0 // it must be able to draw a pillar
	}
	t.move(d, p, true)
	if t.laid == nil {
		t.start, t.laid, t.stray = t.cue, []orb.Point{t.cue.at}, p.Double
	}
}

func (t *pen) move(d *Desk, p Pointer, down bool) {
	t.cue, t.pixel, t.free = d.snapEnd(d.penKind(), p, 0), p.Pixel, p.Free
	if down {
		t.trail.add(p)
	}
}

func (t *pen) release(d *Desk, p Pointer) {
	trail, last := t.trail, t.laid[len(t.laid)-1]
	t.trail = stroke{}
	switch {
	case trail.dragged:
		t.end = t.cue
		drawn := fair(between(last, trail.points, t.cue.at, p.Pixel), p.Pixel)
		if d.name == River && d.Options.Winding > 0 {
			drawn = geo.NewLine(drawn...).Meander(bendLength*p.Pixel, d.Options.Winding, uint64(d.Campaign().Sheet().Seed)).Points()
		}
		t.laid = append(t.laid, drawn[1:]...)
		t.finish(d)
	case geo.Distance(last, t.cue.at) <= clickSlip*p.Pixel:
		if len(t.laid) > 1 || t.stray {
			t.finish(d)
		}
	default:
		t.laid, t.end = append(t.laid, t.cue.at), t.cue
		if t.cue.to.Kind.IsSite() {
			t.finish(d)
		}
	}
}

func (t *pen) finish(d *Desk) {
	line, start, end, pixel, free := geo.NewLine(t.laid...), t.start, t.end, t.pixel, t.free
	*t = pen{}
	if line.Length() <= clickSlip*pixel {
		return
	}
	if d.name == Pen {
		stroke := d.geography(Pen)
		stroke.Line = line
		d.add("draw with the pen", stroke)
		// A stroke that stayed selected would be hidden by its own highlight.
		d.SelectOnly()
		return
	}
	f, turned := d.path(line, start.to, end.to), false
	if d.name == River {
		f = d.geography(River)
	} else if !free {
		line = d.throughSites(f, pixel)
		f.Line = line
	}
	for _, s := range [2]snap{start, end} {
		if d.extends(f, s) {
			if d.name == River {
				line = d.trimRiver(line, pixel)
			}
			if d.Do("extend "+s.to.Title(), func(c *campaign.Campaign) (*campaign.Campaign, error) { return mapedit.Extend(c, s.to.ID, line) }) {
				d.SelectOnly(s.to.ID)
			}
			return
		}
	}
	if d.name == River {
		f.Line, turned = d.downhill(d.trimRiver(line, pixel))
	}
	if d.add("draw "+f.Word(), f) != nil && turned {
		d.Tell("The river flows toward the water that it was drawn from. Reverse turns it round")
	}
}

// path is a new path between two things. One that leads to a secret is secret, or it would give that away.
func (d *Desk) path(line *geo.Line, ends ...atlas.Feature) atlas.Feature {
	secret := slices.ContainsFunc(ends, d.Campaign().Tracing().Withholds)
	return atlas.Feature{Kind: atlas.Path, Tier: d.Options.pathTier(ends...), Line: line, Secret: secret}
}

// extends reports whether a new line carries on from the free end of one like it.
// In play a way that the players know is not extended, for they would see that it goes on.
func (d *Desk) extends(f atlas.Feature, s snap) bool {
	c, old := d.Campaign(), s.to
	alike := old.Kind == f.Kind && (f.Kind == atlas.River || old.Tier == f.Tier && old.Secret == f.Secret)
	if !alike || d.frozen(old) || s.at != old.Line.Start() && s.at != old.Line.End() || c.InPlay() && c.Tracing().Knows(old.ID) {
		return false
	}
	if f.Kind == atlas.River && (d.meets(s.at, atlas.Land) || d.meets(s.at, atlas.Lake)) {
		return false // two rivers may share a mouth
	}
	join := c.Sheet().Ranges.Join
	return !slices.ContainsFunc(c.Atlas().Within(s.at.Bound().Pad(join)), func(other atlas.Feature) bool {
		return other.ID != old.ID && other.Kind == old.Kind && len(other.Line.Near(geo.NewLine(s.at), join)) > 0
	})
}

func (t *pen) preview() Preview {
	p := Preview{Snaps: append(t.start.cue(), t.cue.cue()...)}
	if t.busy() {
		p.Stroke = slices.Concat(t.laid, t.trail.points, []orb.Point{t.cue.at})
	}
	return p
}

func (t *pen) hint(d *Desk) string {
	switch {
	case t.busy() && !t.trail.dragged:
		return "Click the next point. A double click or Enter finishes, and Esc cancels."
	case d.name == Pen:
		return "Draw freehand, or click point by point. A stroke is revealed with its room, or by the Reveal brush."
	case d.name == River:
		return "Draw a river from its source to its mouth, or click it point by point."
	default:
		return "Draw a path, or click it point by point. It joins the sites and ways that it touches, unless you hold Ctrl."
	}
}
