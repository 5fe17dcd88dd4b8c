package pocket

import (
	"errors"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/views"
	"pathcrawl/rules"
)

// Of is all that the players know of a campaign. With hexes, their maps have the grid.
func Of(c *campaign.Campaign, hexes bool) *Copy {
	v := views.Players(c)
	sheet := v.Atlas.Sheet()
	frame := Box{sheet.Frame.Min[0], sheet.Frame.Min[1], sheet.Frame.Max[0], sheet.Frame.Max[1]}
	m := Map{ID: "m", Name: sheet.Name, Edition: "e", Frame: frame, Known: frame, Cell: sheet.Grid.Size, View: v, Hexes: hexes}
	return &Copy{Title: sheet.Name, Maps: []Map{m}, Shown: m.ID}
}

// Picture finds a picture that one of the copy's keys shows.
func (c *Copy) Picture(id string) (Picture, bool) { return Picture{}, false }

// A Ruler measures routes on the players' maps. It keeps their networks of ways, so one goroutine may use it at a time.
type Ruler struct{}

// Measure answers a question from the copy alone. Its errors are for the players to read.
func (r *Ruler) Measure(c *Copy, q RouteQuestion) (Route, error) {
	return Route{}, errors.New("routes cannot be measured yet")
}

// MapIn finds the campaign's map that the players know by an id.
func MapIn(c *campaign.Campaign, id MapID) (campaign.MapID, bool) {
	return c.ForPlayers().Open, id == "m"
}

// WantedIn is the open roll that the day waits for, or nil.
func WantedIn(c *campaign.Campaign) *Wanted { return nil }

// ChoiceIn finds what one of a character's offers stands for, if it is still open to them.
func ChoiceIn(c *campaign.Campaign, character, offer string) (rules.Choice, bool) {
	return rules.Choice{}, false
}
