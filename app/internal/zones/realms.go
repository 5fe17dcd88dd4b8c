package zones

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

// OfRealm is the zone of a realm, with the realm's present name and shape. It is blank until the GM gives it something.
func OfRealm(m *campaign.Map, realm atlas.Feature) campaign.Zone {
	z := campaign.Zone{ID: realm.ID, Realm: true}
	if i := slices.IndexFunc(m.Zones, z.Is); i >= 0 {
		z = m.Zones[i]
	}
	z.Name, z.Area = cmp.Or(realm.Name, realm.PlayerName, "a realm"), realm.Area
	return z
}

// Realms lists the zone of each realm on the open map, by name.
func Realms(c *campaign.Campaign) (all []campaign.Zone) {
	for f := range c.Atlas().All() {
		if f.Kind == atlas.Realm {
			all = append(all, OfRealm(c.Map(c.Open), f))
		}
	}
	slices.SortStableFunc(all, func(a, b campaign.Zone) int { return cmp.Compare(atlas.Fold(a.Name), atlas.Fold(b.Name)) })
	return all
}

// savedRealms lists the zones of only those realms that the GM has given something.
func savedRealms(m *campaign.Map) (saved []campaign.Zone) {
	for _, z := range m.Zones {
		if z.Realm {
			realm, _ := m.Tracing.GM().Get(z.ID)
			saved = append(saved, OfRealm(m, realm))
		}
	}
	return saved
}

// realmsCovering lists the saved zones of the realms at a point, the smallest first.
func realmsCovering(c *campaign.Campaign, p orb.Point) []campaign.Zone {
	over := slices.DeleteFunc(savedRealms(c.Map(c.Open)), func(z campaign.Zone) bool { return !z.Area.Covers(p) })
	slices.SortStableFunc(over, func(a, b campaign.Zone) int { return cmp.Compare(a.Area.Size(), b.Area.Size()) })
	return over
}

// asSaved is a zone as its map keeps it. A realm's has no name or shape of its own, so it can never fall behind the realm's.
func asSaved(z campaign.Zone) campaign.Zone {
	if z.Realm {
		z.Name, z.Area = "", nil
	}
	return z
}

// CopyWithRealms gives each copy of a realm on the open map the zone that its original had among some zones.
// The two lists of ids are in the same order.
func CopyWithRealms(c *campaign.Campaign, from []campaign.Zone, originals, copies []atlas.ID) (next *campaign.Campaign, err error) {
	for _, z := range from {
		if i := slices.Index(originals, z.ID); z.Realm && i >= 0 {
			z.ID, z.Met, z.Found = copies[i], 0, 0
			if c, _, err = Put(c, z); err != nil {
				return nil, err
			}
		}
	}
	return c, nil
}
