package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/dice"
	"pathcrawl/app/internal/starter"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// A Zone is a named area with rules of its own, or with no area, the defaults
// for a ground. Zones lie outside the atlas, so nothing of them can be traced.
type Zone struct {
	// A zone with an area has an ID, and one without has a Ground.
	ID     atlas.ID
	Ground rules.Terrain
	Name   string
	Area   *geo.Area
	// Realm ties the zone to the realm that has its ID. A map keeps it with no Name or Area, and package zones fills in the realm's.
	Realm bool
	// Encounters and Peculiarities are tables, as text. An area that has none uses
	// its ground's, and a ground that has none uses the starter table.
	Encounters, Peculiarities string
	// Die, if not zero, replaces the rule set's for encounter checks.
	Die int
	// Dry is the GM's word that a place has no water, and Watered that it has. With neither, its ground decides.
	Dry, Watered bool

	// Listed are entries of the GM's own, which come before those that the table gives.
	Listed []rules.Encounter
	// Met and Found count the entries taken from each table's list. The list itself
	// is not stored: each entry follows from the GM's seed, the zone and its number.
	Met, Found int
}

// Grounds lists the terrains that have a default zone.
func Grounds(kinds *atlas.KindTable) []rules.Terrain {
	grounds := []rules.Terrain{rules.Terrain(atlas.Plains)}
	for _, kind := range kinds.LandTerrains() {
		grounds = append(grounds, rules.Terrain(kind))
	}
	return append(grounds, rules.Water, rules.Dungeon)
}

// Title is the zone's name, or its ground.
func (z Zone) Title() string { return cmp.Or(z.Name, string(z.Ground), "a zone") }

// IsDrawn reports whether the zone has a shape and a name of its own, and is not a realm's or a ground's.
func (z Zone) IsDrawn() bool { return z.Area != nil && !z.Realm }

// Is reports whether two values are versions of one zone.
func (z Zone) Is(other Zone) bool { return z.ID == other.ID && z.Ground == other.Ground }

// Check says what is wrong with a zone, or returns nil. It leaves out the tables, since a saved one that needs mending is kept.
func (z Zone) Check(kinds *atlas.KindTable) error {
	switch {
	case z.Area == nil && !z.Realm && (z.ID != 0 || !slices.Contains(Grounds(kinds), z.Ground)), (z.Area != nil || z.Realm) && z.Ground != "":
		return errors.New("a zone needs either an area or a ground")
	case z.Die < 0 || z.Die > 1000 || min(z.Met, z.Found) < 0:
		return fmt.Errorf("the die for %s is a d%d, and may have up to 1000 sides", z.Title(), z.Die)
	case slices.ContainsFunc(z.Listed, func(e rules.Encounter) bool { return strings.TrimSpace(e.What) == "" }):
		return fmt.Errorf("an encounter listed for %s is blank", z.Title())
	}
	return nil
}

// LacksRealm reports whether the zone is tied to a realm that an atlas does not have.
func (z Zone) LacksRealm(a *atlas.Atlas) bool {
	if !z.Realm {
		return false
	}
	f, _ := a.Get(z.ID)
	return f.Kind != atlas.Realm
}

// CheckTables says what is wrong with a zone's tables, or returns nil.
func (z Zone) CheckTables() error { return z.CheckTablesSince(Zone{}) }

// CheckTablesSince is CheckTables for only the tables that differ from an earlier version of the zone.
func (z Zone) CheckTablesSince(old Zone) error {
	was := [2]string{old.Encounters, old.Peculiarities}
	for i, text := range [2]string{z.Encounters, z.Peculiarities} {
		if text == "" || text == was[i] {
			continue
		}
		if _, err := dice.ParseTable(text); err != nil {
			return fmt.Errorf("the %s table of %s: %w", [2]string{"encounter", "peculiarity"}[i], z.Title(), err)
		}
	}
	return nil
}

// Starters are the tables that a ground has until the GM writes others. An area has none.
func (z Zone) Starters(kinds *atlas.KindTable) (encounters, peculiarities string) {
	if z.Ground == "" {
		return "", ""
	}
	return starter.Tables(kinds, z.Ground)
}
