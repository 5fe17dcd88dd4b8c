package campaign

import (
	"slices"

	"pathcrawl/geo/atlas"
)

// Beyond is the map that a place leads to, if it leads to one.
func (c *Campaign) Beyond(place atlas.Feature) (MapID, bool) {
	i := c.mapNamed(place.LeadsTo)
	return i, i >= 0 && i != c.Open && !place.False
}

// WaysTo returns the places on one map that lead to another, those that are not secret first.
func (c *Campaign) WaysTo(from, to MapID) []atlas.Feature {
	var open, secret []atlas.Feature
	t := c.Map(from).Tracing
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

// Doorsteps are the places by which a party came into its map. One that was simply put
// there is taken to have come from an earlier map that leads to it.
func (c *Campaign) Doorsteps(party Party) []Spot {
	if len(party.Doorsteps) > 0 {
		return party.Doorsteps
	}
	for outer := range c.Maps() {
		if outer >= party.Map {
			break
		}
		if places := c.WaysTo(outer, party.Map); len(places) > 0 {
			return append(c.Doorsteps(Party{Map: outer}), Spot{outer, places[0].Spot()})
		}
	}
	return nil
}

// Outside is where the party would be if it went out of the open map.
func (c *Campaign) Outside() (Spot, bool) {
	party, placed := c.Party()
	if steps := c.Doorsteps(party); placed && len(steps) > 0 {
		return steps[len(steps)-1], true
	}
	return Spot{}, false
}

// Surface is where a party is in the open country: at the doorstep of its town or dungeon, if it is in one.
func (c *Campaign) Surface(party Party) Spot {
	here := Spot{party.Map, party.At}
	if c.Map(party.Map).Sheet().Setting == atlas.RegionMap {
		return here
	}
	for _, step := range slices.Backward(c.Doorsteps(party)) {
		if c.Map(step.Map).Sheet().Setting == atlas.RegionMap {
			return step
		}
	}
	return here
}

// TurnedTo shares a draft's maps, with another of them open.
func (c *Campaign) TurnedTo(i MapID) *Campaign {
	turned := *c
	turned.Open = i
	return &turned
}
