package keys

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

// A Book is the campaign's keys as one side may read them. The players' holds nothing that they do not know.
type Book struct {
	c     *campaign.Campaign
	forGM bool
}

// For opens the GM's book, or the players'.
func For(c *campaign.Campaign, forGM bool) Book { return Book{c, forGM} }

// An Entry is a key as one side has it.
type Entry struct {
	// Place is for asking the book more. It holds the GM's id or point, so it must never be written out for the players.
	Place campaign.Place
	// Title names the place, Word says what it is, and At is where a map shows it.
	Title, Word string
	At          orb.Point
	// Notes and GMNotes are Markdown. In the players' book, the links are as they may see them.
	Notes, GMNotes string
	// Mark is on the maps, if the key is marked: a number, or a letter for a key that the players do not have.
	Mark   string
	GMOnly bool
}

// Entry is the key of a place, which may be blank. It has no Mark. For a place that the side does not know, there is none.
func (b Book) Entry(p campaign.Place) (Entry, bool) {
	if !Exists(b.c, p) {
		return Entry{}, false
	}
	return b.entry(Of(b.c, p))
}

func (b Book) entry(k campaign.Key) (Entry, bool) {
	m := b.c.Map(k.Map)
	e := Entry{Place: k.Place, GMOnly: !b.playersHave(k)}
	f, isFeature := featureOf(b.c, k.Place)
	if b.forGM {
		e.Notes, e.GMNotes = k.Notes, k.GMNotes
	} else {
		shown := m.Tracing.Shown(k.Feature)
		if m.Unknown || isFeature && len(shown) == 0 {
			return Entry{}, false
		}
		if isFeature {
			// A nameless stub must not stand for a way that they know by name.
			f = shown[max(0, slices.IndexFunc(shown, func(run atlas.Feature) bool { return run.HasKey || run.Name != "" }))]
		}
		e.Notes, e.GMOnly = b.Shown(k.Map, b.playersPart(k)), false
	}
	if isFeature {
		e.Title, e.Word, e.At = f.Title(), f.Word(), f.Spot()
	} else {
		e.Title, e.At = campaign.CellOf(m.Sheet(), k.At)
	}
	return e, true
}

func (b Book) playersHave(k campaign.Key) bool { return b.playersPart(k) != "" }

// playersPart is as much of a key's part for the players as they have come by.
func (b Book) playersPart(k campaign.Key) string {
	m := b.c.Map(k.Map)
	if m.Unknown || k.Notes == "" {
		return ""
	}
	if k.Feature == 0 || k.Withheld {
		return givenPart(b.c, k)
	}
	var part string
	for _, shown := range m.Tracing.Shown(k.Feature) {
		part = cmp.Or(part, partFor(shown, k.Notes))
	}
	return part
}

// givenPart is a key's part for the players, or if that is withheld, the lines of it that they wrote themselves.
func givenPart(c *campaign.Campaign, k campaign.Key) string {
	if !k.Withheld {
		return k.Notes
	}
	return playersOwn(c, k)
}

// GivenByGM reports whether the players have words of the GM's in a cell's key, and not only their own.
func GivenByGM(c *campaign.Campaign, k campaign.Key) bool {
	return !k.Withheld && k.Notes != playersOwn(c, k)
}

// playersOwn is the lines of a key that the players wrote.
func playersOwn(c *campaign.Campaign, k campaign.Key) string {
	var own []string
	for _, w := range c.Record.NotesAt(k.Place) {
		if strings.Contains(k.Notes, w.Effect.Line) {
			own = append(own, w.Effect.Line)
		}
	}
	return strings.Join(own, "\n\n")
}

// partFor is what goes with one of the players' features. A rumour tells them only the quotation with which their part opens, if it has one.
func partFor(shown atlas.Feature, notes string) string {
	var rumour []string
	for line := range strings.Lines(strings.TrimSpace(notes)) {
		words, quoted := strings.CutPrefix(line, ">")
		if !quoted || shown.Roughly == 0 {
			break
		}
		rumour = append(rumour, strings.TrimSpace(words))
	}
	if rumour == nil && shown.HasKey {
		return notes
	}
	return strings.Join(rumour, "\n")
}

// PlayersHaveWhole reports whether the players have all of their part of a key, and not just a rumour from it.
func PlayersHaveWhole(c *campaign.Campaign, k campaign.Key) bool {
	return For(c, false).playersPart(k) == k.Notes
}

// Marked lists the keys that are marked on a map. The players' are numbered alike for both sides.
func (b Book) Marked(mapID campaign.MapID) (entries []Entry) {
	var numbers, letters int
	for _, k := range markedOn(b.c, mapID) {
		e, _ := b.entry(k)
		switch {
		case b.playersHave(k):
			numbers++
			e.Mark = strconv.Itoa(numbers)
		case b.forGM:
			letters++
			e.Mark = lettered(letters)
		default:
			continue
		}
		entries = append(entries, e)
	}
	return entries
}

// lettered counts from 1 as A to Z, and then AA.
func lettered(n int) string {
	if n == 0 {
		return ""
	}
	return lettered((n-1)/26) + string(rune('A'+(n-1)%26))
}

// All lists a map's keys: the marked ones, and then the rest by title.
func (b Book) All(mapID campaign.MapID) []Entry {
	unmarked := slices.DeleteFunc(OnMap(b.c, mapID), func(k campaign.Key) bool { return k.Marked })
	return append(b.Marked(mapID), b.byTitle(unmarked)...)
}

// byTitle sorts those of some keys that the side has. Nothing that it does not know affects the order.
func (b Book) byTitle(keys []campaign.Key) (entries []Entry) {
	type sorted struct {
		Entry
		folded string
		number int
	}
	var rest []sorted
	for _, k := range keys {
		if !b.forGM && !b.playersHave(k) {
			continue
		}
		e, _ := b.entry(k)
		// Room 10 comes after room 9.
		word, digits, _ := strings.Cut(e.Title, " ")
		number, err := strconv.Atoi(digits)
		if err != nil {
			word = e.Title
		}
		rest = append(rest, sorted{e, atlas.Fold(word), number})
	}
	slices.SortFunc(rest, func(x, y sorted) int {
		return cmp.Or(cmp.Compare(x.folded, y.folded), cmp.Compare(x.number, y.number), slices.Compare(x.At[:], y.At[:]), cmp.Compare(x.Notes, y.Notes))
	})
	for _, s := range rest {
		entries = append(entries, s.Entry)
	}
	return entries
}

// Everything is All for every map.
func (b Book) Everything() (entries []Entry) {
	for mapID := range b.c.Maps() {
		entries = append(entries, b.All(mapID)...)
	}
	return entries
}

// A Marker is a key as a map shows it.
type Marker struct {
	At     orb.Point
	Mark   string
	GMOnly bool
}

// Markers are the slips on the open map.
func (b Book) Markers() (markers []Marker) {
	for _, e := range b.Marked(b.c.Open) {
		markers = append(markers, Marker{e.At, e.Mark, e.GMOnly})
	}
	return markers
}

// WithPlayersNotes gives the features of the players' atlas of the open map their part of each key.
func WithPlayersNotes(c *campaign.Campaign, players *atlas.Atlas) *atlas.Atlas {
	believed, book := c.BelievedTracing(), For(c, false)
	var keyed []atlas.Feature
	for f := range c.Atlas().All() {
		if f.Notes == "" {
			continue
		}
		for _, shown := range believed.Shown(f.ID) {
			if _, there := players.Get(shown.ID); there {
				shown.Notes = book.Shown(c.Open, partFor(shown, f.Notes))
				keyed = append(keyed, shown)
			}
		}
	}
	return players.Put(keyed...)
}
