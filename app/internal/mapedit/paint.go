// Package mapedit is the GM's edits to a map, each a function from one campaign to the next: painting, moving,
// joining, building, linking and scaling. It knows nothing of pointers or of play.
package mapedit

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A Spared says which features an edit must leave alone. A nil one spares none.
type Spared func(atlas.Feature) bool

func (s Spared) spares(f atlas.Feature) bool { return s != nil && s(f) }

func bySize(a, b *geo.Area) int { return cmp.Compare(a.Size(), b.Size()) }

// Touching returns the areas of some kinds that share ground with a stroke.
func Touching(c *campaign.Campaign, stroke *geo.Area, wanted func(atlas.Kind) bool) []atlas.Feature {
	return slices.DeleteFunc(c.Atlas().Within(stroke.Bound()), func(f atlas.Feature) bool {
		return f.Area == nil || !wanted(f.Kind) || !f.Area.Touches(stroke)
	})
}

// Paint adds a stroke of land, lake or terrain, and returns the feature that holds
// it. Terrain stops at the coast, unless it lies in the water. The stroke merges with the area of its kind in
// which it started, or else the largest that it touches, and that takes in the
// others, unless a name or a note would be lost by it, or the players told anything.
func Paint(c *campaign.Campaign, stroke atlas.Feature, start orb.Point) (*campaign.Campaign, atlas.ID, error) {
	var err error
	if c.Kinds().InWater(stroke.Kind) {
		if err := checkWet(c, stroke); err != nil {
			return nil, 0, err
		}
	} else if stroke.IsTerrain() && c.Atlas().HasLand() {
		if stroke.Area, err = onLand(c, stroke.Area); err != nil {
			return nil, 0, err
		}
	}
	touched := Touching(c, stroke.Area, func(k atlas.Kind) bool { return k == stroke.Kind })
	// A stroke that only brushes an area must not vanish into a secret, nor in play be shown as part of what is known.
	hosts := slices.DeleteFunc(slices.Clone(touched), func(f atlas.Feature) bool {
		return (f.Secret || c.InPlay() && c.Tracing().Knows(f.ID)) && !f.Area.Covers(start)
	})
	if len(hosts) == 0 {
		next, ids, err := c.Add(stroke)
		if err != nil {
			return nil, 0, err
		}
		return next, ids[0], nil
	}
	host := slices.MaxFunc(hosts, func(a, b atlas.Feature) int { return bySize(a.Area, b.Area) })
	if i := slices.IndexFunc(hosts, func(f atlas.Feature) bool { return f.Area.Covers(start) }); i >= 0 {
		host = hosts[i]
	}
	added := []*geo.Area{stroke.Area}
	var absorbed []atlas.ID
	trial := c
	for _, f := range touched {
		merged, ok := mergeText(host, f)
		if !ok || f.ID == host.ID || c.Tracing().Knows(f.ID) && !c.Tracing().Knows(host.ID) {
			continue
		}
		both, _ := trial.Atlas().Get(host.ID)
		merged.Area = geo.Overlay(both.Area, f.Area)
		if next, ok := mergeUnseen(trial, merged, f, 0); ok {
			merged.Area = host.Area
			trial, host, added, absorbed = next, merged, append(added, f.Area), append(absorbed, f.ID)
		}
	}
	before := host.Area
	if host.Area, err = before.Union(geo.Overlay(added...)); err != nil {
		return nil, 0, err
	}
	if len(absorbed) == 0 && sameSize(before, host.Area) {
		return c, host.ID, nil
	}
	next, err := absorb(c, host, absorbed...)
	return next, host.ID, err
}

func sameSize(a, b *geo.Area) bool {
	const noise = 1e-12
	return math.Abs(a.Size()-b.Size()) < geo.Epsilon+noise*a.Size()
}

func onLand(c *campaign.Campaign, stroke *geo.Area) (*geo.Area, error) {
	var lands []*geo.Area
	for _, f := range Touching(c, stroke, func(k atlas.Kind) bool { return k == atlas.Land }) {
		lands = append(lands, f.Area)
	}
	if len(lands) > 0 {
		if dry, err := stroke.Intersection(geo.Overlay(lands...)); dry != nil || err != nil {
			return dry, err
		}
	}
	return nil, errors.New("that is all sea, and terrain stops at the coast: draw the land there first")
}

// checkWet refuses a stroke that touches no water. One that does is kept whole, since its dry part is neither drawn nor counted.
func checkWet(c *campaign.Campaign, stroke atlas.Feature) error {
	shores := Touching(c, stroke.Area, atlas.Kind.HasShore)
	var lands []*geo.Area
	for _, f := range shores {
		if f.Kind == atlas.Lake {
			return nil
		}
		lands = append(lands, f.Area)
	}
	if c.Atlas().HasLand() {
		if len(lands) == 0 {
			return nil
		}
		if sea, err := stroke.Area.Difference(geo.Overlay(lands...)); sea != nil || err != nil {
			return err
		}
	}
	return fmt.Errorf("that is all dry land: draw a %s in the sea or a lake", stroke.Kind)
}

// Erase takes a stroke out of the areas of some kinds. A part that is cut off becomes a nameless feature of its own. A map with
// no land feature counts as all land, so erasing land from it makes its first sea.
func Erase(c *campaign.Campaign, stroke *geo.Area, kinds ...atlas.Kind) (*campaign.Campaign, error) {
	var err error
	if slices.Contains(kinds, atlas.Land) && !c.Atlas().HasLand() {
		if !stroke.Touches(geo.NewArea(c.Sheet().Frame.ToPolygon())) {
			return c, nil
		}
		// The players get this land, so its size must not tell of the GM's frame.
		frame := c.Sheet().Public().Frame
		all := geo.NewArea(frame.Pad(geo.Distance(frame.Min, frame.Max)).ToPolygon())
		// The players already know that there is ground, even in play.
		if c, _, err = c.AddAsGiven([]atlas.Feature{{Kind: atlas.Land, Area: all}}); err != nil {
			return nil, err
		}
	}
	for _, f := range Touching(c, stroke, func(k atlas.Kind) bool { return slices.Contains(kinds, k) }) {
		if c, err = eraseFrom(c, f, stroke); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func eraseFrom(c *campaign.Campaign, f atlas.Feature, stroke *geo.Area) (*campaign.Campaign, error) {
	// A crumb left at a ragged edge is not worth a feature of its own.
	crumb := math.Pow(c.Sheet().Grid.Size/3, 2)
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
			if piece == largest || piece.Size() < crumb || partlyKnown(c, f.ID, piece) {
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
	f.Area = geo.Overlay(kept...)
	if len(parts) == 0 && sameSize(before, f.Area) {
		return c, nil
	}
	next, _, err := divide(c, f, parts...)
	return next, err
}

func partlyKnown(c *campaign.Campaign, id atlas.ID, piece *geo.Area) bool {
	return !c.Tracing().Whole(id) && slices.ContainsFunc(c.Tracing().Shown(id), func(shown atlas.Feature) bool { return shown.Area.Touches(piece) })
}

// EraseStrokes deletes each stroke of the pen that an area touches.
func EraseStrokes(c *campaign.Campaign, area *geo.Area) (*campaign.Campaign, error) {
	return c.Delete(IDsOf(slices.DeleteFunc(c.Atlas().Within(area.Bound()), func(f atlas.Feature) bool {
		crosses := func(ring *geo.Line) bool { return len(f.Line.Crossings(ring)) > 0 }
		return f.Layer() != atlas.Penwork || !area.Covers(f.Line.Start()) && !slices.ContainsFunc(area.Rings(), crosses)
	}))...)
}
