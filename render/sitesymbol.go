package render

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/stage"
)

// SiteSymbol is the part of the map that a site's symbol covers, when a pixel is so many map units wide.
func SiteSymbol(site atlas.Feature, sheet atlas.Sheet, pixel float64) orb.Bound {
	box := stage.SiteBox(site, pixel*stage.SiteSize(site.Tier, sheet.Grid.Size/pixel))
	east, north := site.Point[0], site.Point[1]
	// On the screen, y runs south.
	return orb.Bound{Min: orb.Point{east + box.Min.X, north - box.Max.Y}, Max: orb.Point{east + box.Max.X, north - box.Min.Y}}
}
