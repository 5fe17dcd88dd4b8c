package draft

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/travel"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A Waypoint is a point for a route to go to, with the site, floor or way that it lies on, if any.
type Waypoint struct {
	At      orb.Point
	Feature atlas.Feature
}

// IsDestination reports whether a route goes to a feature as a whole, and not to the point of it that was clicked.
func IsDestination(f atlas.Feature) bool { return f.IsPlace() && f.Kind != atlas.Corridor }

// address is a waypoint as the draft's steps name it.
func (r *Route) address(to Waypoint) string { return address(r.editor.Campaign(), r.Draft(), to) }

func address(c *campaign.Campaign, draft planning.Request, to Waypoint) string {
	switch {
	case !IsDestination(to.Feature) || draft.Known && !c.Tracing().Knows(to.Feature.ID):
		return route.Coordinates(to.At)
	case draft.Known:
		return route.Address(c.Tracing().Players(), c.Tracing().Shown(to.Feature.ID)[0])
	}
	words := route.Address(c.Atlas(), to.Feature)
	if rough, rumoured := c.Tracing().RoughPlace(to.Feature.ID); rumoured && (to.Feature.Secret || to.Feature.False) && strings.HasPrefix(words, "@") {
		// With no name of its own, the site would be taken for a bare point, and the route would lead to its door.
		return route.Coordinates(rough.Point)
	}
	return words
}

func (r *Route) addStep(step string) { r.SetDraft(withStep(r.Draft(), step)) }

func withStep(draft planning.Request, step string) planning.Request {
	if draft.Route = strings.TrimRight(draft.Route, "; \n"); draft.Route != "" {
		draft.Route += "; "
	}
	draft.Route += step
	return draft
}

// DropStep takes the last step off the draft, or else its start.
func (r *Route) DropStep() {
	draft := r.Draft()
	words := strings.TrimRight(draft.Route, "; \n")
	if words == "" {
		draft.From = ""
	}
	draft.Route = words[:max(0, strings.LastIndex(words, ";"))]
	r.SetDraft(draft)
}

// NeedsStart reports whether the next waypoint should be the draft's start, and not a step.
func (r *Route) NeedsStart() bool {
	_, placed := r.editor.Campaign().Party()
	return strings.TrimSpace(r.draft.From) == "" && (!placed || r.measuring && !r.HasSteps())
}

// StartAt begins the draft afresh at a waypoint.
func (r *Route) StartAt(from Waypoint) {
	draft := r.Draft()
	draft.From, draft.Route, draft.Sketches = r.address(from), "", nil
	r.SetDraft(draft)
}

// GoTo adds a step along the ways to a site or a way, or else a straight one.
func (r *Route) GoTo(to Waypoint, straight bool) {
	r.goTo(to, straight)
	if plan, ok := r.Plan(); ok {
		if truth := chronicle.RumourAt(r.editor.Campaign(), plan.Line.End()); truth != "" {
			r.editor.Tell("It ends at a rumour" + truth)
		}
	}
}

func (r *Route) goTo(to Waypoint, straight bool) {
	before, done := r.Draft(), planning.Plan{}
	if plan, ok := r.Plan(); ok {
		done = *plan
	}
	if r.editor.Campaign().Underground() && !straight {
		// A wall is not walked through unless the GM says so.
		r.addStep("to " + r.address(to))
		if err := r.Problem(); err != nil {
			r.SetDraft(before)
			r.editor.Refuse(errors.New("no door leads there but a secret one, if any: click that with Reveal, or Shift+click to go through the walls"))
		}
		return
	}
	if to.Feature.ID != 0 && !straight {
		r.addStep("to " + r.address(to))
		if plan, ok := r.Plan(); ok && !strays(*plan, done) {
			if !plan.Walkable() && done.Walkable() && r.goRound(before, to) {
				r.editor.Tell("The way there is under water, so this step goes across country, round it")
			}
			return
		}
		r.SetDraft(before)
	}
	r.addStep("straight to " + r.address(to))
	if barrier, barred := errors.AsType[*route.BarrierError](r.Problem()); barred && to.Feature.ID != 0 && !straight && r.goRound(before, to) {
		r.editor.Tell(phrase.Sentence(travel.InTheWay(barrier.Name)) + ", so this step goes across country, round it")
		return
	}
	plan, ok := r.Plan()
	if !ok || to.Feature.ID == 0 || straight {
		return
	}
	r.editor.Tell("No way leads there, so this step goes straight")
	if !plan.Walkable() && done.Walkable() && r.goRound(before, to) {
		r.editor.Tell("No way leads there, so this step goes across country, round the water")
	}
}

// goRound replaces the step that follows an earlier draft with one across country, if that can be walked.
func (r *Route) goRound(before planning.Request, to Waypoint) (done bool) {
	direct := r.Draft()
	r.SetDraft(before)
	r.addStep("across to " + r.address(to))
	if plan, ok := r.Plan(); ok && plan.Walkable() {
		return true
	}
	r.SetDraft(direct)
	return false
}

// strays reports whether a plan's last step goes farther off the ways, just to reach them, than going straight would.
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

// Sketch adds a step that follows a freehand line, and then one to the site that it ends at, if any.
func (r *Route) Sketch(line *geo.Line, end Waypoint) {
	draft := r.Draft()
	draft.Sketches = append(slices.Clip(draft.Sketches), line)
	r.SetDraft(withStep(draft, fmt.Sprintf("sketch %d", len(draft.Sketches))))
	if end.Feature.IsSite() {
		r.addStep("to " + r.address(end))
	}
}

// FollowGoal drafts a new route if the site that the party is bound for has just
// moved, since a journey keeps the line that it set out on.
func (r *Route) FollowGoal(before *campaign.Campaign) {
	c := r.editor.Campaign()
	party, _ := c.Party()
	if party.Journey == nil || len(party.Journey.Goals) == 0 || r.Draft().Route != "" {
		return
	}
	id := party.Journey.Goals[len(party.Journey.Goals)-1]
	old, _ := before.Atlas().Get(id)
	if goal, ok := c.Atlas().Get(id); ok && goal.Point != old.Point {
		r.Clear()
		r.GoTo(Waypoint{goal.Point, goal}, false)
		r.editor.Tell("The party was bound for " + goal.Title() + ", so a new route to it is ready under Play")
	}
}
