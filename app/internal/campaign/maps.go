package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/tracing"
)

// NewSheet is the sheet of a new map, with the grid and the ranges that suit its setting.
// With no unit it takes the usual one.
func NewSheet(name string, setting atlas.Setting, unit atlas.Unit) atlas.Sheet {
	unit = cmp.Or(unit, UsualUnit(setting))
	size, cells := usualCell(setting, unit), orb.Point{25, 17.5}
	switch setting {
	case atlas.TownMap:
		cells = orb.Point{30, 21}
	case atlas.DungeonMap:
		cells = orb.Point{40, 28}
	case atlas.RegionMap:
	}
	return SheetFor(name, setting, unit, orb.Bound{Max: orb.Point{cells[0] * size, cells[1] * size}}, size)
}

// SheetFor is NewSheet with a frame and a size of cell.
func SheetFor(name string, setting atlas.Setting, unit atlas.Unit, frame orb.Bound, size float64) atlas.Sheet {
	sheet := atlas.NewSheet(OneLine(name), unit, frame, size)
	switch sheet.Setting = setting; setting {
	case atlas.TownMap:
		// One sees some way down a street.
		sheet.Ranges.Sight = 3 * size
		return sheet.WithShape(hex.None)
	case atlas.DungeonMap:
		return sheet.WithShape(hex.Squares)
	default:
		return sheet
	}
}

// UsualUnit is miles for a region, and otherwise feet.
func UsualUnit(setting atlas.Setting) atlas.Unit {
	if setting == atlas.RegionMap {
		return atlas.Miles
	}
	return atlas.Feet
}

// usualCell is the size of a cell in a unit: about 6 miles, 50 feet or 10 feet.
func usualCell(setting atlas.Setting, unit atlas.Unit) float64 {
	sizes := map[atlas.Setting][2]float64{atlas.RegionMap: {31680, 10000}, atlas.TownMap: {50, 15}, atlas.DungeonMap: {10, 3}}[setting]
	if unit == atlas.Kilometres || unit == atlas.Metres {
		return geo.Round(orb.Point{atlas.Metres.To(unit, sizes[1])})[0]
	}
	return geo.Round(orb.Point{atlas.Feet.To(unit, sizes[0])})[0]
}

// TellNumbers says what the cell at a point is numbered, and one of its neighbours, so that the GM can check both against a printed map.
func TellNumbers(s atlas.Sheet, at orb.Point) string {
	way, step := "east", orb.Point{1, 0}
	switch {
	case s.Grid.Shape == hex.Hexes && s.Grid.Pointy:
		way, step = "south-east", orb.Point{0.5, -0.87}
	case s.Grid.Shape == hex.Hexes:
		way, step = "south-east", orb.Point{0.87, -0.5}
	}
	middle := s.Grid.Centre(s.Grid.At(at))
	next := orb.Point{middle[0] + step[0]*s.Grid.Size, middle[1] + step[1]*s.Grid.Size}
	return fmt.Sprintf("That is %s, and to its %s lies %s.", s.CellName(at), way, s.CellName(next))
}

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
	return slices.IndexFunc(c.Maps, func(m Map) bool { return name != "" && strings.EqualFold(m.Tracing.GM().Sheet().Name, OneLine(name)) })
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
	fresh := OneLine(name)
	for n := 2; c.mapNamed(fresh) >= 0; n++ {
		fresh = fmt.Sprint(OneLine(name), " ", n)
	}
	return fresh
}

// WithOpen turns to another map. The party stays where it is.
func (c *Campaign) WithOpen(i int) *Campaign {
	if i == c.Open {
		return c
	}
	next := c.draft()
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
	next := c.draft()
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
	next := c.draft()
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
	case OneLine(name) == "" && (own > 0 || len(c.Maps) > 1):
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
	next = next.draft()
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
	next.Record = c.Record.respot(func(s *Spot) bool {
		kept := s.Map != gone
		s.Map = moved(s.Map)
		return kept
	})
	next.Log = next.Log.rewritten(func(e *Event) {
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
