package planning

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/route"
)

// Afloat reports whether the party has a boat for its next route without asking: it is in one, or has a vessel of its own.
func (pl *Planner) Afloat(c *campaign.Campaign) bool {
	if craft := c.Timing().Craft(); craft != route.NoCraft {
		return craft != route.Wings
	}
	party, placed := c.Party()
	return InBoat(c) || placed && pl.Gm.Afloat(c.Atlas(), party.At)
}

// InBoat reports whether the party's journey has it on the water, in a boat that is not its own.
func InBoat(c *campaign.Campaign) bool {
	party, _ := c.Party()
	j := party.Journey
	return j != nil && j.Craft == route.NoCraft && j.Legs[j.Leg].InOwnBoat()
}

// ByBoat measures a request again with a boat, and says what that would take. The words are empty if it cannot be done.
func (pl *Planner) ByBoat(c *campaign.Campaign, r Request) (plan Plan, words string) {
	r.Boat = true
	plan, err := pl.Plan(c, r)
	if err != nil || !plan.Request.Boat || !plan.Walkable() {
		return Plan{}, ""
	}
	return plan, "a boat would take " + phrase.Days(plan.Days)
}
