package lore

import (
	"cmp"
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// openRealms lists the realms that are ours to key.
func (w *writer) openRealms() (realms []*place) {
	for f := range w.job.Atlas().All() {
		if f.Kind == atlas.Realm && w.job.MayKey(f) {
			p := newPlace(w.job.Atlas(), f)
			p.open = true
			realms = append(realms, p)
		}
	}
	return realms
}

// writeRealms gives each realm a ruler, a custom and a quarrel with its nearest neighbour.
func (w *writer) writeRealms(realms []*place) {
	for _, realm := range realms {
		seat := seatAmong(w.sites.inside(realm.feature.Area))
		var rival *place
		for _, other := range realms {
			if other != realm && other.feature.Name != "" && (rival == nil || geo.Distance(other.at, realm.at) < geo.Distance(rival.at, realm.at)) {
				rival = other
			}
		}
		c := w.dealer.deal(realm, "realm")
		s := w.newScene(map[string]*place{"here": realm, "there": seat, "rival": rival})
		if seat != nil {
			w.addPeople(s, c, seat)
			if seat.open && realm.feature.Name != "" {
				seat.asides = append(seat.asides, s.inKey(c.there, seat))
			}
		}
		realm.see, realm.gm = c.see, s.inKey(c.gm, realm)
	}
}

// seatAmong is the likeliest of a realm's sites to have its court, or nil.
func seatAmong(sites []*place) *place {
	for _, kind := range []string{"city", "town", "port", "stronghold", "manor"} {
		if i := slices.IndexFunc(sites, func(p *place) bool { return p.kind == kind && !p.feature.Secret }); i >= 0 {
			return sites[i]
		}
	}
	return nil
}

// namedAreas lists the named terrains, lakes and rivers, the largest first. Of several pieces with one name, it has the largest.
func namedAreas(a *atlas.Atlas) (areas []*place) {
	extent := map[atlas.ID]float64{}
	for f := range a.All() {
		switch {
		case f.Name == "":
			continue
		case f.Kind == atlas.River:
			extent[f.ID] = f.Line.Length() * a.Sheet().Grid.Size
		case f.IsTerrain() || f.Kind == atlas.Lake:
			extent[f.ID] = f.Area.Size()
		default:
			continue
		}
		areas = append(areas, newPlace(a, f))
	}
	slices.SortStableFunc(areas, func(x, y *place) int { return cmp.Compare(extent[y.feature.ID], extent[x.feature.ID]) })
	listed := map[string]bool{}
	return slices.DeleteFunc(areas, func(p *place) bool {
		again := listed[p.feature.Name]
		listed[p.feature.Name] = true
		return again
	})
}

// writeAreas keys the largest few named areas of each kind.
func (w *writer) writeAreas() (written []*place) {
	const sitesToAnArea = 60
	a := w.job.Atlas()
	most, counts := 2+len(w.sites.all)/sitesToAnArea, map[string]int{}
	for _, p := range namedAreas(a) {
		if counts[p.kind]++; counts[p.kind] > most || !w.job.MayKey(p.feature) || slices.ContainsFunc(a.WithName(p.feature.Name), hasKey) {
			continue
		}
		if c := w.dealer.fresh(p.kind, p); c != nil {
			p.open, p.see = true, c.see
			p.gm = w.newScene(map[string]*place{"there": w.siteOf(p)}).inKey(c.gm, p)
			written = append(written, p)
		}
	}
	return written
}

// siteOf is a site in or beside an area or a river, or nil.
func (w *writer) siteOf(area *place) *place {
	const hexes = 8
	f := area.feature
	return w.sites.first(area.at, hexes, func(p *place) bool {
		return !p.feature.Secret && (f.Area != nil && f.Area.Contains(p.at) || passesWithin(f, p.at, w.sites.hex/2))
	})
}
