package tool

import (
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/route"
)

// A Draft is the route that the GM is putting together. It is not part of the campaign.
type Draft = campaign.Request

// routing is the draft and what it costs.
type routing struct {
	draft Draft
	// plan and err are for the campaign measured, which is nil when the draft has changed.
	measured *campaign.Campaign
	plan     *campaign.Plan
	err      error
	// setOut is the last draft that the party set out on, from the campaign before it did.
	setOut Draft
	before *campaign.Campaign
}

// follow gives the draft back when an undo takes back its first day, and takes it again at a redo.
func (r *routing) follow(left, reached *campaign.Campaign) {
	switch blank := (Draft{Known: r.draft.Known}); {
	case reached == r.before && r.draft.Route == "":
		r.draft, r.measured = r.setOut, nil
	case left == r.before && r.draft.Route == r.setOut.Route:
		if party, _ := reached.Party(); reached.Days > left.Days || party.Today.Clock > 0 && reached.Log != left.Log {
			r.draft, r.measured = blank, nil
		}
	}
}

// Draft is the route being put together.
func (d *Desk) Draft() Draft { return d.route.draft }

// SetDraft replaces it.
func (d *Desk) SetDraft(draft Draft) { d.route.draft, d.route.measured = draft, nil }

// clearDraft empties the route, and keeps the choice of map to measure on.
func (d *Desk) clearDraft() { d.SetDraft(Draft{Known: d.Draft().Known}) }

func (d *Desk) addStep(step string) {
	draft := d.Draft()
	if draft.Route = strings.TrimRight(draft.Route, "; \n"); draft.Route != "" {
		draft.Route += "; "
	}
	draft.Route += step
	d.SetDraft(draft)
}

// DropStep takes the last step off the draft, or else its start.
func (d *Desk) DropStep() {
	draft := d.Draft()
	words := strings.TrimRight(draft.Route, "; \n")
	if words == "" {
		draft.From = ""
	}
	draft.Route = words[:max(0, strings.LastIndex(words, ";"))]
	d.SetDraft(draft)
}

// Plan is the draft, measured on the campaign as it is now, if it can be.
func (d *Desk) Plan() (*campaign.Plan, bool) {
	r := &d.route
	if c := d.Campaign(); r.measured != c {
		r.measured, r.plan, r.err = c, nil, nil
		if strings.TrimSpace(r.draft.Route) != "" {
			if plan, err := d.planner.Plan(c, r.draft); err != nil {
				r.err = err
			} else {
				r.plan = &plan
			}
		}
	}
	return r.plan, r.plan != nil
}

// PlanProblem says why the draft cannot be measured. It is nil if it can, or is empty.
func (d *Desk) PlanProblem() error {
	d.Plan()
	return d.route.err
}

// RouteStart is where the draft starts, if that is known.
func (d *Desk) RouteStart() (orb.Point, bool) {
	c, draft := d.Campaign(), d.Draft()
	if strings.TrimSpace(draft.From) == "" {
		party, placed := c.Party()
		return party.At, placed
	}
	a := c.Atlas()
	if draft.Known {
		a = c.Tracing().Players()
	}
	// Named is asked first because Locate's search for near names is too slow for every keystroke.
	if len(a.Named(draft.From)) == 0 && !strings.ContainsAny(draft.From, "@0123456789") {
		return orb.Point{}, false
	}
	place, err := route.Locate(a, draft.From)
	return place.Point, err == nil
}

// followGoal drafts a new route if the site that the party is bound for has just
// moved, since a journey keeps the line that it set out on.
func (d *Desk) followGoal(before *campaign.Campaign) {
	c := d.Campaign()
	party, _ := c.Party()
	if party.Journey == nil || len(party.Journey.Goals) == 0 || d.Draft().Route != "" {
		return
	}
	id := party.Journey.Goals[len(party.Journey.Goals)-1]
	old, _ := before.Atlas().Get(id)
	if goal, ok := c.Atlas().Get(id); ok && goal.Point != old.Point {
		d.SetDraft(Draft{})
		d.goTo(snap{goal.Point, goal}, false)
		d.Tell("The party was bound for " + goal.Title() + ", so a new route to it is ready under Play")
	}
}
