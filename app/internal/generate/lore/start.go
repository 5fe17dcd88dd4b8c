package lore

import (
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Start is the best settlement to set out from: a major one, with several ways out, much near it, and room on all sides.
// Fill gives it the first evening's hook.
func Start(a *atlas.Atlas) (atlas.Feature, bool) {
	sheet := a.Sheet()
	const nearby, waysEnough = 5, 3 // in hexes, and in ways
	var best atlas.Feature
	var bestWorth float64
	for _, site := range a.SitesWithin(sheet.Frame) {
		if site.Secret || site.False || !a.Kinds().Row(site.Kind).Settlement {
			continue
		}
		ways := slices.DeleteFunc(a.Within(site.Bound().Pad(sheet.Ranges.Join), atlas.Path), func(way atlas.Feature) bool {
			_, off := way.Line.Nearest(site.Point)
			return way.Secret || way.Boat || way.Tier == atlas.Spotted || off > sheet.Ranges.Join
		})
		// Fill adds false sites after it has chosen, so they must not change the choice.
		near := slices.DeleteFunc(a.SitesWithin(site.Bound().Pad(nearby*sheet.Grid.Size)), func(f atlas.Feature) bool { return f.False })
		worth := 4*float64(min(len(ways), waysEnough)) + float64(len(near))/2
		worth -= 20 * geo.Distance(site.Point, sheet.Frame.Center()) / geo.Distance(sheet.Frame.Min, sheet.Frame.Max)
		if site.Tier == atlas.Major {
			worth += 100
		}
		if site.Kind == atlas.Town {
			worth += 4
		}
		if best.ID == 0 || worth > bestWorth {
			best, bestWorth = site, worth
		}
	}
	return best, best.ID != 0
}

// start is the site whose key gets the first evening's hook: where the party stands, or else Start. It is nil in play, or if that key is not ours to write.
func (w *writer) start() *place {
	c := w.campaign
	town, found := Start(w.job.Atlas())
	at := town.Point
	if len(c.Parties) > 0 {
		at, found = c.Parties[0].At, c.Parties[0].Map == c.Open
	}
	if !found || c.InPlay() {
		return nil
	}
	return w.sites.first(at, 0.1, func(p *place) bool { return p.open })
}
