package chronicle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
)

// A Hit is something that a search of the record found. It is for the GM.
type Hit struct {
	Kind HitKind
	// Text is what to show, and Detail says where or when.
	Text, Detail string
	// Spot is where it is, if Placed.
	campaign.Spot
	Placed bool
	// Index is that of a person or an item in the record, the id of a site, or the number of an entry's mission.
	Index int
	Entry Entry
	// Key is the place of a note.
	Key campaign.Place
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
	of    *campaign.Campaign
	hits  []Hit
	texts []string
	// folded caches each text's folded form, so that a change refolds only what it touched.
	folded map[string]string
}

// Find returns, up to a limit, the people, places, notes, items and entries that hold every word of a text, whatever its
// case or accents, and how many there are in all. The latest entries come first.
func (f *Finder) Find(c *campaign.Campaign, text string, most int) (found []Hit, total int) {
	if f.of != c {
		f.index(c)
	}
	words := strings.Fields(atlas.Fold(text))
	for i, text := range f.texts {
		if len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			total++
			if total <= most {
				found = append(found, f.hits[i])
			}
		}
	}
	return found, total
}

func (f *Finder) index(c *campaign.Campaign) {
	before := f.folded
	*f = Finder{c, make([]Hit, 0, len(f.hits)), make([]string, 0, len(f.hits)), make(map[string]string, len(before))}
	fold := func(text string) string {
		plain, known := before[text]
		if !known {
			plain = atlas.Fold(text)
		}
		f.folded[text] = plain
		return plain
	}
	add := func(h Hit, more ...string) {
		f.hits, f.texts = append(f.hits, h), append(f.texts, fold(strings.Join(append(more, h.Text), " ")))
	}
	names, order := make([]string, len(c.Record.People)), make([]int, len(c.Record.People))
	for i, p := range c.Record.People {
		names[i], order[i] = fold(p.Name), i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(names[a], names[b]) })
	for _, i := range order {
		p := c.Record.People[i]
		add(Hit{Kind: PersonHit, Text: p.Name, Detail: "person", Spot: p.Met, Placed: p.Placed, Index: i}, p.Notes, p.GMNotes)
	}
	for i, m := range c.Maps() {
		for place := range m.Tracing.GM().All() {
			if isNamed(place) {
				hit := Hit{Kind: SiteHit, Text: phrase.OneLine(place.Title()), Detail: place.Word(), Spot: campaign.Spot{Map: i, At: place.Middle()}, Placed: true, Index: int(place.ID)}
				add(hit, place.PlayerName, place.Key(), place.Notes, place.GMNotes)
			}
		}
	}
	book := keys.For(c, true)
	for i := range c.Maps() {
		for _, key := range keys.OnMap(c, i) {
			// The key of a place with a name was found with that place.
			if f, _ := c.Map(i).Tracing.GM().Get(key.Feature); key.Marked || !isNamed(f) {
				e, _ := book.Entry(key.Place)
				text := e.Title + ": " + phrase.OneLine(book.Parse(i, cmp.Or(e.Notes, e.GMNotes)).Plain())
				add(Hit{Kind: NoteHit, Text: text, Detail: "note", Spot: campaign.Spot{Map: i, At: e.At}, Placed: true, Key: key.Place}, e.GMNotes)
			}
		}
	}
	for i, item := range c.Record.Items {
		add(Hit{Kind: ItemHit, Text: item.Name, Detail: "item", Index: i}, item.Notes, item.GMNotes, item.Carrier)
	}
	for _, chapter := range slices.Backward(chapters(c, true)) {
		if text := phrase.OneLine(chapter.Title + " " + chapter.Summary); text != "" {
			add(Hit{Kind: EntryHit, Text: text, Detail: fmt.Sprint("mission ", chapter.Number), Index: chapter.Number})
		}
		for _, entry := range slices.Backward(chapter.Entries) {
			add(Hit{Kind: EntryHit, Text: entry.Text, Detail: fmt.Sprint("day ", entry.Day), Spot: entry.Spot, Placed: !entry.Mapless, Index: chapter.Number, Entry: entry})
		}
	}
}

func isNamed(f atlas.Feature) bool { return f.Name != "" || f.PlayerName != "" || f.Number > 0 }
