package campaign

import (
	"cmp"
	"errors"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A Spared says which features an edit must leave alone. A nil one spares none.
type Spared func(atlas.Feature) bool

func (s Spared) spares(f atlas.Feature) bool { return s != nil && s(f) }

func bySize(a, b *geo.Area) int { return cmp.Compare(a.Size(), b.Size()) }

// touching returns the areas of some kinds that share ground with a stroke.
func (c *Campaign) touching(stroke *geo.Area, wanted func(atlas.Kind) bool) []atlas.Feature {
	return slices.DeleteFunc(c.Atlas().Within(stroke.Bound()), func(f atlas.Feature) bool {
		return f.Area == nil || !wanted(f.Kind) || !f.Area.Touches(stroke)
	})
}

// Paint adds a stroke of land, lake or terrain, and returns the feature that holds
// it. Terrain stops at the coast. The stroke merges with the area of its kind in
// which it started, or else the largest that it touches, and that takes in the
// others, unless a name, a note or a secret would be lost by it.
func (c *Campaign) Paint(stroke atlas.Feature, start orb.Point) (*Campaign, atlas.ID, error) {
	var err error
	if stroke.Kind.IsTerrain() && c.Atlas().HasLand() {
		if stroke.Area, err = c.onLand(stroke.Area); err != nil {
			return nil, 0, err
		}
	}
	touched := c.touching(stroke.Area, func(k atlas.Kind) bool { return k == stroke.Kind })
	// A stroke that only brushes a secret area must not vanish into the secret.
	touched = slices.DeleteFunc(touched, func(f atlas.Feature) bool { return f.Secret && !f.Area.Covers(start) })
	if len(touched) == 0 {
		next, ids, err := c.Add(stroke)
		if err != nil {
			return nil, 0, err
		}
		return next, ids[0], nil
	}
	host := slices.MaxFunc(touched, func(a, b atlas.Feature) int { return bySize(a.Area, b.Area) })
	if i := slices.IndexFunc(touched, func(f atlas.Feature) bool { return f.Area.Covers(start) }); i >= 0 {
		host = touched[i]
	}
	added := []*geo.Area{stroke.Area}
	var absorbed []atlas.ID
	for _, f := range touched {
		if merged, ok := mergeWords(host, f); ok && f.ID != host.ID && c.sameFooting(host, f) {
			host, added, absorbed = merged, append(added, f.Area), append(absorbed, f.ID)
		}
	}
	before := host.Area
	if host.Area, err = before.Union(geo.Overlay(added...)); err != nil {
		return nil, 0, err
	}
	if len(absorbed) == 0 && sameSize(before, host.Area) {
		return c, host.ID, nil
	}
	next, err := c.absorb(host, absorbed...)
	return next, host.ID, err
}

func sameSize(a, b *geo.Area) bool {
	difference := a.Size() - b.Size()
	return difference < geo.Epsilon && difference > -geo.Epsilon
}

func (c *Campaign) onLand(stroke *geo.Area) (*geo.Area, error) {
	var lands []*geo.Area
	for _, f := range c.touching(stroke, func(k atlas.Kind) bool { return k == atlas.Land }) {
		lands = append(lands, f.Area)
	}
	if len(lands) > 0 {
		if dry, err := stroke.Intersection(geo.Overlay(lands...)); dry != nil || err != nil {
			return dry, err
		}
	}
	return nil, errors.New("that is all sea, and terrain stops at the coast: draw the land there first")
}

// sameFooting reports whether two features can become one with nothing told to the players by it.
func (c *Campaign) sameFooting(a, b atlas.Feature) bool {
	return a.Secret == b.Secret && c.Tracing().Whole(a.ID) == c.Tracing().Whole(b.ID)
}

// mergeWords gives a feature another's names and notes, unless both have different ones.
func mergeWords(into, other atlas.Feature) (merged atlas.Feature, ok bool) {
	ok = true
	for _, pair := range [][2]*string{
		{&into.Name, &other.Name}, {&into.PlayerName, &other.PlayerName}, {&into.Notes, &other.Notes}, {&into.GMNotes, &other.GMNotes},
	} {
		*pair[0] = cmp.Or(*pair[0], *pair[1])
		ok = ok && (*pair[1] == "" || *pair[0] == *pair[1])
	}
	return into, ok
}

// absorb changes a feature, hands it the tracing of some others, and deletes them.
func (c *Campaign) absorb(host atlas.Feature, others ...atlas.ID) (*Campaign, error) {
	next, err := c.Change(host)
	if err != nil {
		return nil, err
	}
	for _, id := range others {
		t, err := next.Tracing().Inherit(host.ID, id)
		if err != nil {
			return nil, err
		}
		next = next.withTracing(t)
	}
	return next.Delete(others...)
}

// divide changes a feature, and adds the parts split from it, which inherit its tracing.
func (c *Campaign) divide(kept atlas.Feature, parts ...atlas.Feature) (*Campaign, []atlas.ID, error) {
	next, err := c.Change(kept)
	if err != nil {
		return nil, nil, err
	}
	next, ids, err := next.number(parts)
	if err != nil {
		return nil, nil, err
	}
	for _, id := range ids {
		t, err := next.Tracing().Inherit(id, kept.ID)
		if err != nil {
			return nil, nil, err
		}
		next = next.withTracing(t)
	}
	return next, ids, nil
}

// Erase takes a stroke out of the areas of some kinds. A part that is cut off
// becomes a nameless feature of its own. Erasing land from a map that has none,
// and so is all land, makes its first sea.
func (c *Campaign) Erase(stroke *geo.Area, kinds ...atlas.Kind) (*Campaign, error) {
	var err error
	if slices.Contains(kinds, atlas.Land) && !c.Atlas().HasLand() {
		frame := c.Sheet().Frame
		all := geo.NewArea(frame.Pad(geo.Distance(frame.Min, frame.Max)).ToPolygon())
		// The players already know that there is ground, even in play.
		if c, _, err = c.number([]atlas.Feature{{Kind: atlas.Land, Area: all}}); err != nil {
			return nil, err
		}
	}
	for _, f := range c.touching(stroke, func(k atlas.Kind) bool { return slices.Contains(kinds, k) }) {
		if c, err = c.eraseFrom(f, stroke); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (c *Campaign) eraseFrom(f atlas.Feature, stroke *geo.Area) (*Campaign, error) {
	var kept []*geo.Area
	var parts []atlas.Feature
	for _, polygon := range f.Area.Parts() {
		left, err := polygon.Difference(stroke)
		if err != nil {
			return nil, err
		}
		if left == nil {
			continue
		}
		pieces := left.Parts()
		largest := slices.MaxFunc(pieces, bySize)
		for _, piece := range pieces {
			// What the players have seen stays one feature, or their map would tell of a cut that they have not.
			if piece == largest || c.halfKnows(f.ID, piece) {
				kept = append(kept, piece)
			} else {
				parts = append(parts, atlas.Feature{Kind: f.Kind, Tier: f.Tier, Known: f.Known, Secret: f.Secret, Area: piece})
			}
		}
	}
	if len(kept) == 0 {
		return c.Delete(f.ID)
	}
	before := f.Area
	if f.Area = geo.Overlay(kept...); len(parts) == 0 && sameSize(before, f.Area) {
		return c, nil
	}
	next, _, err := c.divide(f, parts...)
	return next, err
}

func (c *Campaign) halfKnows(id atlas.ID, piece *geo.Area) bool {
	return !c.Tracing().Whole(id) && slices.ContainsFunc(c.Tracing().Shown(id), func(shown atlas.Feature) bool { return shown.Area.Touches(piece) })
}
