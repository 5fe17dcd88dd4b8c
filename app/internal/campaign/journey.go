package campaign

import (
	"errors"
	"fmt"
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/geo/tracing"
)

// A Journey is a route that a party has set out on. It keeps its line, and its legs
// follow every edit to the ground under that line. Its days follow the present rules and pace.
type Journey struct {
	// Words are the route as it was asked for.
	Words string
	// Legs end at the Barrier, if there is one. Planned, if an edit has changed them, are those that it set out with.
	Legs, Planned []route.Leg
	// Barrier, if not empty, says why the party cannot go on from the end of its legs.
	Barrier string
	// Boat is set if the party took one.
	Boat bool
	// Goals are the sites that the party was sent to by name.
	Goals []atlas.ID
	// Leg is the index of the leg that the party is on, and Share how much of it is done.
	Leg   int
	Share float64
	// Left, if not zero, is the days to go under the Isla Grande procedure, in place of what the legs suggest.
	Left float64
	// Concealed keeps from the players how long it has to go.
	Concealed bool
	// Untold is the part of that figure which would tell them of an edit.
	Untold Untold
	// AskedAtRiver and AskedAtDusk are set if play has paused for that since the party last moved.
	AskedAtRiver, AskedAtDusk bool
}

// LongestJourney is in days.
const LongestJourney = 3650

func tooLong(days float64) error {
	return fmt.Errorf("the route takes %.0f days, and a journey may take %d at most: check the map's unit, or go part of the way", days, LongestJourney)
}

// PlaceParty puts the party somewhere on the open map with no time passing, and
// traces what it sees there. It ends any journey. A party on another map is brought from there.
func (c *Campaign) PlaceParty(at route.Place) (*Campaign, error) {
	if !c.Sheet().Frame.Pad(geo.Epsilon).Contains(at.Point) {
		return nil, fmt.Errorf("%s is outside the map's frame: put the party inside it", route.Coordinates(at.Point))
	}
	here := c.Open
	if c.partyIndex() < 0 {
		c = c.WithOpen(c.PartyMap())
	}
	if party, _ := c.Party(); party.Lost != nil {
		var err error
		if c, _, err = c.Play(Order{Do: Reorient}, Manner{}); err != nil {
			return nil, err
		}
	}
	switch party, placed := c.Party(); {
	case !placed:
		c = c.draft()
		c.Parties = append(c.Parties, Party{Name: "The party", Map: here})
	case party.Map != here:
		// Only if it is going back out do the places that it came by still count.
		steps := party.Doorsteps
		if !slices.ContainsFunc(steps, func(d Spot) bool { return d.Map == here }) {
			steps = nil
		}
		c = c.moveParty(here, steps)
	}
	return c.arrive(at, Placed)
}

// arrive stands the party at a place on its map, and logs that as an event of some kind.
func (c *Campaign) arrive(at route.Place, how EventKind) (*Campaign, error) {
	next := c.draft()
	party := &next.Parties[next.partyIndex()]
	party.At, party.Journey = at.Point, nil
	t, finds, err := c.Tracing().Walk(geo.NewLine(at.Point), c.today(), []atlas.ID{at.Site})
	if err != nil {
		return nil, err
	}
	next.Maps[c.Open].Tracing, next.Maps[c.Open].Unknown = t, false
	placed := next.event(how, GMOnly)
	if placed.Name = c.describe(at.Point); how == Entered {
		placed.Audience, placed.Name, placed.PlayerName = Everyone, c.Sheet().Name, c.Sheet().Name
	}
	next.Log = next.Log.With(placed)
	for _, find := range finds {
		if e, worth := next.findEvent(find); worth && find.New && find.How != tracing.Visited {
			next.Log = next.Log.With(e)
		}
	}
	return next, nil
}

// SetOut starts the party on a plan, in place of any journey under way. If the
// plan says where it starts from, the party is put there first.
func (pl *Planner) SetOut(c *Campaign, p Plan) (*Campaign, error) {
	switch p = pl.onTrueGround(c, p); {
	case !p.Walkable():
		return nil, fmt.Errorf("%s: go round by land, or stop at the shore with a step like \"east until coast\"", p.Warning())
	case len(p.Legs) == 0:
		return nil, errors.New("the party is already at the end of that route: give it somewhere else to go")
	case p.Days > LongestJourney:
		return nil, tooLong(p.Days)
	}
	if party, placed := c.Party(); !placed || party.Believed() != p.Start.Point || p.Start.Site != 0 && !c.Tracing().Knows(p.Start.Site) {
		var err error
		if c, err = c.PlaceParty(p.Start); err != nil {
			return nil, err
		}
	}
	next := c.draft()
	party := &next.Parties[next.partyIndex()]
	party.Journey = &Journey{Concealed: party.Journey != nil && party.Journey.Concealed, Words: p.Request.Route, Goals: p.Goals}
	party.Journey = next.taking(*party.Journey, p)
	if c.Sheet().Setting != atlas.RegionMap {
		return next, nil // a step across a room is not worth a line of the record
	}
	e := next.event(SetOut, GMOnly)
	e.Day, e.Name = c.Day(), p.Request.Route
	next.Log = next.Log.With(e)
	return next, nil
}

// taking is a journey at the start of a plan's legs.
func (c *Campaign) taking(j Journey, p Plan) *Journey {
	j.Legs, j.Leg, j.Share, j.Left, j.Boat = p.Legs, 0, 0, 0, p.Request.Boat
	j.Planned, j.Barrier, j.Untold = nil, "", Untold{}
	if p.Request.Known {
		// The players' map may not tell that a way is closed, or slow.
		return c.onPresentGround(&j)
	}
	return &j
}

// JourneyPlan is the legs that the party has yet to walk, and their cost. It has no line or hexes.
func (c *Campaign) JourneyPlan() (plan Plan, underWay bool) {
	party, _ := c.Party()
	j := party.Journey
	if j == nil {
		return Plan{}, false
	}
	first := j.Legs[j.Leg]
	first.Line = first.Line.Slice(j.Share*first.Line.Length(), first.Line.Length())
	first.Distance, first.Charged = first.Distance*(1-j.Share), first.Charged*(1-j.Share)
	plan.Legs = append([]route.Leg{first}, j.Legs[j.Leg+1:]...)
	plan = c.cost(plan)
	// A ford has no distance to shorten, so its time is shortened here.
	plan.LegDays[0], plan.Days = c.legDays(j.Legs[j.Leg])*(1-j.Share), c.daysAhead(j)
	return plan, true
}

func (c *Campaign) daysAhead(j *Journey) float64 {
	if j == nil {
		return 0
	}
	days := -j.Share * c.legDays(j.Legs[j.Leg])
	for _, leg := range j.Legs[j.Leg:] {
		days += c.legDays(leg)
	}
	return days
}

// A stride is a part of one leg, walked at one speed.
type stride struct {
	leg            route.Leg
	line           *geo.Line
	distance, days float64
	finishes       bool
}

// march walks a journey for a time. The journey that it returns is nil at the end.
func (c *Campaign) march(j Journey, days float64) (*Journey, []stride) {
	var strides []stride
	for ; j.Leg < len(j.Legs); j.Leg, j.Share = j.Leg+1, 0 {
		leg := j.Legs[j.Leg]
		whole, to := c.legDays(leg), 1.0
		if (1-j.Share)*whole > days+instant {
			to = j.Share + max(0, days)/whole
		}
		part := to - j.Share
		line := leg.Line.Slice(j.Share*leg.Line.Length(), to*leg.Line.Length())
		strides = append(strides, stride{leg, line, part * leg.Distance, part * whole, to == 1})
		if days -= part * whole; to < 1 {
			j.Share = to
			return &j, strides
		}
	}
	return nil, strides
}
