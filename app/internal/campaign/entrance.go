package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// Link makes a place on the open map lead to another map, or with no name, nowhere.
func (c *Campaign) Link(place atlas.ID, mapName string) (*Campaign, error) {
	f, ok := c.Atlas().Get(place)
	if !ok {
		return nil, errors.New("that place is not on the map")
	}
	if f.LeadsTo = ""; mapName != "" {
		i, err := c.FindMap(mapName)
		if err != nil {
			return nil, err
		}
		if i == c.Open {
			return nil, fmt.Errorf("%s is on %s, and can lead only to another map", f.Title(), c.Sheet().Name)
		}
		f.LeadsTo = c.MapNames()[i]
	}
	return c.Change(f)
}

// AddMapAt is AddMap for a map that a place on the open one leads to.
func (c *Campaign) AddMapAt(place atlas.ID, sheet atlas.Sheet) (*Campaign, error) {
	next, err := c.AddMap(sheet)
	if err == nil {
		next, err = next.WithOpen(c.Open).Link(place, sheet.Name)
	}
	if err != nil {
		return nil, err
	}
	return next.WithOpen(len(c.Maps)), nil
}

// AddStairsTo puts stairs that lead to another map in the middle of the open one, for a dungeon to be drawn from.
func (c *Campaign) AddStairsTo(other int) (*Campaign, error) {
	grid := c.Sheet().Grid
	foot := grid.Centre(grid.At(c.Sheet().Public().Frame.Center()))
	line := geo.NewLine(orb.Point{foot[0] - 1.5*grid.Size, foot[1]}, orb.Point{foot[0] + 0.5*grid.Size, foot[1]})
	next, _, err := c.Add(atlas.Feature{Kind: atlas.Stairs, Line: line.Map(geo.Round), LeadsTo: c.MapNames()[other]})
	return next, err
}

// Beyond is the index of the map that a place leads to, if it leads to one.
func (c *Campaign) Beyond(place atlas.Feature) (int, bool) {
	i := c.mapNamed(place.LeadsTo)
	return i, i >= 0 && i != c.Open && !place.False
}

// PartyPlaces returns the places that the party is at: a site, the floor under it, and the stairs in that or beside it.
func (c *Campaign) PartyPlaces() []atlas.Feature {
	party, placed := c.Party()
	if !placed {
		return nil
	}
	a, sheet := c.Atlas(), c.Sheet()
	places := slices.DeleteFunc(a.Within(party.At.Bound().Pad(sheet.Grid.Size)), func(f atlas.Feature) bool {
		reach := sheet.Ranges.Join + geo.Epsilon
		if f.Kind == atlas.Stairs {
			reach = sheet.Grid.Size
		}
		return !f.Kind.IsPlace() || f.False || gapTo(f, party.At) > reach
	})
	if floor, ok := a.FloorAt(party.At); ok {
		for _, f := range a.Fittings(floor) {
			if f.Kind.IsPlace() && !slices.Contains(places, f) {
				places = append(places, f)
			}
		}
	}
	return places
}

// Entrances returns those of PartyPlaces that lead to another map.
func (c *Campaign) Entrances() []atlas.Feature {
	return slices.DeleteFunc(c.PartyPlaces(), func(f atlas.Feature) bool { _, leads := c.Beyond(f); return !leads })
}

// waysTo returns the places on one map that lead to another, those that are not secret first.
func (c *Campaign) waysTo(from, to int) []atlas.Feature {
	var open, secret []atlas.Feature
	t := c.Maps[from].Tracing
	for f := range t.GM().All() {
		switch {
		case f.LeadsTo == "" || f.False || c.mapNamed(f.LeadsTo) != to:
		case t.Withholds(f):
			secret = append(secret, f)
		default:
			open = append(open, f)
		}
	}
	return append(open, secret...)
}

// doorsteps are the places by which a party came into its map. One that was simply put
// there is taken to have come from an earlier map that leads to it.
func (c *Campaign) doorsteps(party Party) []Spot {
	if len(party.Doorsteps) > 0 {
		return party.Doorsteps
	}
	for outer := range party.Map {
		if places := c.waysTo(outer, party.Map); len(places) > 0 {
			return append(c.doorsteps(Party{Map: outer}), Spot{outer, places[0].Spot()})
		}
	}
	return nil
}

// Outside is where the party would be if it went out of the open map.
func (c *Campaign) Outside() (Spot, bool) {
	party, placed := c.Party()
	if steps := c.doorsteps(party); placed && len(steps) > 0 {
		return steps[len(steps)-1], true
	}
	return Spot{}, false
}

// surface is where a party is in the open country: at the doorstep of its town or dungeon, if it is in one.
func (c *Campaign) surface(party Party) Spot {
	here := Spot{party.Map, party.At}
	if c.Maps[party.Map].Tracing.GM().Sheet().Setting == atlas.RegionMap {
		return here
	}
	for _, step := range slices.Backward(c.doorsteps(party)) {
		if c.Maps[step.Map].Tracing.GM().Sheet().Setting == atlas.RegionMap {
			return step
		}
	}
	return here
}

// turnedTo shares a draft's maps, with another of them open.
func (c *Campaign) turnedTo(i int) *Campaign {
	turned := *c
	turned.Open = i
	return &turned
}

// GoIn takes the party through a place on the open map, to the map that it leads to, with no time passing.
// It comes out at the place there that has the same name and leads back, or else where it last
// left that map, or else at any place that leads back, or else in the first room.
func (c *Campaign) GoIn(place atlas.ID) (*Campaign, error) {
	f, _ := c.Atlas().Get(place)
	inner, leads := c.Beyond(f)
	if !leads {
		return nil, fmt.Errorf("%s leads to no other map: choose one for it under Leads to", cmp.Or(f.Title(), "that place"))
	}
	if !slices.Contains(c.PartyPlaces(), f) || c.Tracing().Withholds(f) {
		var err error
		if c, err = c.PlaceParty(route.Place{Point: f.Spot(), Site: f.ID}); err != nil {
			return nil, err
		}
	}
	party, _ := c.Party()
	steps, back := c.doorsteps(party), c.waysTo(inner, c.Open)
	came := slices.IndexFunc(steps, func(d Spot) bool { return d.Map == inner })
	twin := slices.IndexFunc(back, func(other atlas.Feature) bool { return f.Name != "" && strings.EqualFold(other.Name, f.Name) })
	var at route.Place
	switch {
	case twin >= 0:
		at = route.Place{Point: back[twin].Spot(), Site: back[twin].ID}
	case came >= 0:
		at.Point = steps[came].At
	case len(back) > 0:
		at = route.Place{Point: back[0].Spot(), Site: back[0].ID}
	default:
		at.Point = c.turnedTo(inner).firstRoom()
	}
	return c.moveParty(inner, append(slices.Clip(steps), Spot{c.Open, f.Spot()})).arrive(at, Entered)
}

// firstRoom is in the room with the lowest number that is not secret, or else the middle of the frame.
func (c *Campaign) firstRoom() orb.Point {
	at, lowest := c.Sheet().Public().Frame.Center(), math.MaxInt
	for f := range c.Atlas().All() {
		if f.Kind == atlas.Room && f.Number < lowest && !c.Tracing().Withholds(f) {
			at, lowest = f.Spot(), f.Number
		}
	}
	return at
}

// GoOut takes the party back to the place by which it came into the open map, with no time passing.
func (c *Campaign) GoOut() (*Campaign, error) {
	party, placed := c.Party()
	step, ok := c.Outside()
	switch {
	case !placed:
		return nil, c.errNoParty()
	case !ok:
		return nil, fmt.Errorf("no other map leads to %s, so there is no way out of it: choose a place on one, and make it lead here", c.Sheet().Name)
	}
	return c.moveParty(step.Map, c.doorsteps(party)).arrive(route.Place{Point: step.At}, Entered)
}

// moveParty is a draft, open at another map, with the party on that map and nowhere in particular yet.
// Of the doorsteps, those that lie outside that map are kept.
func (c *Campaign) moveParty(to int, steps []Spot) *Campaign {
	next := c.draft()
	if i := c.partyIndex(); i >= 0 {
		next.Active = i
	}
	party := &next.Parties[next.Active]
	unit := c.turnedTo(c.surface(*party).Map).Sheet().Unit
	if i := slices.IndexFunc(steps, func(d Spot) bool { return d.Map == to }); i >= 0 {
		steps = steps[:i]
	}
	next.Open, party.Map, party.Doorsteps, party.Finds = to, to, append([]Spot(nil), steps...), nil
	party.Marched = unit.To(next.turnedTo(next.surface(*party).Map).Sheet().Unit, party.Marched)
	party.Today.Below = next.Underground()
	return next
}

// elsewhere says where the party is, when it is not on the open map.
func (c *Campaign) elsewhere() string {
	if len(c.Parties) == 0 {
		return "not on the map yet"
	}
	return "on the map " + c.MapNames()[c.PartyMap()]
}

func (c *Campaign) errNoParty() error {
	return fmt.Errorf("the party is %s: put it here first", c.elsewhere())
}
