package chronicle

import (
	"strconv"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
)

// A Key is a keyed note as one side has it.
type Key struct {
	// Mark is on the map: a number, or a letter for a note that the players do not have.
	Mark string
	campaign.Spot
	// Place names its hex, site or room.
	Place          string
	Notes, GMNotes string
	GMOnly         bool
	Mission        int
	// Index is the note's in the record. It is zero for the players.
	Index int
}

// Keys lists the notes of a map, for the GM or the players. The players' are numbered alike for both.
func Keys(c *campaign.Campaign, mapID campaign.MapID, forGM bool) (keys []Key) {
	m := c.Map(mapID)
	var numbers, letters int
	for i, n := range c.Record.Notes {
		if n.Map != mapID {
			continue
		}
		key := Key{Spot: n.Spot, Notes: n.Notes, Mission: n.Mission}
		f, anchored := m.Tracing.GM().Get(n.Feature)
		key.GMOnly = n.Notes == "" || !knows(m, n)
		if key.GMOnly {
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
		key.Place, key.At = campaign.CellOf(m.Tracing.GM().Sheet(), n.At)
		if anchored {
			key.Place, key.At = f.Title(), f.Spot()
		}
		keys = append(keys, key)
	}
	return keys
}

// NotePlace names a note's place to the GM, and says whether the players know it.
func NotePlace(c *campaign.Campaign, n campaign.KeyedNote) (place string, known bool) {
	m := c.Map(n.Map)
	place, _ = campaign.CellOf(m.Tracing.GM().Sheet(), n.At)
	if f, anchored := m.Tracing.GM().Get(n.Feature); anchored {
		place = f.Title()
	}
	return place, knows(m, n)
}

// knows reports whether the players know a note's place. One whose feature is gone may have been about a secret.
func knows(m *campaign.Map, n campaign.KeyedNote) bool {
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

// Markers are the open map's keyed notes as one side's map shows them.
func Markers(c *campaign.Campaign, forGM bool) (markers []Marker) {
	for _, key := range Keys(c, c.Open, forGM) {
		markers = append(markers, Marker{key.At, key.Mark, key.GMOnly})
	}
	return markers
}
