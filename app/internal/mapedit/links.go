package mapedit

import (
	"errors"
	"fmt"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Link makes a place on the open map lead to another map, or with no name, nowhere.
func Link(c *campaign.Campaign, place atlas.ID, mapName string) (*campaign.Campaign, error) {
	f, ok := c.Atlas().Get(place)
	if !ok {
		return nil, errors.New("that place is not on the map")
	}
	f.LeadsTo = ""
	if mapName != "" {
		i, err := c.FindMap(mapName)
		if err != nil {
			return nil, err
		}
		if i == c.Open {
			return nil, fmt.Errorf("%s is on %s, and can lead only to another map", f.Title(), c.Sheet().Name)
		}
		f.LeadsTo = c.MapName(i)
	}
	return c.Change(f)
}

// AddMapAt is AddMap for a map that a place on the open one leads to.
func AddMapAt(c *campaign.Campaign, place atlas.ID, sheet atlas.Sheet) (*campaign.Campaign, error) {
	next, err := c.AddMap(sheet)
	if err == nil {
		next, err = Link(next.WithOpen(c.Open), place, sheet.Name)
	}
	if err != nil {
		return nil, err
	}
	return next.WithOpen(c.NextMapID()), nil
}

// AddStairsTo puts stairs that lead to another map in the middle of the open one, for a dungeon to be drawn from.
func AddStairsTo(c *campaign.Campaign, other campaign.MapID) (*campaign.Campaign, error) {
	grid := c.Sheet().Grid
	foot := grid.Centre(grid.At(c.Sheet().Public().Frame.Center()))
	line := geo.NewLine(orb.Point{foot[0] - 1.5*grid.Size, foot[1]}, orb.Point{foot[0] + 0.5*grid.Size, foot[1]})
	next, _, err := c.Add(atlas.Feature{Kind: atlas.Stairs, Line: line.Map(geo.Round), LeadsTo: c.MapName(other)})
	return next, err
}
