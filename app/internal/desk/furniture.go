package desk

import (
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/geo/atlas"
)

// Furniture moves the open map's title, legend, scale and compass, and keeps them still while the GM draws.
type Furniture struct {
	// Arranged, if set, gives the furniture of a campaign's open map with a place for each piece that is on show.
	Arranged func(*campaign.Campaign) atlas.Furniture

	editor *edit.Editor
}

// Move puts a piece at a place of the GM's choice.
func (f *Furniture) Move(piece atlas.Furnishing, to orb.Point) {
	f.change("move the "+piece.String(), func(all atlas.Furniture) atlas.Furniture {
		all[piece].By, all[piece].At = atlas.Dragged, to
		return all
	})
}

// Show puts a piece on the map, or takes it off. A legend that has no place yet needs the emptiest
// corner, so the pieces that were only kept make way for it.
func (f *Furniture) Show(piece atlas.Furnishing, on bool) {
	step := "take off the "
	if on {
		step = "put on the "
	}
	f.change(step+piece.String(), func(all atlas.Furniture) atlas.Furniture {
		if on && piece == atlas.Legend && !all.Has(piece) && all[piece].By == atlas.Nobody {
			// The public sheet has no kept places.
			all = f.editor.Campaign().Sheet().Public().Furniture
		}
		return all.With(piece, on)
	})
}

// Release lets some pieces take the free corners where they hide least.
func (f *Furniture) Release(pieces ...atlas.Furnishing) {
	step := "put the furniture in the corners"
	if len(pieces) == 1 {
		step = "put the " + pieces[0].String() + " in a corner"
	}
	f.change(step, func(all atlas.Furniture) atlas.Furniture {
		for _, piece := range pieces {
			all[piece].By, all[piece].At = atlas.Nobody, orb.Point{}
		}
		return all
	})
}

// Without is the open map as it looks while a piece is lifted off it.
func (f *Furniture) Without(piece atlas.Furnishing) *atlas.Atlas {
	c := f.editor.Campaign()
	sheet := c.Sheet()
	sheet.Furniture = f.onShow(c).With(piece, false)
	return c.Atlas().WithSheet(sheet)
}

// change makes one step, in which the pieces that it does not touch keep their places.
func (f *Furniture) change(step string, change func(atlas.Furniture) atlas.Furniture) {
	f.editor.Do(step, func(c *campaign.Campaign) (*campaign.Campaign, error) {
		sheet := c.Sheet()
		if change(sheet.Furniture) == sheet.Furniture {
			return c, nil
		}
		sheet.Furniture = change(f.onShow(c))
		return c.WithSheet(sheet)
	})
}

// onShow is the open map's furniture, with the places that it has in the window.
func (f *Furniture) onShow(c *campaign.Campaign) atlas.Furniture {
	furniture := c.Sheet().Furniture
	for _, piece := range atlas.Furnishings() {
		if f.Arranged != nil && furniture.Has(piece) && furniture[piece].By == atlas.Nobody {
			return f.Arranged(c)
		}
	}
	return furniture
}

// keep adds to a change that draws on the open map the places that the furniture had before it.
func (f *Furniture) keep(before, after *campaign.Campaign) *campaign.Campaign {
	sheet := after.Sheet()
	if after.Open != before.Open || sheet.Furniture != before.Sheet().Furniture || !isDrawnOn(before.Atlas(), after.Atlas()) {
		return after
	}
	sheet.Furniture = f.onShow(before)
	kept, err := after.WithSheet(sheet)
	if err != nil {
		// The drawing matters more than where the title stands.
		return after
	}
	return kept
}

// isDrawnOn reports whether a map's features have changed. A whole map brought onto an empty sheet does not
// count, since the corners are better chosen afresh.
func isDrawnOn(before, after *atlas.Atlas) bool {
	for range after.Since(before) {
		return before.Len() > 0 || after.Len() == 1
	}
	return false
}
