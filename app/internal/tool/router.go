package tool

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// The router writes the steps of a route: a click goes to a place, and a drag
// goes freehand. As Measure it starts where it is first used; as Route, at the party.
type router struct {
	trail      stroke
	start, cue snap
}

func (r *router) busy() bool { return r.trail.points != nil }

func (r *router) press(d *Desk, p Pointer) {
	r.move(d, p, true)
	r.start = r.cue
}

func (r *router) move(d *Desk, p Pointer, down bool) {
	r.cue = d.snapPlace(p)
	if down {
		r.trail.add(p)
	}
}

// snapPlace snaps to the sites and open ways of the map that routes are measured on, and else to stairs or a floor.
func (d *Desk) snapPlace(p Pointer) snap {
	known := d.Campaign().Tracing().Knows
	onMap := func(f atlas.Feature) bool { return !d.Draft().Known || known(f.ID) }
	s := d.snap(p, func(f atlas.Feature) bool {
		way := f.Kind.IsWay() && !f.Closed && (!f.Boat || d.Draft().Boat) && (!f.Secret || known(f.ID)) && !d.Campaign().Underground()
		return onMap(f) && (f.Kind.IsSite() || f.Kind == atlas.Stairs || way)
	})
	if floor, ok := d.Campaign().Atlas().FloorAt(p.At); ok && !s.snapped() && !p.Free && onMap(floor) {
		s.to = floor
	}
	if isWhole(s.to) {
		s.at = s.to.Spot()
	}
	return s
}

// isWhole reports whether a route goes to a feature as a whole, and not to the point of it that was clicked.
func isWhole(f atlas.Feature) bool { return f.Kind.IsPlace() && f.Kind != atlas.Corridor }

func (d *Desk) address(s snap) string { return address(d.Campaign(), d.Draft(), s) }

func address(c *campaign.Campaign, draft Draft, s snap) string {
	switch {
	case !isWhole(s.to) || draft.Known && !c.Tracing().Knows(s.to.ID):
		return route.Coordinates(s.at)
	case draft.Known:
		return route.Address(c.Tracing().Players(), c.Tracing().Shown(s.to.ID)[0])
	default:
		return route.Address(c.Atlas(), s.to)
	}
}

func (r *router) release(d *Desk, p Pointer) {
	trail, start, end := r.trail, r.start, r.cue
	*r = router{}
	if !trail.dragged {
		start = end
	}
	if d.needsStart() {
		draft := d.Draft()
		draft.From, draft.Route, draft.Sketches = d.address(start), "", nil
		d.SetDraft(draft)
	} else if at, ok := d.routeEnd(); ok && geo.Distance(at, start.at) <= siteMargin*p.Pixel && (trail.dragged || at == start.at) {
		start.at = at
	} else {
		d.goTo(start, p.Shift)
	}
	if trail.dragged {
		d.sketch(geo.NewLine(fair(between(start.at, trail.points, end.at, p.Pixel), p.Pixel)...))
		if end.to.Kind.IsSite() {
			d.addStep("to " + d.address(end))
		}
	}
}

func (d *Desk) needsStart() bool {
	_, placed := d.Campaign().Party()
	draft := d.Draft()
	return strings.TrimSpace(draft.From) == "" && (!placed || d.name == Measure && strings.TrimSpace(draft.Route) == "")
}

// routeEnd is where the next step would start, if the draft is sound.
func (d *Desk) routeEnd() (orb.Point, bool) {
	if plan, ok := d.Plan(); ok {
		return plan.Line.End(), true
	}
	return d.RouteStart()
}

// goTo adds a step along the ways to a site or a way, or else a straight one.
func (d *Desk) goTo(s snap, straight bool) {
	before, done := d.Draft(), planning.Plan{}
	if plan, ok := d.Plan(); ok {
		done = *plan
	}
	if d.Campaign().Underground() && !straight {
		// A wall is not walked through unless the GM says so.
		d.addStep("to " + d.address(s))
		if err := d.PlanProblem(); err != nil {
			d.SetDraft(before)
			d.Refuse(errors.New("no door leads there but a secret one, if any: click that with Reveal, or Shift+click to go through the walls"))
		}
		return
	}
	if s.snapped() && !straight {
		d.addStep("to " + d.address(s))
		if plan, ok := d.Plan(); ok && !strays(*plan, done) {
			return
		}
		d.SetDraft(before)
	}
	d.addStep("straight to " + d.address(s))
	plan, ok := d.Plan()
	if !ok || !s.snapped() || straight {
		return
	}
	if d.Tell("No way leads there, so this step goes straight"); plan.Walkable() || !done.Walkable() {
		return
	}
	overWater := d.Draft()
	d.SetDraft(before)
	d.addStep("across to " + d.address(s))
	if plan, ok := d.Plan(); ok && plan.Walkable() {
		d.Tell("No way leads there, so this step goes across country, round the water")
	} else {
		d.SetDraft(overWater)
	}
}

// strays reports whether a plan's last step, to reach the ways at all, goes farther off them than the whole of the straight line.
func strays(plan, before planning.Plan) bool {
	offTrail := func(p planning.Plan) (distance float64) {
		for _, leg := range p.Legs {
			if leg.Way == route.OffTrail {
				distance += leg.Distance
			}
		}
		return distance
	}
	from := plan.Line.Start()
	if before.Line != nil {
		from = before.Line.End()
	}
	return offTrail(plan)-offTrail(before) > 1.05*geo.Distance(from, plan.Line.End())
}

func (d *Desk) sketch(line *geo.Line) {
	draft := d.Draft()
	draft.Sketches = append(slices.Clip(draft.Sketches), line)
	d.SetDraft(draft)
	d.addStep(fmt.Sprintf("sketch %d", len(draft.Sketches)))
}

func (r *router) preview() Preview { return Preview{Stroke: r.trail.points, Snaps: r.cue.cue()} }

func (r *router) hint(d *Desk) string {
	if d.Campaign().Underground() && !d.needsStart() {
		return "Click a room, and press Space: the party goes there a turn at a time, by any doors that are drawn."
	}
	if d.needsStart() {
		return "Click where the route starts, or drag it freehand."
	}
	return "Click the next place, or drag off the trail. Shift goes straight, Backspace steps back, Esc clears."
}

// The mover puts the party where the button comes up.
type mover struct {
	idle
	cue snap
}

func (m *mover) move(d *Desk, p Pointer, _ bool) { m.cue = d.snap(p, siteOrWay) }

func (m *mover) release(d *Desk, _ Pointer) {
	before := d.Campaign()
	if !d.placeParty(m.cue) {
		return
	}
	if d.Campaign() != before {
		d.clearDraft()
	}
	d.Pick(Route)
}

func (m *mover) preview() Preview { return Preview{Snaps: m.cue.cue()} }

func (m *mover) hint(*Desk) string { return "Click to put the party there. No time passes." }
