package campaign

import (
	"errors"
	"fmt"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// Reveal shows the players the whole of some features, secret or not.
// Of a path that they have whole already, it tells them the going.
func (c *Campaign) Reveal(ids ...atlas.ID) (*Campaign, error) {
	return c.tell(Revealed, ids, func(t *tracing.Tracing, id atlas.ID, day int) (*tracing.Tracing, error) {
		if f, _ := t.GM().Get(id); f.Kind == atlas.Path && t.Whole(id) {
			return t.TellGoing(id, day)
		}
		return t.Reveal(id, day)
	})
}

// Conceal takes features off the players' map, until they are found or revealed again.
func (c *Campaign) Conceal(ids ...atlas.ID) (*Campaign, error) {
	return c.tell(Concealed, ids, (*tracing.Tracing).Conceal)
}

// Brush puts all within a radius of a line on the players' map, but for what is
// secret, or else takes it off.
func (c *Campaign) Brush(along *geo.Line, radius float64, in bool) (*Campaign, error) {
	brush := c.Tracing().BrushOut
	if in {
		brush = c.Tracing().BrushIn
	}
	t, err := brush(along, radius, c.today())
	if err != nil {
		return nil, err
	}
	if next := c.withTracing(t); next != c && in {
		return next.AsIfKnown(), nil
	}
	return c.withTracing(t), nil
}

// AddFalseRumour puts a site that is not there on the players' map. It is traced
// and logged just as a true rumour is.
func (c *Campaign) AddFalseRumour(site atlas.Feature) (*Campaign, atlas.ID, error) {
	if !c.Sheet().Frame.Contains(site.Point) {
		return nil, 0, errors.New("that is outside the map's frame, where the players would not see it: put the rumour inside it")
	}
	site.False, site.Known, site.Secret = true, atlas.KnownNo, false
	next, ids, err := c.Add(site)
	if err != nil {
		return nil, 0, err
	}
	next, err = next.tell(Directions, ids, (*tracing.Tracing).Rumour)
	return next, ids[0], err
}

// GiveDirections puts sites on the players' map as rumours. With ways, it also
// traces the ways that lead to each from the nearest thing that they know.
func (pl *Planner) GiveDirections(c *Campaign, ways bool, sites ...atlas.ID) (*Campaign, error) {
	return c.tell(Directions, sites, func(t *tracing.Tracing, id atlas.ID, day int) (*tracing.Tracing, error) {
		site, _ := t.GM().Get(id)
		if !site.Kind.IsSite() {
			return nil, fmt.Errorf("%s is a %s, and directions lead only to a site: reveal it instead", site.Title(), site.Word())
		}
		t, err := t.Rumour(id, day)
		if err != nil || !ways {
			return t, err
		}
		for _, part := range pl.gm.Approach(t.GM(), site.Point, t.Players(), c.routeOptions()) {
			if t, err = t.Describe(part.Way, part.Line, day); err != nil {
				return nil, err
			}
		}
		return t, nil
	})
}

// tell changes the tracing of each feature, and logs those that it changed.
func (c *Campaign) tell(kind EventKind, ids []atlas.ID, change func(*tracing.Tracing, atlas.ID, int) (*tracing.Tracing, error)) (*Campaign, error) {
	for _, f := range c.Features(ids) {
		t, err := change(c.Tracing(), f.ID, c.today())
		if err != nil {
			return nil, err
		}
		if next := c.withTracing(t); next != c {
			next.Maps[c.Open].Unknown = next.Maps[c.Open].Unknown && kind == Concealed
			e := next.eventAbout(kind, f)
			e.Map, e.At = c.Open, f.Spot()
			next.Log = next.Log.With(e)
			c = next
		}
	}
	return c, nil
}
