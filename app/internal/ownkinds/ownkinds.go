// Package ownkinds adds, changes and removes the GM's own terrains and sites, on all of a campaign's maps at once.
// It knows nothing of files or pixels.
package ownkinds

import (
	"cmp"
	"fmt"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// Put adds a kind, or changes the one that has its name.
func Put(c *campaign.Campaign, kind atlas.OwnKind) (*campaign.Campaign, error) {
	was, _ := c.Kinds().Named(string(kind.Name))
	return Replace(c, was, kind)
}

// Replace puts a kind in place of one that may have had another name. All that was of the old kind is then of the new.
// If the campaign has no kind of its own called was, the new one is added.
func Replace(c *campaign.Campaign, was atlas.Kind, kind atlas.OwnKind) (*campaign.Campaign, error) {
	old, existed := c.Kinds().OwnKind(was)
	if existed && old.Equal(kind) {
		return c, nil
	}
	table, err := atlas.NewKindTable(append(without(c, was), kind))
	if err != nil {
		return nil, err
	}
	if !existed {
		return withTable(c, table, renaming{})
	}
	if sort := sortOf(c.Kinds(), was); sort != sortOf(table, kind.Name) && (Uses(c, was) > 0 || HasZone(c, was)) {
		return nil, fmt.Errorf("%s is in use as a %s, so it cannot be like %s, a %s: make another kind for that", was, sort, kind.Like, sortOf(table, kind.Name))
	}
	return withTable(c, table, renaming{was, kind.Name})
}

// Remove takes away one of the GM's kinds, with any tables of its ground. What was of that kind becomes what it was like.
func Remove(c *campaign.Campaign, name atlas.Kind) (*campaign.Campaign, error) {
	old, err := Find(c, string(name))
	if err != nil {
		return nil, err
	}
	table, err := atlas.NewKindTable(without(c, old.Name))
	if err != nil {
		return nil, err
	}
	next := c.Draft()
	for id, m := range c.Maps() {
		next.Map(id).Zones = slices.DeleteFunc(slices.Clone(m.Zones), isGroundOf(old.Name))
	}
	return withTable(next, table, renaming{old.Name, old.Like})
}

// Find finds one of the GM's own kinds by its name, whatever the case.
func Find(c *campaign.Campaign, name string) (atlas.OwnKind, error) {
	kind, exists := c.Kinds().Named(name)
	own, isOwn := c.Kinds().OwnKind(kind)
	switch {
	case isOwn:
		return own, nil
	case exists:
		return own, fmt.Errorf("%s is built in, and cannot be changed: make a kind of your own that is like it", kind)
	default:
		return own, fmt.Errorf("the campaign has no kind named %q", name)
	}
}

// LikeNamed starts a kind that is like the one of some name. Like one of the GM's own, it starts as a copy of that.
func LikeNamed(kinds *atlas.KindTable, name string) (atlas.OwnKind, error) {
	like, _ := kinds.Named(name)
	if own, isOwn := kinds.OwnKind(like); isOwn {
		return own, nil
	}
	if like != atlas.Plains && !kinds.IsTerrain(like) && !kinds.IsSite(like) {
		return atlas.OwnKind{}, fmt.Errorf("%q is not a terrain or a site: use one such as forest, plains or ruin", name)
	}
	return atlas.OwnKind{Like: like}, nil
}

// Uses counts the features of one of the GM's kinds, on every map.
func Uses(c *campaign.Campaign, name atlas.Kind) (count int) {
	for _, m := range c.Maps() {
		count += m.Tracing.GM().Uses(name)
	}
	return count
}

// HasZone reports whether any map keeps tables or counts for the ground of a terrain.
func HasZone(c *campaign.Campaign, name atlas.Kind) bool {
	for _, m := range c.Maps() {
		if slices.ContainsFunc(m.Zones, isGroundOf(name)) {
			return true
		}
	}
	return false
}

func isGroundOf(name atlas.Kind) func(campaign.Zone) bool {
	return func(z campaign.Zone) bool { return z.Ground == rules.Terrain(name) }
}

func without(c *campaign.Campaign, name atlas.Kind) []atlas.OwnKind {
	return slices.DeleteFunc(c.Kinds().Own(), func(k atlas.OwnKind) bool { return k.Name == name })
}

// sortOf says where a kind can be drawn, which a kind in use must keep.
func sortOf(kinds *atlas.KindTable, kind atlas.Kind) string {
	if kinds.InWater(kind) {
		return "terrain in the water"
	}
	return string(cmp.Or(kinds.Class(kind), atlas.TerrainClass))
}
