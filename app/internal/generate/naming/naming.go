// Package naming names a map's features by what they are and where they lie.
package naming

import (
	"math/rand/v2"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/geo/atlas"
)

// Fill names what is nameless and deserves a name.
func Fill(j *job.Job) {
	for f := range j.Atlas().All() {
		if f.IsSite() && f.Name == "" {
			f.Name = j.Names.Region()
			j.Put(f)
		}
	}
}

// Feature rolls a name for one feature of the open map, which sounds like the map's others and is not one of the campaign's.
func Feature(c *campaign.Campaign, f atlas.Feature, dice *rand.Rand) string { return "" }

// Person rolls such a name for a person, and Map for a map.
func Person(c *campaign.Campaign, dice *rand.Rand) string { return "" }

// Map rolls a title for a map. The campaign may be nil.
func Map(c *campaign.Campaign, setting atlas.Setting, dice *rand.Rand) string { return "" }
