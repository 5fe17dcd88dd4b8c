package tool

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo/atlas"
)

// Assumed is the number of the draft's first step that is over assumed ground, and how far it is over that. Both are zero if there is none.
func (d *Desk) Assumed() (step int, distance float64) {
	plan, planned := d.Plan()
	if !planned {
		return 0, 0
	}
	r, c := &d.route, d.Campaign()
	if r.assumedOf != plan {
		r.assumedOf = plan
		r.assumed, r.assumedStep = d.planner.FirstAssumed(c, *plan)
	}
	for i, assumed := range planning.AssumedLegs(c, r.assumed) {
		if assumed {
			distance += r.assumed.Legs[i].Distance
		}
	}
	return r.assumedStep, distance
}

// SettleTerrain says what the ground is along that step.
func (d *Desk) SettleTerrain(kind atlas.Kind) {
	if step, _ := d.Assumed(); step > 0 {
		d.Do("choose "+string(kind), func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return planning.SettleTerrain(c, d.route.assumed, kind)
		})
	}
}
