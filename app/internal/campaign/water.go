package campaign

import (
	"pathcrawl/geo/atlas"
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

// WaterSupplies lists every WaterSupply.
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
func (z Zone) IsDry(kinds *atlas.KindTable) bool {
	return z.Dry || !z.Watered && (kinds.Row(atlas.Kind(z.Ground)).Dry || z.Ground == rules.Dungeon)
}
