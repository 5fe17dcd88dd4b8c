// Package campaign is maps, parties, the log and the record as one immutable value, with the
// basic edits that keep it sound. Larger changes are functions in the packages above it.
// It knows nothing of files, pixels or the wording of reports.
package campaign

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/dice"
	"pathcrawl/app/internal/travel"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/geo/tracing"
	"pathcrawl/rules"
)

// A Campaign is never written to once it is made. Each change returns a new one,
// or the same pointer if it changes nothing.
type Campaign struct {
	// maps has a place for each MapID that was ever given.
	maps []Map
	// Open is the map that changes apply to.
	Open    MapID
	Parties []Party
	// Active is the index of the party that routes and orders are for.
	Active int

	Rules *rules.Set
	// HouseRules are all of the GM's own sets that the campaign has had, any that is in use among them.
	HouseRules HouseRules
	// Pace is the one last chosen, which serves until there is a party. Each group then has its own.
	Pace  rules.Pace
	Count route.Count
	Dice  Dice

	// Days is the count of days finished by the party that is furthest on.
	Days   int
	Log    Log
	Record Record
	Shelf  Shelf

	lastTable *tableCache

	// PastWanderings are set only in a view of the past, whose parties are no more than flags.
	PastWanderings []Wandering
}

// A Map is the GM's atlas with the players' tracing of it.
type Map struct {
	Tracing *tracing.Tracing
	// LastID is the highest id ever given to a feature. None is given twice.
	LastID   atlas.ID
	Zones    []Zone
	Backdrop Backdrop
	// Unknown is set until the party goes there, or the GM reveals any of it. Until then not even its name is the players'.
	Unknown bool
	// Deleted marks all that is left of a deleted map: a blank sheet, whose unit the log still needs.
	Deleted bool
}

// A Party is a group that travels together.
type Party struct {
	Name string
	Map  MapID
	// Doorsteps are the places by which it came into that map, the outermost first.
	Doorsteps []Spot
	// At is where it truly is.
	At      orb.Point
	Company rules.Company
	// Mobility is how fast it goes.
	Mobility rules.Mobility
	Today    rules.Day
	// Marched is the distance that it has gone today.
	Marched float64
	// Waiting is set while the day waits for dice from the table.
	Waiting bool
	// Behind is how many days fewer than the campaign it has finished.
	Behind int
	// Journey is nil unless one is under way, and Lost unless it is lost.
	Journey *travel.Journey
	Lost    *travel.Lost
	// Complications, Difficulty and Finds are for the Isla Grande procedure. A Difficulty of zero is the suggested one.
	Complications, Difficulty int
	Finds                     []Find
}

// Dice are the campaign's two streams: the rolls made in the open, and the GM's.
type Dice struct{ Open, GM dice.Stream }

// newDice starts both streams from one seed.
func newDice(seed uint64) Dice {
	const gmStream = 1 << 52
	return Dice{Open: dice.Resume(seed, 0), GM: dice.Resume(seed^gmStream, 0)}
}

// New makes a campaign of one empty map, under the default rules.
func New(sheet atlas.Sheet, seed uint64) (*Campaign, error) {
	if err := sheet.Check(); err != nil {
		return nil, err
	}
	t, err := tracing.New(atlas.New(sheet))
	if err != nil {
		return nil, err
	}
	set, err := rules.BuiltIn(rules.Default, TerrainVariants())
	if err != nil {
		return nil, err
	}
	c := FromMaps([]Map{{Tracing: t}})
	c.Count, c.Dice = route.Measured, newDice(seed)
	return c.WithRules(set), nil
}

// BlankSheet is the sheet of a new map: 25 hexes by 17½, for any hex size.
func BlankSheet(name string, unit atlas.Unit, hexSize float64) atlas.Sheet {
	return atlas.NewSheet(name, unit, orb.Bound{Max: orb.Point{25 * hexSize, 17.5 * hexSize}}, hexSize)
}

// Tracing is the players' tracing of the open map.
func (c *Campaign) Tracing() *tracing.Tracing { return c.Map(c.Open).Tracing }

// Atlas is the GM's atlas of the open map.
func (c *Campaign) Atlas() *atlas.Atlas { return c.Tracing().GM() }

// Sheet is the sheet of the open map.
func (c *Campaign) Sheet() atlas.Sheet { return c.Atlas().Sheet() }

// Party returns the active party if it is on the open map, or else the first that is.
func (c *Campaign) Party() (Party, bool) {
	if i := c.PartyIndex(); i >= 0 {
		return c.Parties[i], true
	}
	return Party{}, false
}

// PartyIndex is the index of the party that Party returns, or -1.
func (c *Campaign) PartyIndex() int {
	if c.Active < len(c.Parties) && c.Parties[c.Active].Map == c.Open {
		return c.Active
	}
	return slices.IndexFunc(c.Parties, func(p Party) bool { return p.Map == c.Open })
}

// InPlay reports whether any travel has been done.
func (c *Campaign) InPlay() bool {
	return c.Days > 0 || slices.ContainsFunc(c.Parties, func(p Party) bool { return p.Today.Begun() })
}

// PartyInPlay is the party whose day it is: the one on the open map, or with none there, the active one.
func (c *Campaign) PartyInPlay() Party {
	if i := c.indexInPlay(); i >= 0 {
		return c.Parties[i]
	}
	return Party{}
}

// indexInPlay is the index of PartyInPlay, or -1 if there is no party.
func (c *Campaign) indexInPlay() int {
	if i := c.PartyIndex(); i >= 0 || len(c.Parties) == 0 {
		return i
	}
	return c.Active
}

// Today is the number of the day that things now happen on: 0 until play begins.
func (c *Campaign) Today() int {
	if c.PartyInPlay().Today.Begun() {
		return c.Day()
	}
	return c.Day() - 1
}

// Draft returns a copy whose fields, maps and parties may be written to, until it is handed on.
func (c *Campaign) Draft() *Campaign {
	next := *c
	next.maps, next.Parties = slices.Clone(c.maps), slices.Clone(c.Parties)
	return &next
}

// WithTracing replaces the open map's tracing.
func (c *Campaign) WithTracing(t *tracing.Tracing) *Campaign {
	if t == c.Tracing() {
		return c
	}
	next := c.Draft()
	next.Map(c.Open).Tracing = t
	return next
}

// Day is the number of the day that the party is playing, or will play next.
func (c *Campaign) Day() int {
	return c.Days - c.PartyInPlay().Behind + 1
}

// Underground reports whether the open map is a dungeon, where the clock runs in turns.
func (c *Campaign) Underground() bool { return c.Sheet().Setting == atlas.DungeonMap }
