package render

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/themes"
)

// SiteSymbol is the part of the map that a site's symbol covers, when a pixel is so many map units wide.
func SiteSymbol(site atlas.Feature, on *atlas.Atlas, in *themes.Theme, pixel float64) orb.Bound {
	box := siteBox(site, on.Kinds(), in, pixel*stage.SiteSize(site.Tier, on.Sheet().Grid.Size/pixel))
	east, north := site.Point[0], site.Point[1]
	// On the screen, y runs south.
	return orb.Bound{Min: orb.Point{east + box.Min.X, north - box.Max.Y}, Max: orb.Point{east + box.Max.X, north - box.Min.Y}}
}

// siteBox is the room that a site's symbol takes in a theme, at so many pixels to a unit.
func siteBox(site atlas.Feature, kinds *atlas.KindTable, in *themes.Theme, size float64) plane.Box {
	return stage.SiteBox(site, in.In(atlas.Temperate).GM.Site(kinds, site.Kind), size)
}
