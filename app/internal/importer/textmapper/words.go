package textmapper

import (
	"slices"
	"strings"
	"unicode"

	"pathcrawl/geo/atlas"
)

// A meaning is what one word says of a hex. Colours and ornaments say nothing.
type meaning struct {
	terrain, site atlas.Kind
	// wood is the sort of forest that the hex has, if it has forest at all.
	wood         atlas.Kind
	water        water
	island, reef bool
}

// A water is how surely a word means the sea. A greater one decides for the whole body of water.
type water uint8

const (
	dry water = iota
	// shallows and open water are the sea if they reach the map's edge, and otherwise a lake.
	shallows
	open
	inland
	salt
)

// simpleMeaning knows the words of Text Mapper's own sets of tiles and of its generators, and their everyday synonyms.
func simpleMeaning(word string) (s meaning, known bool) {
	s.terrain = terrainOf(word)
	if s.terrain != "" {
		return s, true
	}
	s.site = siteOf(word)
	if s.site != "" {
		return s, true
	}
	switch word {
	case "sea", "ocean":
		s.water = salt
	case "lake", "pond":
		s.water = inland
	case "water":
		s.water = open
	case "coast", "coastal", "shallow":
		s.water = shallows
	case "reef", "shoal":
		s.water, s.reef = shallows, true
	case "fir", "pine", "evergreen", "coniferous":
		s.wood = atlas.Conifers
	case "dead":
		s.wood = atlas.DeadForest
	case "fungal", "mushroom":
		s.wood = atlas.FungalForest
	case "island", "isle":
		s.island = true
	case "light", "dark", "deep", "large", "small", "big", "high", "low", "dense", "heavy", "dry", "poisoned",
		"green", "blue", "grey", "gray", "white", "black", "brown", "red", "amber", "yellow", "orange", "purple",
		"soil", "dust", "rock", "empty", "tree", "arrow", "height", "cliff", "left", "right", "top", "bottom",
		"clear", "medium", "scale", "mixed", "deciduous", "sandy", "rocky", "grassy", "snowy",
		"size", "gas", "scout", "naval", "tas", "consulate", "research", "pirate":
	default:
		return s, false
	}
	return s, true
}

func terrainOf(word string) atlas.Kind {
	switch word {
	case "mountain", "peak", "volcano":
		return atlas.Mountains
	case "hill", "foothill", "highland":
		return atlas.Hills
	case "badland":
		return atlas.Badlands
	case "lava":
		return atlas.Lava
	case "heath", "moor", "moorland":
		return atlas.Moor
	case "firs", "taiga", "conifer":
		return atlas.Conifers
	case "fungus", "fungi":
		return atlas.FungalForest
	case "saltflat", "playa":
		return atlas.SaltFlat
	case "glacier":
		return atlas.Glacier
	case "field", "farmland":
		return atlas.Farmland
	case "steppe", "savanna":
		return atlas.Steppe
	case "swamp", "marsh", "wetland", "bog", "fen", "mire":
		return atlas.Swamp
	case "jungle", "rainforest":
		return atlas.Jungle
	case "forest", "wood", "woodland", "trees":
		return atlas.Forest
	case "desert", "sand", "dune":
		return atlas.Desert
	case "tundra", "ice", "snow":
		return atlas.Tundra
	case "plain", "grass", "grassland", "meadow", "bush", "brushland", "scrub":
		return atlas.Plains
	default:
		return ""
	}
}

func siteOf(word string) atlas.Kind {
	switch word {
	case "city", "capital", "metropolis":
		return atlas.City
	case "town", "starport":
		return atlas.Town
	case "village", "thorp", "hamlet", "house":
		return atlas.Village
	case "castle", "keep", "fort", "fortress", "stronghold", "citadel":
		return atlas.Stronghold
	case "ruin", "ruined", "abandoned", "lost", "tomb", "dungeon":
		return atlas.Ruin
	case "tower":
		return atlas.Tower
	case "shrine", "church", "law", "chaos":
		return atlas.Shrine
	case "inn", "tavern":
		return atlas.Inn
	case "cave", "cavern":
		return atlas.Cave
	case "lair", "den", "nest":
		return atlas.Lair
	case "landmark", "stone", "needle", "bubble", "monolith", "obelisk":
		return atlas.Landmark
	case "abbey":
		return "monastery"
	case "harbour", "harbor":
		return "port"
	case "windmill":
		return "mill"
	case "cemetery":
		return "graveyard"
	case "shipwreck":
		return "wreck"
	default:
		if kind := atlas.Kind(word); atlas.BuiltInKinds().IsSite(kind) {
			return kind
		}
		return ""
	}
}

// meaningOf reads a word part by part, so "fir-mountains", "swamp2" and "starport-a" need no entries of their own.
func meaningOf(word string) (s meaning, known bool) {
	parts := partsOf(word)
	for i, part := range parts {
		next, ok := simpleMeaning(part)
		for _, plural := range []string{"s", "es"} {
			if !ok {
				next, ok = simpleMeaning(strings.TrimSuffix(part, plural))
			}
		}
		if !ok && (i == 0 || len(part) > 1) {
			return meaning{}, false
		}
		s = s.and(next)
	}
	return s, len(parts) > 0
}

func partsOf(word string) []string {
	return strings.FieldsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
}

func isKnown(word string) bool {
	_, known := meaningOf(word)
	return known
}

// and combines the meanings of two words: the rougher terrain, and the site that prevails.
func (s meaning) and(other meaning) meaning {
	if rank(other.terrain) > rank(s.terrain) {
		s.terrain = other.terrain
	}
	if rank(other.wood) > rank(s.wood) {
		s.wood = other.wood
	}
	if atlas.BuiltInKinds().Base(s.terrain) == atlas.Forest && rank(s.wood) > rank(s.terrain) {
		s.terrain = s.wood
	}
	if prevails(other.site, s.site) {
		s.site = other.site
	}
	s.water, s.island = max(s.water, other.water), s.island || other.island
	s.reef = s.reef || other.reef
	return s
}

// prevails reports whether a later word for a site overrules an earlier one. A ruin always does.
func prevails(later, earlier atlas.Kind) bool {
	switch earlier {
	case "":
		return true
	case atlas.Town:
		return later == atlas.Ruin || later == "port"
	case "port":
		return later != "" && later != atlas.Town
	case "bridge", "ford", "pass", "gate", "well", "spring":
		// These often stand beside a greater site, which takes the hex.
		return later != ""
	default:
		return later == atlas.Ruin
	}
}

// grounds lists all that a hex can be. Each gives way to those after it, in one hex or where three meet.
func grounds() [21]atlas.Kind {
	return [...]atlas.Kind{
		"", atlas.Plains, atlas.Steppe, atlas.Farmland, atlas.Tundra, atlas.Glacier, atlas.Desert, atlas.SaltFlat, atlas.Moor,
		atlas.Forest, atlas.Conifers, atlas.DeadForest, atlas.FungalForest, atlas.Jungle, atlas.Swamp,
		atlas.Hills, atlas.Badlands, atlas.Mountains, atlas.Lava, atlas.Lake, atlas.Sea,
	}
}

// A ground is a place in the list of grounds. Zero is a hex that the file leaves blank.
type ground uint8

func rank(kind atlas.Kind) ground {
	all := grounds()
	return ground(slices.Index(all[:], kind))
}

func (g ground) kind() atlas.Kind { return grounds()[g] }

// A way is what a line's word makes of it. It has no kind if the line is no way.
type way struct {
	kind atlas.Kind
	tier atlas.Tier
}

func wayOf(word string) way {
	for _, part := range partsOf(word) {
		switch strings.TrimSuffix(part, "s") {
		case "river":
			return way{atlas.River, atlas.Major}
		case "stream", "creek", "brook", "canal":
			return way{atlas.River, atlas.NoTier}
		case "canyon", "chasm", "gorge", "ravine":
			return way{atlas.Canyon, atlas.NoTier}
		case "road", "highway", "communication":
			return way{atlas.Path, atlas.Major}
		case "trail", "path", "track", "trade":
			return way{atlas.Path, atlas.Local}
		}
	}
	return way{}
}
