package azgaar

import "pathcrawl/geo/atlas"

// climate is the one whose biomes cover two thirds of the land. It is not plain if none does.
func (w *world) climate() (climate atlas.Climate, plain bool) {
	land, cells := 0, map[atlas.Climate]int{}
	for _, c := range w.Pack.Cells {
		if c.dry() {
			land++
			cells[climateOf(c.Biome)]++
		}
	}
	for _, climate := range atlas.Climates() {
		if land > 0 && 3*cells[climate] >= 2*land {
			return climate, true
		}
	}
	return atlas.Temperate, false
}

func climateOf(biome int) atlas.Climate {
	const hotDesert, coldDesert, savanna, seasonalForest, rainforest, taiga, tundra, glacier = 1, 2, 3, 5, 7, 9, 10, 11
	switch biome {
	case hotDesert, coldDesert, savanna:
		return atlas.Dry
	case seasonalForest, rainforest:
		return atlas.Hot
	case taiga, tundra, glacier:
		return atlas.Cold
	default:
		return atlas.Temperate
	}
}
