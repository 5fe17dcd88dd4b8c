package tool

import (
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// FollowKinds keeps the terrain and the site in hand among the campaign's kinds, which the GM can rename or remove.
func (tb *Toolbox) FollowKinds() {
	o, usual := &tb.Options, usualOptions()
	before, now := tb.kinds, tb.Desk.Campaign().Kinds()
	o.Terrain = successor(before, now, o.Terrain, usual.Terrain)
	o.Site = successor(before, now, o.Site, usual.Site)
	tb.kinds = now
}

// successor is a kind itself, or else its new name, or else what it was like, or else the usual one: the first that is now of the usual one's class.
func successor(before, now *atlas.KindTable, kind, usual atlas.Kind) atlas.Kind {
	suits := func(k atlas.Kind) bool { return now.Class(k) == now.Class(usual) }
	if suits(kind) {
		return kind
	}
	choices := slices.Collect(before.Lineage(kind))
	if added := slices.DeleteFunc(now.All(), before.Has); len(added) == 1 && len(now.Own()) == len(before.Own()) {
		choices = slices.Insert(choices, 0, added[0])
	}
	if i := slices.IndexFunc(choices, suits); i >= 0 {
		return choices[i]
	}
	return usual
}

// prepareLayerFor is PrepareLayer for a kind that has yet to be given its shape.
func (tb *Toolbox) prepareLayerFor(kind atlas.Kind) bool {
	c, f := tb.Desk.Campaign(), atlas.Feature{Kind: kind}
	if c.Kinds().IsArea(kind) {
		// With no area, a terrain of the GM's own would be taken for a site.
		f.Area = geo.NewArea(c.Sheet().Frame.ToPolygon())
	}
	return tb.Desk.PrepareLayer(f)
}
