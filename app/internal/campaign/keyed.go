package campaign

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"

	"github.com/paulmach/orb"
)

// A KeyedNote is what is written about one hex, site or room. It is anchored to the place, and not to its number.
type KeyedNote struct {
	Spot
	// Feature, if not zero, is the site or floor that it goes with.
	Feature atlas.ID
	// The players have the note if it has Notes, and they know its map and any feature. GMNotes never reach them.
	Notes, GMNotes string
	// Day is when it was first written, and Mission is the one that was then under way, or the next.
	Day, Mission int
}

// NoteAt is the note for the site, the floor or the cell at a point of the open map, and its index. If there is none yet, that is -1.
func (c *Campaign) NoteAt(at orb.Point) (KeyedNote, int) {
	sheet := c.Sheet()
	n := c.BlankNote(Spot{c.Open, geo.Round(at)})
	floor, _ := c.Atlas().FloorAt(at)
	n.Feature = floor.ID
	for _, f := range c.Atlas().Within(at.Bound().Pad(sheet.Ranges.Join)) {
		if f.Kind.IsSite() {
			n.Feature = f.ID
		}
	}
	i := slices.IndexFunc(c.Record.Notes, func(old KeyedNote) bool {
		return old.Map == n.Map && old.Feature == n.Feature && (n.Feature != 0 || sheet.Grid.At(old.At) == sheet.Grid.At(n.At))
	})
	if i >= 0 {
		n = c.Record.Notes[i]
	}
	return n, i
}

// BlankNote is a note that is begun now, on the cell at a spot.
func (c *Campaign) BlankNote(s Spot) KeyedNote {
	return KeyedNote{Spot: s, Day: c.today(), Mission: c.comingMission()}
}

func (c *Campaign) comingMission() int { return cmp.Or(c.Mission(), len(c.Record.Missions)+1) }

// BeginAnew dates a changed note today, and reports true, if it is new to the players. It must then go
// last in the record, so that neither its day nor its number tells that the GM had written there before.
func (c *Campaign) BeginAnew(n *KeyedNote, old KeyedNote) bool {
	isNew := old.Notes == "" && n.Notes != ""
	if isNew {
		n.Day, n.Mission = c.today(), c.comingMission()
	}
	return isNew
}

// PutNote replaces the note with an index, or with -1 adds one. One with no words is taken away.
func (c *Campaign) PutNote(n KeyedNote, index int) (*Campaign, error) {
	n.Notes, n.GMNotes = strings.TrimSpace(n.Notes), strings.TrimSpace(n.GMNotes)
	return c.ChangeRecord(func(r *Record) error {
		switch blank := n.Notes == "" && n.GMNotes == ""; {
		case index < 0 && !blank:
			r.Notes = append(r.Notes, n)
		case index >= 0 && blank:
			r.Notes = slices.Delete(r.Notes, index, index+1)
		case index >= 0 && c.BeginAnew(&n, r.Notes[index]):
			r.Notes = append(slices.Delete(r.Notes, index, index+1), n)
		case index >= 0:
			r.Notes[index] = n
		}
		return nil
	})
}

// A Key is a keyed note as one side has it.
type Key struct {
	// Mark is on the map: a number, or a letter for a note that the players do not have.
	Mark string
	Spot
	// Place names its hex, site or room.
	Place          string
	Notes, GMNotes string
	GMOnly         bool
	Mission        int
	// Index is the note's in the record. It is zero for the players.
	Index int
}

// Keys lists the notes of a map, for the GM or the players. The players' are numbered alike for both.
func (c *Campaign) Keys(mapIndex int, forGM bool) (keys []Key) {
	m := c.Maps[mapIndex]
	var numbers, letters int
	for i, n := range c.Record.Notes {
		if n.Map != mapIndex {
			continue
		}
		key := Key{Spot: n.Spot, Notes: n.Notes, Mission: n.Mission}
		f, anchored := m.Tracing.GM().Get(n.Feature)
		if key.GMOnly = n.Notes == "" || !m.knows(n); key.GMOnly {
			letters++
			key.Mark = lettered(letters)
		} else {
			numbers++
			key.Mark = strconv.Itoa(numbers)
		}
		switch {
		case forGM:
			key.GMNotes, key.Index = n.GMNotes, i
		case key.GMOnly:
			continue
		case anchored:
			f = m.Tracing.Shown(n.Feature)[0]
		}
		if key.Place, key.At = cellOf(m.Tracing.GM().Sheet(), n.At); anchored {
			key.Place, key.At = f.Title(), f.Spot()
		}
		keys = append(keys, key)
	}
	return keys
}

// cellOf names the cell at a point, and finds its middle. A note is marked there, since it may have been begun at a secret.
func cellOf(sheet atlas.Sheet, at orb.Point) (string, orb.Point) {
	middle := geo.Round(sheet.Grid.Centre(sheet.Grid.At(at)))
	return cmp.Or(sheet.CellName(at), route.Coordinates(middle)), middle
}

// NotePlace names a note's place to the GM, and says whether the players know it.
func (c *Campaign) NotePlace(n KeyedNote) (place string, known bool) {
	m := c.Maps[n.Map]
	place, _ = cellOf(m.Tracing.GM().Sheet(), n.At)
	if f, anchored := m.Tracing.GM().Get(n.Feature); anchored {
		place = f.Title()
	}
	return place, m.knows(n)
}

// knows reports whether the players know a note's place. One whose feature is gone may have been about a secret.
func (m Map) knows(n KeyedNote) bool {
	return !m.Unknown && (n.Feature == 0 || len(m.Tracing.Shown(n.Feature)) > 0)
}

// lettered counts from 1 as A to Z, and then AA.
func lettered(n int) string {
	if n == 0 {
		return ""
	}
	return lettered((n-1)/26) + string(rune('A'+(n-1)%26))
}

// A Marker is a key as a map shows it.
type Marker struct {
	At     orb.Point
	Mark   string
	GMOnly bool
}

func (c *Campaign) markers(forGM bool) (markers []Marker) {
	for _, key := range c.Keys(c.Open, forGM) {
		markers = append(markers, Marker{key.At, key.Mark, key.GMOnly})
	}
	return markers
}
