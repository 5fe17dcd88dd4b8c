package pocket

import (
	"cmp"
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// sites lists those of the players' features that can be tapped. It is kept for as long as the tracing is the same.
type sites struct {
	tracing *tracing.Tracing
	all     []site
}

// A site is one of the players' features. Its source is the GM's, and is only for finding its key.
type site struct {
	source atlas.ID
	shown  atlas.Feature
	outline
}

// sitesOf lists what can be tapped on a tracing, in the order of the players' ids.
func (sc *sheetCache) sitesOf(t *tracing.Tracing) []site {
	old := sc.sites.tracing
	if t == old {
		return sc.sites.all
	}
	cell := t.Players().Sheet().Grid.Size
	if old != nil && old.Players().Sheet().Grid.Size != cell {
		sc.outline = recent[atlas.ID, outline]{}
	}
	var all []site
	for source, shown := range t.AllShown() {
		if canBeTapped(shown) {
			all = append(all, site{source, shown, sc.outline.get(shown.ID, func() outline { return outlineOf(shown, cell) })})
		}
	}
	slices.SortFunc(all, func(a, b site) int { return cmp.Compare(a.shown.ID, b.shown.ID) })
	sc.outline.turn()
	sc.sites = sites{t, all}
	return all
}

func canBeTapped(f atlas.Feature) bool {
	return f.Kind != atlas.Picture && (f.IsSite() || f.Kind == atlas.Room || f.Kind == atlas.Stairs || f.Number > 0 || f.Name != "" || f.HasKey)
}
