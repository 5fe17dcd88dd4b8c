package campaign

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"
)

// A View is one side's picture of the open map. The players' view is the only
// value that their outputs are made from, and it holds nothing that they do not know.
type View struct {
	Atlas, Marks *atlas.Atlas
	// Backdrop draws for the players only the pixels that they have. They have none of a picture that is only traced over.
	Backdrop backdrop.Layer
	Parties  []orb.Point
	// Markers stand for the keyed notes.
	Markers []Marker
	// Groups names each of Parties, if there are several.
	Groups []string
	// Day is the number of the day that is being played or has just ended. Ahead is how long the
	// journey has to go, if the players are told, and Dice are the day's open rolls, the latest last.
	// Only the players' view has these three.
	Day   int
	Ahead string
	Dice  []string
}

// PlayersView is the open map as the players know it, or another if they do not know of that one.
func (c *Campaign) PlayersView() View {
	c = c.ForPlayers()
	v := c.view(c.BelievedTracing().Players(), false)
	// A party may have been put down past the edge of their frame, with no track to grow it.
	if sheet := c.Tracing().PlayersSheet(v.Parties...); sheet != v.Atlas.Sheet() {
		v.Atlas = v.Atlas.WithSheet(sheet)
	}
	v.Day, v.Ahead, v.Dice = c.today(), c.playersAhead(), c.openDice()
	return v
}

// GMView is the open map with everything on it.
func (c *Campaign) GMView() View { return c.view(c.Atlas(), true) }

// view shows a lost party truly, or else where it believes that it is.
func (c *Campaign) view(a *atlas.Atlas, truly bool) View {
	v := View{Atlas: a, Marks: c.Tracing().Marks(), Backdrop: c.Backdrop().layer(truly), Markers: c.markers(truly)}
	groups, _ := c.Groups()
	for _, party := range c.Parties {
		if party.Map != c.Open {
			continue
		}
		if len(groups) > 1 {
			v.Groups = append(v.Groups, party.Name)
		}
		at := party.Believed()
		if truly {
			at = party.At
		}
		v.Parties = append(v.Parties, geo.Round(at))
	}
	for _, w := range c.wanderings() {
		if w.mapIndex == c.Open {
			v.Marks = w.marks(v.Marks, truly)
		}
	}
	return v
}
