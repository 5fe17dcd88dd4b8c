package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"
	"strings"

	"github.com/paulmach/orb"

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

// Grounds lists those that have defaults.
func Grounds() []rules.Terrain {
	grounds := []rules.Terrain{rules.Terrain(atlas.Plains)}
	for _, kind := range atlas.Terrains() {
		grounds = append(grounds, rules.Terrain(kind))
	}
	return append(grounds, rules.Water, rules.Dungeon)
}

// Title is the zone's name, or its ground.
func (z Zone) Title() string { return cmp.Or(z.Name, string(z.Ground), "a zone") }

func (z Zone) is(other Zone) bool { return z.ID == other.ID && z.Ground == other.Ground }

// Check says what is wrong with a zone, or returns nil. It leaves out the tables, since a saved one that needs mending is kept.
func (z Zone) Check() error {
	switch {
	case z.Area == nil && (z.ID != 0 || !slices.Contains(Grounds(), z.Ground)), z.Area != nil && z.Ground != "":
		return errors.New("a zone needs either an area or a ground")
	case z.Die < 0 || z.Die > 1000 || min(z.Met, z.Found) < 0:
		return fmt.Errorf("the die for %s is a d%d, and may have up to 1000 sides", z.Title(), z.Die)
	case slices.ContainsFunc(z.Listed, func(e rules.Encounter) bool { return strings.TrimSpace(e.What) == "" }):
		return fmt.Errorf("an encounter listed for %s is blank", z.Title())
	}
	return nil
}

// CheckTables says what is wrong with a zone's tables, or returns nil.
func (z Zone) CheckTables() error { return z.checkTablesSince(Zone{}) }

// checkTablesSince checks those that differ from an earlier zone's.
func (z Zone) checkTablesSince(old Zone) error {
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

// Zones lists the open map's zones that have areas, in the order that they were drawn.
func (c *Campaign) Zones() []Zone {
	return slices.DeleteFunc(slices.Clone(c.Maps[c.Open].Zones), func(z Zone) bool { return z.Area == nil })
}

// Defaults is the zone for a ground.
func (c *Campaign) Defaults(ground rules.Terrain) Zone {
	zones := c.Maps[c.Open].Zones
	if i := slices.IndexFunc(zones, Zone{Ground: ground}.is); i >= 0 {
		return zones[i]
	}
	return Zone{Ground: ground}
}

// PutZone replaces a zone, or adds one. An area that has no ID is given one.
func (c *Campaign) PutZone(z Zone) (*Campaign, Zone, error) {
	z.Name = OneLine(z.Name)
	encounters, peculiarities := z.Starters()
	z.Encounters, z.Peculiarities = ownTable(z.Encounters, encounters), ownTable(z.Peculiarities, peculiarities)
	old := Zone{Ground: z.Ground}
	if i := slices.IndexFunc(c.Maps[c.Open].Zones, z.is); i >= 0 {
		old = c.Maps[c.Open].Zones[i]
	}
	if err := cmp.Or(z.Check(), z.checkTablesSince(old), c.checkZoneName(z)); err != nil {
		return nil, z, err
	}
	if reflect.DeepEqual(old, z) {
		return c, z, nil
	}
	next := c.draft()
	if m := &next.Maps[c.Open]; z.Area != nil && z.ID == 0 {
		m.LastID++
		z.ID = m.LastID
	}
	next.storeZone(z)
	return next, z, nil
}

// Starters are the tables that a ground has until the GM writes others. An area has none.
func (z Zone) Starters() (encounters, peculiarities string) {
	if z.Area != nil {
		return "", ""
	}
	return starter.Tables(z.Ground)
}

// ownTable is empty if a table is blank, or is only the starter.
func ownTable(text, usual string) string {
	if bare := strings.TrimSpace(text); bare == "" || bare == strings.TrimSpace(usual) {
		return ""
	}
	return text
}

// storeZone writes to a draft.
func (c *Campaign) storeZone(z Zone) {
	m := &c.Maps[c.Open]
	m.Zones = slices.Clone(m.Zones)
	if i := slices.IndexFunc(m.Zones, z.is); i >= 0 {
		m.Zones[i] = z
	} else {
		m.Zones = append(m.Zones, z)
	}
}

// DeleteZone takes a zone off the map, or puts a ground's defaults back as they were.
func (c *Campaign) DeleteZone(z Zone) *Campaign {
	if !slices.ContainsFunc(c.Maps[c.Open].Zones, z.is) {
		return c
	}
	next := c.draft()
	next.Maps[c.Open].Zones = slices.DeleteFunc(slices.Clone(c.Maps[c.Open].Zones), z.is)
	return next
}

// zonesOver lists the zones at a point, the last drawn first, and then a ground's defaults.
func (c *Campaign) zonesOver(p orb.Point, ground rules.Terrain) []Zone {
	var over []Zone
	for _, z := range slices.Backward(c.Maps[c.Open].Zones) {
		if z.Area != nil && z.Area.Covers(p) {
			over = append(over, z)
		}
	}
	return append(over, c.Defaults(ground))
}

// list is the zone whose list of encounters serves a party, below ground or above, and the campaign turned to that zone's map.
func (c *Campaign) list(party Party, below bool) (*Campaign, Zone) {
	if below && !c.Underground() {
		return c, c.Defaults(rules.Dungeon)
	}
	if !below && c.Underground() {
		outside := c.surface(party)
		c, party.At = c.turnedTo(outside.Map), outside.At
	}
	over := c.zonesOver(party.At, c.groundAt(party.At))
	return c, over[slices.IndexFunc(over, func(z Zone) bool { return z.Area == nil || strings.TrimSpace(z.Encounters) != "" || len(z.Listed) > 0 })]
}

// ListZone is the zone whose list of encounters serves the party now.
func (c *Campaign) ListZone() Zone {
	party, _ := c.Party()
	_, zone := c.list(party, c.Underground() || party.Today.Below && !party.Today.Camped)
	return zone
}

// Upcoming returns up to so many of a zone's next encounters, in the GM's words. Only an area with no table has fewer.
func (c *Campaign) Upcoming(z Zone, count int) []rules.Encounter {
	list := c.upcoming(z, count)
	for i, e := range list {
		gm, seen := splitSeen(e.What)
		list[i].What = cmp.Or(gm, seen)
	}
	return list
}

// upcoming is Upcoming, with the marks that say what the players see.
func (c *Campaign) upcoming(z Zone, count int) []rules.Encounter {
	list := slices.Clone(z.Listed[:min(count, len(z.Listed))])
	text := z.Encounters
	if strings.TrimSpace(text) == "" && z.Area == nil {
		text, _ = starter.Tables(z.Ground)
	}
	if strings.TrimSpace(text) == "" {
		return list
	}
	table := c.playable(text)
	note := mendingNote(table)
	for n := z.Met; len(list) < count; n++ {
		what, rest := table.Roll(c.listDice(z, "encounter", n))
		sides, on := c.Rules.Surprise()
		roll, _ := rest.Roll(sides)
		list = append(list, rules.Encounter{What: what + note, Surprised: roll <= on})
	}
	return list
}

// Strike returns a zone without one of its next encounters, counted from 0. Those before it become the GM's own.
func (c *Campaign) Strike(z Zone, entry int) Zone {
	if list := c.upcoming(z, max(entry+1, len(z.Listed))); entry >= 0 && entry < len(list) {
		z.Met += len(list) - len(z.Listed)
		z.Listed = append([]rules.Encounter(nil), slices.Delete(list, entry, entry+1)...)
	}
	return z
}

// listDice are the dice for one entry of one of a zone's lists.
func (c *Campaign) listDice(z Zone, list string, entry int) dice.Stream {
	seed, _ := c.Dice.GM.State()
	hash := fnv.New64a()
	if fmt.Fprint(hash, seed, z.ID, z.Ground, list, entry); c.Sheet().Setting != atlas.RegionMap {
		// Two dungeons on the starter table must not hold the same creatures in the same order.
		fmt.Fprint(hash, c.Sheet().Name)
	}
	return dice.Resume(hash.Sum64(), 0)
}

// takeEncounter writes to a draft.
func (c *Campaign) takeEncounter(z Zone) {
	if len(z.Listed) > 0 {
		z.Listed = z.Listed[1:]
	} else {
		z.Met++
	}
	c.storeZone(z)
}

func (c *Campaign) peculiarZone(p orb.Point) Zone {
	over := c.zonesOver(p, c.groundAt(p))
	return over[slices.IndexFunc(over, func(z Zone) bool { return z.Area == nil || z.Peculiarities != "" })]
}

func (c *Campaign) nextPeculiarity(p orb.Point) string {
	z := c.peculiarZone(p)
	_, usual := starter.Tables(z.Ground)
	text, _ := c.playable(cmp.Or(z.Peculiarities, usual)).Roll(c.listDice(z, "peculiarity", z.Found))
	return text
}

// takePeculiarity writes to a draft.
func (c *Campaign) takePeculiarity(p orb.Point) {
	z := c.peculiarZone(p)
	z.Found++
	c.storeZone(z)
}
