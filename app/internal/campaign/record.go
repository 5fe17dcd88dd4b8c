package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"

	"pathcrawl/geo/atlas"

	"github.com/paulmach/orb"
)

// A Record is what the four roles keep. The reports are not in it: they are told from the log.
type Record struct {
	// Missions are numbered from 1, in this order. Only the last may be under way.
	Missions []Mission
	People   []Person
	Items    []Item
	// Keys are those that are marked on the maps, in the order of their numbers. A feature's has no words here, since the feature holds them.
	Keys []Key
	// Pictures are those that have been put in keys. One that no key shows any more is not saved.
	Pictures []Picture
	// FoodCarrier and WaterCarrier name who has the party's rations and water.
	FoodCarrier, WaterCarrier string
	// Revisions are the changes to people, items and keys, the oldest first.
	Revisions []Revision
	// Writings are all that the players have written, the oldest first. The list is never written to, even in a change of the record.
	Writings []Writing
}

// ChangeRecord changes the record. The change is given a copy, whose lists it may write to, though not the lists within their entries.
func (c *Campaign) ChangeRecord(change func(*Record) error) (*Campaign, error) {
	return c.reviseRecord(change, false)
}

// ImportRecord is ChangeRecord for a change that comes from an imported list, and not from play.
func (c *Campaign) ImportRecord(change func(*Record) error) (*Campaign, error) {
	return c.reviseRecord(change, true)
}

func (c *Campaign) reviseRecord(change func(*Record) error, imported bool) (*Campaign, error) {
	next := c.Draft()
	r := &next.Record
	r.Missions, r.People, r.Items, r.Keys = slices.Clone(r.Missions), slices.Clone(r.People), slices.Clone(r.Items), slices.Clone(r.Keys)
	r.Revisions = slices.Clone(r.Revisions)
	if err := change(r); err != nil {
		return nil, err
	}
	if reflect.DeepEqual(*r, c.Record) {
		return c, nil
	}
	if err := next.CheckRecord(); err != nil {
		return nil, err
	}
	next.Record = r.revisedFrom(c.Record, imported)
	return next, nil
}

// CheckRecord says what is wrong with the record, or returns nil.
func (c *Campaign) CheckRecord() error {
	r, logged := c.Record, 0
	for i, m := range r.Missions {
		if err := m.check(logged, c.Log.Len(), i == len(r.Missions)-1); err != nil {
			return fmt.Errorf("mission %d: %w", i+1, err)
		}
		logged = m.To
	}
	people, items := UniqueNames{}, UniqueNames{}
	for _, p := range r.People {
		haunt := cmp.Or(p.Haunt, &Spot{})
		if err := cmp.Or(people.Add("person", p.Name), c.checkSpot(p.Met, p.Placed), c.checkSpot(*haunt, true), c.checkMissions(p.Missions...)); err != nil {
			return fmt.Errorf("%s: %w", cmp.Or(p.Name, "the rolodex"), err)
		}
	}
	for _, item := range r.Items {
		if err := cmp.Or(items.Add("item", item.Name), item.check(), c.checkMissions(item.Mission)); err != nil {
			return fmt.Errorf("%s: %w", cmp.Or(item.Name, "the inventory"), err)
		}
	}
	for i, k := range r.Keys {
		if err := c.checkKey(k); err != nil {
			return fmt.Errorf("keyed note %d: %w", i+1, err)
		}
	}
	for i, revision := range r.Revisions {
		if err := c.checkSpot(revision.Subject.Key.Spot, true); err != nil {
			return fmt.Errorf("revision %d: %w", i+1, err)
		}
	}
	return nil
}

// A Spot is a point on one of the campaign's maps.
type Spot struct {
	Map MapID
	At  orb.Point
}

func (c *Campaign) checkSpot(s Spot, needed bool) error {
	if needed && (!c.HasMap(s.Map) || !(max(math.Abs(s.At[0]), math.Abs(s.At[1])) <= atlas.MaxCoordinate)) {
		return errors.New("its place is on no map")
	}
	return nil
}

// CheckMission returns an error if no mission has this number.
func (c *Campaign) CheckMission(n int) error {
	if n < 1 || n > len(c.Record.Missions) {
		return fmt.Errorf("there is no mission %d: the campaign has had %d", n, len(c.Record.Missions))
	}
	return nil
}

// checkMissions is CheckMission for several numbers, of which 0 means no mission and is allowed.
func (c *Campaign) checkMissions(numbers ...int) error {
	for _, n := range numbers {
		if n == 0 {
			continue
		}
		if err := c.CheckMission(n); err != nil {
			return err
		}
	}
	return nil
}

// UniqueNames holds the names that are taken, each by its atlas.Identity.
type UniqueNames map[string]bool

// Add records a name, or refuses one that is blank or taken. The argument what is the noun for the error, such as "person".
func (taken UniqueNames) Add(what, name string) error {
	switch key := atlas.Identity(name); {
	case key == "":
		return fmt.Errorf("each %s needs a name", what)
	case taken[key]:
		return fmt.Errorf("another %s has that name, whatever its case: use another", what)
	default:
		taken[key] = true
		return nil
	}
}

// WithSpotsMoved moves or drops all that the record has on the maps. The function reports whether a spot is kept.
func (r Record) WithSpotsMoved(move func(*Spot) bool) Record {
	r.People, r.Keys = slices.Clone(r.People), slices.Clone(r.Keys)
	movePlace := func(p *Place) bool {
		kept := move(&p.Spot)
		if p.Feature != 0 {
			*p = FeaturePlace(p.Map, p.Feature)
		}
		return kept
	}
	for i := range r.People {
		p := &r.People[i]
		if p.Placed && !move(&p.Met) {
			p.Met, p.Placed = Spot{}, false
		}
		p.Haunt = moved(p.Haunt, move)
	}
	r.Writings = slices.Clone(r.Writings)
	for i := range r.Writings {
		w := &r.Writings[i]
		w.Spot, w.Effect.Key = moved(w.Spot, move), moved(w.Effect.Key, movePlace)
	}
	kept := r.Keys[:0]
	for _, k := range r.Keys {
		if movePlace(&k.Place) {
			kept = append(kept, k)
		}
	}
	r.Keys = kept
	var revisions []Revision
	for _, revision := range r.Revisions {
		if !revision.Subject.IsKey() || movePlace(&revision.Subject.Key) {
			revisions = append(revisions, revision)
		}
	}
	r.Revisions = revisions
	return r
}
