package sites

import "pathcrawl/geo/atlas"

// A niche is one kind of site, and the sort of place where it belongs.
type niche struct {
	kind atlas.Kind
	// weight is how often it is rolled, and most how many of its kind a default region may have.
	weight float64
	most   int
	// footing is what it stands on, and suits scores a plot that offers that. Zero rules the plot out.
	footing footing
	suits   func(plot) float64
	// climates, if there are any, are the only ones that have it.
	climates []atlas.Climate
	// sight, if not zero, is how many hexes off it can be seen.
	sight float64

	tier   atlas.Tier
	secret bool
}

func ofTier(tier atlas.Tier, niches []niche) []niche {
	for i := range niches {
		niches[i].tier = tier
	}
	return niches
}

func on(kinds ...atlas.Kind) func(plot) float64 {
	return func(p plot) float64 { return when(p.is(kinds...)) * firm(p) }
}

// firm is ground that can be built on, and come to: no ice, no lava, and not the heart of a range.
func firm(p plot) float64 { return when(!p.is(atlas.Glacier, atlas.Lava) && p.IntoRange < 1.3) }

// wild is firm ground away from the towns, and best where few could live.
func wild(p plot) float64 { return firm(p) * beyond(p.toMajor(), 2.5) * (1.3 - p.living()) }

// tame is good ground near a town.
func tame(p plot) float64 { return when(p.living() > 0.5) * p.living() * within(p.toMajor(), 4.5) }

// rocky is hills, and the skirts of mountains.
func rocky(p plot) float64 {
	return firm(p) * (when(p.is(atlas.Mountains)) + 0.6*when(p.is(atlas.Hills) && !p.is(atlas.Moor)))
}

// bare is ground with a wide view, and no trees or mire.
func bare(p plot) float64 {
	return when(p.is(atlas.Plains, atlas.Hills, atlas.Tundra, atlas.Desert)) * firm(p)
}

func cape(p plot) float64 { return within(p.ToSea, 1) * max(0, p.exposure()-0.5) }

func summit(p plot) float64 {
	return when(p.Base == atlas.Mountains) * between(p.IntoRange, 0.7, 2.5) * float64(p.IntoRange)
}

func waterless(p plot) float64 { return beyond(p.ToWater(), 2) * firm(p) }

func villageNiches() []niche {
	living := func(p plot) float64 {
		return when(p.living() > 0.15) * (0.4 + p.living())
	}
	return ofTier(atlas.Local, []niche{
		{kind: atlas.Village, weight: 4, most: 20, footing: onRiver, suits: living},
		{kind: atlas.Village, weight: 2.5, most: 20, footing: onShore, suits: func(p plot) float64 { return living(p) * (1 - p.exposure()) }},
		{kind: atlas.Village, weight: 4.5, most: 20, footing: onRoad, suits: living},
		{kind: atlas.Village, weight: 1.5, most: 20, suits: func(p plot) float64 { return living(p) * when(!p.is(atlas.Desert)) }},
	})
}

func localNiches() []niche {
	warm, green := []atlas.Climate{atlas.Hot, atlas.Dry}, []atlas.Climate{atlas.Cold, atlas.Temperate, atlas.Hot}
	return ofTier(atlas.Local, []niche{
		{kind: atlas.Inn, weight: 9, most: 3, footing: onRoad, suits: func(p plot) float64 { return firm(p) * beyond(p.toMajor(), 2.5) * float64(p.toMajor()) }},
		{kind: atlas.Ruin, weight: 4, most: 4, suits: wild},
		{kind: atlas.Ruin, weight: 1, most: 4, footing: onShore, suits: wild},
		{kind: atlas.Shrine, weight: 2, most: 3, suits: firm},
		{kind: atlas.Shrine, weight: 0.7, most: 3, footing: onShore, suits: func(p plot) float64 { return firm(p) * within(p.ToLake, 1) }},
		{kind: mine, weight: 4, most: 2, suits: rocky},
		{kind: mine, weight: 1, most: 2, suits: on(atlas.SaltFlat, atlas.Badlands)},
		{kind: mill, weight: 2, most: 2, footing: onRiver, suits: func(p plot) float64 { return tame(p) * between(p.Flow, 1, 25) }, climates: green},
		{kind: manor, weight: 1.5, most: 2, suits: tame},
		{kind: monastery, weight: 2, most: 2, suits: func(p plot) float64 { return wild(p) * (0.3 + rocky(p)) }},
		{kind: temple, weight: 0.7, most: 1, suits: wild},
		{kind: temple, weight: 2, most: 2, suits: wild, climates: warm},
		{kind: pyramid, weight: 3, most: 2, suits: on(atlas.Desert, atlas.Jungle), climates: warm, sight: 2},
		{kind: lighthouse, weight: 3.5, most: 2, footing: onShore, suits: cape, sight: 2},
		{kind: oasis, weight: 8, most: 3, suits: func(p plot) float64 { return waterless(p) * when(p.is(atlas.Desert) && !p.is(atlas.SaltFlat)) }, climates: warm},
		{kind: camp, weight: 1.5, most: 2, suits: on(atlas.Steppe, atlas.Tundra, atlas.Desert, atlas.Conifers, atlas.Jungle)},
		{kind: atlas.Stronghold, weight: 0.8, most: 3, suits: func(p plot) float64 { return wild(p) * rocky(p) }},
		{kind: atlas.Landmark, weight: 1.2, most: 3, suits: wild},
		{kind: hut, weight: 1.5, most: 2, suits: on(atlas.Swamp, atlas.Moor, atlas.Forest)},
		{kind: greatTree, weight: 1, most: 1, suits: on(atlas.Forest, atlas.Jungle), climates: green, sight: 1.5},
		{kind: crater, weight: 1, most: 1, suits: func(p plot) float64 { return when(p.is(atlas.Lava, atlas.Badlands, atlas.DeadForest)) }},
		{kind: atlas.Cave, weight: 0.5, most: 3, suits: func(p plot) float64 { return when(p.is(atlas.Glacier, atlas.Mountains)) * within(p.IntoRange, 1.5) }},
	})
}

func spottedNiches() []niche {
	return ofTier(atlas.Spotted, []niche{
		{kind: atlas.Tower, weight: 4, most: 3, suits: func(p plot) float64 { return firm(p) * (0.4 + rocky(p)) }, sight: 2.5},
		{kind: atlas.Tower, weight: 1, most: 3, footing: onShore, suits: cape, sight: 2.5},
		{kind: atlas.Cave, weight: 3, most: 3, suits: rocky},
		{kind: atlas.Landmark, weight: 2.5, most: 3, suits: bare},
		{kind: atlas.Ruin, weight: 1.5, most: 5, suits: wild},
		{kind: barrow, weight: 2, most: 2, suits: bare},
		{kind: wreck, weight: 2.5, most: 2, footing: onShore, suits: func(p plot) float64 { return when(p.beside(p.ToSea)) * p.exposure() }},
		{kind: atlas.Peak, weight: 2, most: 2, suits: summit, sight: 3},
		{kind: atlas.Volcano, weight: 0.8, most: 1, suits: summit, sight: 4, climates: []atlas.Climate{atlas.Hot, atlas.Dry, atlas.Cold}},
		{kind: atlas.Volcano, weight: 6, most: 1, suits: func(p plot) float64 { return when(p.is(atlas.Lava)) }, sight: 4},
		{kind: waterfall, weight: 2.5, most: 2, footing: onRiver, suits: func(p plot) float64 { return rocky(p) * beyond(p.Flow, 1) }},
		{kind: spring, weight: 1.2, most: 2, suits: on(atlas.Hills, atlas.Forest, atlas.Tundra)},
		{kind: greatTree, weight: 1.2, most: 1, suits: func(p plot) float64 { return when(p.is(atlas.Forest, atlas.Jungle) && !p.is(atlas.DeadForest)) }, sight: 2},
		{kind: hut, weight: 1.5, most: 2, suits: on(atlas.Forest, atlas.Swamp, atlas.Jungle, atlas.Moor, atlas.Tundra)},
		{kind: camp, weight: 1, most: 2, suits: wild},
		{kind: farm, weight: 1.5, most: 2, suits: func(p plot) float64 { return tame(p) * when(p.is(atlas.Plains)) }},
		{kind: battlefield, weight: 1.2, most: 1, suits: on(atlas.Plains, atlas.Moor)},
		{kind: statue, weight: 1, most: 2, suits: wild, sight: 2},
		{kind: crater, weight: 0.6, most: 1, suits: on(atlas.Desert, atlas.Tundra, atlas.Badlands, atlas.Steppe)},
		{kind: gallows, weight: 1, most: 1, footing: byPath, suits: tame},
		{kind: graveyard, weight: 1, most: 1, footing: byPath, suits: bare},
		{kind: atlas.Shrine, weight: 0.8, most: 4, footing: byPath, suits: firm},
		{kind: well, weight: 2.5, most: 2, footing: byPath, suits: func(p plot) float64 { return waterless(p) * when(p.is(atlas.Desert, atlas.Steppe, atlas.Badlands)) }},
	})
}

func secretNiches() []niche {
	niches := ofTier(atlas.Spotted, []niche{
		{kind: atlas.Lair, weight: 9, most: 3, suits: func(p plot) float64 { return beyond(p.toMajor(), 2.5) * (1.1 - p.living()) }},
		{kind: barrow, weight: 2, most: 3, suits: wild},
		{kind: atlas.Cave, weight: 1.5, most: 4, footing: onShore, suits: func(p plot) float64 { return when(p.beside(p.ToSea)) * wild(p) }},
		{kind: atlas.Shrine, weight: 1.5, most: 5, suits: on(atlas.Forest, atlas.Jungle, atlas.Swamp)},
		{kind: temple, weight: 1, most: 3, suits: on(atlas.Jungle, atlas.Desert, atlas.Mountains)},
		{kind: camp, weight: 1.5, most: 3, suits: on(atlas.Forest, atlas.Hills, atlas.Jungle)},
		{kind: atlas.Ruin, weight: 1, most: 6, suits: wild},
		{kind: portal, weight: 1, most: 1, suits: wild},
	})
	for i := range niches {
		niches[i].secret = true
	}
	return niches
}
