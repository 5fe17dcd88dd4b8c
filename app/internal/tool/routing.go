package tool

import (
	"cmp"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo/route"
)

// A Draft is the route that the GM is putting together. It is not part of the campaign.
type Draft = planning.Request

// routing is the draft and what it costs.
type routing struct {
	draft Draft
	// plan and err are for the campaign measured, which is nil when the draft has changed.
	measured *campaign.Campaign
	plan     *planning.Plan
	err      error
	// course is what the map shows of the plan, or else of the journey under way.
	course Course
	// assumed is the plan as far as its first step over assumed ground, and assumedStep that step's number, or 0.
	assumed     planning.Plan
	assumedStep int
	assumedOf   *planning.Plan
	// changes counts the drafts that there have been.
	changes  int
	comparer adviser[planning.Comparison]
	glancer  adviser[Glance]
	// ways holds the GM's choice for the Measure tool, and for Route.
	ways map[Name]Ways
	// setOut is the last draft that the party set out on, from the campaign before it did.
	setOut Draft
	before *campaign.Campaign
}

// follow gives the draft back when an undo takes back its first day, and takes it again at a redo.
func (r *routing) follow(left, reached *campaign.Campaign) {
	switch blank := (Draft{Boat: r.draft.Boat}); {
	case reached == r.before && r.draft.Route == "":
		r.set(r.setOut)
	case left == r.before && r.draft.Route == r.setOut.Route:
		if party, _ := reached.Party(); reached.Days > left.Days || party.Today.Clock > 0 && reached.Log != left.Log {
			r.set(blank)
		}
	}
}

func (r *routing) set(draft Draft) { r.draft, r.measured, r.changes = draft, nil, r.changes+1 }

// Ways says which ways a route may pick from.
type Ways string

// KnownWays is over the true ground, and PlayersMap over what the players know of it.
const (
	KnownWays  Ways = "Known ways"
	AllWays    Ways = "All ways"
	PlayersMap Ways = "Players' map alone"
)

// Ways is those that the draft may pick from.
func (d *Desk) Ways() Ways {
	switch draft := d.Draft(); {
	case draft.Known:
		return PlayersMap
	case draft.KnownWays:
		return KnownWays
	default:
		return AllWays
	}
}

// SetWays chooses the ways for the draft, and for each later route of the tool in hand.
func (d *Desk) SetWays(ways Ways) {
	d.route.ways = map[Name]Ways{Measure: d.route.ways[Measure], Route: d.route.ways[Route], d.routeTool(): ways}
	d.SetDraft(ways.on(d.Draft()))
}

func (w Ways) on(draft Draft) Draft {
	draft.Known, draft.KnownWays = w == PlayersMap, w == KnownWays
	return draft
}

func (d *Desk) routeTool() Name {
	if d.name == Measure {
		return Measure
	}
	return Route
}

// Draft is the route being put together. A new one keeps to the known ways, unless
// it is only being measured or the GM has chosen otherwise.
func (d *Desk) Draft() Draft {
	draft := d.route.draft
	if draft.From != "" || draft.Route != "" {
		return draft
	}
	usual := map[Name]Ways{Measure: AllWays, Route: KnownWays}
	return cmp.Or(d.route.ways[d.routeTool()], usual[d.routeTool()]).on(draft)
}

// SetDraft replaces it.
func (d *Desk) SetDraft(draft Draft) { d.route.set(draft) }

// clearDraft empties the route, and keeps the boat.
func (d *Desk) clearDraft() { d.SetDraft(Draft{Boat: d.Draft().Boat}) }

func (d *Desk) addStep(step string) { d.SetDraft(withStep(d.Draft(), step)) }

func withStep(draft Draft, step string) Draft {
	if draft.Route = strings.TrimRight(draft.Route, "; \n"); draft.Route != "" {
		draft.Route += "; "
	}
	draft.Route += step
	return draft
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
func (d *Desk) Plan() (*planning.Plan, bool) {
	r := &d.route
	if c := d.Campaign(); r.measured != c {
		if strings.TrimSpace(r.draft.Route) == "" {
			r.keep(c, nil, nil)
		} else if plan, err := d.planner.Plan(c, r.draft); err != nil {
			r.keep(c, nil, err)
		} else {
			r.keep(c, &plan, nil)
		}
	}
	return r.plan, r.plan != nil
}

// A Course is the draft's plan, or else what remains of the journey under way.
type Course struct {
	planning.Plan
	// Ticks are the points to number along a draft.
	Ticks []orb.Point
}

func (r *routing) keep(c *campaign.Campaign, plan *planning.Plan, err error) {
	r.measured, r.plan, r.err = c, plan, err
	if plan != nil {
		r.course = Course{*plan, planning.Ticks(c, *plan)}
	} else {
		ahead, _ := planning.JourneyPlan(c)
		r.course = Course{Plan: ahead}
	}
}

// Course is worked out once for each draft and campaign. It has no legs if there is neither a plan nor a journey.
func (d *Desk) Course() Course {
	d.Plan()
	return d.route.course
}

// Afloat reports whether the party is in a boat.
func (d *Desk) Afloat() bool { return d.planner.Afloat(d.Campaign()) }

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
		return party.Believed(), placed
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
		d.clearDraft()
		d.goTo(snap{goal.Point, goal}, false)
		d.Tell("The party was bound for " + goal.Title() + ", so a new route to it is ready under Play")
	}
}
