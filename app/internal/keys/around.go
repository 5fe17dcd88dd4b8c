package keys

import (
	"cmp"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Around lists the places with a key that hold a spot, apart from its site or floor:
// its cell, the ways that pass it, and the areas that it lies in, the smallest first.
func Around(c *campaign.Campaign, s campaign.Spot) (places []campaign.Place) {
	if cell := CellAt(c, s); !Of(c, cell).IsBlank() {
		places = append(places, cell)
	}
	a := c.Map(s.Map).Tracing.GM()
	reach := a.Sheet().Ranges.Join
	features := slices.DeleteFunc(a.Within(s.At.Bound().Pad(reach)), func(f atlas.Feature) bool {
		switch {
		case f.Notes == "" && f.GMNotes == "" || f.IsPlace():
			return true
		case f.Line != nil:
			_, away := f.Line.Nearest(s.At)
			return away > reach
		default:
			return f.Area == nil || !f.Area.Covers(s.At)
		}
	})
	size := func(f atlas.Feature) float64 {
		if f.Line != nil {
			return 0
		}
		return geo.Distance(f.Bound().Min, f.Bound().Max)
	}
	slices.SortFunc(features, func(x, y atlas.Feature) int { return cmp.Or(cmp.Compare(size(x), size(y)), cmp.Compare(x.ID, y.ID)) })
	for _, f := range features {
		places = append(places, campaign.FeaturePlace(s.Map, f.ID))
	}
	return places
}

// PeopleAt lists those who are to be found at a place, or who were met there and have no other haunt. It is for the GM.
func PeopleAt(c *campaign.Campaign, p campaign.Place) (people []campaign.Person) {
	for _, person := range c.Record.People {
		home := cmp.Or(person.Haunt, &person.Met)
		if (person.Haunt != nil || person.Placed) && home.Map == p.Map && PlaceAt(c, *home) == p {
			people = append(people, person)
		}
	}
	return people
}
