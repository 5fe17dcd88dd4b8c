package store

import (
	"fmt"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

type fileZone struct {
	ID            atlas.ID        `json:"id,omitempty"`
	Ground        rules.Terrain   `json:"ground,omitempty"`
	Realm         bool            `json:"realm,omitempty"`
	Name          string          `json:"name,omitempty"`
	Die           int             `json:"die,omitempty"`
	Dry           bool            `json:"dry,omitempty"`
	Watered       bool            `json:"watered,omitempty"`
	Met           int             `json:"met,omitempty"`
	Found         int             `json:"found,omitempty"`
	Listed        []fileEncounter `json:"listed,omitempty"`
	Encounters    string          `json:"encounters,omitempty"`
	Peculiarities string          `json:"peculiarities,omitempty"`
	Area          [][][]point     `json:"area,omitempty"`
}

type fileEncounter struct {
	What      string `json:"what"`
	Surprised bool   `json:"surprised,omitempty"`
}

func zoneToFile(z campaign.Zone) fileZone {
	out := fileZone{
		ID: z.ID, Ground: z.Ground, Realm: z.Realm, Name: z.Name, Die: z.Die, Dry: z.Dry, Watered: z.Watered, Met: z.Met, Found: z.Found,
		Encounters: z.Encounters, Peculiarities: z.Peculiarities,
		Listed: convertAll(z.Listed, func(e rules.Encounter) fileEncounter { return fileEncounter(e) }),
	}
	if z.Area != nil {
		out.Area = polygonsOf(z.Area)
	}
	return out
}

func (m fileMap) zones(kinds *atlas.KindTable) (zones []campaign.Zone, err error) {
	for i, z := range m.Zones {
		built := campaign.Zone{
			ID: z.ID, Ground: z.Ground, Realm: z.Realm, Name: z.Name, Area: areaOf(z.Area), Die: z.Die, Dry: z.Dry, Watered: z.Watered, Met: z.Met, Found: z.Found,
			Encounters: z.Encounters, Peculiarities: z.Peculiarities,
			Listed: convertAll(z.Listed, func(e fileEncounter) rules.Encounter { return rules.Encounter(e) }),
		}
		if err := built.Check(kinds); err != nil {
			return nil, fmt.Errorf("zone %d: %w", i+1, err)
		}
		duplicate := slices.ContainsFunc(m.Zones[:i], func(other fileZone) bool { return other.ID == z.ID && other.Ground == z.Ground })
		if duplicate || z.ID > m.LastID || z.ID == 0 && built.Area != nil {
			return nil, fmt.Errorf("zone %d: its id is missing, used twice, or above last_id", i+1)
		}
		isItsRealm := func(f fileFeature) bool { return f.ID == z.ID && f.Kind == atlas.Realm }
		if z.Realm && (built.Area != nil || z.Name != "" || !slices.ContainsFunc(m.Features, isItsRealm)) {
			return nil, fmt.Errorf("zone %d: a realm's zone has the id of a realm on its map, and no name or area of its own", i+1)
		}
		zones = append(zones, built)
	}
	return zones, nil
}
