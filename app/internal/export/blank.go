package export

import (
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
)

// blank is the geography of a view that is not secret, with no names, sites or paths.
func blank(v views.View) views.View {
	var geography []atlas.Feature
	for f := range v.Atlas.All() {
		if !f.Secret && (f.Kind.IsGround() && f.Kind != atlas.Plains || f.Kind == atlas.River) {
			geography = append(geography, atlas.Feature{
				ID: f.ID, Kind: f.Kind, Tier: f.Tier, Line: f.Line, Area: f.Area, CutStart: f.CutStart, CutEnd: f.CutEnd,
			})
		}
	}
	return views.View{Atlas: atlas.New(v.Atlas.Sheet()).Put(geography...)}
}
