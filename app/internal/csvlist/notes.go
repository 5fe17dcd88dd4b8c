package csvlist

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/record"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func keyColumns(c *campaign.Campaign) columns[chronicle.Key] {
	type key = chronicle.Key
	return columns[key]{
		{heading{name: "name"}, func(k key) string { return k.Place }, nil},
		textColumn(heading{name: "notes"}, func(k *key) *string { return &k.Notes }),
		textColumn(heading{name: "gm_notes", private: true, kept: true}, func(k *key) *string { return &k.GMNotes }),
		{heading{name: "map"}, func(k key) string { return nameOfMap(c, k.Map) }, nil},
		{heading{name: "at"}, func(k key) string { return route.Coordinates(k.At) }, nil},
	}
}

func allKeys(c *campaign.Campaign, forGM bool) (keys []chronicle.Key) {
	for i := range c.Maps() {
		keys = append(keys, chronicle.Keys(c, i, forGM)...)
	}
	return keys
}

// NoteNamed is the note for a place on the open map, by the GM's name for it, and its index. If there is none yet, that is -1.
func NoteNamed(c *campaign.Campaign, name string) (campaign.KeyedNote, int, error) {
	found, err := newGazetteer(c, true).locate(c.Open, name)
	if err != nil {
		return campaign.KeyedNote{}, 0, err
	}
	if i, exists := anchors(c)[anchor(c, found)]; exists {
		return c.Record.Notes[i], i, nil
	}
	return blankNote(c, found), -1, nil
}

func blankNote(c *campaign.Campaign, p place) campaign.KeyedNote {
	n := record.BlankNote(c, p.Spot)
	n.Feature = p.feature
	return n
}

// anchors has the index of the first note at each.
func anchors(c *campaign.Campaign) map[place]int {
	indexes := map[place]int{}
	for i, n := range slices.Backward(c.Record.Notes) {
		indexes[anchor(c, place{n.Spot, n.Feature})] = i
	}
	return indexes
}

// A label is how a spreadsheet has written a note's place.
type label struct {
	mapID    campaign.MapID
	name, at string
}

// A noteFinder matches rows to notes.
type noteFinder struct {
	*gazetteer
	// written has the notes with each label. A place that has no name, or is gone, can be found only here.
	written map[label][]int
	anchors map[place]int
	taken   firstLines[int]
}

func newNoteFinder(c *campaign.Campaign, forGM bool) noteFinder {
	f := noteFinder{newGazetteer(c, forGM), map[label][]int{}, anchors(c), firstLines[int]{}}
	add := func(k chronicle.Key, at string, index int) {
		if l := (label{k.Map, atlas.Identity(k.Place), at}); !slices.Contains(f.written[l], index) {
			f.written[l] = append(f.written[l], index)
		}
	}
	// The players' keys are those of the GM's that are not GMOnly, in the same order.
	theirs := allKeys(c, false)
	for _, k := range allKeys(c, true) {
		if forGM {
			add(k, route.Coordinates(k.At), k.Index)
		}
		if !k.GMOnly {
			// The GM may have added gm_notes to the players' spreadsheet.
			add(theirs[0], route.Coordinates(theirs[0].At), k.Index)
			theirs = theirs[1:]
		}
	}
	return f
}

// find gives the index of a row's note. One that is new gets the next index, and is added to the notes.
func (f noteFinder) find(r row, notes *[]campaign.KeyedNote) (int, error) {
	mapID, err := f.mapOf(r)
	if err != nil {
		return 0, err
	}
	if same := f.written[label{mapID, atlas.Identity(r.name()), r.cells["at"]}]; len(same) > 0 {
		free := func(i int) bool { return f.taken[i] == 0 }
		unchanged := func(i int) bool { return free(i) && tidy((*notes)[i].Notes) == r.cells["notes"] }
		return same[max(0, cmp.Or(slices.IndexFunc(same, unchanged)+1, slices.IndexFunc(same, free)+1)-1)], nil
	}
	found, err := f.locateRow(mapID, r)
	if err != nil {
		return 0, err
	}
	i, exists := f.anchors[anchor(f.c, found)]
	if !exists {
		i, *notes = len(*notes), append(*notes, blankNote(f.c, found))
		f.anchors[anchor(f.c, found)] = i
	}
	return i, nil
}

// locateRow goes by the name. An at must agree with it, and chooses between the sites that share it.
func (f noteFinder) locateRow(mapID campaign.MapID, r row) (place, error) {
	found, err := f.locate(mapID, r.name())
	if r.cells["at"] != "" {
		at, wrong := f.locate(mapID, r.cells["at"])
		if wrong != nil {
			return at, r.refuse("at", wrong)
		}
		if titled, ok := f.titled(at.Spot, r.name()); ok {
			return titled, nil
		}
		if err == nil && anchor(f.c, place{Spot: found.Spot}) != anchor(f.c, place{Spot: at.Spot}) {
			return at, r.refuse("at", errors.New(r.name()+" is not there, but at "+route.Coordinates(found.At)+": mend the name, or empty this cell to go by the name"))
		}
	}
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
		if (f.Kind.IsSite() || f.Kind.IsFloor()) && slices.ContainsFunc(versions, func(v atlas.Feature) bool { return atlas.Identity(v.Title()) == atlas.Identity(title) }) {
			return place{s, f.ID}, true
		}
	}
	return place{}, false
}

// reworded is a note with the words that a row gives it.
func reworded(all columns[chronicle.Key], n campaign.KeyedNote, r row) (campaign.KeyedNote, error) {
	k := chronicle.Key{Notes: n.Notes, GMNotes: n.GMNotes}
	err := all.apply(&k, r)
	n.Notes, n.GMNotes = k.Notes, k.GMNotes
	return n, err
}

// hidden is a note in which some words are the GM's alone.
func hidden(n campaign.KeyedNote, words string) campaign.KeyedNote {
	theirs, secret := linesOf(n.Notes), linesOf(words)
	if left := without(theirs, secret); len(left) < len(theirs) {
		n.Notes = strings.Join(left, "\n")
	}
	n.GMNotes = record.AddLines(n.GMNotes, words)
	return n
}

func mergeNotes(s *spreadsheet, c *campaign.Campaign, kept *campaign.Record) error {
	finder, all, had := newNoteFinder(c, s.forGM), keyColumns(c), len(kept.Notes)
	indexes, secrets := make([]int, len(s.rows)), make([]string, len(s.rows))
	var matches []match
	for j, r := range s.rows {
		i, err := finder.find(r, &kept.Notes)
		if err != nil {
			return err
		}
		indexes[j] = i
		if r.isSecret() {
			secrets[j] = r.cells["notes"]
			r.drop(campaign.NotesField)
		}
		edited, err := reworded(all, kept.Notes[i], r)
		if err := cmp.Or(finder.taken.add(i, r), err); err != nil {
			return err
		}
		matches = append(matches, all.match(r, kept.Notes[i], edited))
	}
	if err := s.update(kept, matches); err != nil {
		return err
	}
	var fresh []campaign.KeyedNote
	for j, r := range s.rows {
		i := indexes[j]
		old := kept.Notes[i]
		n, err := reworded(all, old, r)
		if err != nil {
			return err
		}
		if r.isSecret() {
			n = hidden(n, cmp.Or(secrets[j], n.Notes))
		}
		s.count(i >= had && n != old, n != old)
		if record.BeginAnew(c, &n, old) {
			fresh, n = append(fresh, n), campaign.KeyedNote{}
		}
		kept.Notes[i] = n
	}
	kept.Notes = slices.DeleteFunc(append(kept.Notes, fresh...), func(n campaign.KeyedNote) bool { return n.Notes == "" && n.GMNotes == "" })
	if len(kept.Notes) == 0 && had == 0 {
		kept.Notes = c.Record.Notes
	}
	return nil
}
