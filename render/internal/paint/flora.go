package paint

import (
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// A flora is what grows in a climate.
type flora struct {
	// Woods are of the common species, with stands of the other. The higher rarity is, the fewer those stands.
	common, other symbol.Species
	rarity        float64
	// upland grows near mountains, riverside along the banks, and lone in open country.
	upland, riverside, lone symbol.Species
	// vigour multiplies the number of trees in open country.
	vigour float64
	// Heath is the poor ground of open country: its colour, the opacity of that, and the marks on it.
	heath        ink.Colour
	heathOpacity float64
	heathMark    symbol.Motif
}

func floraOf(climate atlas.Climate, s *theme.Style) flora {
	switch climate {
	case atlas.Cold:
		return flora{
			common: symbol.Birch, other: symbol.Spruce, rarity: 0.12, upland: symbol.Spruce, riverside: symbol.Birch, lone: symbol.Spruce, vigour: 0.8,
			heath: s.Relief.Snow, heathOpacity: 0.75, heathMark: symbol.Drift,
		}
	case atlas.Hot:
		return flora{
			common: symbol.Banyan, other: symbol.Palm, rarity: 0.5, upland: symbol.Banyan, riverside: symbol.Palm, lone: symbol.Palm, vigour: 1,
			heath: s.Ground.Sand.Mix(s.Buildings.Gold, 0.3), heathOpacity: 0.3, heathMark: symbol.LongGrass,
		}
	case atlas.Dry:
		return flora{
			common: symbol.Thorn, other: symbol.Cypress, rarity: 0.42, upland: symbol.Cypress, riverside: symbol.Palm, lone: symbol.Thorn, vigour: 0.55,
			heath: s.Ground.Sand.Mix(s.Relief.Clay, 0.4), heathOpacity: 0.3, heathMark: symbol.Stones,
		}
	case atlas.Temperate:
	}
	return flora{
		common: symbol.Oak, other: symbol.Fir, rarity: 0.56, upland: symbol.Fir, riverside: symbol.Oak, lone: symbol.Oak, vigour: 1,
		heath: s.Plants.Heather.Mix(s.Relief.TurfShade, 0.82), heathOpacity: 0.25, heathMark: symbol.Heather,
	}
}
