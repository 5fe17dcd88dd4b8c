// Package zones says what applies at a place: its zones, its water, and its lists of encounters and peculiarities.
// It knows nothing of journeys.
package zones

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/rules"
)

// Areas lists the open map's zones that have areas, in the order that they were drawn.
func Areas(c *campaign.Campaign) []campaign.Zone {
	return slices.DeleteFunc(slices.Clone(c.Map(c.Open).Zones), func(z campaign.Zone) bool { return z.Area == nil })
}

// Defaults is the zone for a ground.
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
	encounters, peculiarities := z.Starters()
	z.Encounters, z.Peculiarities = ownTable(z.Encounters, encounters), ownTable(z.Peculiarities, peculiarities)
	old := campaign.Zone{Ground: z.Ground}
	if i := slices.IndexFunc(c.Map(c.Open).Zones, z.Is); i >= 0 {
		old = c.Map(c.Open).Zones[i]
	}
	if err := cmp.Or(z.Check(), z.CheckTablesSince(old), checkZoneName(c, z)); err != nil {
		return nil, z, err
	}
	if reflect.DeepEqual(old, z) {
		return c, z, nil
	}
	next := c.Draft()
	if m := next.Map(c.Open); z.Area != nil && z.ID == 0 {
		m.LastID++
		z.ID = m.LastID
	}
	storeZone(next, z)
	return next, z, nil
}

// ownTable is empty if a table is blank, or is only the starter.
func ownTable(text, usual string) string {
	if bare := strings.TrimSpace(text); bare == "" || bare == strings.TrimSpace(usual) {
		return ""
	}
	return text
}

// storeZone writes to a draft.
func storeZone(c *campaign.Campaign, z campaign.Zone) {
	m := c.Map(c.Open)
	m.Zones = slices.Clone(m.Zones)
	if i := slices.IndexFunc(m.Zones, z.Is); i >= 0 {
		m.Zones[i] = z
	} else {
		m.Zones = append(m.Zones, z)
	}
}

// Delete takes a zone off the map, or puts a ground's defaults back as they were.
func Delete(c *campaign.Campaign, z campaign.Zone) *campaign.Campaign {
	if !slices.ContainsFunc(c.Map(c.Open).Zones, z.Is) {
		return c
	}
	next := c.Draft()
	next.Map(c.Open).Zones = slices.DeleteFunc(slices.Clone(c.Map(c.Open).Zones), z.Is)
	return next
}

// zonesOver lists the zones at a point, the last drawn first, and then a ground's defaults.
func zonesOver(c *campaign.Campaign, p orb.Point, ground rules.Terrain) []campaign.Zone {
	var over []campaign.Zone
	for _, z := range slices.Backward(c.Map(c.Open).Zones) {
		if z.Area != nil && z.Area.Covers(p) {
			over = append(over, z)
		}
	}
	return append(over, Defaults(c, ground))
}
