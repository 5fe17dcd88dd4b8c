package campaign

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A View is one side's picture of the open map. The players' view is the only
// value that their outputs are made from, and it holds nothing that they do not know.
type View struct {
	Atlas, Marks *atlas.Atlas
	Parties      []orb.Point
}

// PlayersView is the open map as the players know it.
func (c *Campaign) PlayersView() View {
	v := View{Atlas: c.Tracing().Players(), Marks: c.Tracing().Marks()}
	for _, party := range c.Parties {
		if party.Map == c.Open {
			v.Parties = append(v.Parties, geo.Round(party.At))
		}
	}
	return v
}

// GMView is the open map with everything on it.
func (c *Campaign) GMView() View {
	v := c.PlayersView()
	v.Atlas = c.Atlas()
	return v
}

// BlankView is the geography that is not secret, with no names, sites or paths.
func (c *Campaign) BlankView() View {
	var geography []atlas.Feature
	for f := range c.Atlas().All() {
		if !f.Secret && (f.Kind.IsArea() || f.Kind == atlas.River) {
			geography = append(geography, atlas.Feature{ID: f.ID, Kind: f.Kind, Tier: f.Tier, Line: f.Line, Area: f.Area})
		}
	}
	return View{Atlas: atlas.New(c.Sheet()).Put(geography...)}
}
