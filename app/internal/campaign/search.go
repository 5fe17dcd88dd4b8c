package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/geo/atlas"
)

// A Hit is something that a search of the record found. It is for the GM.
type Hit struct {
	Kind HitKind
	// Text is what to show, and Detail says where or when.
	Text, Detail string
	// Spot is where it is, if Placed.
	Spot
	Placed bool
	// Index is that of a person, an item or a note in the record, the id of a site, or the number of an entry's mission.
	Index int
	Entry Entry
}

// A HitKind is what was found.
type HitKind string

// Hits come in this order.
const (
	PersonHit HitKind = "person"
	SiteHit   HitKind = "place"
	NoteHit   HitKind = "note"
	ItemHit   HitKind = "item"
	EntryHit  HitKind = "report"
)

// A Finder searches a campaign. It keeps an index of the last one that it was given, so one goroutine may use it at a time.
type Finder struct {
	of    *Campaign
	hits  []Hit
	texts []string
}

// Find returns up to so many people, places, notes, items and entries that hold every word of a text, whatever its
// case or accents, and how many there are in all. The latest entries come first.
func (f *Finder) Find(c *Campaign, text string, most int) (found []Hit, total int) {
	if f.of != c {
		f.index(c)
	}
	words := strings.Fields(atlas.Fold(text))
	for i, text := range f.texts {
		if len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			if total++; total <= most {
				found = append(found, f.hits[i])
			}
		}
	}
	return found, total
}

func (f *Finder) index(c *Campaign) {
	*f = Finder{of: c}
	add := func(h Hit, more ...string) {
		f.hits, f.texts = append(f.hits, h), append(f.texts, atlas.Fold(strings.Join(append(more, h.Text), " ")))
	}
	all := c.Chronicle(true)
	for _, card := range all.Cards {
		add(Hit{Kind: PersonHit, Text: card.Name, Detail: "person", Spot: card.Met, Placed: card.Placed, Index: card.Index}, card.Notes, card.GMNotes)
	}
	for i, m := range c.Maps {
		for place := range m.Tracing.GM().All() {
			if place.Name != "" || place.PlayerName != "" || place.Number > 0 {
				hit := Hit{Kind: SiteHit, Text: OneLine(place.Title()), Detail: place.Word(), Spot: Spot{i, place.Middle()}, Placed: true, Index: int(place.ID)}
				add(hit, place.PlayerName, place.Key(), place.Notes, place.GMNotes)
			}
		}
	}
	for i := range c.Maps {
		for _, key := range c.Keys(i, true) {
			add(Hit{Kind: NoteHit, Text: key.Place + ": " + OneLine(cmp.Or(key.Notes, key.GMNotes)), Detail: "note", Spot: key.Spot, Placed: true, Index: key.Index}, key.GMNotes)
		}
	}
	for i, item := range all.Items {
		add(Hit{Kind: ItemHit, Text: item.Name, Detail: "item", Index: i}, item.Notes, item.GMNotes, item.Carrier)
	}
	for _, chapter := range slices.Backward(all.Chapters) {
		if text := OneLine(chapter.Title + " " + chapter.Summary); text != "" {
			add(Hit{Kind: EntryHit, Text: text, Detail: fmt.Sprint("mission ", chapter.Number), Index: chapter.Number})
		}
		for _, entry := range slices.Backward(chapter.Entries) {
			add(Hit{Kind: EntryHit, Text: entry.Text, Detail: fmt.Sprint("day ", entry.Day), Spot: entry.Spot, Placed: true, Index: chapter.Number, Entry: entry})
		}
	}
}
