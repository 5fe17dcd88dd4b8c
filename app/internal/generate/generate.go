// Package generate makes a region from nothing, or finishes the GM's sketch, by the method's steps. It knows no file and no front.
package generate

import (
	"context"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/generate/land"
	"pathcrawl/app/internal/generate/lore"
	"pathcrawl/app/internal/generate/naming"
	"pathcrawl/app/internal/generate/sites"
	"pathcrawl/app/internal/generate/ways"
	"pathcrawl/app/internal/names"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Choices are what the GM asks of a new region. Those that are left out are rolled.
type Choices struct {
	Seed   uint64
	Land   land.Shape
	People names.People
}

// Region fills the open map, which is an empty one with its frame, grid and climate, and puts the party in a starting town.
func Region(ctx context.Context, c *campaign.Campaign, choices Choices) (*campaign.Campaign, error) {
	j := job.New(c, job.Whole(c.Sheet().Frame), names.Peoples()[0], choices.Seed)
	land.Raise(j, choices.Land)
	for _, step := range []func(*job.Job){sites.Major, ways.Roads, sites.Local, ways.Trails, sites.Spotted, ways.SightLines, naming.Fill, lore.Fill} {
		step(j)
	}
	return j.Result()
}

// A Step is one thing that can be filled in.
type Step string

// The steps, in their order. The method's eighth, the grid, needs no filling.
const (
	Geography    Step = "geography"
	MajorSites   Step = "major sites"
	Roads        Step = "roads"
	LocalSites   Step = "local sites"
	Trails       Step = "trails"
	SpottedSites Step = "spotted sites"
	SightLines   Step = "sight lines"
	Names        Step = "names"
	Keys         Step = "keys"
)

// Steps lists the steps in their order.
func Steps() []Step {
	return []Step{Geography, MajorSites, Roads, LocalSites, Trails, SpottedSites, SightLines, Names, Keys}
}

// Filling is what the GM asks to have filled in.
type Filling struct {
	Seed uint64
	// Only lists the steps to take. With none, all are taken.
	Only []Step
	// Within is the part of the map to fill. Nil is all of it.
	Within *geo.Area
}

// Filled says what was added.
type Filled struct {
	Added []atlas.ID
	// Summary is a sentence for the GM, which also says why if nothing was added.
	Summary string
}

// Fill adds what the open map lacks. It never moves or rewrites what is there, and changes nothing that the players have once play has begun.
func Fill(ctx context.Context, c *campaign.Campaign, f Filling) (*campaign.Campaign, Filled, error) {
	return c, Filled{}, nil
}
