package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/dice"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
	"pathcrawl/geo/tracing"
	"pathcrawl/rules"
)

// build makes the campaign that a file describes, and checks that it could have been saved.
func (f fileCampaign) build(pictures *album) (*campaign.Campaign, error) {
	if f.Open < 0 || f.Open >= len(f.Maps) || f.Days < 0 {
		return nil, fmt.Errorf("it has %d maps, with open_map %d and days %d", len(f.Maps), f.Open, f.Days)
	}
	if f.Active < 0 || f.Active >= max(1, len(f.Parties)) {
		return nil, fmt.Errorf("it has %d parties, with active_party %d", len(f.Parties), f.Active)
	}
	c := &campaign.Campaign{Open: f.Open, Active: f.Active, Days: f.Days, Dice: campaign.Dice{
		Open: dice.Resume(f.Dice.Open.Seed, f.Dice.Open.Taken),
		GM:   dice.Resume(f.Dice.GM.Seed, f.Dice.GM.Taken),
	}}
	var err error
	if c.Rules, err = f.ruleSet(); err != nil {
		return nil, fmt.Errorf("its rules: %w", err)
	}
	for _, m := range f.Maps {
		built, err := m.build(pictures)
		if err == nil && slices.ContainsFunc(c.MapNames(), func(name string) bool { return strings.EqualFold(name, m.Name) }) {
			err = errors.New("another map has the same name")
		}
		if err != nil {
			return nil, fmt.Errorf("map %q: %w", m.Name, err)
		}
		c.Maps = append(c.Maps, built)
	}
	for _, p := range f.Parties {
		built, err := p.build(len(c.Maps), f.Days)
		if err != nil {
			return nil, fmt.Errorf("party %q: %w", p.Name, err)
		}
		c.Parties = append(c.Parties, built)
	}
	for i, l := range f.Log {
		e := campaign.Event{
			Kind: l.Kind, Day: l.Day, Clock: l.Clock, Map: l.Map, At: orb.Point(l.At), Audience: l.Audience,
			Name: l.Name, PlayerName: l.PlayerName, Watch: l.Watch, Die: l.Die, Roll: l.Roll, Distance: l.Distance,
			Party: l.Party, Note: rules.Note(l.Note), Words: l.Words, Retold: l.Retold, LeftOut: l.LeftOut, Mapless: l.Mapless,
		}
		if e.Text("") == "" || e.Audience != campaign.Everyone && e.Audience != campaign.GMOnly {
			return nil, fmt.Errorf("entry %d of the log is of kind %q and for %q, which is not understood", i+1, e.Kind, e.Audience)
		}
		if e.Retold != "" && e.Retold != campaign.Everyone && e.Retold != campaign.GMOnly {
			return nil, fmt.Errorf("entry %d of the log is retold for %q, which is neither everyone nor gm", i+1, e.Retold)
		}
		if e.Map < 0 || e.Map >= len(c.Maps) {
			return nil, fmt.Errorf("entry %d of the log is on map %d, which does not exist", i+1, e.Map)
		}
		c.Log = c.Log.With(e)
	}
	if err := f.addTo(c); err != nil {
		return nil, err
	}
	if c, err = f.withTables(c); err != nil {
		return nil, err
	}
	if c, err = c.WithPace(string(f.Pace)); err != nil {
		return nil, err
	}
	if f.Count == "" {
		return nil, errors.New("it has no count")
	}
	return c.WithCount(f.Count)
}

func (f fileCampaign) ruleSet() (*rules.Set, error) {
	if f.OwnRules != "" {
		return rules.Parse(f.OwnRules)
	}
	return rules.BuiltIn(f.Rules)
}

func (m fileMap) build(pictures *album) (campaign.Map, error) {
	sheet := atlas.Sheet{
		Name: m.Name, Setting: m.Setting, Unit: m.Unit, Ranges: atlas.Ranges(m.Ranges), Seed: m.Seed,
		Frame: boundOf(m.Frame),
		Grid:  hex.Grid{Shape: m.Grid.Shape, Size: m.Grid.Size, Origin: orb.Point(m.Grid.Origin), Pointy: m.Grid.Pointy, FromZero: m.Grid.FromZero},
	}
	if m.Globe != nil {
		sheet.Globe = atlas.Globe{Set: true, Lon: m.Globe[0], Lat: m.Globe[1]}
	}
	if err := sheet.Check(); err != nil {
		return campaign.Map{}, err
	}
	features := make([]atlas.Feature, len(m.Features))
	taken := map[atlas.ID]bool{0: true}
	for i, line := range m.Features {
		f, err := line.build()
		if err == nil && (taken[f.ID] || f.ID > m.LastID) {
			err = errors.New("its id is missing, used twice, or above last_id")
		}
		if err != nil {
			return campaign.Map{}, fmt.Errorf("feature %d (%s): %w", f.ID, f.Title(), err)
		}
		features[i], taken[f.ID] = f, true
	}
	pieces := make([]tracing.Piece, len(m.Tracing))
	for i, p := range m.Tracing {
		pieces[i] = tracing.Piece{Day: p.Day, How: p.How, Source: p.Source, Number: p.Number, Reach: p.Reach, Along: lineOf(p.Along)}
	}
	zones, err := m.zones()
	if err != nil {
		return campaign.Map{}, err
	}
	behind, err := m.Backdrop.build(features, pictures)
	if err != nil {
		return campaign.Map{}, err
	}
	t, err := tracing.New(atlas.New(sheet).Put(features...), pieces...)
	return campaign.Map{Tracing: t, LastID: m.LastID, Zones: zones, Backdrop: behind, Unknown: m.Unknown}, err
}

func (f fileFeature) build() (atlas.Feature, error) {
	out := atlas.Feature{
		ID: f.ID, Kind: f.Kind, Tier: f.Tier, Name: f.Name, PlayerName: f.PlayerName, Notes: f.Notes, GMNotes: f.GMNotes,
		Secret: f.Secret, False: f.False, Sight: f.Sight, Hexes: f.Hexes, Speed: f.Speed, Closed: f.Closed, Boat: f.Boat,
		Number: f.Number, LeadsTo: f.LeadsTo, NameShift: orb.Point(f.NameShift), Line: lineOf(f.Line), Area: areaOf(f.Area),
	}
	if f.Known != nil {
		out.Known = map[bool]atlas.Known{true: atlas.KnownYes, false: atlas.KnownNo}[*f.Known]
	}
	if (f.Point != nil) != (out.Line == nil && out.Area == nil) {
		return out, errors.New("it needs one of a point, a line and an area")
	}
	if f.Point != nil {
		out.Point = orb.Point(*f.Point)
	}
	return out, out.Check()
}

func (j fileJourney) build() (*campaign.Journey, error) {
	if j.Leg < 0 || j.Leg >= len(j.Legs) || j.Share < 0 || j.Share > 1 || j.Left < 0 {
		return nil, errors.New("it is on a leg that its journey does not have")
	}
	journey := &campaign.Journey{
		Words: j.Words, Goals: j.Goals, Leg: j.Leg, Share: j.Share, Left: j.Left, Concealed: j.Concealed,
		AskedAtRiver: j.AtRiver, AskedAtDusk: j.AtDusk,
	}
	for i, l := range j.Legs {
		inRange := min(l.Distance, l.Charged) >= 0 && max(l.Distance, l.Charged) <= atlas.MaxCoordinate && l.Factor > 0
		if len(l.Line) == 0 || !inRange || !l.fitsItsGround() {
			return nil, fmt.Errorf("leg %d of its journey cannot be walked", i+1)
		}
		journey.Legs = append(journey.Legs, route.Leg{
			Way: l.Way, Terrain: l.Terrain, Name: l.Name, Line: lineOf(l.Line),
			Distance: l.Distance, Charged: l.Charged, Factor: l.Factor, Ford: l.Ford, Current: l.Current,
		})
	}
	return journey, nil
}

func (l fileLeg) fitsItsGround() bool {
	switch {
	case l.Way != route.Boat:
		ways := []route.Way{route.Road, route.Trail, route.Sight, route.Bank, route.OffTrail}
		return slices.Contains(ways, l.Way) && l.Current == "" && (l.Terrain.IsTerrain() || l.Terrain == atlas.Plains)
	case l.Terrain == atlas.River:
		return l.Current == route.Downstream || l.Current == route.Upstream
	default:
		return l.Current == "" && (l.Terrain == atlas.Lake || l.Terrain == atlas.Sea)
	}
}
