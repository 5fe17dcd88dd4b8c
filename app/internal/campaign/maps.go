package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// MapNames lists the names of the campaign's maps.
func (c *Campaign) MapNames() []string {
	names := make([]string, len(c.Maps))
	for i, m := range c.Maps {
		names[i] = m.Tracing.GM().Sheet().Name
	}
	return names
}

// KnownMapNames lists those that the players know of.
func (c *Campaign) KnownMapNames() (names []string) {
	for i, name := range c.MapNames() {
		if !c.Maps[i].Unknown {
			names = append(names, name)
		}
	}
	return names
}

// Title names the campaign, after the first map that the players know of.
func (c *Campaign) Title() string { return cmp.Or(append(c.KnownMapNames(), "Untitled")...) }

// mapNamed is the index of a map, whatever the case of its name, or -1.
func (c *Campaign) mapNamed(name string) int {
	return slices.IndexFunc(c.Maps, func(m Map) bool {
		return name != "" && strings.EqualFold(m.Tracing.GM().Sheet().Name, phrase.OneLine(name))
	})
}

// FindMap finds a map by its name, whatever the case.
func (c *Campaign) FindMap(name string) (int, error) {
	if i := c.mapNamed(name); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("there is no map named %q: use %s", name, strings.Join(c.MapNames(), ", "))
}

// FreshMapName is a name, with a number after it if a map has it already.
func (c *Campaign) FreshMapName(name string) string {
	fresh := phrase.OneLine(name)
	for n := 2; c.mapNamed(fresh) >= 0; n++ {
		fresh = fmt.Sprint(phrase.OneLine(name), " ", n)
	}
	return fresh
}

// WithOpen turns to another map. The party stays where it is.
func (c *Campaign) WithOpen(i int) *Campaign {
	if i == c.Open {
		return c
	}
	next := c.Draft()
	next.Open = i
	return next
}

// PartyMap is the index of the map that the active party is on, or with no party, of the open one.
func (c *Campaign) PartyMap() int {
	if c.Active < len(c.Parties) {
		return c.Parties[c.Active].Map
	}
	return c.Open
}

// ForPlayers is the campaign open at a map that the players know of: the open one, or else the party's, or else the first.
func (c *Campaign) ForPlayers() *Campaign {
	for _, i := range [2]int{c.Open, c.PartyMap()} {
		if !c.Maps[i].Unknown {
			return c.WithOpen(i)
		}
	}
	return c.WithOpen(max(0, slices.IndexFunc(c.Maps, func(m Map) bool { return !m.Unknown })))
}

// AsIfKnown is the campaign with the players knowing of the open map.
func (c *Campaign) AsIfKnown() *Campaign {
	if !c.Maps[c.Open].Unknown {
		return c
	}
	next := c.Draft()
	next.Maps[c.Open].Unknown = false
	return next
}

// AddMap adds an empty map that the players do not know of, and opens it.
func (c *Campaign) AddMap(sheet atlas.Sheet) (*Campaign, error) {
	if err := cmp.Or(sheet.Check(), c.checkMapName(sheet.Name, len(c.Maps))); err != nil {
		return nil, err
	}
	t, err := tracing.New(atlas.New(sheet))
	if err != nil {
		return nil, err
	}
	next := c.Draft()
	next.Maps, next.Open = append(next.Maps, Map{Tracing: t, Unknown: true}), len(c.Maps)
	if first := c.WithOpen(0).Sheet(); first.Name == "" {
		// A place can lead only to a map that has a name.
		first.Name = next.FreshMapName("The first map")
		if next, err = next.WithOpen(0).WithSheet(first); err != nil {
			return nil, err
		}
	}
	return next.WithOpen(len(c.Maps)), nil
}

func (c *Campaign) checkMapName(name string, own int) error {
	switch other := c.mapNamed(name); {
	case phrase.OneLine(name) == "" && (own > 0 || len(c.Maps) > 1):
		return errors.New("a campaign with several maps needs a name for each")
	case other >= 0 && other != own:
		return fmt.Errorf("there is a map named %s already: use another name", c.MapNames()[other])
	default:
		return nil
	}
}

// DeleteMap takes the open map out of the campaign, with its keyed notes. What the log has of it stays.
func (c *Campaign) DeleteMap() (*Campaign, error) {
	gone, name := c.Open, c.Sheet().Name
	if i := slices.IndexFunc(c.Parties, func(p Party) bool { return p.Map == gone }); i >= 0 {
		return nil, fmt.Errorf("%s is on %s: take it to another map first", c.Parties[i].Name, name)
	}
	if !c.Maps[gone].Unknown && len(c.KnownMapNames()) == 1 {
		return nil, fmt.Errorf("%s is the only map that the players know of, so it cannot be deleted: put the party on another first", name)
	}
	next, err := c.relink(name, "")
	if err != nil {
		return nil, err
	}
	next = next.Draft()
	next.Maps, next.Open = slices.Delete(next.Maps, gone, gone+1), 0
	moved := func(i int) int {
		if i >= gone {
			return max(0, i-1)
		}
		return i
	}
	for i := range next.Parties {
		p := &next.Parties[i]
		p.Map, p.Doorsteps = moved(p.Map), slices.DeleteFunc(slices.Clone(p.Doorsteps), func(d Spot) bool { return d.Map == gone })
		for j := range p.Doorsteps {
			p.Doorsteps[j].Map = moved(p.Doorsteps[j].Map)
		}
	}
	next.Record = c.Record.WithSpotsMoved(func(s *Spot) bool {
		kept := s.Map != gone
		s.Map = moved(s.Map)
		return kept
	})
	next.Log = next.Log.Rewritten(func(e *Event) {
		if e.Map == gone {
			e.Map, e.At, e.Mapless = 0, next.Sheet().Public().Frame.Center(), true
			e.Distance = c.Sheet().Unit.To(next.Sheet().Unit, e.Distance)
		} else {
			e.Map = moved(e.Map)
		}
	})
	return next.WithOpen(next.PartyMap()), nil
}

// relink makes the places that lead to one map lead to another name, or with none, nowhere.
func (c *Campaign) relink(old, name string) (*Campaign, error) {
	next := c
	for i, m := range c.Maps {
		var places []atlas.Feature
		for f := range m.Tracing.GM().All() {
			if f.LeadsTo != "" && strings.EqualFold(f.LeadsTo, old) {
				f.LeadsTo = name
				places = append(places, f)
			}
		}
		var err error
		if next, err = next.WithOpen(i).Change(places...); err != nil {
			return nil, err
		}
	}
	return next.WithOpen(c.Open), nil
}
