package geojson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/jsonscan"
	"pathcrawl/geo/atlas"
)

// byNaturalEarth reads a record by its "featurecla".
func byNaturalEarth(properties jsonscan.Object, s shape) class {
	// Ranks run from 0, the greatest. Those above this one are in the regional supplements.
	const lastMajorRank = 9
	ranked := func(kind atlas.Kind) class {
		if rank, ok := properties.Get("scalerank").Number(); ok && rank <= lastMajorRank {
			return class{kind: kind, tier: atlas.Major}
		}
		return class{kind: kind}
	}
	word, isArea := properties.Get("featurecla").Word(), len(s.polygons) > 0
	switch word {
	case "land", "minorisland":
		return withDefaultTier(atlas.Land)
	case "admin0country", "admin0mapunit", "admin0sovereignty":
		return class{kind: atlas.Realm, tier: atlas.Major, country: true}
	case "lake", "alkalinelake", "reservoir":
		return ranked(atlas.Lake)
	case "river", "riverintermittent", "intermittentriver", "lakecenterline", "canal":
		return ranked(atlas.River)
	case "road", "ferry":
		return class{kind: atlas.Path, tier: atlas.Major, ferry: word == "ferry"}
	case "mountain":
		return withDefaultTier("peak")
	case "pass", "waterfall":
		return withDefaultTier(atlas.Kind(word))
	case "spotelevation":
		return withDefaultTier(atlas.Landmark)
	case "island", "islandgroup", "coast", "pencape", "peninsula", "cape", "isthmus", "continent", "geoarea",
		"plain", "plateau", "basin", "lowland", "valley", "gorge", "delta", "depression",
		"sea", "bay", "gulf", "strait", "channel", "sound", "fjord", "lagoon", "inlet":
		return withDefaultTier(atlas.Label)
	}
	if terrain := naturalEarthTerrain(word); terrain != "" && isArea {
		return ranked(terrain)
	}
	if len(s.points) > 0 && (properties.Has("popmax") || word == "populatedplace" || strings.Contains(word, "capital")) {
		people, _ := properties.Get("popmax").Count()
		return settlement(people)
	}
	return leftOut(fmt.Sprintf("Natural Earth's %s, which a travel map has no kind for", properties.Get("featurecla")))
}

// landFromCountries lays land under each country, unless the files have land of their own.
func landFromCountries(layers []*layer) {
	isLand := func(d draft) bool { return d.class.kind == atlas.Land }
	if slices.ContainsFunc(layers, func(l *layer) bool { return slices.ContainsFunc(l.drafts, isLand) }) {
		return
	}
	for _, l := range layers {
		for _, d := range l.drafts {
			if d.class.country {
				outline := shape{degrees: d.shape.degrees, polygons: orb.MultiPolygon(d.shape.polygons).Clone()}
				l.drafts = append(l.drafts, draft{record: d.record, class: withDefaultTier(atlas.Land), shape: outline})
			}
		}
	}
}

func naturalEarthTerrain(word string) atlas.Kind {
	switch word {
	case "rangemtn":
		return atlas.Mountains
	case "foothills":
		return atlas.Hills
	case "desert":
		return atlas.Desert
	case "playa":
		return atlas.SaltFlat
	case "reefs":
		return atlas.Reef
	case "wetlands":
		return atlas.Swamp
	case "tundra":
		return atlas.Tundra
	case "glaciatedareas", "antarcticiceshelf":
		return atlas.Glacier
	default:
		return ""
	}
}

// settlement chooses a city, a town or a village by population.
func settlement(people float64) class {
	switch {
	case people >= 150_000:
		return withDefaultTier(atlas.City)
	case people >= 45_000:
		return withDefaultTier(atlas.Town)
	case people >= 10_000:
		return class{kind: atlas.Town, tier: atlas.Local}
	default:
		return withDefaultTier(atlas.Village)
	}
}
