// Package disclose changes what the players know at the GM's word: revealing, concealing, rumours, directions
// and kept shortcuts. What they find by travelling belongs to package play.
package disclose

import (
	"fmt"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// Reveal shows the players the whole of some features, secret or not.
// For a path that they have whole already, it tells them its speed and whether it is closed.
func Reveal(c *campaign.Campaign, ids ...atlas.ID) (*campaign.Campaign, error) {
	next, err := tellPlayers(c, campaign.Revealed, ids, func(t *tracing.Tracing, id atlas.ID, day int) (*tracing.Tracing, error) {
		if f, _ := t.GM().Get(id); f.Kind == atlas.Path && t.Whole(id) {
			return t.TellGoing(id, day)
		}
		return t.Reveal(id, day)
	})
	if err != nil || !slices.ContainsFunc(c.Features(ids), c.Tracing().Withholds) {
		return next, err
	}
	// A secret path or crossing counts from now on, and may open a barrier that a journey has met.
	return next.RemeasureJourneys(), nil
}

// Conceal takes features off the players' map, until they are found or revealed again.
func Conceal(c *campaign.Campaign, ids ...atlas.ID) (*campaign.Campaign, error) {
	return tellPlayers(c, campaign.Concealed, ids, (*tracing.Tracing).Conceal)
}

// Brush puts all within a radius of a line on the players' map, but for what is
// secret, or else takes it off.
func Brush(c *campaign.Campaign, along *geo.Line, radius float64, in bool) (*campaign.Campaign, error) {
	brush := c.Tracing().BrushOut
	if in {
		brush = c.Tracing().BrushIn
	}
	t, err := brush(along, radius, c.Today())
	if err != nil {
		return nil, err
	}
	if next := c.WithTracing(t); next != c && in {
		return next.AsIfKnown(), nil
	}
	return c.WithTracing(t), nil
}

// GiveDirections marks sites on the players' map at their very spots, and traces the ways
// that lead to each from the nearest thing that they know.
func GiveDirections(pl *planning.Planner, c *campaign.Campaign, sites ...atlas.ID) (*campaign.Campaign, error) {
	return tellPlayers(c, campaign.Directions, sites, func(t *tracing.Tracing, id atlas.ID, day int) (*tracing.Tracing, error) {
		site, _ := t.GM().Get(id)
		if !site.IsSite() {
			return nil, fmt.Errorf("%s is a %s, and directions lead only to a site: reveal it instead", site.Title(), site.Word())
		}
		t, err := t.Direct(id, day)
		if err != nil {
			return nil, err
		}
		for _, part := range pl.Gm.Approach(t.GM(), site.Point, t.Players(), c.Timing().RouteOptions()) {
			if t, err = t.Describe(part.Way, part.Line, day); err != nil {
				return nil, err
			}
		}
		return t, nil
	})
}

// tellPlayers changes the tracing of each feature, and logs those that it changed.
func tellPlayers(c *campaign.Campaign, kind campaign.EventKind, ids []atlas.ID, change func(*tracing.Tracing, atlas.ID, int) (*tracing.Tracing, error)) (*campaign.Campaign, error) {
	for _, f := range c.Features(ids) {
		t, err := change(c.Tracing(), f.ID, c.Today())
		if err != nil {
			return nil, err
		}
		if next := c.WithTracing(t); next != c {
			if kind != campaign.Concealed {
				next = next.AsIfKnown()
			}
			e := next.EventAbout(kind, f)
			e.Map, e.At = c.Open, f.Spot()
			if rough, rumoured := next.Tracing().RoughPlace(f.ID); rumoured {
				e.At = rough.Point
			}
			next.Log = next.Log.With(e)
			c = next
		}
	}
	return c, nil
}
