package tool

import (
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A Clipboard holds copied features. It outlives a desk, so they can be pasted on another map.
type Clipboard struct{ features []atlas.Feature }

// Copy puts the selection on a clipboard, and reports whether there was one.
func (d *Desk) Copy(to *Clipboard) bool {
	features := d.copies("copy")
	if len(features) > 0 {
		*to = Clipboard{features}
		d.Tell("Copied " + titleOf(features))
	}
	return len(features) > 0
}

// Paste adds what is on a clipboard, with its middle at a point.
func (d *Desk) Paste(from Clipboard, at orb.Point) {
	if len(from.features) == 0 {
		d.Tell("There is nothing to paste: copy something first")
		return
	}
	bound := from.features[0].Bound()
	for _, f := range from.features {
		bound = bound.Union(f.Bound())
	}
	by := geo.Round(orb.Point{at[0] - bound.Center()[0], at[1] - bound.Center()[1]})
	d.addCopies("paste", from.features, by)
}

// Duplicate adds a copy of the selection, a little to its south-east.
func (d *Desk) Duplicate(pixel float64) {
	const aside = 24 // pixels
	if features := d.copies("duplicate"); len(features) > 0 {
		d.addCopies("duplicate", features, geo.Round(orb.Point{aside * pixel, -aside * pixel}))
	}
}

// copies returns the selection for copying. The copy of something concealed starts unknown.
func (d *Desk) copies(verb string) []atlas.Feature {
	features := d.selected(verb)
	for i, f := range features {
		if f.KnownFromStart() && !d.Campaign().Tracing().Knows(f.ID) {
			features[i].Known = atlas.KnownNo
		}
	}
	return features
}

// addCopies adds features as new ones. A name that is on the map already is left off, but for a label's.
func (d *Desk) addCopies(verb string, features []atlas.Feature, by orb.Point) {
	c := d.Campaign()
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
	if ids := d.add(verb+" "+titleOf(features), copies...); ids != nil {
		d.Pick(Select)
		d.SelectOnly(ids...)
		if len(ids) == 1 && copies[0].Kind.IsSite() && copies[0].Name == "" {
			d.nameNew(ids[0])
		}
	}
}
