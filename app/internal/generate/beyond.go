package generate

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// These distances are in hexes.
const (
	// nearEdge is how near the edge a party must be for there to be country beyond it, and newCountry is how far that goes.
	nearEdge, newCountry = 1, 12
	// seam is how far into the old country the ways of the new may run, to join it.
	seam = 6
	// slack is how far a lasso may pass the edge without growing the frame.
	slack = 1
)

// Beyond is the part to fill for a party that has come to the edge of a region: new country on that side, and the strip where it joins the old.
func Beyond(c *campaign.Campaign) (*geo.Area, bool) {
	party, here := c.Party()
	sheet := c.Sheet()
	if !here || sheet.Setting != atlas.RegionMap {
		return nil, false
	}
	frame, hex := sheet.Frame, sheet.Grid.Size
	wider, inner := frame, frame
	for axis := range 2 {
		if party.At[axis] <= frame.Min[axis]+nearEdge*hex {
			wider.Min[axis] = min(frame.Min[axis], party.At[axis]) - newCountry*hex
			inner.Min[axis] += seam * hex
		} else if party.At[axis] >= frame.Max[axis]-nearEdge*hex {
			wider.Max[axis] = max(frame.Max[axis], party.At[axis]) + newCountry*hex
			inner.Max[axis] -= seam * hex
		}
	}
	if wider == frame {
		return nil, false
	}
	part := geo.NewArea(wider.ToPolygon())
	if inner.IsEmpty() {
		return part, true
	}
	part, err := part.Difference(geo.NewArea(inner.ToPolygon()))
	return part, err == nil && part != nil
}

// growFor grows the frame for a part that passes its edge, or with no part, for a party in play that has come to it.
// New ground needs its geography, so without that step the frame stays.
func growFor(c *campaign.Campaign, part *geo.Area, steps []Step, locked atlas.Layers) (*campaign.Campaign, error) {
	sheet := c.Sheet()
	if part == nil && c.InPlay() {
		part, _ = Beyond(c)
	}
	if part == nil {
		return c, nil
	}
	if !slices.Contains(steps, Geography) || locked.Has(atlas.Geography) {
		if !part.Bound().Intersects(sheet.Frame) {
			return nil, errors.New("that part lies outside the frame: fill in its geography first, which grows the frame")
		}
		return c, nil
	}
	wider := frameHolding(sheet, part.Bound())
	if wider == sheet.Frame {
		if !part.Bound().Intersects(sheet.Frame) {
			return nil, errors.New("that part lies outside the frame: reach more than a hex past the edge to grow it")
		}
		return c, nil
	}
	if err := checkNotVast(wider, sheet); err != nil {
		return nil, fmt.Errorf("the frame cannot grow so far: %w", err)
	}
	if !c.InPlay() || c.Map(c.Open).Unknown {
		return c.GrowFrame(wider)
	}
	return growUnseen(c, wider)
}

// frameHolding is a sheet's frame, grown by whole hexes on each side that a box passes by more than the slack.
func frameHolding(sheet atlas.Sheet, box orb.Bound) orb.Bound {
	frame, hex := sheet.Frame, sheet.Grid.Size
	growth := func(past float64) float64 {
		if hexes := past/hex - 1e-9; hexes > slack {
			return math.Ceil(hexes) * hex
		}
		return 0
	}
	for axis := range 2 {
		frame.Min[axis] -= growth(frame.Min[axis] - box.Min[axis])
		frame.Max[axis] += growth(box.Max[axis] - frame.Max[axis])
	}
	return frame
}

// growUnseen grows the GM's frame, and leaves the players' as it is.
func growUnseen(c *campaign.Campaign, wider orb.Bound) (*campaign.Campaign, error) {
	sheet, theirs := c.Sheet(), views.PlayersPicture(c).Atlas.Sheet()
	// Their frame makes room round a track that has left the public one, but only as far as the GM's goes. If it would now make more, it is fixed where it is.
	for _, public := range []orb.Bound{sheet.Public().Frame, theirs.Frame} {
		next, err := c.WithSheet(sheet.WithFrames(public, wider))
		if err != nil || views.PlayersPicture(next).Atlas.Sheet() == theirs {
			return next, err
		}
	}
	return nil, errors.New("the frame cannot grow unseen while a lost party believes that it is past the edge: let it find its bearings, or grow the players' frame too")
}
