package naming

import (
	"math/rand/v2"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/names"
	"pathcrawl/geo/atlas"
)

// Feature rolls a name for one feature of the open map, which sounds like those round it and is not one of the campaign's.
func Feature(c *campaign.Campaign, f atlas.Feature, dice *rand.Rand) string {
	const nearbyHexes = 15
	a := c.Atlas()
	nearby := f.Middle().Bound().Pad(nearbyHexes * a.Sheet().Grid.Size)
	return unused(c, dice, nearby, func(n *names.Namer) string { return n.Place(subjectOf(a, thing{f})) })
}

// Person rolls such a name for a person.
func Person(c *campaign.Campaign, dice *rand.Rand) string {
	return unused(c, dice, c.Sheet().Frame, (*names.Namer).Person)
}

// Map rolls a title for a map. The campaign may be nil.
func Map(c *campaign.Campaign, setting atlas.Setting, dice *rand.Rand) string {
	if c == nil {
		all := names.Peoples()
		return names.NewNamer(all[dice.IntN(len(all))], dice).Title(setting)
	}
	return unused(c, dice, c.Sheet().Frame, func(n *names.Namer) string { return n.Title(setting) })
}

// unused rolls a name that nothing in the campaign has, in the manner of those in a box of the open map.
func unused(c *campaign.Campaign, dice *rand.Rand, box orb.Bound, roll func(*names.Namer) string) string {
	n := names.NewNamer(peopleIn(c, box), dice)
	for _, m := range c.Maps() {
		n.Reserve(m.Sheet().Name, m.Sheet().PlayerName)
		for f := range m.Tracing.GM().All() {
			n.Reserve(f.Name, f.PlayerName)
		}
	}
	for _, person := range c.Record.People {
		n.Reserve(person.Name)
	}
	return roll(n)
}

// peopleIn is the people that the sites in a box sound like, or else the campaign's first region, or else the first of the climate.
func peopleIn(c *campaign.Campaign, box orb.Bound) names.People {
	if people, ok := likest(c.Atlas().SitesWithin(box)); ok {
		return people
	}
	for _, m := range c.Maps() {
		if m.Sheet().Setting != atlas.RegionMap {
			continue
		}
		if people, ok := likest(slices.Collect(m.Tracing.GM().All())); ok {
			return people
		}
	}
	return names.Suiting(c.Sheet().Climate)[0]
}

func likest(features []atlas.Feature) (names.People, bool) {
	heard := make([]string, len(features))
	for i, f := range features {
		heard[i] = f.Name
	}
	return names.Likest(heard)
}
