// Package generate makes a region from nothing, or finishes the GM's sketch, by the method's steps. It knows no file and no front.
package generate

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/generate/land"
	"pathcrawl/app/internal/generate/lore"
	"pathcrawl/app/internal/generate/naming"
	"pathcrawl/app/internal/generate/sites"
	"pathcrawl/app/internal/generate/ways"
	"pathcrawl/geo/atlas"
)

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

// StepsCalled gives the steps that a word stands for: a step's own name, "sites" or "paths". A hyphen may stand for a space.
func StepsCalled(word string) ([]Step, error) {
	switch step := Step(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(word)), "-", " ")); {
	case step == "sites":
		return []Step{MajorSites, LocalSites, SpottedSites}, nil
	case step == "paths":
		return []Step{Roads, Trails, SightLines}, nil
	case slices.Contains(Steps(), step):
		return []Step{step}, nil
	}
	return nil, fmt.Errorf("%q is not a step: use geography, sites, paths, names or keys, or one of major-sites, roads, local-sites, trails, spotted-sites and sight-lines", word)
}

// Suits reports whether the step can be taken on a map of some setting.
func (s Step) Suits(setting atlas.Setting) bool { return setting == atlas.RegionMap || s == Names }

func (s Step) work() func(*job.Job) {
	return map[Step]func(*job.Job){
		Geography: land.Fill, MajorSites: sites.Major, Roads: ways.Roads, LocalSites: sites.Local, Trails: ways.Trails,
		SpottedSites: sites.Spotted, SightLines: ways.SightLines, Names: naming.Fill, Keys: lore.Fill,
	}[s]
}

// take takes some steps in the method's order, and stops between two if it is cancelled.
func take(ctx context.Context, j *job.Job, wanted []Step) error {
	for _, step := range Steps() {
		if ctx.Err() == nil && slices.Contains(wanted, step) {
			step.work()(j)
		}
	}
	return ctx.Err()
}
