package land

import "pathcrawl/geo/atlas"

// A climate says how much water there is, and what grows.
type climate struct {
	// runoff and lakes are 1 in temperate country.
	runoff float32
	lakes  float64
	// covers are laid in order, each on what the others have left.
	covers []cover
	// copse is the terrain of the small patches that break up open country.
	copse atlas.Kind
	// reefs is the chance that a coast has them.
	reefs float64
}

// A cover is a terrain, and the ground that it likes.
type cover struct {
	kind atlas.Kind
	// share is about how much of the land it takes in a region, and vastShare in a continent, which spans more climates.
	share, vastShare float64
	// rarity is the chance that a region has none.
	rarity float64
	// patch is the size of its patches.
	patch float64
	// These weigh its liking for rain, for the ground under the ranges, for the north, for rivers and for the sea.
	wet, high, north, riverside, seaside float32
}

func climateOf(p *plot) climate {
	marsh := func(share float64) cover {
		return cover{kind: atlas.Swamp, share: share, vastShare: share / 2, patch: 4, wet: 0.3, high: -1.2, riverside: 1.1, seaside: 0.5}
	}
	lava := cover{kind: atlas.Lava, share: 0.012, vastShare: 0.004, rarity: 0.75, patch: 6, high: 2}
	switch p.job.Atlas().Sheet().Climate {
	case atlas.Cold:
		return climate{runoff: 0.95, lakes: 2, copse: atlas.Conifers, covers: []cover{
			{kind: atlas.Glacier, share: 0.035, vastShare: 0.07, rarity: 0.3, patch: 8, high: 1.2, north: 2.5, riverside: -1},
			lava, marsh(0.035),
			{kind: atlas.Tundra, share: 0.17, vastShare: 0.2, patch: 9, wet: -0.5, north: 2.2},
			{kind: atlas.Conifers, share: 0.21, vastShare: 0.22, patch: 5, wet: 0.5},
			{kind: atlas.Moor, share: 0.05, vastShare: 0.04, patch: 6, high: 0.3, riverside: -0.6, seaside: 0.3},
			{kind: atlas.Forest, vastShare: 0.06, patch: 5, north: -2},
		}}
	case atlas.Hot:
		return climate{runoff: 1.15, lakes: 0.8, copse: atlas.Jungle, reefs: 0.8, covers: []cover{
			lava, marsh(0.055),
			{kind: atlas.Jungle, share: 0.28, vastShare: 0.27, patch: 6, wet: 0.9, riverside: 0.2},
			{kind: atlas.Desert, share: 0.06, vastShare: 0.1, rarity: 0.55, patch: 9, wet: -2.5, north: 0.6, riverside: -1},
			{kind: atlas.Steppe, share: 0.12, vastShare: 0.13, patch: 8, wet: -1.5},
			{kind: atlas.Forest, share: 0.04, vastShare: 0.04, patch: 5, high: 0.7},
		}}
	case atlas.Dry:
		return climate{runoff: 0.5, lakes: 0.5, copse: atlas.Steppe, reefs: 0.4, covers: []cover{
			lava, marsh(0.012),
			{kind: atlas.SaltFlat, share: 0.025, vastShare: 0.015, rarity: 0.25, patch: 7, wet: -1, high: -0.8, riverside: -1, seaside: -1},
			{kind: atlas.Badlands, share: 0.06, vastShare: 0.05, patch: 6, wet: -0.5, high: 0.6, riverside: -0.5},
			{kind: atlas.Desert, share: 0.3, vastShare: 0.32, patch: 10, wet: -1.2, north: -0.4, riverside: -1.3, seaside: -0.4},
			{kind: atlas.Forest, share: 0.045, vastShare: 0.06, patch: 4, wet: 1.2, high: 0.3, riverside: 0.7},
			{kind: atlas.Steppe, share: 0.12, vastShare: 0.13, patch: 7, riverside: -0.4},
		}}
	default:
		return climate{runoff: 1, lakes: 1, copse: atlas.Forest, covers: []cover{
			marsh(0.035),
			{kind: atlas.Tundra, vastShare: 0.05, patch: 9, north: 5},
			{kind: atlas.Desert, vastShare: 0.06, patch: 10, wet: -2, north: -2, riverside: -0.8, seaside: -1},
			{kind: atlas.Conifers, share: 0.055, vastShare: 0.09, rarity: 0.2, patch: 6, wet: 0.3, high: 0.7, north: 1},
			{kind: atlas.Forest, share: 0.22, vastShare: 0.25, patch: 5, wet: 0.8, seaside: -0.25},
			{kind: atlas.Moor, share: 0.04, vastShare: 0.025, rarity: 0.25, patch: 6, high: 0.3, north: 0.4, riverside: -0.7},
			{kind: atlas.Steppe, share: 0.07, vastShare: 0.08, rarity: 0.5, patch: 9, wet: -2, riverside: -0.4},
		}}
	}
}
