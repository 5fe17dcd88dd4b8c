package generate

import (
	"context"
	"fmt"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/names"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Filling is what the GM asks to have filled in.
type Filling struct {
	Seed uint64
	// Only lists the steps to take. With none, all are taken.
	Only []Step
	// Within is the part of the map to fill. Nil is all of it, and any country Beyond.
	// If it passes the edge by more than a hex, the frame grows, and all the new ground is filled too.
	Within *geo.Area
	// Locked are the layers to leave alone.
	Locked atlas.Layers
}

// Fill adds what the open map lacks. It never moves or rewrites what is there, and changes nothing that the players have once play has begun.
// If it adds nothing, it returns the same campaign.
func Fill(ctx context.Context, c *campaign.Campaign, f Filling) (*campaign.Campaign, Filled, error) {
	steps, err := stepsFor(c.Sheet().Setting, f.Only)
	if err != nil {
		return nil, Filled{}, err
	}
	grown, err := growFor(c, f.Within, steps, f.Locked)
	if err != nil {
		return nil, Filled{}, err
	}
	scope := job.Untraced(grown, f.Within, c.Sheet().Frame)
	scope.Locked = f.Locked
	if err := checkNotVast(scope.Bound(), c.Sheet()); err != nil && steps[0] != Names && steps[0] != Keys {
		return nil, Filled{}, err
	}
	j := job.New(grown, scope, peopleOf(c, f.Seed), f.Seed)
	if err := take(ctx, j, steps); err != nil {
		return nil, Filled{}, err
	}
	next, err := j.Result()
	if err != nil {
		return nil, Filled{}, err
	}
	filled := filledSince(c, next)
	if filled.Summary == "" {
		return c, Filled{Summary: whyNothing(c, scope, steps)}, nil
	}
	return next, filled, nil
}

// stepsFor puts the steps that were asked for in order, or with none, lists all that suit a setting.
func stepsFor(setting atlas.Setting, only []Step) ([]Step, error) {
	for _, step := range only {
		if !slices.Contains(Steps(), step) {
			return nil, fmt.Errorf("%q is not a step", step)
		}
		if !step.Suits(setting) {
			return nil, fmt.Errorf("%s can be filled in only on a region's map, and this is a %s: here only names can", step, setting.Word())
		}
	}
	return slices.DeleteFunc(Steps(), func(s Step) bool { return !s.Suits(setting) || len(only) > 0 && !slices.Contains(only, s) }), nil
}

// whyNothing tells the GM why some steps added nothing.
func whyNothing(c *campaign.Campaign, scope job.Scope, steps []Step) string {
	const start = "Nothing was added: "
	hasSites := len(c.Atlas().SitesWithin(scope.Bound())) > 0
	switch {
	case c.Sheet().Setting != atlas.RegionMap:
		return start + "in a " + c.Sheet().Setting.Word() + " only names are filled in, and none is missing that the players do not know."
	case c.Atlas().HasPicture():
		return start + "nothing is drawn on a bought map, and nothing else is missing."
	case !hasSites && !slices.ContainsFunc(steps, func(s Step) bool {
		return slices.Contains([]Step{Geography, MajorSites, LocalSites, SpottedSites, Names}, s)
	}):
		return start + "there are no sites here yet, so fill those in first."
	case scope.Locked != 0:
		return start + "nothing is missing here, except perhaps on a locked layer."
	case scope.HasTraced():
		return start + "nothing is missing here, except perhaps in what the players have traced, which is left alone."
	default:
		return start + "nothing is missing here."
	}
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
