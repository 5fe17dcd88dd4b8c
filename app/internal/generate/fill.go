package generate

import (
	"context"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/names"
	"pathcrawl/geo"
)

// Filling is what the GM asks to have filled in.
type Filling struct {
	Seed uint64
	// Only lists the steps to take. With none, all are taken.
	Only []Step
	// Within is the part of the map to fill. Nil is all of it.
	Within *geo.Area
}

// Fill adds what the open map lacks. It never moves or rewrites what is there, and changes nothing that the players have once play has begun.
func Fill(ctx context.Context, c *campaign.Campaign, f Filling) (*campaign.Campaign, Filled, error) {
	if len(f.Only) == 0 {
		f.Only = Steps()
	}
	box := c.Sheet().Frame
	if f.Within != nil {
		box = geo.Overlap(box, f.Within.Bound())
	}
	j := job.New(c, job.Whole(box), peopleOf(c, f.Seed), f.Seed)
	if err := take(ctx, j, f.Only); err != nil {
		return nil, Filled{}, err
	}
	next, err := j.Result()
	if err != nil {
		return nil, Filled{}, err
	}
	return next, filledSince(c, next), nil
}

// peopleOf is the people whose names the open map's are most like, or else one that suits its climate.
func peopleOf(c *campaign.Campaign, seed uint64) names.People {
	var existing []string
	for f := range c.Atlas().All() {
		if f.Name != "" {
			existing = append(existing, f.Name)
		}
	}
	if people, found := names.Likest(existing); found {
		return people
	}
	return Choices{Seed: seed}.Rolled(c.Sheet().Climate).People
}
