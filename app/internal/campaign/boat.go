package campaign

import (
	"pathcrawl/geo"
	"pathcrawl/geo/route"
	"pathcrawl/geo/tracing"
)

// Afloat reports whether the party is in a boat, which it then keeps for its next route.
func (pl *Planner) Afloat(c *Campaign) bool {
	party, placed := c.Party()
	if j := party.Journey; j != nil && j.Legs[j.Leg].Way == route.Boat {
		return true
	}
	return placed && pl.gm.Afloat(c.Atlas(), party.At)
}

// ByBoat measures a request again with a boat, and says what that would take. The words are empty if it cannot be done.
func (pl *Planner) ByBoat(c *Campaign, r Request) (plan Plan, words string) {
	r.Boat = true
	plan, err := pl.Plan(c, r)
	if err != nil {
		return Plan{}, ""
	}
	return plan, "a boat would take " + inDays(plan.Days)
}

// traceSailed traces the sea routes that some strides went along by boat.
func traceSailed(t *tracing.Tracing, strides []stride, day int) (*tracing.Tracing, error) {
	var lines []*geo.Line
	for i, s := range strides {
		if s.leg.Way != route.Boat {
			continue
		}
		if lines = append(lines, s.line); i == len(strides)-1 || strides[i+1].leg.Way != route.Boat {
			var err error
			if t, err = t.Sail(geo.Chain(lines...), day); err != nil {
				return nil, err
			}
			lines = nil
		}
	}
	return t, nil
}
