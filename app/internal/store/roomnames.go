package store

import (
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// keepSeenRoomNames migrates format 1, in which the players got the GM's name for a room, a corridor,
// a doorway or stairs. A name that they have had becomes the players' name, and the rest stay private.
func keepSeenRoomNames(file *fileCampaign) {
	for _, m := range file.Maps {
		if m.Unknown {
			continue
		}
		whole := map[atlas.ID]bool{}
		for _, f := range m.Features {
			byTier := f.Known == nil && f.Tier == atlas.Major
			whole[f.ID] = !f.Secret && (byTier || f.Known != nil && *f.Known)
		}
		for _, p := range m.Tracing {
			if p.How == tracing.Revealed || p.How == tracing.Concealed || p.How == tracing.BrushedOut {
				whole[p.Source] = p.How == tracing.Revealed
			}
		}
		for i, f := range m.Features {
			if f.Kind.HasPrivateName() && f.PlayerName == "" && whole[f.ID] {
				m.Features[i].PlayerName = f.Name
			}
		}
	}
}
