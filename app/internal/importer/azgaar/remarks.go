package azgaar

import (
	"fmt"
	"maps"
	"slices"

	"pathcrawl/geo/atlas"
)

// The reasons for leaving something out.
const (
	tooSmall     = "an outline that encloses nothing, or a line of no length"
	neverOnLand  = "a river that never runs over land"
	notAColour   = "the fill of a state that is a pattern, not a colour"
	unknownBiome = "the terrain of a cell whose biome is the map's own invention, which is plains here"
)

func (w *world) remarks(features []atlas.Feature) []string {
	paths := map[string]int{}
	for _, f := range features {
		if f.Kind == atlas.Path {
			paths[f.Word()]++
		}
	}
	remarks := []string{fmt.Sprintf("Settlements: %d. Markers: %d. Roads: %d. Trails: %d. Sea routes: %d.",
		len(items(w.Pack.Burgs)), len(items(w.Pack.Markers)), paths["road"], paths["trail"], paths["sea route"])}
	if w.Pack.Routes == nil {
		remarks = append(remarks, "The generator exports no routes before version 1.99: to have them, load the map in a newer one and export it again.")
	}
	for _, why := range slices.Sorted(maps.Keys(w.omitted)) {
		remarks = append(remarks, fmt.Sprintf("Left out %d: %s.", w.omitted[why], why))
	}
	return append(remarks, "Left out provinces, cultures, religions, zones, armies, trade and emblems.")
}
