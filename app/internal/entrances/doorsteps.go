// Package entrances works out how maps lead to one another, and by which places a party came in. It changes nothing.
package entrances

import (
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

// Beyond is the map that a place leads to, if it leads to one.
func Beyond(c *campaign.Campaign, place atlas.Feature) (campaign.MapID, bool) {
	i := c.MapNamed(place.LeadsTo)
	return i, i >= 0 && i != c.Open && !place.False
}

// WaysTo returns the places on one map that lead to another, those that are not secret first.
func WaysTo(c *campaign.Campaign, from, to campaign.MapID) []atlas.Feature {
	var open, secret []atlas.Feature
	t := c.Map(from).Tracing
	for f := range t.GM().All() {
		switch {
		case f.LeadsTo == "" || f.False || c.MapNamed(f.LeadsTo) != to:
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
func Doorsteps(c *campaign.Campaign, party campaign.Party) []campaign.Spot {
	if len(party.Doorsteps) > 0 {
		return party.Doorsteps
	}
	for outer := range c.Maps() {
		if outer >= party.Map {
			break
		}
		if places := WaysTo(c, outer, party.Map); len(places) > 0 {
			return append(Doorsteps(c, campaign.Party{Map: outer}), campaign.Spot{Map: outer, At: places[0].Spot()})
		}
	}
	return nil
}

// Outside is where the party would be if it went out of the open map.
func Outside(c *campaign.Campaign) (campaign.Spot, bool) {
	party, placed := c.Party()
	if steps := Doorsteps(c, party); placed && len(steps) > 0 {
		return steps[len(steps)-1], true
	}
	return campaign.Spot{}, false
}

// Surface is where a party is in the open country: at the doorstep of its town or dungeon, if it is in one.
func Surface(c *campaign.Campaign, party campaign.Party) campaign.Spot {
	here := campaign.Spot{Map: party.Map, At: party.At}
	if c.Map(party.Map).Sheet().Setting == atlas.RegionMap {
		return here
	}
	for _, step := range slices.Backward(Doorsteps(c, party)) {
		if c.Map(step.Map).Sheet().Setting == atlas.RegionMap {
			return step
		}
	}
	return here
}
