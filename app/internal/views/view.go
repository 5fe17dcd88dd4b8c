// Package views makes each side's view of a map. Every picture that the players get is made from theirs alone.
package views

import (
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/travel"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"
	"pathcrawl/render/themes"
	"pathcrawl/rules"
)

// A View is one side's picture of the open map. The players' view is the only
// value that their outputs are made from, and it holds nothing that they do not know.
type View struct {
	Atlas, Marks *atlas.Atlas
	// Theme is what the map is drawn in. Its name is the GM's, and is written on nothing.
	Theme *themes.Theme
	// Backdrop draws for the players only the pixels that they have. They have none of a picture that is only traced over.
	Backdrop backdrop.Layer
	Parties  []orb.Point
	// Markers stand for the marked keys.
	Markers []keys.Marker
	// Groups names each of Parties, if there are several.
	Groups []string
	// Day is the number of the day that is being played or has just ended. Ahead is how long the
	// journey has to go, if the players are told, and Dice are the day's open rolls, the latest last.
	// Mornings has each character's roll and choices under Isla Grande. Only the players' view has these four.
	Day      int
	Ahead    string
	Dice     []string
	Mornings []Morning
	// Sky is the date and the weather that the players know.
	Sky Sky
}

// Players is the open map as the players know it, or another if they do not know of that one.
func Players(c *campaign.Campaign) View {
	c = c.ForPlayers()
	return withDay(PlayersPicture(c), c)
}

// PlayersDay is the part of Players that is not the map: the day, its dice and its sky.
func PlayersDay(c *campaign.Campaign) View { return withDay(View{}, c.ForPlayers()) }

// PlayersPicture is the part of Players that the map is drawn from.
func PlayersPicture(c *campaign.Campaign) View {
	c = c.ForPlayers()
	v := viewOf(c, c.BelievedTracing().Players(), false)
	// A party may have been put down past the edge of their frame, with no track to grow it.
	if sheet := c.Tracing().PlayersSheet(v.Parties...); sheet != v.Atlas.Sheet() {
		v.Atlas = v.Atlas.WithSheet(sheet)
	}
	return v
}

func withDay(v View, c *campaign.Campaign) View {
	v.Day, v.Ahead, v.Dice, v.Mornings = c.Today(), playersAhead(c), openDice(c), mornings(c)
	v.Sky = skyOf(c)
	return v
}

// GM is the open map with everything on it.
func GM(c *campaign.Campaign) View { return viewOf(c, c.Atlas(), true) }

// viewOf makes the GM's view or the players'. The players see a lost party where it believes that it is.
func viewOf(c *campaign.Campaign, a *atlas.Atlas, forGM bool) View {
	v := View{Atlas: a, Theme: Theme(c), Marks: c.Tracing().Marks(), Backdrop: Layer(c.Backdrop(), forGM), Markers: keys.For(c, forGM).Markers()}
	if forGM {
		v.Marks = c.Tracing().GMMarks()
	}
	groups, _ := c.Groups()
	for _, party := range c.Parties {
		if party.Map != c.Open {
			continue
		}
		if len(groups) > 1 {
			v.Groups = append(v.Groups, party.Name)
		}
		at := party.Believed()
		if forGM {
			at = party.At
		}
		v.Parties = append(v.Parties, geo.Round(at))
	}
	for _, w := range c.Wanderings() {
		if w.Map == c.Open {
			v.Marks = w.Marks(v.Marks, forGM)
		}
	}
	return withForces(v, c, forGM)
}

// Layer is the picture as the GM sees it, or the players.
func Layer(b campaign.Backdrop, forGM bool) backdrop.Layer {
	picture, _ := b.Picture.(*backdrop.Picture) // the only kind there is, unless there is none
	l := backdrop.Layer{Picture: picture, Bound: b.Bound, Masks: b.Masks}
	switch {
	case b.Picture == nil || !forGM && !b.PlayedOn():
		return backdrop.Layer{}
	case !b.PlayedOn():
		l.Use = backdrop.Faint
	case forGM:
		l.Use = backdrop.Whole
	}
	return l
}

// playersAhead is how long the players are told that the journey has to go. Only
// under Isla Grande is that told: a finer figure would give away ground that they do not know.
func playersAhead(c *campaign.Campaign) string {
	party, _ := c.Party()
	j := party.Journey
	if j == nil || j.Concealed || c.Rules.Procedure() != rules.IslaGrande || c.Sheet().Setting != atlas.RegionMap {
		return ""
	}
	if j.Barred() && j.Untold == (travel.Untold{}) {
		return ""
	}
	return phrase.Counted(float64(max(1, c.WholeDaysAhead()-j.Untold.Days)), 0, "day", "days") + " to go"
}

// openDice tells the open rolls of the party's latest day in the players' words, the latest last.
func openDice(c *campaign.Campaign) []string {
	const most = 12
	var lines []string
	for _, e := range openEventsOfToday(c) {
		switch {
		case e.Kind == campaign.Rolled:
			lines = append(lines, e.PlayerName)
		case e.Kind == campaign.Checked || e.Kind == campaign.Encounter || e.Note.Dice != "":
			lines = append(lines, chronicle.Told(c, e))
		}
	}
	return lines[max(0, len(lines)-most):]
}
