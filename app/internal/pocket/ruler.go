package pocket

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/geo/tracing"
	"pathcrawl/rules"
)

// The limits of a question.
const (
	MostStops = 24
	// MostLetters is the length of its words.
	MostLetters = 600
	// mostMoves is for all its searches across country together. One search across a continent takes about 20,000.
	mostMoves = 500_000
)

// ground is what routes on one map are measured over.
type ground struct {
	// known is a campaign that has only the players' atlas, the rules and their group.
	known *campaign.Campaign
	// track is the way that the group has come, and afloat is set if it is in a boat.
	track  []*geo.Line
	afloat bool
}

// groundOf gathers what the players know of the open map and of their group. The rules and the group's speed are those of now.
func groundOf(c, now *campaign.Campaign) ground {
	known := campaign.FromMaps([]campaign.Map{{Tracing: tracing.Alone(c.BelievedTracing().Players())}})
	known.Rules, known.Count, known.Pace = now.Rules, now.Count, now.ForPlayers().Mobility().Pace
	party, here := c.Party()
	if !here {
		return ground{known: known}
	}
	group := campaign.Party{
		Name: party.Name, At: party.Believed(), Pace: known.Pace, Company: party.Company,
		Today: rules.Day{Use: party.Today.Use, Clock: party.Today.Clock, Forced: party.Today.Forced, Camped: party.Today.Camped},
	}
	if i, err := now.Group(party.Name); err == nil {
		group.Pace, group.Company = now.Parties[i].Pace, now.Parties[i].Company
	}
	if party.Lost == nil {
		group.Arrival = party.Arrival
	}
	if at := party.MooredAt(); at != nil {
		group.Mooring = &campaign.Spot{At: *at}
	}
	known.Parties = []campaign.Party{group}
	return ground{known: known, track: planning.Track(c), afloat: planning.InBoat(c)}
}

// A Ruler measures routes on the players' maps. It keeps their networks of ways, so one goroutine may use it at a time.
// The zero value is ready to use.
type Ruler struct{ planners map[MapID]*planning.Planner }

// plannerFor gives each of a copy's maps a planner of its own.
func (r *Ruler) plannerFor(c *Copy, id MapID) *planning.Planner {
	kept := map[MapID]*planning.Planner{}
	for _, m := range c.Maps {
		kept[m.ID] = cmp.Or(r.planners[m.ID], new(planning.Planner))
	}
	r.planners = kept
	return kept[id]
}

// Measure answers a question from the copy alone. Its errors are for the players to read.
func (r *Ruler) Measure(c *Copy, q RouteQuestion) (Route, error) {
	m, found := c.Map(q.Map)
	if !found || m.ground.known == nil {
		return Route{}, errors.New("that map is no longer among yours: choose another")
	}
	request, err := requestFor(m, q)
	if err != nil {
		return Route{}, err
	}
	known, planner := m.ground.known, r.plannerFor(c, m.ID)
	// A refusal measures the steps again, to try its suggestion. Stops may then be measured one by one, and once more together.
	request.Budget = &route.Budget{Steps: 2*MostStops + 3*len(q.Stops), Moves: mostMoves}
	plan, err := planner.Plan(known, request)
	if err != nil && len(q.Stops) > 0 && !known.Underground() {
		request.Route = acrossWhereNoWayLeads(planner, m, q.Stops, request)
		plan, err = planner.Plan(known, request)
	}
	if request.Budget.Overdrawn() {
		return Route{}, errors.New("that route is too long to work out at once: measure it in parts, or go straight")
	}
	if err != nil {
		return Route{}, errors.New(adviceForGM.ReplaceAllString(err.Error(), ""))
	}
	measured := Route{
		Map: m.ID, Words: request.Route, Headline: planning.Headline(known, plan), Warning: plan.Warning(),
		Legs: []Leg{}, Proposable: q.From == nil && plan.Walkable(),
	}
	if n := len(plan.Legs); n > 0 {
		measured.Goal = titleAt(m, plan.Legs[n-1].Line.End())
	}
	for i, leg := range plan.Legs {
		row := Leg{Line: rounded(leg.Line.Points()), Blocked: leg.Blocked, Guessed: isGuessed(m, leg)}
		row.Title, row.Distance, row.Time = planning.LegRow(known, plan, i)
		if row.Guessed {
			row.Title = strings.TrimSuffix(row.Title, string(atlas.Plains)) + "unknown ground"
		}
		measured.Legs = append(measured.Legs, row)
	}
	measured.Ticks = rounded(planning.Ticks(known, plan))
	return measured, nil
}

// acrossWhereNoWayLeads words some stops again, so that they go across country to each that no known way leads to.
func acrossWhereNoWayLeads(planner *planning.Planner, m Map, stops []Stop, one planning.Request) string {
	steps := make([]string, len(stops))
	for i, stop := range stops {
		steps[i] = stepTo(m, stop)
		one.Route = steps[i]
		if _, err := planner.Plan(m.ground.known, one); err != nil && !stop.Straight {
			steps[i] = "across " + steps[i]
		}
		one.From = goalOf(m, stop)
	}
	return strings.Join(steps, "; ")
}

// adviceForGM is the end of a refusal that suggests changing the map or using a flag, which the players cannot do.
var adviceForGM = regexp.MustCompile(`(: |, so )[^:]*(draw |grow the frame| --)[^:]*$`)

// isGuessed reports whether a leg is mostly over blank paper, which is measured as plains.
func isGuessed(m Map, leg route.Leg) bool {
	const samples = 9
	sheet := m.View.Atlas.Sheet()
	if sheet.Setting != atlas.RegionMap || leg.Way != route.OffTrail || leg.Terrain != atlas.Plains || leg.Ford {
		return false
	}
	seen := 0
	for i := range samples {
		at := leg.Line.At(leg.Line.Length() * (float64(i) + 0.5) / samples)
		inSight := slices.ContainsFunc(m.View.Marks.Within(at.Bound().Pad(sheet.Ranges.Sight), atlas.Track), func(track atlas.Feature) bool {
			_, gap := track.Line.Nearest(at)
			return gap <= sheet.Ranges.Sight
		})
		if inSight || slices.ContainsFunc(m.View.Atlas.Within(at.Bound(), atlas.Plains), func(f atlas.Feature) bool { return f.Area.Covers(at) }) {
			seen++
		}
	}
	return seen <= samples/2
}

func rounded(points []orb.Point) []orb.Point {
	short := make([]orb.Point, len(points))
	for i, p := range points {
		short[i] = geo.Round(p)
	}
	return short
}

// requestFor checks a question, and puts it in the planner's words.
func requestFor(m Map, q RouteQuestion) (planning.Request, error) {
	request := planning.Request{Known: true, Route: strings.TrimSpace(q.Words), Track: m.ground.track}
	switch {
	case len(q.Stops) > MostStops || strings.Count(q.Words, ";") >= MostStops:
		return request, fmt.Errorf("a route may have up to %d stops: measure it in parts", MostStops)
	case utf8.RuneCountInString(q.Words) > MostLetters:
		return request, fmt.Errorf("a route's words may be up to %d letters long: measure it in parts", MostLetters)
	case len(q.Stops) == 0 && request.Route == "":
		return request, errors.New("tap where the route goes")
	case q.From == nil && len(m.ground.known.Parties) == 0:
		return request, errors.New("the party is not on this map: choose where the route starts")
	}
	frame := m.View.Atlas.Sheet().Frame
	offTheMap := errors.New("that is off the map: tap inside its frame")
	if q.From == nil {
		request.Boat = m.ground.afloat
	} else if request.From = route.Coordinates(*q.From); !holds(frame, *q.From) {
		return request, offTheMap
	}
	var steps []string
	for _, stop := range q.Stops {
		if !holds(frame, stop.At) {
			return request, offTheMap
		}
		steps = append(steps, stepTo(m, stop))
	}
	if steps != nil {
		request.Route = strings.Join(steps, "; ")
	}
	return request, nil
}

// holds is false for a point that is not a number, as Bound.Contains is not.
func holds(b orb.Bound, p orb.Point) bool {
	return p[0] >= b.Min[0] && p[0] <= b.Max[0] && p[1] >= b.Min[1] && p[1] <= b.Max[1]
}

func stepTo(m Map, stop Stop) string {
	if stop.Straight {
		return "straight to " + goalOf(m, stop)
	}
	return "to " + goalOf(m, stop)
}

// goalOf names the site or the room that was tapped, or else the point.
func goalOf(m Map, stop Stop) string {
	a, goal := m.ground.known.Atlas(), route.Coordinates(stop.At)
	for _, p := range m.Places {
		if p.ID != stop.Place {
			continue
		}
		for _, f := range a.Within(p.At.Bound().Pad(a.Sheet().Ranges.Join)) {
			if f.IsPlace() && f.Kind != atlas.Corridor && geo.Round(f.Spot()) == p.At {
				goal = route.Address(a, f)
			}
		}
	}
	return goal
}

// titleAt is the title of the site or the marked key at a point. It is empty if there is none.
func titleAt(m Map, at orb.Point) string {
	for _, place := range m.Places {
		if place.Lines == nil && place.Rings == nil && geo.Distance(place.At, at) <= m.ground.known.Sheet().Ranges.Join {
			return place.Title
		}
	}
	return ""
}
