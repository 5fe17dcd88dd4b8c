package azgaar

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

func (b *burg) point() orb.Point { return orb.Point{float64(b.X), float64(b.Y)} }

// Sizes in the generator's points of population, which are thousands unless the map says otherwise.
const leastCity, leastTown, leastVillage = 5, 2, 1

func (w *world) settlements() []atlas.Feature {
	burgs := items(w.Pack.Burgs)
	if len(burgs) == 0 {
		return nil
	}
	sizes := make([]number, len(burgs))
	for i, b := range burgs {
		sizes[i] = b.Population
	}
	slices.Sort(sizes)
	// As in the generator, the largest tenth are cities. The larger third of those are known far and wide.
	city, famous := max(leastCity, sizes[len(sizes)*9/10]), max(leastCity, sizes[len(sizes)*29/30])
	var features []atlas.Feature
	for _, b := range burgs {
		f := atlas.Feature{Kind: atlas.Village, Tier: atlas.Local, Name: b.Name.line(), Point: b.point(), GMNotes: w.describe(b)}
		switch {
		case bool(b.Capital) || b.Population >= famous:
			f.Kind, f.Tier = atlas.City, atlas.Major
		case b.Population >= city:
			f.Kind = atlas.City
		case b.Group == "fort":
			f.Kind = atlas.Stronghold
		case b.Group == "monastery":
			f.Kind = "monastery"
		case b.Group == "caravanserai" || b.Group == "trading_post":
			f.Kind = atlas.Inn
		case b.Population >= leastTown && bool(b.Port):
			f.Kind = "port"
		case b.Population >= leastTown:
			f.Kind = atlas.Town
		case b.Population < leastVillage:
			f.Tier = atlas.Spotted
		}
		features = append(features, f)
	}
	return features
}

// describe gives a settlement's state and size, and any note on it.
func (w *world) describe(b *burg) string {
	var facts []string
	// State 0 is the land that no state holds.
	if b.State > 0 && b.State < len(w.Pack.States) && w.Pack.States[b.State].item != nil {
		standing := "State"
		if b.Capital {
			standing = "Capital"
		}
		facts = append(facts, fmt.Sprintf("%s: %s.", standing, w.Pack.States[b.State].item.title()))
	}
	if b.Port {
		facts = append(facts, "A port.")
	}
	people := b.Population * cmp.Or(w.Settings.PopulationRate, 1000) * cmp.Or(w.Settings.Urbanization, 1)
	if people >= 1 {
		facts = append(facts, fmt.Sprintf("Population %.0f.", math.Round(float64(people))))
	}
	return strings.TrimSpace(strings.Join(facts, " ") + "\n" + w.legend("burg", b.I))
}
