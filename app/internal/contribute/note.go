package contribute

import (
	"cmp"
	"errors"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/record"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// writeNote adds a paragraph to the players' part of a key. In a key that is withheld, they get that paragraph alone.
func writeNote(c *campaign.Campaign, w *campaign.Writing) (*campaign.Campaign, string, error) {
	if w.Spot == nil {
		return nil, "", errors.New("its map has gone")
	}
	k := keys.Of(c, placeFor(c, *w.Spot))
	others := c.Record.NotesAt(k.Place)
	if err := checkRoom("place", others); err != nil {
		return nil, "", err
	}
	w.Effect = campaign.Effect{Line: markup.Escaped(signed(w.Text, w)), Key: new(k.Place), Made: !k.Marked || anyMade(others)}
	// The key is numbered by what the players have of it, which the list of writings tells.
	next, err := keys.Put(listed(c, *w), withNote(k, w.Effect.Line))
	if err != nil {
		return nil, "", err
	}
	next = next.Draft()
	next.Record.Writings = c.Record.Writings
	return next, "Your note is on the map.", nil
}

func eraseNote(c *campaign.Campaign, w campaign.Writing) (*campaign.Campaign, error) {
	if w.Effect.Key == nil || !keys.Exists(c, *w.Effect.Key) {
		return c, nil
	}
	k := keys.Of(c, *w.Effect.Key)
	k.Notes = record.WithoutLine(k.Notes, w.Effect.Line)
	if w.Effect.Made && len(c.Record.NotesAt(k.Place)) == 0 {
		k.Marked = false
	}
	return keys.Put(c, k)
}

// placeFor is the site or the floor at a spot, if the players may read all of their part of its key, or else the cell.
// A rumoured site never takes a note, since only a false one could.
func placeFor(c *campaign.Campaign, s campaign.Spot) campaign.Place {
	t := c.Map(s.Map).Tracing
	sheet := t.GM().Sheet()
	type candidate struct {
		source, shown atlas.ID
		away          float64
	}
	var near []candidate
	for _, f := range t.GM().Within(s.At.Bound().Pad(sheet.Ranges.Join)) {
		for _, shown := range t.Shown(f.ID) {
			if f.IsSite() && shown.Roughly == 0 && (shown.Standing == atlas.Visited || shown.Standing == atlas.Charted) {
				near = append(near, candidate{f.ID, shown.ID, geo.Distance(shown.Point, s.At)})
			} else if f.Kind.IsFloor() && t.Whole(f.ID) && shown.Area.Covers(s.At) {
				// Any site in reach comes first.
				near = append(near, candidate{f.ID, shown.ID, 2 * sheet.Ranges.Join})
			}
		}
	}
	if near != nil {
		nearest := slices.MinFunc(near, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.away, b.away), cmp.Compare(a.shown, b.shown)) })
		return campaign.FeaturePlace(s.Map, nearest.source)
	}
	// After a change of grid a cell may have two keys, of which the players have only one.
	for _, e := range keys.For(c, false).Marked(s.Map) {
		if e.Place.Feature == 0 && sheet.Grid.At(e.Place.At) == sheet.Grid.At(s.At) {
			return e.Place
		}
	}
	return keys.CellAt(c, s)
}

// WithNotesSince is for a key that the GM began to edit in an earlier campaign. It adds the notes that players have written in it
// since, and takes out those that they have withdrawn.
func WithNotesSince(opened, now *campaign.Campaign, edited campaign.Key) campaign.Key {
	had, has := opened.Record.NotesAt(edited.Place), now.Record.NotesAt(edited.Place)
	among := func(notes []campaign.Writing, w campaign.Writing) bool {
		return slices.ContainsFunc(notes, func(other campaign.Writing) bool { return other.ID == w.ID })
	}
	for _, w := range had {
		if !among(has, w) {
			edited.Notes = record.WithoutLine(edited.Notes, w.Effect.Line)
		}
	}
	for _, w := range has {
		if !among(had, w) {
			edited = withNote(edited, w.Effect.Line)
		}
	}
	return edited
}

// withNote adds a paragraph, and marks the key. Words of the GM's that are withheld stay so.
func withNote(k campaign.Key, line string) campaign.Key {
	if k.Notes == "" {
		k.Withheld = false
	} else {
		k.Notes += "\n\n"
	}
	k.Notes, k.Marked = k.Notes+line, true
	return k
}
