package tool

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A lineGesture draws a line, freehand or click by click. The ends of a way or a barrier snap.
// It is steadied, and made to wind, if its tool shows those sliders.
type lineGesture struct {
	// add puts the finished line on the map.
	add func(*Toolbox, drawnLine)

	// points are those clicked so far, from the snapped start.
	points []orb.Point
	// start and end are what the first and the latest of them snapped to, and target is what the pointer snaps to now.
	start, end, target snap
	drag               stroke
	at                 Pointer
	// afterDouble is set if the line began with the second press of a double click, whose first ended another line.
	afterDouble bool
	// closing is set while the target is the line's own start.
	closing bool
}

// A drawnLine is a finished line, with what its ends snapped to and the pointer as it was at the end.
type drawnLine struct {
	line       *geo.Line
	start, end snap
	at         Pointer
}

func (g *lineGesture) busy() bool { return g.points != nil }

func (g *lineGesture) press(tb *Toolbox, p Pointer) {
	if tb.Shows(SteadySlider) {
		g.drag.lag = tb.Options.Steadying
	}
	g.move(tb, p, true)
	if g.points == nil {
		g.start, g.points, g.afterDouble = g.target, []orb.Point{g.target.at}, p.Double
	}
}

func (g *lineGesture) move(tb *Toolbox, p Pointer, down bool) {
	kind := tb.nextFeature().Kind
	g.target, g.at = tb.finder().snapEnd(kind, p, 0), p
	if down {
		g.drag.add(p)
	}
	g.closing = g.busy() && closesRing(kind, g.points[0], orb.LineString(slices.Concat(g.points, g.drag.points)).Bound(), p)
	if g.closing {
		g.target = snap{at: g.points[0]}
	}
}

func (g *lineGesture) release(tb *Toolbox, p Pointer) {
	drag, last := g.drag, g.points[len(g.points)-1]
	g.drag = stroke{}
	switch {
	case drag.dragged:
		g.end = g.target
		drawn := smoothed(withEnds(last, drag.points, g.target.at, p.Pixel), p.Pixel)
		if tb.Shows(WindingSlider) && tb.Options.Winding > 0 {
			drawn = geo.NewLine(drawn...).Meander(bendLength*p.Pixel, tb.Options.Winding, uint64(tb.Desk.Campaign().Sheet().Seed)).Points()
		}
		g.points = append(g.points, drawn[1:]...)
		g.finish(tb)
	case geo.Distance(last, g.target.at) <= clickSlip*p.Pixel:
		if len(g.points) > 1 || g.afterDouble {
			g.finish(tb)
		}
	default:
		g.points, g.end = append(g.points, g.target.at), g.target
		if g.target.to.IsSite() || g.closing {
			g.finish(tb)
		}
	}
}

func (g *lineGesture) finish(tb *Toolbox) {
	drawn := drawnLine{geo.NewLine(g.points...), g.start, g.end, g.at}
	*g = lineGesture{add: g.add}
	if drawn.line.Length() > clickSlip*drawn.at.Pixel {
		g.add(tb, drawn)
	}
}

func (g *lineGesture) preview() Preview {
	p := Preview{Snaps: append(g.start.marks(), g.target.marks()...)}
	if g.closing {
		p.Snaps = g.points[:1]
	}
	if g.busy() {
		p.Stroke = slices.Concat(g.points, g.drag.points, []orb.Point{g.target.at})
	}
	return p
}

func (g *lineGesture) hint(*Toolbox) string {
	if g.busy() && !g.drag.dragged {
		return "Click the next point. A double click or Enter finishes, and Esc cancels."
	}
	return ""
}

// extendWay adds a new way's line to an old way that it carries on from, and reports whether there was one.
func extendWay(tb *Toolbox, way atlas.Feature, ends ...snap) bool {
	i := slices.IndexFunc(ends, func(s snap) bool { return extends(tb, way, s) })
	if i < 0 {
		return false
	}
	old := ends[i].to
	if tb.Desk.Do("extend "+old.Title(), func(c *campaign.Campaign) (*campaign.Campaign, error) { return mapedit.Extend(c, old.ID, way.Line) }) {
		tb.Desk.Selection.Select(old.ID)
	}
	return true
}

// extends reports whether a new line carries on from the free end of one like it.
// In play a way that the players know is not extended, for they would see that it goes on.
func extends(tb *Toolbox, f atlas.Feature, s snap) bool {
	c, old := tb.Desk.Campaign(), s.to
	alike := old.Kind == f.Kind && (f.Kind == atlas.River || old.Tier == f.Tier && old.Secret == f.Secret && !old.Ferry)
	if !alike || tb.Desk.Layers.Frozen(old) || s.at != old.Line.Start() && s.at != old.Line.End() || c.InPlay() && c.Tracing().Knows(old.ID) {
		return false
	}
	if f.Kind.IsBarrier() && isClosed(old.Line) {
		return false // a ring has no free end
	}
	if f.Kind == atlas.River && (meets(c.Atlas(), s.at, atlas.Land) || meets(c.Atlas(), s.at, atlas.Lake)) {
		return false // two rivers may share a mouth
	}
	join := c.Sheet().Ranges.Join
	return !slices.ContainsFunc(c.Atlas().Within(s.at.Bound().Pad(join)), func(other atlas.Feature) bool {
		return other.ID != old.ID && other.Kind == old.Kind && len(other.Line.Near(geo.NewLine(s.at), join)) > 0
	})
}
