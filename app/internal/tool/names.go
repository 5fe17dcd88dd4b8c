package tool

import (
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

// named returns the feature whose name is under the pointer. A click passes through a locked name.
func (d *Desk) named(p Pointer) (atlas.Feature, bool) {
	f, ok := d.Campaign().Atlas().Get(p.On.Feature)
	if !ok || d.frozen(f) || (d.Hidden | d.Locked).Has(atlas.Names) {
		return atlas.Feature{}, false
	}
	return f, true
}

// A heldName is a name that has been pressed on.
type heldName struct {
	feature atlas.Feature
	middle  orb.Point
}

// dragged is the feature with its name carried by a step.
func (h *heldName) dragged(by orb.Point) atlas.Feature {
	return h.feature.WithNameAt(orb.Point{h.middle[0] + by[0], h.middle[1] + by[1]})
}

func (h *heldName) drop(d *Desk, by orb.Point) {
	if by != (orb.Point{}) {
		d.Do("move name", func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.Change(h.dragged(by)) })
	}
}

// ResetNames hands the names of the selection back to be placed automatically.
func (d *Desk) ResetNames() {
	if d.Locked.Has(atlas.Names) {
		d.Refuse(errNamesLocked)
		return
	}
	d.onSelection("put back the name of", "Put back the name of", func(c *campaign.Campaign, ids ...atlas.ID) (*campaign.Campaign, error) {
		features := c.Features(ids)
		for i := range features {
			features[i].NameShift = orb.Point{}
		}
		return c.Change(features...)
	})
}
