package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

// Add draws features on the open map, and returns the ids that it gave them.
// Once play has begun they start unknown, and a lair starts secret, unless they
// say for themselves whether they are known.
func (c *Campaign) Add(features ...atlas.Feature) (*Campaign, []atlas.ID, error) {
	features = slices.Clone(features)
	for i := range features {
		if f := &features[i]; c.InPlay() && f.Known == atlas.KnownByTier {
			f.Known, f.Secret = atlas.KnownNo, f.Secret || c.Kinds().Row(f.Kind).StartsSecret
		}
	}
	return c.AddAsGiven(features)
}

// AddAsGiven is Add without its defaults for what is known or secret. It writes the new ids into the slice.
func (c *Campaign) AddAsGiven(features []atlas.Feature) (*Campaign, []atlas.ID, error) {
	if len(features) == 0 {
		return c, nil, nil
	}
	ids := make([]atlas.ID, len(features))
	last := c.Map(c.Open).LastID
	for i := range features {
		last++
		features[i].ID, ids[i] = last, last
	}
	next, err := c.Put(features)
	if err != nil {
		return nil, nil, err
	}
	next.Map(c.Open).LastID = last
	return next, ids, nil
}

// Change replaces features with new versions of themselves. A label that the GM has moved keeps its place on the map when its
// line or area changes shape.
func (c *Campaign) Change(features ...atlas.Feature) (*Campaign, error) {
	var changed []atlas.Feature
	for _, f := range features {
		old, ok := c.Atlas().Get(f.ID)
		if !ok {
			return nil, fmt.Errorf("%s is not on the map", f.Title())
		}
		if !old.Equal(f) {
			changed = append(changed, keepLabelPlace(old, f))
		}
	}
	next, err := c.Put(changed)
	if err != nil {
		return nil, err
	}
	return next.growFrameForRevealed(c, changed)
}

// growFrameForRevealed grows the public frame to hold each changed feature that was secret before, and that the players now
// know.
func (c *Campaign) growFrameForRevealed(before *Campaign, changed []atlas.Feature) (*Campaign, error) {
	sheet := c.Sheet()
	for _, f := range changed {
		old, _ := before.Atlas().Get(f.ID)
		if !old.Secret || f.Secret {
			continue
		}
		for _, shown := range c.Tracing().Shown(f.ID) {
			if !atlas.Holds(sheet.Public().Frame, shown) {
				sheet = sheet.WithFrames(sheet.Around(shown.Bound()), sheet.Frame)
			}
		}
	}
	if sheet == c.Sheet() {
		return c, nil
	}
	return c.WithSheet(sheet)
}

// Put checks features that have ids already, and puts them on the open map.
func (c *Campaign) Put(features []atlas.Feature) (*Campaign, error) {
	for _, f := range features {
		if err := f.Check(c.Kinds()); err != nil {
			return nil, fmt.Errorf("%s: %w", f.Title(), err)
		}
	}
	return c.WithAtlas(c.Atlas().Put(features...))
}

// Delete takes features off the open map and off its tracing. A floor takes its doorways with it.
func (c *Campaign) Delete(ids ...atlas.ID) (*Campaign, error) {
	features := c.Features(ids)
	if len(features) == 0 {
		return c, nil
	}
	return c.WithAtlas(c.Atlas().Delete(slices.Concat(ids, c.orphanedDoorways(features))...))
}

// Features returns the features with these ids, skipping any that are not on the open map.
func (c *Campaign) Features(ids []atlas.ID) []atlas.Feature {
	var found []atlas.Feature
	for _, id := range ids {
		if f, ok := c.Atlas().Get(id); ok {
			found = append(found, f)
		}
	}
	return found
}

// WithSheet changes the open map's name, frame or grid. The places that led to it still do.
func (c *Campaign) WithSheet(sheet atlas.Sheet) (*Campaign, error) {
	if err := cmp.Or(sheet.Check(), c.checkMapName(sheet.Name, c.Open), c.checkMapName(sheet.Public().Name, c.Open)); err != nil {
		return nil, err
	}
	if sheet == c.Sheet() {
		return c, nil
	}
	if old := c.Sheet().Name; sheet.Name != old {
		var err error
		if c, err = c.relink(old, sheet.Name); err != nil {
			return nil, err
		}
	}
	return c.WithAtlas(c.Atlas().WithSheet(sheet))
}

// GrowFrame widens the frame by whole hexes, until it holds a box. Nothing that is
// drawn or traced moves, and every hex keeps its place and its number.
func (c *Campaign) GrowFrame(hold orb.Bound) (*Campaign, error) {
	return c.WithSheet(c.Sheet().GrownToHold(hold))
}

// WithAtlas replaces the GM's atlas of the open map. The tracing, the zones of realms and any journeys follow the change.
func (c *Campaign) WithAtlas(a *atlas.Atlas) (*Campaign, error) {
	t, err := c.Tracing().Follow(a, c.Today())
	if err != nil {
		return nil, err
	}
	next := c.WithTracing(t)
	if orphaned := func(z Zone) bool { return z.LacksRealm(a) }; slices.ContainsFunc(c.Map(c.Open).Zones, orphaned) {
		next = next.Draft()
		next.Map(c.Open).Zones = slices.DeleteFunc(slices.Clone(c.Map(c.Open).Zones), orphaned)
	}
	return next.remeasureAfterEdits(c.Atlas()), nil
}

// orphanedDoorways returns the doorways that deleting some floors would leave leading nowhere, unless the players know them.
func (c *Campaign) orphanedDoorways(floors []atlas.Feature) (ids []atlas.ID) {
	for _, floor := range floors {
		if !floor.Kind.IsFloor() {
			continue
		}
		for _, f := range c.Atlas().Fittings(floor) {
			if !f.Kind.IsDoorway() {
				continue
			}
			kept := slices.ContainsFunc(c.Atlas().FloorsOf(f), func(other atlas.Feature) bool {
				return !slices.Contains(floors, other) && (floor.Kind != atlas.Corridor || c.Tracing().Knows(f.ID))
			})
			if !kept && (!c.Tracing().Knows(f.ID) || c.Tracing().Knows(floor.ID)) {
				ids = append(ids, f.ID)
			}
		}
	}
	return ids
}
