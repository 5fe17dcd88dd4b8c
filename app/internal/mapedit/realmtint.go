package mapedit

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// RealmTints is the palette from which new realms are tinted.
func RealmTints() []string {
	return []string{"#c8504a", "#4a78b8", "#d9a520", "#8a5aa8", "#2f9488", "#dd7a35", "#c8609a", "#6f9a3a", "#5a5a9e", "#96603c"}
}

// TintFor picks for a realm the tint whose nearest use is farthest off. The choice among tints that are not in use comes from
// the realm's own shape, and secret realms count only for another secret, so a tint tells nothing of what the players have not met.
func TintFor(c *campaign.Campaign, realm atlas.Feature) string {
	t, heart := c.Tracing(), realm.Area.Heart()
	nearest := map[string]float64{}
	tints := RealmTints()
	for _, tint := range tints {
		nearest[tint] = math.Inf(1)
	}
	for f := range c.Atlas().All() {
		if f.Kind != atlas.Realm || f.ID == realm.ID || t.Withholds(f) && !t.Withholds(realm) {
			continue
		}
		gap := campaign.DistanceTo(f, heart)
		if f.Area.Touches(realm.Area) {
			gap = 0
		}
		nearest[f.Colour] = min(nearest[f.Colour], gap)
	}
	first := shapeHash(realm.Area) % len(tints)
	return slices.MaxFunc(slices.Concat(tints[first:], tints[:first]), func(a, b string) int { return cmp.Compare(nearest[a], nearest[b]) })
}

func shapeHash(area *geo.Area) int {
	h := fnv.New32a()
	_, _ = fmt.Fprint(h, area.Bound()) // a hash never fails
	return int(h.Sum32() >> 1)
}
