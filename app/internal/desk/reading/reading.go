// Package reading is which key the GM has open in Play: the party's own place, until the GM looks at
// something else. It knows nothing of how a key is shown, and never changes the campaign or the route.
package reading

import (
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/planning"
)

// A Reading is the things that the GM has looked at since the party last moved.
type Reading struct {
	// now gives the campaign as the GM sees it.
	now     func() *campaign.Campaign
	planner *planning.Planner
	// trail has the one that is open last, and party is where the party stood when it was opened.
	trail []keys.Target
	party campaign.Spot
	looks int
	// routed is set if the last look came with a step of a route.
	routed bool
}

// New starts at the party's own place.
func New(now func() *campaign.Campaign, planner *planning.Planner) *Reading {
	return &Reading{now: now, planner: planner}
}

// PartySpot is where the active party truly is, on whichever map.
func PartySpot(c *campaign.Campaign) (campaign.Spot, bool) {
	party, placed := c.WithOpen(c.PartyMap()).Party()
	return campaign.Spot{Map: c.PartyMap(), At: party.At}, placed
}

// Open turns to a place or a person.
func (r *Reading) Open(t keys.Target) {
	if !r.Has(t) {
		r.trail = append(r.trail, t)
	}
	r.party, _ = PartySpot(r.now())
	r.looks, r.routed = r.looks+1, false
}

// OpenOnRoute is Open for a place that has just been made a step of the route.
func (r *Reading) OpenOnRoute(t keys.Target) {
	r.Open(t)
	r.routed = true
}

// IsOnRoute reports whether what is open was opened by OpenOnRoute.
func (r *Reading) IsOnRoute() bool {
	_, open := r.Target()
	return open && r.routed
}

// OnlyLooking reports whether something is open that was turned to for its own sake.
func (r *Reading) OnlyLooking() bool {
	_, open := r.Target()
	return open && !r.routed
}

// Has reports whether a target is the one that is open.
func (r *Reading) Has(t keys.Target) bool {
	open, ok := r.Target()
	return ok && open == t
}

// Target is what the GM has turned to. There is none once the party has moved on.
func (r *Reading) Target() (keys.Target, bool) {
	c := r.now()
	now, _ := PartySpot(c)
	r.trail = slices.DeleteFunc(r.trail, func(t keys.Target) bool {
		return now != r.party || t.Kind == keys.PlaceTarget && !keys.Exists(c, t.Place) || t.Kind == keys.PersonTarget && c.Record.PersonNamed(t.Name) < 0
	})
	if len(r.trail) == 0 {
		return keys.Target{}, false
	}
	return r.trail[len(r.trail)-1], true
}

// Looks counts the calls of Open, so that a panel can tell when to come into view.
func (r *Reading) Looks() int { return r.looks }

// Back returns to what was open before.
func (r *Reading) Back() { r.trail = r.trail[:max(0, len(r.trail)-1)] }

// Close returns to the party's own place.
func (r *Reading) Close() { r.trail = nil }

// WaysOut are the GM's ways out of a spot.
func (r *Reading) WaysOut(s campaign.Spot) []planning.WayOut {
	return r.planner.WaysOut(r.now().WithOpen(s.Map), s.At, true)
}
