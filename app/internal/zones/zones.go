// Package zones says what applies at a place: its zones, its water, and its lists of encounters and peculiarities.
// It knows nothing of journeys.
package zones

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// Areas lists the zones that were drawn on the open map, in that order.
func Areas(c *campaign.Campaign) []campaign.Zone {
	return slices.DeleteFunc(slices.Clone(c.Map(c.Open).Zones), func(z campaign.Zone) bool { return z.Area == nil })
}

// Defaults returns the zone that applies to a terrain wherever no area overrides it.
func Defaults(c *campaign.Campaign, ground rules.Terrain) campaign.Zone {
	zones := c.Map(c.Open).Zones
	if i := slices.IndexFunc(zones, campaign.Zone{Ground: ground}.Is); i >= 0 {
		return zones[i]
	}
	return campaign.Zone{Ground: ground}
}

// Put replaces a zone, or adds one. An area that has no ID is given one.
func Put(c *campaign.Campaign, z campaign.Zone) (*campaign.Campaign, campaign.Zone, error) {
	z.Name = phrase.OneLine(z.Name)
	encounters, peculiarities := z.Starters(c.Kinds())
	z.Encounters, z.Peculiarities = ownTable(z.Encounters, encounters), ownTable(z.Peculiarities, peculiarities)
	if z.LacksRealm(c.Atlas()) {
		return nil, z, fmt.Errorf("%s is no longer a realm on this map", z.Title())
	}
	old := campaign.Zone{Ground: z.Ground}
	if z.Realm {
		old = campaign.Zone{ID: z.ID, Realm: true}
	}
	if i := slices.IndexFunc(c.Map(c.Open).Zones, z.Is); i >= 0 {
		old = c.Map(c.Open).Zones[i]
	}
	if err := cmp.Or(z.Check(c.Kinds()), z.CheckTablesSince(old), checkName(c, z)); err != nil {
		return nil, z, err
	}
	if reflect.DeepEqual(old, asSaved(z)) {
		return c, z, nil
	}
	next := c.Draft()
	if m := next.Map(c.Open); z.Area != nil && z.ID == 0 {
		m.LastID++
		z.ID = m.LastID
	}
	save(next, z)
	return next, z, nil
}

// ownTable returns a table's text, or "" if it is blank or the same as the starter table.
func ownTable(text, usual string) string {
	if bare := strings.TrimSpace(text); bare == "" || bare == strings.TrimSpace(usual) {
		return ""
	}
	return text
}

// save adds or replaces a zone on the open map. It writes to c, which must be a draft.
func save(c *campaign.Campaign, z campaign.Zone) {
	m, z := c.Map(c.Open), asSaved(z)
	m.Zones = slices.Clone(m.Zones)
	if i := slices.IndexFunc(m.Zones, z.Is); i >= 0 {
		m.Zones[i] = z
	} else {
		m.Zones = append(m.Zones, z)
	}
}

// Delete takes a zone off the map, or puts a realm's or a ground's back as it was.
func Delete(c *campaign.Campaign, z campaign.Zone) *campaign.Campaign {
	if !slices.ContainsFunc(c.Map(c.Open).Zones, z.Is) {
		return c
	}
	next := c.Draft()
	next.Map(c.Open).Zones = slices.DeleteFunc(slices.Clone(c.Map(c.Open).Zones), z.Is)
	return next
}

// covering lists the zones at a point, the last drawn first, then those of realms, and then a ground's defaults.
func covering(c *campaign.Campaign, p orb.Point, ground rules.Terrain) []campaign.Zone {
	var over []campaign.Zone
	for _, z := range slices.Backward(c.Map(c.Open).Zones) {
		if z.Area != nil && z.Area.Covers(p) {
			over = append(over, z)
		}
	}
	return append(append(over, realmsCovering(c, p)...), Defaults(c, ground))
}

// All lists the drawn zones, then every realm's, and then every ground's defaults.
func All(c *campaign.Campaign) []campaign.Zone { return slices.Concat(Areas(c), Realms(c), grounds(c)) }

func grounds(c *campaign.Campaign) (zones []campaign.Zone) {
	for _, ground := range campaign.Grounds(c.Kinds()) {
		zones = append(zones, Defaults(c, ground))
	}
	return zones
}

// Find finds a drawn zone by its name, or else a ground's defaults, whatever the case.
func Find(c *campaign.Campaign, name string) (campaign.Zone, bool) {
	for _, z := range slices.Concat(Areas(c), grounds(c)) {
		if strings.EqualFold(z.Title(), phrase.OneLine(name)) || z.Ground != "" && atlas.Kind(z.Ground).SameAs(atlas.Kind(name)) {
			return z, true
		}
	}
	return campaign.Zone{}, false
}

// YieldsItsName reports whether a zone is the defaults of a ground that is like another, such as moor. An area may be given that name, and is then the one that it finds.
func YieldsItsName(kinds *atlas.KindTable, z campaign.Zone) bool {
	kind := atlas.Kind(z.Ground)
	return kinds.Base(kind) != kind
}

// FreshName is a name that no zone has.
func FreshName(c *campaign.Campaign) string {
	for n := len(Areas(c)) + 1; ; n++ {
		if _, taken := Find(c, fmt.Sprint("Zone ", n)); !taken {
			return fmt.Sprint("Zone ", n)
		}
	}
}

// checkName keeps a name to one zone or ground, so that it can be asked for by that name.
func checkName(c *campaign.Campaign, z campaign.Zone) error {
	if other, taken := Find(c, z.Name); taken && z.Name != "" && !z.Realm && !other.Is(z) && !YieldsItsName(c.Kinds(), other) {
		return fmt.Errorf("%s is the name of a ground or of another zone: give this one another", z.Name)
	}
	return nil
}
