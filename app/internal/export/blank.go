package export

import (
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
)

// geographyOnly keeps a view's terrain, rivers, cliffs and canyons, except secret ones, and drops all names, sites and paths.
func geographyOnly(v views.View) views.View {
	var geography []atlas.Feature
	for f := range v.Atlas.All() {
		if !f.Secret && (f.IsGround() && f.Kind != atlas.Plains || f.Kind == atlas.River || f.Kind == atlas.Cliff || f.Kind == atlas.Canyon) {
			geography = append(geography, atlas.Feature{
				ID: f.ID, Kind: f.Kind, Tier: f.Tier, Line: f.Line, Area: f.Area, CutStart: f.CutStart, CutEnd: f.CutEnd,
			})
		}
	}
	return views.View{Atlas: v.Atlas.Blank().Put(geography...), Theme: v.Theme}
}
