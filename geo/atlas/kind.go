package atlas

import (
	"iter"
	"slices"
)

// A Kind says what a feature is. Its value is the word used in files and commands.
// The kinds that a GM can draw are the rows of kinds.toml. A new row needs no constant here.
type Kind string

// Areas. The sea lies wherever there is no land, and no feature has that kind. Plains lie
// wherever no other terrain is drawn: drawing them only confirms that the ground is plains.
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

// Terrains that are each like one of those above. Importers ask for them by name.
const (
	Farmland     Kind = "farmland"
	Steppe       Kind = "steppe"
	Moor         Kind = "moor"
	Conifers     Kind = "conifers"
	DeadForest   Kind = "dead forest"
	FungalForest Kind = "fungal forest"
	Badlands     Kind = "badlands"
	Glacier      Kind = "glacier"
	Lava         Kind = "lava"
	SaltFlat     Kind = "salt flat"
	Reef         Kind = "reef"
)

// Lines. A river flows the way that it was drawn.
const (
	River Kind = "river"
	Path  Kind = "path"
)

// Sites, and Label, which is a name at a point, and not a destination.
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

// The floors of a town or a dungeon, which are areas with walls round them.
const (
	Room     Kind = "room"
	Corridor Kind = "corridor"
	Building Kind = "building"
)

// Lines that cannot be followed. A Door or an Opening is the stretch of wall that it stands in
// for. Stairs run from their top to their foot. Pen is a free stroke, and Wall a heavy one.
const (
	Door    Kind = "door"
	Opening Kind = "opening"
	Stairs  Kind = "stairs"
	Pen     Kind = "pen"
	Wall    Kind = "wall"
)

// Picture is the area of a bought map that is played on. The part of it that the
// players know is the part of the picture that they see. Nobody draws one.
const Picture Kind = "picture"

// Marks, which play makes and nobody draws: a stretch of the party's track, a night's camp, whose
// name is the number of the day, and on the GM's map, where the players think that a rumoured site is.
const (
	Track      Kind = "track"
	NightCamp  Kind = "night's camp"
	RoughPlace Kind = "rough place"
)

// Terrains lists the built-in terrains that can be drawn, the roughest first.
func Terrains() []Kind { return builtIn.Terrains() }

// LandTerrains lists those of Terrains that can be walked on.
func LandTerrains() []Kind { return slices.DeleteFunc(Terrains(), Kind.InWater) }

// Sites lists the built-in kinds of site.
func Sites() []Kind { return builtIn.Sites() }

// Kinds lists every built-in kind that a GM can draw.
func Kinds() []Kind { return builtIn.All() }

// Row is the kind's row among the built-in kinds.
func (k Kind) Row() Row { return builtIn.Row(k) }

// Lineage yields k, then the built-in kind that it is like, and so on.
func (k Kind) Lineage() iter.Seq[Kind] { return builtIn.Lineage(k) }

// Base is the last of k's lineage: k itself if it is like no other kind.
func (k Kind) Base() Kind { return builtIn.Base(k) }

// IsTerrain reports whether k is one of Terrains.
func (k Kind) IsTerrain() bool { return builtIn.IsTerrain(k) }

// InWater reports whether k is a terrain that lies in the sea or a lake.
func (k Kind) InWater() bool { return builtIn.InWater(k) }

// IsSite reports whether k is one of Sites.
func (k Kind) IsSite() bool { return builtIn.Class(k) == SiteClass }

// IsArea reports whether a feature of this kind has an Area.
func (k Kind) IsArea() bool { return k.IsGround() || k.IsFloor() || k == Picture }

// IsGround reports whether k is an area of land, water or terrain.
func (k Kind) IsGround() bool { return builtIn.IsGround(k) }

// IsFloor reports whether k is a room, a corridor or a building.
func (k Kind) IsFloor() bool { return k == Room || k == Corridor || k == Building }

// IsDoorway reports whether k is a door or an opening.
func (k Kind) IsDoorway() bool { return k == Door || k == Opening }

// IsPlace reports whether a party can be sent to a feature of this kind, and so whether it can lead to another map.
func (k Kind) IsPlace() bool { return k.IsSite() || k.IsFloor() || k == Stairs }

// HasShore reports whether the outline of this kind divides land from water.
func (k Kind) HasShore() bool { return k == Land || k == Lake }

// IsLine reports whether a feature of this kind has a Line.
func (k Kind) IsLine() bool {
	return k.IsWay() || k.IsDoorway() || k == Stairs || k == Pen || k == Wall || k == Track
}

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
