package render

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/theme"
)

// SiteSymbol is the part of the map that a site's symbol covers, when a pixel is so many map units wide.
func SiteSymbol(site atlas.Feature, on *atlas.Atlas, pixel float64) orb.Bound {
	box := siteBox(site, on.Kinds(), pixel*stage.SiteSize(site.Tier, on.Sheet().Grid.Size/pixel))
	east, north := site.Point[0], site.Point[1]
	// On the screen, y runs south.
	return orb.Bound{Min: orb.Point{east + box.Min.X, north - box.Max.Y}, Max: orb.Point{east + box.Max.X, north - box.Min.Y}}
}

// siteBox is the room that a site's symbol takes in the built-in theme, at so many pixels to a unit.
func siteBox(site atlas.Feature, kinds *atlas.KindTable, size float64) plane.Box {
	return stage.SiteBox(site, theme.BuiltIn().GM.Site(kinds, site.Kind), size)
}
