package generate

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/generate/land"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// Region fills the open map, which is an empty one with its frame, grid and climate. A map with no name gets one.
// If it is the campaign's only map, the party is put in a starting town.
func Region(ctx context.Context, c *campaign.Campaign, choices Choices) (*campaign.Campaign, error) {
	c, err := build(ctx, c, choices, Steps()[1:])
	if err != nil || len(c.Parties) > 0 || len(c.MapIDs()) > 1 {
		return c, err
	}
	town, found := startingTown(c.Atlas())
	if !found {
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

// startingTown is the best settlement to set out from: a major one, with several ways out, much near it, and room on all sides.
func startingTown(a *atlas.Atlas) (atlas.Feature, bool) {
	sheet := a.Sheet()
	const nearby, waysEnough = 5, 3 // in hexes, and in ways
	var best atlas.Feature
	var bestWorth float64
	for _, site := range a.SitesWithin(sheet.Frame) {
		if site.Secret || site.False || !a.Kinds().Row(site.Kind).Settlement {
			continue
		}
		ways := slices.DeleteFunc(a.Within(site.Bound().Pad(sheet.Ranges.Join), atlas.Path), func(way atlas.Feature) bool {
			_, off := way.Line.Nearest(site.Point)
			return way.Secret || way.Boat || way.Tier == atlas.Spotted || off > sheet.Ranges.Join
		})
		worth := 4*float64(min(len(ways), waysEnough)) + float64(len(a.SitesWithin(site.Bound().Pad(nearby*sheet.Grid.Size))))/2
		worth -= 20 * geo.Distance(site.Point, sheet.Frame.Center()) / geo.Distance(sheet.Frame.Min, sheet.Frame.Max)
		if site.Tier == atlas.Major {
			worth += 100
		}
		if site.Kind == atlas.Town {
			worth += 4
		}
		if best.ID == 0 || worth > bestWorth {
			best, bestWorth = site, worth
		}
	}
	return best, best.ID != 0
}
