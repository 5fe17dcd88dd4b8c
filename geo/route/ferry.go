package route

import (
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// longestIsland is the most land, in hexes, that a ferry passes without ending its crossing.
const longestIsland = 0.5

// tripsOf returns the crossings that a ferry makes, each from shore to shore, given the ground under it.
func tripsOf(patches []patch, hexSize float64) []geo.Span {
	var wet []geo.Span
	for _, p := range patches {
		if p.ferried {
			wet = append(wet, p.Span)
		}
	}
	return geo.MergeSpans(wet, longestIsland*hexSize)
}

// waitAlong predicts the waits for a ferry between two positions on it. Half falls at each shore, so that it does not matter which way it goes.
func (p *planner) waitAlong(w *way, from, to float64) (days float64) {
	if p.Boat {
		return 0
	}
	for _, trip := range w.trips {
		for _, shore := range [2]float64{trip.From + sliver, trip.To - sliver} {
			if min(from, to) < shore && shore <= max(from, to) {
				days += p.Ferry / 2
			}
		}
	}
	return days
}

// insertWaits puts the wait for a ferry before each leg on which the party goes aboard one.
func (p *planner) insertWaits(legs []placedLeg, line *geo.Line) []placedLeg {
	var last placedLeg
	for i := 0; i < len(legs); i++ {
		leg := legs[i]
		if !leg.Ferried || leg.Closed {
			continue
		}
		if !p.staysAboard(last, leg, line) {
			wait := Leg{Way: OffTrail, Terrain: atlas.Plains, Name: leg.water, Factor: 1, Ford: true, Crossing: atlas.Ferry, Site: leg.on.Name}
			legs = slices.Insert(legs, i, placedLeg{Leg: wait, Span: geo.Span{From: leg.From, To: leg.From}})
			i++
		}
		last = leg
	}
	return legs
}

// staysAboard reports whether a ferried leg goes on with a crossing that has begun: that of the last such leg, or one from before the route.
func (p *planner) staysAboard(last, leg placedLeg, line *geo.Line) bool {
	join, gap, at := p.sheet.Ranges.Join, leg.From-last.To, line.At(leg.From)
	if last.Ferried && last.on.ID == leg.on.ID && gap <= longestIsland*p.sheet.Grid.Size {
		return true
	}
	return gap <= join+sliver && distanceToShore(p.atlas, at, join) > p.onTrack() && !hasSiteAt(p.atlas, at)
}
