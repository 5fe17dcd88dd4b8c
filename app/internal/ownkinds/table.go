package ownkinds

import (
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// A renaming turns everything of one kind into another. The zero value changes nothing.
type renaming struct{ from, to atlas.Kind }

// withTable gives every map, the rules and the journeys another table of kinds.
func withTable(c *campaign.Campaign, table *atlas.KindTable, r renaming) (*campaign.Campaign, error) {
	next := c.Draft()
	for id, m := range c.Maps() {
		gm := m.Tracing.GM()
		t, err := m.Tracing.Follow(gm.WithKinds(table).Put(r.features(gm)...), c.Today())
		if err != nil {
			return nil, err
		}
		next.Map(id).Tracing, next.Map(id).Zones = t, r.zones(m.Zones)
	}
	for i, party := range c.Parties {
		if party.Journey != nil && r.from != r.to {
			journey := *party.Journey
			journey.Legs, journey.Planned = r.legs(journey.Legs), r.legs(journey.Planned)
			next.Parties[i].Journey = &journey
		}
	}
	next.Rules = c.Rules.WithOwnTerrains(campaign.OwnTerrains(table))
	if r.from == "" {
		return next, nil
	}
	return next.RemeasureJourneys(), nil
}

// features returns only those that change.
func (r renaming) features(a *atlas.Atlas) (renamed []atlas.Feature) {
	if r.from == r.to || a.Uses(r.from) == 0 {
		return nil
	}
	for f := range a.All() {
		if f.Kind == r.from {
			renamed = append(renamed, f.As(r.to))
		}
	}
	return renamed
}

func (r renaming) zones(zones []campaign.Zone) []campaign.Zone {
	if i := slices.IndexFunc(zones, isGroundOf(r.from)); i >= 0 && r.from != r.to {
		zones = slices.Clone(zones)
		zones[i].Ground = rules.Terrain(r.to)
	}
	return zones
}

func (r renaming) legs(legs []route.Leg) []route.Leg {
	legs = slices.Clone(legs)
	for i, leg := range legs {
		if leg.Terrain == r.from {
			legs[i].Terrain = r.to
		}
	}
	return legs
}
