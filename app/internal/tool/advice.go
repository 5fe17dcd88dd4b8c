package tool

import (
	"strings"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// Comparison lays side by side the ways to where the draft ends. It is worked out in
// the background: Wake is called when it is ready. It has no choices if there is no route, in a town or a dungeon,
// or on a bought map, where the other ways would be over ground that is only assumed.
func (d *Desk) Comparison() (all planning.Comparison, ready bool) {
	c, draft := d.Campaign(), d.Draft()
	if strings.TrimSpace(draft.Route) == "" || c.Sheet().Setting != atlas.RegionMap || c.Backdrop().PlayedOn() {
		return all, true
	}
	return d.route.comparer.ask(d, question{campaign: c, draft: d.route.changes}, func(pl *planning.Planner) planning.Comparison {
		// PlanProblem already tells of a route that cannot be measured.
		all, _ := pl.Compare(c, draft)
		return all
	})
}

// Take makes a plan from the present Comparison the draft, without measuring it again.
func (d *Desk) Take(plan planning.Plan) {
	d.SetDraft(plan.Request)
	d.route.keep(d.Campaign(), &plan, nil)
}

// A Glance is the route that a click on the site under the pointer would make.
type Glance struct {
	// Text is its cost in words. It is empty if no site is under the pointer.
	Text string
	Legs []route.Leg
}

// Glance is worked out in the background: it is empty until Wake is called.
func (d *Desk) Glance() Glance {
	r, routing := d.tool.(*router)
	if !routing || d.pressed || !isWhole(r.cue.to) || d.needsStart() {
		return Glance{}
	}
	c, draft := d.Campaign(), d.Draft()
	site, exists := c.Atlas().Get(r.cue.to.ID)
	if end, sound := d.routeEnd(); !exists || !sound || end == site.Spot() || draft.Known && !c.Tracing().Knows(site.ID) {
		return Glance{}
	}
	glance, _ := d.route.glancer.ask(d, question{campaign: c, draft: d.route.changes, site: site.ID}, func(pl *planning.Planner) Glance {
		place := address(c, draft, snap{site.Spot(), site})
		for _, step := range []string{"to ", "straight to "} {
			if plan, err := pl.Plan(c, withStep(draft, step+place)); err == nil {
				text := step + phrase.OneLine(site.Title())
				if strings.TrimSpace(draft.Route) != "" {
					text = "then " + text + ", in all"
				}
				return Glance{Sentence(text) + ": " + planning.Headline(c, plan), plan.Legs}
			}
		}
		return Glance{}
	})
	return glance
}
