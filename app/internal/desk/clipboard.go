package desk

import (
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk/selection"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/ownkinds"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A Clipboard holds copied features. It outlives a desk, so they can be pasted on another map.
type Clipboard struct {
	features []atlas.Feature
	// zones are those of the map that they were copied from, among which a realm's goes with it.
	zones []campaign.Zone
	// kinds is the table of the campaign that they were copied from.
	kinds *atlas.KindTable
}

// IsEmpty reports whether nothing has been copied yet.
func (b *Clipboard) IsEmpty() bool { return len(b.features) == 0 }

// Copy takes a desk's selection, and reports whether there was one.
func (b *Clipboard) Copy(d *Desk) bool {
	features := copiesOfSelection(d, "copy")
	if len(features) > 0 {
		*b = clipboardOf(d, features)
		d.Tell("Copied " + selection.Title(features))
	}
	return len(features) > 0
}

// Paste adds the copied features to a desk's open map, centred on a point.
func (b *Clipboard) Paste(d *Desk, at orb.Point) {
	if b.IsEmpty() {
		d.Tell("There is nothing to paste: copy something first")
		return
	}
	bound := b.features[0].Bound()
	for _, f := range b.features {
		bound = bound.Union(f.Bound())
	}
	by := geo.Round(orb.Point{at[0] - bound.Center()[0], at[1] - bound.Center()[1]})
	addCopies(d, "paste", *b, by)
}

// Duplicate adds a copy of the selection, a little to its south-east.
func Duplicate(d *Desk, pixel float64) {
	const offset = 24 // pixels
	if features := copiesOfSelection(d, "duplicate"); len(features) > 0 {
		addCopies(d, "duplicate", clipboardOf(d, features), geo.Round(orb.Point{offset * pixel, -offset * pixel}))
	}
}

func clipboardOf(d *Desk, features []atlas.Feature) Clipboard {
	c := d.Campaign()
	return Clipboard{features, c.Map(c.Open).Zones, c.Kinds()}
}

// copiesOfSelection returns the selection for copying. The copy of something concealed starts unknown to the players.
func copiesOfSelection(d *Desk, verb string) []atlas.Feature {
	features := d.Selection.Require(verb)
	for i, f := range features {
		if f.KnownFromStart() && !d.Campaign().Tracing().Knows(f.ID) {
			features[i].Known = atlas.KnownNo
		}
	}
	return features
}

// addCopies adds features as new ones. Only a label keeps a name that is already on the map.
func addCopies(d *Desk, verb string, copied Clipboard, by orb.Point) {
	c, features := d.Campaign(), copied.features
	copies, number := make([]atlas.Feature, len(features)), mapedit.NextNumber(c)
	for i, f := range features {
		if f.Kind != atlas.Label && len(c.Atlas().WithName(f.Name)) > 0 {
			f.Name, f.PlayerName, f.NameShift = "", "", orb.Point{}
		}
		if f.Number > 0 {
			f.Number, number = number, number+1
		}
		if c.InPlay() {
			f.Known = atlas.KnownByTier // so that it starts as anything else drawn in play does
		}
		copies[i] = f.Moved(by[0], by[1])
	}
	add := func(c *campaign.Campaign) (*campaign.Campaign, []atlas.ID, error) {
		c, ids, err := ownkinds.AddWithKinds(c, copies, copied.kinds)
		if err == nil {
			c, err = zones.CopyWithRealms(c, copied.zones, mapedit.IDsOf(features), ids)
		}
		return c, ids, err
	}
	if ids := d.Selection.AddBy(verb+" "+selection.Title(features), copies, add); ids != nil {
		d.tools.PickSelect()
		d.Selection.Select(ids...)
		if len(ids) == 1 && copies[0].IsSite() && copies[0].Name == "" {
			d.Names.AskNew(ids[0])
		}
	}
}
