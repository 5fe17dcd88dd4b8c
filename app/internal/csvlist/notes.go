package csvlist

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/record"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func keyColumns(c *campaign.Campaign) columns[keys.Entry] {
	type key = keys.Entry
	return columns[key]{
		{heading{name: "name"}, func(k key) string { return k.Title }, nil},
		textColumn(heading{name: "notes"}, func(k *key) *string { return &k.Notes }),
		textColumn(heading{name: "gm_notes", private: true, kept: true}, func(k *key) *string { return &k.GMNotes }),
		{heading{name: "map"}, func(k key) string { return nameOfMap(c, k.Place.Map) }, nil},
		{heading{name: "at"}, func(k key) string { return route.Coordinates(k.At) }, nil},
	}
}

// PlaceNamed finds a place on the open map, by the GM's name for it.
func PlaceNamed(c *campaign.Campaign, name string) (campaign.Place, error) {
	return newGazetteer(c, true).locateKey(c.Open, name)
}

// locateKey is locate for anything that can have a key, ways and areas too.
func (g *gazetteer) locateKey(mapID campaign.MapID, name string) (campaign.Place, error) {
	found, err := g.locate(mapID, name)
	if err == nil {
		return found.keyed(g.c), nil
	}
	if target, _, known := keys.For(g.c, g.forGM).Follow(mapID, name); known && target.Kind == keys.PlaceTarget && target.Place.Map == mapID {
		return target.Place, nil
	}
	return campaign.Place{}, err
}

// A label is how a spreadsheet has written a key's place.
type label struct {
	mapID    campaign.MapID
	name, at string
}

// A keyFinder matches rows to keys.
type keyFinder struct {
	*gazetteer
	// written has the keys with each label. A place that has no name can be found only here.
	written map[label][]keys.Entry
	taken   firstLines[campaign.Place]
}

func newKeyFinder(c *campaign.Campaign, forGM bool) keyFinder {
	f := keyFinder{newGazetteer(c, forGM), map[label][]keys.Entry{}, firstLines[campaign.Place]{}}
	// The GM may have added gm_notes to the players' spreadsheet.
	entries := keys.For(c, false).Everything()
	if forGM {
		entries = append(keys.For(c, true).Everything(), entries...)
	}
	for _, e := range entries {
		l := label{e.Place.Map, atlas.Identity(e.Title), route.Coordinates(e.At)}
		if !slices.ContainsFunc(f.written[l], func(other keys.Entry) bool { return other.Place == e.Place }) {
			f.written[l] = append(f.written[l], e)
		}
	}
	return f
}

// find gives the place of a row's key.
func (f keyFinder) find(r row) (campaign.Place, error) {
	mapID, err := f.mapOf(r)
	if err != nil {
		return campaign.Place{}, err
	}
	if same := f.written[label{mapID, atlas.Identity(r.name()), r.cells["at"]}]; len(same) > 0 {
		free := func(e keys.Entry) bool { return f.taken[e.Place] == 0 }
		unchanged := func(e keys.Entry) bool { return free(e) && tidy(e.Notes) == r.cells["notes"] }
		return same[max(0, cmp.Or(slices.IndexFunc(same, unchanged)+1, slices.IndexFunc(same, free)+1)-1)].Place, nil
	}
	return f.locateRow(mapID, r)
}

// locateRow goes by the name. An at must agree with it, and chooses between the sites that share it.
func (f keyFinder) locateRow(mapID campaign.MapID, r row) (campaign.Place, error) {
	if r.cells["at"] != "" {
		at, wrong := f.locate(mapID, r.cells["at"])
		if wrong != nil {
			return campaign.Place{}, r.refuse("at", wrong)
		}
		if titled, ok := f.titled(at.Spot, r.name()); ok {
			return titled.keyed(f.c), nil
		}
		if found, err := f.locate(mapID, r.name()); err == nil && keys.CellAt(f.c, found.Spot) != keys.CellAt(f.c, at.Spot) {
			return campaign.Place{}, r.refuse("at", errors.New(r.name()+" is not there, but at "+route.Coordinates(found.At)+": mend the name, or empty this cell to go by the name"))
		}
	}
	found, err := f.locateKey(mapID, r.name())
	if err != nil {
		return found, r.refuse("name", err)
	}
	return found, nil
}

// titled finds the site or floor at a spot that has a title.
func (g *gazetteer) titled(s campaign.Spot, title string) (place, bool) {
	t := g.c.Map(s.Map).Tracing
	for _, f := range t.GM().Within(s.At.Bound().Pad(t.GM().Sheet().Ranges.Join)) {
		versions := t.Shown(f.ID)
		if g.forGM {
			versions = append(versions, f)
		}
		if (f.IsSite() || f.Kind.IsFloor()) && slices.ContainsFunc(versions, func(v atlas.Feature) bool { return atlas.Identity(v.Title()) == atlas.Identity(title) }) {
			return place{s, f.ID}, true
		}
	}
	return place{}, false
}

// reworded is a key with the words that a row gives it.
func reworded(all columns[keys.Entry], k campaign.Key, r row) (campaign.Key, error) {
	e := keys.Entry{Notes: k.Notes, GMNotes: k.GMNotes}
	err := all.apply(&e, r)
	k.Notes, k.GMNotes = e.Notes, e.GMNotes
	return k, err
}

// hidden is a key in which some words are the GM's alone.
func hidden(k campaign.Key, words string) campaign.Key {
	theirs, secret := linesOf(k.Notes), linesOf(words)
	if left := without(theirs, secret); len(left) < len(theirs) {
		k.Notes = strings.Join(left, "\n")
	}
	k.GMNotes = record.AddLines(k.GMNotes, words)
	return k
}

func mergeKeys(s *spreadsheet, c *campaign.Campaign) (*campaign.Campaign, error) {
	finder, all := newKeyFinder(c, s.forGM), keyColumns(c)
	olds, secrets := make([]campaign.Key, len(s.rows)), make([]string, len(s.rows))
	var matches []match
	for i, r := range s.rows {
		place, err := finder.find(r)
		if err != nil {
			return nil, err
		}
		olds[i] = keys.Of(c, place)
		if r.isSecret() {
			secrets[i] = r.cells["notes"]
			r.drop(campaign.NotesField)
		}
		finder.restoreUnseen(olds[i], r)
		edited, err := reworded(all, olds[i], r)
		if err := cmp.Or(finder.taken.add(place, r), err); err != nil {
			return nil, err
		}
		matches = append(matches, all.match(r, olds[i], edited))
	}
	if err := s.update(&c.Record, matches); err != nil {
		return nil, err
	}
	var changed []campaign.Key
	for i, r := range s.rows {
		old := olds[i]
		k, err := reworded(all, old, r)
		if err != nil {
			return nil, err
		}
		if r.isSecret() {
			k = hidden(k, cmp.Or(secrets[i], k.Notes))
		} else if !s.forGM {
			k.GMNotes = keepLostLinks(old.Notes, k.Notes, k.GMNotes)
		}
		s.count(old.IsBlank() && k != old, k != old)
		if k != old {
			k.Marked = k.Marked || old.IsBlank()
			changed = append(changed, k)
		}
	}
	return keys.Import(c, changed...)
}
