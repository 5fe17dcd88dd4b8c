package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

// A fileDeletedMap keeps a deleted map's id from being given again, and its unit for the log.
type fileDeletedMap struct {
	ID   campaign.MapID `json:"id"`
	Unit atlas.Unit     `json:"unit"`
}

func (p *page) writeMaps(c *campaign.Campaign) {
	list(p, "maps", slices.Values(c.MapIDs()), func(id campaign.MapID) { p.writeMap(id, *c.Map(id)) })
	var deleted []fileDeletedMap
	for id := range c.NextMapID() {
		if !c.HasMap(id) {
			deleted = append(deleted, fileDeletedMap{id, c.Map(id).Sheet().Unit})
		}
	}
	anyLines(p, "deleted_maps", deleted, func(m fileDeletedMap) fileDeletedMap { return m })
}

// buildMaps gives each map, and what is left of each deleted one, at the place of its id.
func (f fileCampaign) buildMaps(pictures *album) ([]campaign.Map, error) {
	maps := make([]campaign.Map, len(f.Maps)+len(f.DeletedMaps))
	put := func(id campaign.MapID, m campaign.Map) error {
		if id < 0 || int(id) >= len(maps) || maps[id].Tracing != nil {
			return fmt.Errorf("its id is %d, and each of the ids from 0 to %d must be used once", id, len(maps)-1)
		}
		maps[id] = m
		return nil
	}
	for i, m := range f.Maps {
		built, err := m.build(pictures)
		if err == nil && slices.ContainsFunc(f.Maps[:i], func(other fileMap) bool { return strings.EqualFold(other.Name, m.Name) }) {
			err = errors.New("another map has the same name")
		}
		if err == nil {
			err = put(m.ID, built)
		}
		if err != nil {
			return nil, fmt.Errorf("map %q: %w", m.Name, err)
		}
	}
	for _, m := range f.DeletedMaps {
		built, err := campaign.DeletedMap(m.Unit)
		if err == nil {
			err = put(m.ID, built)
		}
		if err != nil {
			return nil, fmt.Errorf("a deleted map: %w", err)
		}
	}
	return maps, nil
}

// giveMapsIDs migrates format 1, which knew a map by its place in the list. It marked
// the events of any deleted map as mapless, and kept their distances in the first map's unit.
func giveMapsIDs(f *fileCampaign) {
	for i := range f.Maps {
		f.Maps[i].ID = campaign.MapID(i)
	}
	for i, e := range f.Log {
		if e.Mapless && len(f.Maps) > 0 {
			f.DeletedMaps = []fileDeletedMap{{campaign.MapID(len(f.Maps)), f.Maps[0].Unit}}
			f.Log[i].Map, f.Log[i].Mapless = f.DeletedMaps[0].ID, false
		}
	}
}
