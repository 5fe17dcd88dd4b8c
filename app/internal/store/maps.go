package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// A fileDeletedMap keeps a deleted map's id from being given again, and its unit for the log.
type fileDeletedMap struct {
	ID   campaign.MapID `json:"id"`
	Unit atlas.Unit     `json:"unit"`
}

func (w *writer) writeMaps(c *campaign.Campaign) {
	writeList(w, "maps", slices.Values(c.MapIDs()), func(id campaign.MapID) { w.writeMap(id, *c.Map(id)) })
	var deleted []fileDeletedMap
	for id := range c.NextMapID() {
		if !c.HasMap(id) {
			deleted = append(deleted, fileDeletedMap{id, c.Map(id).Sheet().Unit})
		}
	}
	writeOptionalList(w, "deleted_maps", deleted, func(m fileDeletedMap) fileDeletedMap { return m })
}

// buildMaps returns the maps, indexed by id, with a placeholder for each deleted one.
func (f fileCampaign) buildMaps(kinds *atlas.KindTable, pictures *pictureLoader) ([]campaign.Map, error) {
	maps := make([]campaign.Map, len(f.Maps)+len(f.DeletedMaps))
	put := func(id campaign.MapID, m campaign.Map) error {
		if id < 0 || int(id) >= len(maps) || maps[id].Tracing != nil {
			return fmt.Errorf("its id is %d, and each of the ids from 0 to %d must be used once", id, len(maps)-1)
		}
		maps[id] = m
		return nil
	}
	for i, m := range f.Maps {
		built, err := m.build(kinds, pictures)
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

func (w *writer) writeMap(id campaign.MapID, m campaign.Map) {
	w.WriteString("{")
	writeFields(w, mapHeadToFile(id, m))
	if m.Backdrop.Picture != nil {
		fmt.Fprintf(w, ",\n\"backdrop\":%s", marshal(w, backdropToFile(m.Backdrop)))
	}
	writeList(w, "features", m.Tracing.GM().All(), func(f atlas.Feature) { w.Write(marshal(w, featureToFile(f))) })
	writeList(w, "tracing", m.Tracing.Pieces(), func(t tracing.Piece) { w.Write(marshal(w, pieceToFile(t))) })
	writeOptionalList(w, "zones", m.Zones, zoneToFile)
	w.WriteString("}")
}
