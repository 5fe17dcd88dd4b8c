package planning

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/tracing"
)

// Track is the marches that the party made on the open map, the earliest first. It has those from
// before the party split off from another group, and leaves out those that the log shows to be another's.
func Track(c *campaign.Campaign) []*geo.Line {
	var pieces []tracing.Piece
	for piece := range c.Tracing().Pieces() {
		if piece.How == tracing.Walked {
			pieces = append(pieces, piece)
		}
	}
	marches := ownMarches(pieces, stopsOf(c))
	if party, _ := c.Party(); party.Lost != nil {
		// A lost party goes back along the line that it believes it came by.
		for _, stray := range party.Lost.Strays {
			if !stray.Camp {
				marches = append(marches, stray.Believed)
			}
		}
	}
	return marches
}

// A stop is where and when a march ended.
type stop struct {
	day int
	at  orb.Point
}

// ownMarches pairs the marches that end at a stop with the groups that came there, in order.
// A march that ends at no stop was paused, and belongs with the one that goes on from it.
func ownMarches(pieces []tracing.Piece, byOthers map[stop][]bool) (marches []*geo.Line) {
	otherGoesOn := map[orb.Point]bool{}
	for _, piece := range slices.Backward(pieces) {
		end := stop{piece.Day, piece.Along.End()}
		other := otherGoesOn[end.at]
		if came := byOthers[end]; len(came) > 0 {
			other, byOthers[end] = came[len(came)-1], came[:len(came)-1]
		}
		delete(otherGoesOn, end.at)
		otherGoesOn[piece.Along.Start()] = other
		if !other {
			marches = append(marches, piece.Along)
		}
	}
	slices.Reverse(marches)
	return marches
}

// stopsOf tells, for each group that marched to a stop on the open map, whether it was another than the party.
func stopsOf(c *campaign.Campaign) map[stop][]bool {
	events := c.Log.Events()
	others := eventsOfOthers(c, events)
	stops := map[stop][]bool{}
	// While there is one group, the log gives it no name.
	stands := map[string]orb.Point{}
	for i, e := range events {
		marched := slices.Contains([]campaign.EventKind{campaign.SetOut, campaign.Arrived, campaign.Camped, campaign.Stayed, campaign.Parted, campaign.Rejoined}, e.Kind)
		if e.Map != c.Open || !marched && e.Kind != campaign.Placed && e.Kind != campaign.Entered {
			continue
		}
		here := stop{e.Day, geo.Round(e.At)}
		was, named := stands[e.Party]
		if !named {
			was = stands[""]
		}
		if marched && was != here.at || e.Kind == campaign.Arrived {
			stops[here] = append(stops[here], others[i])
		}
		stands[e.Party] = here.at
		switch e.Kind {
		case campaign.Parted:
			stands[e.Name] = here.at
		case campaign.Rejoined:
			stands[""] = here.at
		default:
		}
	}
	return stops
}

// eventsOfOthers marks the events of the groups that the party was no part of at the time.
// A name that no group has any more may have been the party's own.
func eventsOfOthers(c *campaign.Campaign, events []campaign.Event) []bool {
	party, _ := c.Party()
	isOther := map[string]bool{}
	for _, group := range c.Parties {
		isOther[group.Name] = group.Name != party.Name
	}
	others := make([]bool, len(events))
	for i, e := range slices.Backward(events) {
		switch {
		case e.Kind == campaign.Rejoined:
			isOther[e.Name] = true
		case e.Kind == campaign.Parted && isOther[e.Name]:
			delete(isOther, e.Name)
		case e.Kind == campaign.Parted:
			delete(isOther, e.Party)
		}
		others[i] = isOther[e.Party]
	}
	return others
}
