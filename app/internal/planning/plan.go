// Package planning measures and compares routes, and proposes paths. It moves nobody and rolls no dice.
package planning

import (
	"fmt"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mounts"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
)

// A Planner measures routes. It keeps the networks of ways, which are caches
// outside undo, so one goroutine may use it at a time.
type Planner struct {
	Gm, players route.Network
	known       knownWays
}

// A Request asks for a route.
type Request struct {
	// From is a place. If it is empty the route starts at the party.
	From  string
	Route string
	// Known keeps to the players' map.
	Known bool
	// KnownWays measures on the true ground, and to any site, but picks among the
	// ways that the players know alone.
	KnownWays bool
	// Exact measures to a rumoured site itself, and not by way of where the players think that it is.
	Exact bool
	// Boat gives the party a boat. One that is afloat has it anyway, and one with a vessel or wings of its own takes no other.
	Boat     bool
	Sketches []*geo.Line
	// Track, if set, is the way that the party has come, in place of the campaign's.
	Track []*geo.Line
	// Budget, if set, bounds the work.
	Budget *route.Budget
}

// atlasIn is the map on which the request's names are read. The players' has what a lost party has drawn on it, or else a measure would tell them that they are lost.
func (r Request) atlasIn(c *campaign.Campaign) *atlas.Atlas {
	if r.Known {
		return c.BelievedTracing().Players()
	}
	return c.Atlas()
}

// A Plan is a route with its cost under the campaign's rules.
type Plan struct {
	route.Route
	Request Request
	Start   route.Place
	// Arrival is how the party came to the start, if it stands there.
	Arrival route.Arrival
	// Mooring is where the party's ship lies, if that is not at the start.
	Mooring *orb.Point
	// Hexes is the measured count.
	Hexes float64
	// LegDays has an entry for each leg. A leg that is blocked has 0.
	LegDays []float64
	// Days and WholeDays mean nothing unless the route is Walkable.
	Days      float64
	WholeDays int

	warning string
}

// Plan measures a route on the open map.
func (pl *Planner) Plan(c *campaign.Campaign, r Request) (Plan, error) {
	a, network := r.atlasIn(c), &pl.Gm
	if r.Known {
		network = &pl.players
	}
	party, placed := c.Party()
	start := route.Place{Point: party.Believed()}
	if strings.TrimSpace(r.From) != "" {
		var err error
		if start, err = route.Locate(a, r.From); err != nil {
			return Plan{}, err
		}
	} else if !placed {
		return Plan{}, fmt.Errorf("the party is %s: say where the route starts from", c.PartyElsewhere())
	}
	options := c.Timing().RouteOptions()
	r.Boat = options.Craft == route.NoCraft && (r.Boat || strings.TrimSpace(r.From) == "" && pl.Afloat(c))
	if placed && start.Point == party.Believed() {
		options.Mooring, options.Day.Spent = party.MooredAt(), 1-marchLeft(c)
	}
	options.Sketches, options.Boat, options.Track = r.Sketches, r.Boat, func() []*geo.Line { return Track(c) }
	options.Budget = r.Budget
	if r.Track != nil {
		options.Track = func() []*geo.Line { return r.Track }
	}
	if placed && party.Lost == nil && c.Sheet().Setting == atlas.RegionMap && party.Arrival.IsAt(start.Point, c.Sheet().Ranges) {
		options.Arrival = party.Arrival
	}
	if r.KnownWays && !r.Known {
		options.Choosing = pl.known.of(c.Tracing())
	}
	if !r.Known && party.Lost == nil {
		options.Left = func(word string) []orb.Point { return whereLeft(c, word) }
	}
	if !r.Known && !r.Exact {
		options.RoughPlace = c.Tracing().RoughPlace
	}
	measured, err := network.Measure(a, start.Point, r.Route, options)
	if err != nil {
		return Plan{}, err
	}
	if measured.Landing != nil {
		measured.Readings = append(measured.Readings, landingNote(c, measured))
	}
	return priced(c, Plan{Route: measured, Request: r, Start: start, Arrival: options.Arrival, Mooring: options.Mooring}), nil
}

// whereLeft lists the true places, on the open map, of the mounts and vessels of a kind that have been left behind.
func whereLeft(c *campaign.Campaign, kind string) (places []orb.Point) {
	for _, left := range c.LeftMounts {
		if left.Map == c.Open && mounts.IsNamed(left.Kind, kind) {
			places = append(places, left.At)
		}
	}
	return places
}

// OnTrueGround turns a plan made on the players' map into what they will meet.
func (pl *Planner) OnTrueGround(c *campaign.Campaign, p Plan) Plan {
	if !p.Request.Known {
		return p
	}
	// The site's id is the players' own, and means nothing in the GM's atlas.
	start := route.Place{Point: p.Start.Point}
	options := c.Timing().RouteOptions()
	options.Boat, options.Arrival, options.Mooring = p.Request.Boat, p.Arrival, p.Mooring
	return priced(c, Plan{Route: pl.Gm.Remeasure(c.Atlas(), p.Route, options), Request: p.Request, Start: start, Arrival: p.Arrival, Mooring: p.Mooring})
}

// priced is a plan with its cost and its warning.
func priced(c *campaign.Campaign, p Plan) Plan {
	p.warning = warningFor(c, p)
	return cost(c, p)
}

// Ticks returns the points to number along a plan: one at each hex's length, or
// under the crossed count, the middle of each hex that counts.
func Ticks(c *campaign.Campaign, p Plan) []orb.Point {
	grid := c.Sheet().Grid
	var ticks []orb.Point
	if c.Sheet().Setting != atlas.RegionMap || grid.Shape == hex.None {
		return nil
	}
	if c.Count == route.Crossed && len(p.Crossed) > 0 {
		for _, cell := range p.Crossed {
			ticks = append(ticks, grid.Centre(cell))
		}
		return ticks
	}
	const most = 20000
	next := grid.Size
	for _, leg := range p.Legs {
		for ; next <= leg.Distance+geo.Epsilon && len(ticks) < most; next += grid.Size {
			ticks = append(ticks, leg.Line.At(leg.Line.Length()*next/leg.Distance))
		}
		next -= leg.Distance
	}
	return ticks
}
