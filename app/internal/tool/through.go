package tool

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// widestSymbol is in pixels: no symbol reaches farther from its site.
const widestSymbol = 60

// sitesAround returns the sites on show whose symbols may touch a box. Only a region's sites need a path.
func (d *Desk) sitesAround(b orb.Bound, pixel float64) []atlas.Feature {
	c := d.Campaign()
	if c.Sheet().Setting != atlas.RegionMap {
		return nil
	}
	return slices.DeleteFunc(c.Atlas().Within(b.Pad(widestSymbol*pixel)), func(f atlas.Feature) bool {
		return !f.Kind.IsSite() || d.Hidden.Has(f.Layer())
	})
}

// symbolOf is what a site's symbol covers. From far off it covers many hexes, and only the nearest count.
func (d *Desk) symbolOf(site atlas.Feature, pixel float64) orb.Bound {
	sheet := d.Campaign().Sheet()
	symbol, most := render.SiteSymbol(site, sheet, pixel), site.Point.Bound().Pad(2*sheet.Grid.Size)
	for axis := range 2 {
		symbol.Min[axis], symbol.Max[axis] = max(symbol.Min[axis], most.Min[axis]), min(symbol.Max[axis], most.Max[axis])
	}
	return symbol
}

// siteDrawnAt finds the site whose symbol is under the pointer.
func (d *Desk) siteDrawnAt(p Pointer) (atlas.Feature, bool) {
	under := slices.DeleteFunc(d.sitesAround(p.At.Bound(), p.Pixel), func(site atlas.Feature) bool {
		return p.Free || !d.symbolOf(site, p.Pixel).Contains(p.At)
	})
	return nearest(under, widestSymbol*p.Pixel, func(site atlas.Feature) float64 { return geo.Distance(site.Point, p.At) })
}

// throughSites is the line of a new path, bent to join each site whose symbol it passes through.
// Only a secret path bends to a secret site, since the bend would point it out.
func (d *Desk) throughSites(path atlas.Feature, pixel float64) *geo.Line {
	c, line := d.Campaign(), path.Line
	join := c.Sheet().Ranges.Join
	// A bend stops short of the path's ends, and of the sites that it has joined.
	pins := []orb.Point{line.Start(), line.End()}
	var missed []atlas.Feature
	for _, site := range d.sitesAround(line.Bound(), pixel) {
		switch _, gap := line.Nearest(site.Point); {
		case c.Tracing().Withholds(site) && !path.Secret:
		case gap <= join:
			pins = append(pins, site.Point)
		case len(line.Crossings(geo.NewLine(d.symbolOf(site, pixel).ToRing()...))) > 0:
			missed = append(missed, site)
		}
	}
	for _, site := range missed {
		along, gap := line.Nearest(site.Point)
		reach := max(4*gap, siteMargin*pixel)
		bend := geo.Span{From: max(0, along-reach), To: min(line.Length(), along+reach)}
		for _, pin := range pins {
			if at, _ := line.Nearest(pin); at <= along {
				bend.From = max(bend.From, at)
			} else {
				bend.To = min(bend.To, at)
			}
		}
		if min(along-bend.From, bend.To-along) > pixel {
			line, pins = line.Pull(along, bend, site.Point), append(pins, site.Point)
		}
	}
	return line
}
