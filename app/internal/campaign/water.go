package campaign

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
	"pathcrawl/rules"
)

// A WaterSupply is what the GM says of the water in a zone or a ground.
type WaterSupply string

// The usual supply is none in deserts and dungeons, and enough everywhere else.
const (
	UsualWater WaterSupply = "usual"
	NoWater    WaterSupply = "none"
	WaterFound WaterSupply = "found"
)

// WaterSupplies lists them.
func WaterSupplies() []WaterSupply { return []WaterSupply{UsualWater, NoWater, WaterFound} }

// Water is what the GM has said of the zone's water.
func (z Zone) Water() WaterSupply {
	switch {
	case z.Dry:
		return NoWater
	case z.Watered:
		return WaterFound
	default:
		return UsualWater
	}
}

// WithWater is the zone with another supply of water.
func (z Zone) WithWater(supply WaterSupply) Zone {
	z.Dry, z.Watered = supply == NoWater, supply == WaterFound
	return z
}

// IsDry reports whether the zone has no water, by the GM's word or by the nature of its ground.
func (z Zone) IsDry() bool {
	return z.Dry || !z.Watered && (z.Ground == rules.Terrain(atlas.Desert) || z.Ground == rules.Dungeon)
}

// isDry reports whether a point has no water. The zones over it come top first, and end with its ground's.
// The first of which the GM has said anything decides. Otherwise dry ground is dry, except near a source of water.
func isDry(zones []Zone, t *tracing.Tracing, p orb.Point) bool {
	for _, z := range zones {
		if z.Water() != UsualWater {
			return z.Dry
		}
	}
	return zones[len(zones)-1].IsDry() && !nearWater(t, p)
}

// nearWater reports whether a point is in sight of a river or a lake, or at a settlement. No secret one counts.
func nearWater(t *tracing.Tracing, p orb.Point) bool {
	sheet := t.GM().Sheet()
	if sheet.Setting != atlas.RegionMap {
		return sheet.Setting == atlas.TownMap
	}
	return slices.ContainsFunc(t.GM().Within(p.Bound().Pad(sheet.Ranges.Sight)), func(f atlas.Feature) bool {
		switch {
		case t.Withholds(f) || f.False:
			return false
		case f.Kind == atlas.River || f.Kind == atlas.Lake:
			return gapTo(f, p) <= sheet.Ranges.Sight
		default:
			return isLodging(f.Kind) && gapTo(f, p) <= sheet.Ranges.Join+geo.Epsilon
		}
	})
}

// isLodging reports whether travellers find bed and board at a kind of site.
func isLodging(kind atlas.Kind) bool {
	return slices.Contains([]atlas.Kind{atlas.City, atlas.Town, atlas.Village, atlas.Stronghold, atlas.Inn}, kind)
}
