package atlas

import "slices"

// A Kind says what a feature is. Its value is the word used in files and commands.
type Kind string

// Areas. Plains lie wherever no other terrain is drawn, and the sea wherever
// there is no land: neither is any feature's kind.
const (
	Sea       Kind = "sea"
	Land      Kind = "land"
	Lake      Kind = "lake"
	Plains    Kind = "plains"
	Forest    Kind = "forest"
	Jungle    Kind = "jungle"
	Hills     Kind = "hills"
	Mountains Kind = "mountains"
	Swamp     Kind = "swamp"
	Desert    Kind = "desert"
	Tundra    Kind = "tundra"
)

// Lines. A river flows the way that it was drawn.
const (
	River Kind = "river"
	Path  Kind = "path"
)

// Sites, and Label, which is a name at a point and no place to go.
const (
	City       Kind = "city"
	Town       Kind = "town"
	Village    Kind = "village"
	Stronghold Kind = "stronghold"
	Ruin       Kind = "ruin"
	Tower      Kind = "tower"
	Shrine     Kind = "shrine"
	Inn        Kind = "inn"
	Cave       Kind = "cave"
	Lair       Kind = "lair"
	Landmark   Kind = "landmark"
	Label      Kind = "label"
)

// Marks, which play makes and nobody draws: a stretch of the party's track, and
// a night's camp, whose name is the number of the day.
const (
	Track Kind = "track"
	Camp  Kind = "camp"
)

// Terrains lists the kinds of terrain that can be drawn, the roughest first.
func Terrains() []Kind { return []Kind{Mountains, Swamp, Jungle, Hills, Forest, Desert, Tundra} }

// Sites lists the kinds of site.
func Sites() []Kind {
	return []Kind{City, Town, Village, Stronghold, Ruin, Tower, Shrine, Inn, Cave, Lair, Landmark}
}

// Kinds lists every kind that a GM can draw.
func Kinds() []Kind {
	return slices.Concat([]Kind{Land, Lake}, Terrains(), []Kind{River, Path}, Sites(), []Kind{Label})
}

// IsTerrain reports whether k is one of Terrains.
func (k Kind) IsTerrain() bool { return slices.Contains(Terrains(), k) }

// IsSite reports whether k is one of Sites.
func (k Kind) IsSite() bool { return slices.Contains(Sites(), k) }

// IsArea reports whether a feature of this kind has an Area.
func (k Kind) IsArea() bool { return k == Land || k == Lake || k.IsTerrain() }

// HasShore reports whether the outline of this kind divides land from water.
func (k Kind) HasShore() bool { return k == Land || k == Lake }

// IsLine reports whether a feature of this kind has a Line.
func (k Kind) IsLine() bool { return k == River || k == Path || k == Track }

// IsWay reports whether a feature of this kind can be followed: a path or a river.
func (k Kind) IsWay() bool { return k == River || k == Path }

// A Tier is how easily a site or path is found. For geography, Major or none.
type Tier uint8

// The tiers. A path of each is a road, a trail and a sight line.
const (
	NoTier  Tier = 0
	Major   Tier = 1
	Local   Tier = 2
	Spotted Tier = 3
)
