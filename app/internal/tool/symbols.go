package tool

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// widestSymbol is in pixels: no symbol reaches farther from its site.
const widestSymbol = 60

// sitesAround returns the sites on show whose symbols may touch a box. Only a region's sites need a path.
func (fi finder) sitesAround(b orb.Bound, pixel float64) []atlas.Feature {
	c := fi.campaign
	if c.Sheet().Setting != atlas.RegionMap {
		return nil
	}
	return slices.DeleteFunc(c.Atlas().Within(b.Pad(widestSymbol*pixel)), func(f atlas.Feature) bool {
		return !f.IsSite() || fi.layers.Hidden.Has(f.Layer())
	})
}

// symbolOf is the box that a site's symbol covers. Zoomed far out that is many hexes, so it is cut to two hexes each way.
func (fi finder) symbolOf(site atlas.Feature, pixel float64) orb.Bound {
	sheet := fi.campaign.Sheet()
	symbol, most := render.SiteSymbol(site, fi.campaign.Atlas(), views.Theme(fi.campaign), pixel), site.Point.Bound().Pad(2*sheet.Grid.Size)
	for axis := range 2 {
		symbol.Min[axis], symbol.Max[axis] = max(symbol.Min[axis], most.Min[axis]), min(symbol.Max[axis], most.Max[axis])
	}
	return symbol
}

// siteDrawnAt finds the site whose symbol is under the pointer.
func (fi finder) siteDrawnAt(p Pointer) (atlas.Feature, bool) {
	under := slices.DeleteFunc(fi.sitesAround(p.At.Bound(), p.Pixel), func(site atlas.Feature) bool {
		return p.Free || !fi.symbolOf(site, p.Pixel).Contains(p.At)
	})
	return nearest(under, widestSymbol*p.Pixel, func(site atlas.Feature) float64 { return geo.Distance(site.Point, p.At) })
}

// throughSites is the line of a new path, bent to join each site whose symbol it passes through.
// Only a secret path bends to a secret site, since the bend would point it out.
func (fi finder) throughSites(path atlas.Feature, pixel float64) *geo.Line {
	c, line := fi.campaign, path.Line
	join := c.Sheet().Ranges.Join
	// A bend stops short of the path's ends, and of the sites that it has joined.
	fixed := []orb.Point{line.Start(), line.End()}
	var missed []atlas.Feature
	for _, site := range fi.sitesAround(line.Bound(), pixel) {
		switch _, gap := line.Nearest(site.Point); {
		case c.Tracing().Withholds(site) && !path.Secret:
		case gap <= join:
			fixed = append(fixed, site.Point)
		case len(line.Crossings(geo.NewLine(fi.symbolOf(site, pixel).ToRing()...))) > 0:
			missed = append(missed, site)
		}
	}
	for _, site := range missed {
		along, gap := line.Nearest(site.Point)
		reach := max(4*gap, siteMargin*pixel)
		bend := geo.Span{From: max(0, along-reach), To: min(line.Length(), along+reach)}
		for _, point := range fixed {
			if at, _ := line.Nearest(point); at <= along {
				bend.From = max(bend.From, at)
			} else {
				bend.To = min(bend.To, at)
			}
		}
		if min(along-bend.From, bend.To-along) > pixel {
			line, fixed = line.Pull(along, bend, site.Point), append(fixed, site.Point)
		}
	}
	return line
}
