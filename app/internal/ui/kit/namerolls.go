package kit

import (
	"math/rand/v2"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/naming"
	"pathcrawl/geo/atlas"
)

// FeatureNames rolls names for a feature of the open map.
func FeatureNames(f atlas.Feature) NameRoll {
	return func(c *campaign.Campaign, dice *rand.Rand) string { return naming.Feature(c, f, dice) }
}

// MapNames rolls titles for a map whose setting may yet change.
func MapNames(setting *atlas.Setting) NameRoll {
	return func(c *campaign.Campaign, dice *rand.Rand) string { return naming.Map(c, *setting, dice) }
}
