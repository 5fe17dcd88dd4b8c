package generate

import (
	"cmp"
	"context"
	"errors"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/generate/land"
	"pathcrawl/app/internal/generate/lore"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo/route"
)

// Region fills the open map, which is an empty one with its frame, grid and climate. A map with no name gets one.
// If it is the campaign's only map, the party is put in a starting town.
func Region(ctx context.Context, c *campaign.Campaign, choices Choices) (*campaign.Campaign, error) {
	c, err := build(ctx, c, choices, Steps()[1:])
	if err != nil {
		return nil, err
	}
	town, found := lore.Start(c.Atlas())
	if !found {
		return nil, errors.New("the land that was rolled has no room for a settlement: make the region larger, or try another seed")
	}
	if len(c.Parties) > 0 || len(c.MapIDs()) > 1 {
		return c, nil
	}
	return play.PlaceParty(c, route.Place{Point: town.Point, Site: town.ID})
}

// Preview is as much of Region as shows in a small picture: the same title, geography, major sites and roads, with no names or keys.
func Preview(ctx context.Context, c *campaign.Campaign, choices Choices) (*campaign.Campaign, error) {
	return build(ctx, c, choices, []Step{MajorSites, Roads})
}

// build raises the land of an empty map, and takes some steps on it.
func build(ctx context.Context, c *campaign.Campaign, choices Choices, steps []Step) (*campaign.Campaign, error) {
	sheet := c.Sheet()
	choices = choices.Rolled(sheet.Climate)
	if err := cmp.Or(CheckSheet(sheet), choices.check(), ctx.Err()); err != nil {
		return nil, err
	}
	if c.Atlas().Len() > 0 {
		return nil, errors.New("a region is generated on an empty map: fill this one in instead")
	}
	j := job.New(c, job.Whole(sheet.Frame), choices.People, choices.Seed)
	sheet.Seed = j.Dice("symbols").Uint32()
	if title := j.Names.Region(); sheet.Name == "" {
		sheet.Name = title
	}
	j.Change(func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.WithSheet(sheet) })
	land.Raise(j, choices.Land)
	if err := take(ctx, j, steps); err != nil {
		return nil, err
	}
	return j.Result()
}
