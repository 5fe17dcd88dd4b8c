package draft

import (
	"errors"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A measurement is what the draft costs on one campaign.
type measurement struct {
	// campaign is nil once the draft has changed.
	campaign *campaign.Campaign
	plan     *planning.Plan
	err      error
	course   Course
}

// A Course is the draft's plan, or else what remains of the journey under way.
type Course struct {
	planning.Plan
	// Ticks are the points to number along a draft.
	Ticks []orb.Point
}

func newMeasurement(c *campaign.Campaign, plan *planning.Plan, err error) measurement {
	if plan != nil {
		return measurement{c, plan, err, Course{*plan, planning.Ticks(c, *plan)}}
	}
	ahead, _ := planning.JourneyPlan(c)
	return measurement{c, nil, err, Course{Plan: ahead}}
}

// measure works out the measurement once for each draft and campaign.
func (r *Route) measure() *measurement {
	if c := r.Campaign(); r.measured.campaign != c {
		if !r.HasSteps() {
			r.measured = newMeasurement(c, nil, nil)
		} else if plan, err := r.planner.Plan(c, r.draft); err != nil {
			r.measured = newMeasurement(c, nil, err)
		} else {
			r.measured = newMeasurement(c, &plan, nil)
		}
	}
	return &r.measured
}

// Plan is the draft, measured on the campaign as it is now, if it can be.
func (r *Route) Plan() (*planning.Plan, bool) {
	plan := r.measure().plan
	return plan, plan != nil
}

// Problem says why the draft cannot be measured. It is nil if it can, or is empty.
func (r *Route) Problem() error { return r.measure().err }

// Course is what the map shows of the route. It has no legs if there is neither a plan nor a journey.
func (r *Route) Course() Course { return r.measure().course }

// Take makes a plan from the present comparison the draft, without measuring it again.
func (r *Route) Take(plan planning.Plan) {
	r.SetDraft(plan.Request)
	r.measured = newMeasurement(r.Campaign(), &plan, nil)
}

// Afloat reports whether the party is in a boat.
func (r *Route) Afloat() bool { return r.planner.Afloat(r.Campaign()) }

// Start is where the draft starts, if that is known.
func (r *Route) Start() (orb.Point, bool) {
	c, draft := r.Campaign(), r.Draft()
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

// End is where the next step would start, if that is known.
func (r *Route) End() (orb.Point, bool) {
	if plan, ok := r.Plan(); ok {
		return plan.Line.End(), true
	}
	return r.Start()
}

// GrowFrame widens the frame to hold a draft that was refused for leaving it.
func (r *Route) GrowFrame() {
	if outside, ok := errors.AsType[*route.FrameError](r.Problem()); ok {
		r.editor.Do("grow the frame", func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.GrowFrame(outside.Need) })
	}
}

// An assumedStep is a plan's first step over a bought map's ground, whose terrain is only assumed.
type assumedStep struct {
	of *planning.Plan
	// number counts from 1, and is 0 if there is no such step.
	number int
	// upTo is the plan as far as the end of that step.
	upTo planning.Plan
}

// Assumed is the number of the draft's first step over assumed ground, and the distance over that ground. Both are zero if there is none.
func (r *Route) Assumed() (step int, distance float64) {
	plan, planned := r.Plan()
	if !planned {
		return 0, 0
	}
	a, c := &r.assumed, r.Campaign()
	if a.of != plan {
		a.of = plan
		a.upTo, a.number = r.planner.FirstAssumed(c, *plan)
	}
	for i, assumed := range planning.AssumedLegs(c, a.upTo) {
		if assumed {
			distance += a.upTo.Legs[i].Distance
		}
	}
	return a.number, distance
}

// SettleTerrain sets the terrain along the step that Assumed names.
func (r *Route) SettleTerrain(kind atlas.Kind) {
	if step, _ := r.Assumed(); step > 0 {
		r.editor.Do("choose "+string(kind), func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return planning.SettleTerrain(c, r.assumed.upTo, kind)
		})
	}
}
